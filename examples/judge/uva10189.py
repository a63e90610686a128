"""A right solution to UVa 10189."""

import sys


def hint(field: list[str], row: int, col: int) -> str:
    """Give what the answer has for a cell."""
    if field[row][col] == "*":
        return "*"
    near = field[max(row - 1, 0) : row + 2]
    return str(sum(line[max(col - 1, 0) : col + 2].count("*") for line in near))


words = iter(sys.stdin.read().split())
answers: list[str] = []
while (size := (int(next(words)), int(next(words)))) != (0, 0):
    field = [next(words) for _ in range(size[0])]
    rows = ["".join(hint(field, row, col) for col in range(size[1])) for row in range(size[0])]
    answers.append("\n".join([f"Field #{len(answers) + 1}:", *rows, ""]))
print("\n".join(answers), end="")
