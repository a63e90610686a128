"""A user's program. It runs in its own folder, and program.py.out is what the release printed."""

import io
import pickle
from pathlib import Path

import numpy as np

import sweepkit

BOARD_FIELDS = "rows cols mines bbbv openings islands lone_numbers bbbv_percentile zini human_zini"
REPLAY_FIELDS = (
    "zini_8way efficiency format dialect program player won time_s solved_bbbv bbbv_per_s left "
    "right chord cl ce ioe correctness throughput est_time_s rqp qg stnb path complete note "
    "guesses needless_guesses cell_size"
)


def show(thing, names):
    values = [getattr(thing, name) for name in names.split()]
    print([round(value, 6) if isinstance(value, float) else value for value in values])


def raised(call):
    try:
        call()
    except sweepkit.Error as error:
        kinds = (sweepkit.WrongType, sweepkit.Cancelled, sweepkit.TimeLimit, sweepkit.TooHard)
        print(
            [kind.__name__ for kind in kinds if isinstance(error, kind)], error.line, error.column
        )
    else:
        print("nothing was raised")


board = sweepkit.Board.from_mines(rows=3, cols=7, mines=[(0, 0), (2, 0), (2, 4)])
show(board, BOARD_FIELDS)
print(board[2, 4], board.to_list(), board.to_link(), board.to_bytes("mbf"), board.figure("clicks"))
print(board.to_text("json", hints=True), board.to_terminal(colour=False), board.to_svg()[:4])
print(sweepkit.bbbv(board=[[1, 0, 0, 0]], threads=1), sweepkit.hints(board="*.."))
print(sweepkit.bbbv(np.zeros((2, 3, 3), bool)).tolist(), sweepkit.hints(np.eye(2)).tolist())
print(sweepkit.read(source=io.StringIO("0\n"), format="matrix"), sweepkit.read_all(b"*.\n\n.*\n"))
print(sweepkit.convert(sources=[board, "*.\n"], to="uva", hints=True, format=None, progress=None))
print(sweepkit.convert(b"1 2\n1 0\n"), "bbbv" in sweepkit.fields(), "evf" in sweepkit.formats())

errors = []
print(
    sweepkit.stats(
        sources=[board, b"2 2\n!", [[0, 1]], b"*..\n"],
        fields="source,bbbv,won,plan",
        format=None,
        events=False,
        threads=2,
        time_limit=None,
        memory_limit=None,
        on_error=errors.append,
        progress=lambda done, total: None,
    )[1:],
    [(error.source, error.line, error.column, error.offset) for error in errors],
)
print(sweepkit.stats("stored/game.evf", iter(["action", "row", "col"]), events=1)[:2])

for keywords in (
    {"level": "expert", "seed": 2**64 - 1, "first": np.int64(3)},
    {"rows": 5, "cols": 6.0, "mines": 7, "seed": 0, "start": [1, 2], "start_rule": "opening"},
    {"level": "beginner", "seed": 1, "bbbv": range(20, 23), "efficiency": (120.5, None)},
    {"level": "beginner", "seed": 1, "bbbv": 9, "method": "reject", "time_limit": 600},
    {"level": "intermediate", "seed": 2, "no_guess": True, "method": "rejection", "threads": 1},
    {"rows": 16, "cols": 30, "mines": 170, "seed": 3, "no_guess": 1, "method": "repair"},
):
    boards = sweepkit.generate(count=2e0, **keywords)
    print(boards.seed, boards.start, [some.to_link() for some in boards])
    sample = sweepkit.sample(count=20, **keywords)
    show(sample, "seed first count mean sd min max partial histogram openings")
    show(sample.request, "rows cols mines seed start start_rule bbbv efficiency no_guess method")
print(sample.quantile(50), sample.percentile(300), sample.to_text("csv")[:20], sample.to_svg()[:4])

plan = sweepkit.clicks(board=boards[0].to_list()[:6], time_limit=600, memory_limit=2**30)
print(plan.clicks, plan.proved, plan.cl, sweepkit.Board(plan.to_link()) == plan.board)
game = sweepkit.Game(plan.board, question_marks=True)
print(all(game.play(*move).effective for move in plan.plan), game.status, game.score.cl)
game = sweepkit.Game("..*.*")
print(game.left(0, 0), game.flag(0, 3), game.chord(0, 1), game.cells, game.moves, game.score)
for solution in (
    sweepkit.solve(game),
    sweepkit.solve(position="F1?1????", mines=2, trust_flags=True, time_limit=None),
    sweepkit.solve([[10, 1, 10, 1, -1]], 1, memory_limit=None),
):
    show(solution, "probabilities safe sure_mines")
    show(solution.position, "rows cols mines cells")
print(solution.to_json()[:30], sweepkit.is_no_guess(board="*..", start=(0, 2), time_limit=5))

raised(lambda: sweepkit.read(b"2 3\n1 0 0\n0 ! 1\n"))
raised(lambda: sweepkit.generate("expert", count="many"))
raised(lambda: sweepkit.generate("expert", rows=3))
raised(lambda: sweepkit.generate("expert", bbbv=20, time_limit=0.01))
raised(lambda: sweepkit.generate("expert", bbbv=20, progress=lambda done, total: False))
raised(lambda: sweepkit.solve("?1?1????", 2, memory_limit=1))

for name in ("game.rawvf", "scaled.rawvf", "game.evf"):
    replay = sweepkit.Replay(Path("stored", name))
    show(replay, f"{BOARD_FIELDS} {REPLAY_FIELDS}")
    print(len(replay.events), replay.events[9], sweepkit.clicks(replay).cl)
    print(sweepkit.solve(replay, at=2).safe, sweepkit.solve(replay, at=-1).safe)
print([some.cell_size for some in sweepkit.read_all(sweepkit.convert("stored/games.evfs", "evfs"))])

stored = pickle.loads(Path("stored/objects.pickle").read_bytes())
print(stored["board"].to_link(), stored["boards"].seed, stored["boards"].start, stored["boards"])
show(stored["replay"], REPLAY_FIELDS)
show(stored["game"], "cells moves score status")
show(stored["plan"], "board plan proved cl")
show(stored["solution"], "position probabilities safe sure_mines")
show(stored["error"], "source line column offset")
print(stored["late"].boards, stored["tuples"], stored["plan"].to_svg()[:4])
more = sweepkit.sample("beginner", seed=1, first=50, count=50, bbbv=(10, None), start=(0, 0))
show(stored["sample"] + more, "count mean histogram")
print(stored["sample"].to_text("csv")[:90], stored["solution"].to_json()[:30])
