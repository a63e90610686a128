"""Random positions, a row a string, in the letters of skins.py."""

from random import Random

Cell = tuple[int, int]


def lay_mines(rng: Random, cells: list[Cell]) -> frozenset[Cell]:
    return frozenset(rng.sample(cells, max(1, round(len(cells) * rng.uniform(0.1, 0.25)))))


def puzzle(rng: Random, rows: int, cols: int) -> tuple[list[str], frozenset[Cell]]:
    """Scattered hints, as a magazine prints them, of which a zero opens nothing. And the mines."""
    mines = lay_mines(rng, [(row, col) for row in range(rows) for col in range(cols)])
    share = rng.uniform(0.25, 0.6)

    def letter(row: int, col: int) -> str:
        hint = sum((row + r, col + c) in mines for r in (-1, 0, 1) for c in (-1, 0, 1))
        return "?" if (row, col) in mines or rng.random() > share else str(hint)

    return ["".join(letter(row, col) for col in range(cols)) for row in range(rows)], mines


def play(rng: Random, rows: int, cols: int) -> tuple[list[str], frozenset[Cell]]:
    """A game that is new, under way, won, lost or all laid open, and its mines."""
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    mines = lay_mines(rng, cells)
    shown = dict.fromkeys(cells, "?")

    def around(cell: Cell) -> list[Cell]:
        near = [(cell[0] + r, cell[1] + c) for r in (-1, 0, 1) for c in (-1, 0, 1) if r or c]
        return [other for other in near if other in shown]

    hints = {cell: sum(near in mines for near in around(cell)) for cell in cells}
    safe = [cell for cell in cells if cell not in mines]
    wanted = len(safe) * rng.choice([0, 0.01, 1, *(rng.random() for _ in range(13))])
    flagging = rng.choice([0, 0.5, 1, 1])
    frontier = [min(rng.sample(safe, rng.choice([1, 5])), key=hints.__getitem__)]
    opened = 0
    while opened < wanted:
        clicked = frontier.pop(rng.randrange(len(frontier))) if frontier else rng.choice(safe)
        if clicked in mines and rng.random() < flagging:
            shown[clicked] = "F"
        flood = [] if clicked in mines else [clicked]
        while flood:
            cell = flood.pop()
            if shown[cell] == "?":
                shown[cell] = str(hints[cell])
                opened += 1
                (frontier if hints[cell] else flood).extend(around(cell))

    covered = [cell for cell in cells if shown[cell] == "?"]
    if rng.random() < 0.05:
        shown = {cell: "*" if cell in mines else str(hints[cell]) for cell in cells}
    elif rng.random() < 0.2 and opened < len(safe):
        for cell in covered:
            if cell in mines:
                shown[cell] = "!" if rng.random() < 0.08 else "*"
            elif rng.random() < 0.02:
                shown[cell] = "X"
    elif rng.random() < 0.15:
        mark = rng.choice("Q%F")
        for cell in rng.sample(covered, min(len(covered), rng.randint(1, 4))):
            shown[cell] = mark
    return ["".join(shown[row, col] for col in range(cols)) for row in range(rows)], mines
