"""Simulated players, honest and not, whose games go through the recorder."""

import dataclasses
import math
import random
from collections.abc import Callable

import sweepkit

CELL = 16
STEP_S = 0.01


def by_hand(start, end, steps, chance):
    """A bowed way, which speeds up and slows down."""
    bow = chance.choice([-1, 1]) * chance.uniform(0.05, 0.3)
    for step in range(1, steps + 1):
        share = (1 - math.cos(math.pi * step / steps)) / 2
        yield start + (end - start) * (share + 1j * bow * math.sin(math.pi * share))


def straight(start, end, steps, chance):
    for step in range(1, steps + 1):
        yield start + (end - start) * (1 - math.cos(math.pi * step / steps)) / 2


def jittering(start, end, steps, chance):
    for point in straight(start, end, steps, chance):
        yield point + complex(chance.uniform(-3, 3), chance.uniform(-3, 3))


def jumping(start, end, steps, chance):
    return [end] * max(steps, 10)


def touching(start, end, steps, chance):
    return [end]


@dataclasses.dataclass
class Player:
    """By default a quick and honest one, who clicks the nearest safe cell."""

    path: Callable = by_hand
    pace_s: float = 0.3
    """The median time from one click to the next."""
    spread: float = 0.5
    """Of the logarithm of that time. No gap is less than two thirds of the median."""
    aim: int = 5
    """How many pixels from the middle of a cell a click may be."""
    lag_s: float = 0.16
    """How long the pointer rests after a click."""
    knows: str = ""
    """`clicks` opens any safe cell, `flags` flags mines first, and `proofs` waits for each proof
    with the pointer on the cell."""
    program: str = "元3.3.1"
    mode: int = 0

    def choose(self, game, hints, at):
        solution = sweepkit.solve(game)
        chances = {
            (row, col): chance
            for row, line in enumerate(solution.probabilities)
            for col, chance in enumerate(line)
            if chance is not None
        }

        def nearest(cells):
            return min(cells, key=lambda cell: abs(complex(cell[1] + 0.5, cell[0] + 0.5) - at))

        safe = [cell for cell in chances if hints[cell[0]][cell[1]] >= 0]
        if self.knows == "flags" and game.score.right < 12:
            marks = game.cells
            unproved = [cell for cell in chances if cell not in safe and chances[cell] < 1]
            return "rc rr", nearest(c for c in unproved if marks[c[0]][c[1]] != "flag")
        if self.knows == "clicks":
            return "lc lr", nearest(safe)
        # The honest games that get uploaded are those whose guesses came off.
        return "lc lr", nearest(solution.safe) if solution.safe else min(safe, key=chances.get)

    def play(self, board, seed=0):
        return sweepkit.read(self.file(board, seed))

    def file(self, board, seed=0):
        chance, hints = random.Random(seed), sweepkit.hints(board)
        recorder, game = sweepkit.Recorder(board), sweepkit.Game(board)
        recorder.set_facts(player="Ada", program=self.program, fair=True, mode=self.mode)
        recorder.set_facts(start_time="2024-05-17T20:15:00Z")
        at, now, (buttons, cell) = 8 + 8j, 0.0, ("lc lr", board.start or (0, 0))

        def step(kind, point):
            x = min(max(round(point.real), 0), board.cols * CELL - 1)
            y = min(max(round(point.imag), 0), board.rows * CELL - 1)
            recorder.step(kind, x, y, round(now, 3))

        while True:
            miss = complex(*(chance.randint(-self.aim, self.aim) for _ in "xy"))
            end = complex(cell[1] + 0.5, cell[0] + 0.5) * CELL + miss
            gap = self.pace_s * max(chance.lognormvariate(0, self.spread), 2 / 3)
            due = now + gap
            moving = min(gap - self.lag_s, 0.1 if self.knows == "proofs" else 0.3)
            now += self.lag_s
            points = list(self.path(at, end, max(round(moving / STEP_S), 1), chance))
            for point in points:
                now += moving / len(points)
                step("mv", point)
            at, now = end, due
            for kind in buttons.split():
                step(kind, at)
            game.play("left" if buttons == "lc lr" else "flag", *cell)
            if game.status != "playing":
                return recorder.to_bytes(sign=lambda content: content[:32])
            buttons, cell = self.choose(game, hints, at / CELL)


def rewritten(replay, speed=1, mirror=False, **facts):
    """Gives the same game, recorded again with some changes."""
    rows = [[hint < 0 for hint in row] for row in sweepkit.hints(replay.board)]
    board = sweepkit.Board([row[::-1] for row in rows] if mirror else rows)
    recorder = sweepkit.Recorder(board, cell_size=replay.cell_size)
    recorder.set_facts(**{"player": replay.player, "program": "Arbiter", **facts})
    width = board.cols * replay.cell_size
    for event in replay.events:
        x = width - 1 - event.x if mirror else event.x
        recorder.step(event.kind, x, event.y, round(max(event.time_s, 0) / speed, 3))
    return recorder.replay()
