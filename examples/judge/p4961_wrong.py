"""A solution to Luogu P4961 with one mistake, which docs/students.md tracks down."""

SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]
AROUND = [*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1)]

Cell = tuple[int, int]


def near(cell: Cell, steps: list[Cell]) -> set[Cell]:
    """Give the cells that are one step away."""
    return {(cell[0] + down, cell[1] + right) for down, right in steps}


rows, cols = map(int, input().split())
board = {(row, col): word for row in range(rows) for col, word in enumerate(input().split())}
mines = {cell for cell, word in board.items() if word == "1"}
zeros = {cell for cell in board.keys() - mines if not near(cell, AROUND) & mines}
clicks = sum(not near(cell, AROUND) & zeros for cell in board.keys() - mines - zeros)
while zeros:
    clicks += 1
    opening = [zeros.pop()]
    for cell in opening:
        joined = near(cell, SIDES) & zeros
        zeros -= joined
        opening += joined
print(clicks)
