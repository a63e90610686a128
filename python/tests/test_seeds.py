"""How a seed becomes a board, written again from generate.md, no-guess.md and walk.md alone."""

import itertools
import math
import random

import pytest

import sweepkit

WORD = 2**32 - 1


def words(seed, board, attempt):
    state = [board & WORD, board >> 32, attempt & WORD, attempt >> 32]
    keys = [seed & WORD, seed >> 32]
    for _ in range(10):
        a, b = 0xD2511F53 * state[0], 0xCD9E8D57 * state[2]
        state = [b >> 32 ^ state[1] ^ keys[0], b & WORD, a >> 32 ^ state[3] ^ keys[1], a & WORD]
        keys = [keys[0] + 0x9E3779B9 & WORD, keys[1] + 0xBB67AE85 & WORD]

    def rotated(word, bits):
        return (word << bits | word >> 32 - bits) & WORD

    a, b, c, d = state[0] | 1, *state[1:]
    while True:
        yield rotated(a + d & WORD, 7) + a & WORD
        a, b, c, d = a ^ d ^ b, b ^ c ^ a, c ^ a ^ b << 9 & WORD, rotated(d ^ b, 11)


def lay(rows, cols, mines, free, stream):
    marks = min(mines, len(free) - mines)
    pieces = [(row, first) for row in range(rows) for first in range(0, cols, 32)]

    def odds(depth):
        return (marks - math.isqrt(marks)) * 2**depth // len(free)

    depth = min(
        range(17), key=lambda k: k * len(pieces) + 12 * (marks - odds(k) * len(free) // 2**k)
    )
    marked = set()
    for row, first in pieces:
        bits = 0
        for bit in range(depth):
            bits = bits | next(stream) if odds(depth) >> bit & 1 else bits & next(stream)
        marked |= {(row, first + bit) for bit in range(32) if bits >> bit & 1} & free
    while len(marked) != marks:
        product = next(stream) * rows * cols
        cell = divmod(product >> 32, cols)
        if product & WORD >= 2**32 % (rows * cols) and cell in free:
            (marked.add if len(marked) < marks else marked.discard)(cell)
    return marked if marks == mines else free - marked


def near(cell):
    return set(itertools.product(range(cell[0] - 1, cell[0] + 2), range(cell[1] - 1, cell[1] + 2)))


def deduce(rows, cols, mines, known):
    while True:
        view = [[-1] * cols for _ in range(rows)]
        for row, col in known:
            view[row][col] = -2 if (row, col) in mines else len(near((row, col)) & mines)
        solution = sweepkit.solve(view, len(mines), trust_flags=True, time_limit=None)
        known.update(solution.safe, solution.sure_mines)
        if not solution.safe:
            return


def repair(rows, cols, mines, free, start, stream):
    cells = set(itertools.product(range(rows), range(cols)))

    def pick(*choices):
        some = sorted(next(filter(None, choices), ()))
        return some[next(stream) * len(some) >> 32] if some else None

    known, moved, swaps = {start}, False, 0
    while True:
        deduce(rows, cols, mines, known)
        unknown = cells - known
        if not unknown:
            if not moved:
                return mines
            known, moved = {start}, False
            continue
        if swaps == 16 * len(cells):
            return None
        seen = {cell for cell in cells if near(cell) & known - mines}
        walls = {cell for cell in known & mines if near(cell) & unknown}
        cell = pick(unknown & seen, walls & seen, walls)
        others = free - mines if cell in mines else free & mines
        partner = pick(others & unknown - seen, others)
        if partner is None:
            return None
        mines, moved, swaps = mines ^ {cell, partner}, True, swaps + 1


def test_the_docs_give_the_same_boards():
    chance = random.Random(1)
    for case in range(120):
        repairing = case % 2 == 0
        rows, cols = chance.randint(5, 9), chance.randint(5, 9 if repairing else 70)
        count = chance.randint(1, rows * cols // 2 if repairing else rows * cols - 9)
        seed, first = chance.getrandbits(64), chance.getrandbits(40)
        start = chance.randrange(rows), chance.randrange(cols)
        free = set(itertools.product(range(rows), range(cols))) - near(start)
        for attempt in itertools.count():
            stream = words(seed, first, attempt)
            mines = lay(rows, cols, count, free, stream)
            if not repairing or (mines := repair(rows, cols, mines, free, start, stream)):
                break
        more = {"no_guess": True, "method": "repair"} if repairing else {"start_rule": "opening"}
        boards = sweepkit.generate(
            rows=rows, cols=cols, mines=count, seed=seed, first=first, start=start, **more
        )
        assert boards == [sweepkit.Board.from_mines(rows, cols, mines)]


def walk(mines, free, goals, stream):
    """A goal gives the distance of a set of mines."""
    chances = [2**32]
    while len(chances) < 256:
        chances.append(chances[-1] * 4283353945 >> 32)
    taken, safe = sorted(mines), sorted(free - mines)
    slopes = []
    for stage in range(1, len(goals) + 1):
        slopes.append(0)
        distances = [goal(set(taken)) for goal in goals[:stage]]
        steps = len(free) * (8 if stage == 1 else 1)
        due, looks = 8, 0
        while looks < 64:
            met = [0] * stage
            for _ in range(steps):
                i, j = next(stream) * len(taken) >> 32, next(stream) * len(safe) >> 32
                moved = [goal({*taken, safe[j]} - {taken[i]}) for goal in goals[:stage]]
                rise = max(sum(slopes[k] * (moved[k] - distances[k]) for k in range(stage)), 0)
                if next(stream) < chances[rise % 256] >> rise // 256:
                    taken[i], safe[j], distances = safe[j], taken[i], moved
                met = [met[k] + (distances[k] == 0) for k in range(stage)]
            rising = [k for k in range(stage) if 4 * met[k] < steps]
            for k in rising:
                slopes[k] += 16 + slopes[k] // 32
            due += 2 if rising else -1
            if due <= 0:
                looks += 1
                if not any(goal(set(taken)) for goal in goals):
                    return set(taken)
            if max(slopes) > 8192:
                return None
    return None


@pytest.mark.parametrize(
    ("rows", "cols", "count", "bbbv", "more"),
    [
        (5, 7, 8, (1, 2), {}),
        (6, 5, 7, (19, 30), {}),
        (2, 35, 9, (3, 3), {}),
        (5, 5, 5, (0, 25), {"efficiency": (200, 300)}),
        (4, 4, 5, (5, 16), {"no_guess": True}),
    ],
)
def test_the_docs_give_the_same_walks(rows, cols, count, bbbv, more):
    def board(mines):
        return sweepkit.Board.from_mines(rows, cols, mines)

    def distance(value, least, most):
        return max(least - value, value - most, 0)

    def efficiency(mines):
        made = board(mines)
        least, most = (100 * percent * made.zini_8way for percent in more["efficiency"])
        return distance(made.bbbv, -(-least // 10000), most // 10000)

    def safe_cells_left(mines):
        known = {(0, 0)}
        deduce(rows, cols, mines, known)
        return rows * cols - len(known | mines)

    goals = [lambda mines: distance(sweepkit.bbbv(board(mines)), *bbbv)]
    goals += [{"efficiency": efficiency, "no_guess": safe_cells_left}[name] for name in more]
    free = set(itertools.product(range(rows), range(cols))) - near((0, 0))
    for attempt in itertools.count():
        stream = words(rows, cols, attempt)
        if mines := walk(lay(rows, cols, count, free, stream), free, goals, stream):
            break
    request = {"start": (0, 0), "start_rule": "opening", "bbbv": bbbv, "method": "walk", **more}
    boards = sweepkit.generate(rows=rows, cols=cols, mines=count, seed=rows, first=cols, **request)
    assert boards == [board(mines)]
