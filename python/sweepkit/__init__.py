"""Minesweeper boards: hints and 3BV, replays, fewest clicks, probabilities, and boards to order.

>>> import sweepkit
>>> sweepkit.bbbv([[1, 0, 0, 0], [0, 0, 0, 0]])
2
>>> sweepkit.solve("?1?1????", mines=2).probabilities[0][:3]
[0.25, None, 0.75]

Sizes read rows x columns, and cells are (row, col) from 0. Bad input raises `Error`.
"""

from . import _core
from ._board import Board, BoardLike
from ._clicks import Plan
from ._commands import (
    check,
    clicks,
    coach,
    convert,
    duplicates,
    generate,
    judge,
    play,
    puzzle,
    review,
    sample,
    show,
    solve,
    stats,
    summary,
    testset,
)
from ._dataset import Dataset, dataset
from ._errors import Cancelled, Error, ScreenshotWarning, SweepkitWarning, TooHard, WrongType
from ._game import Game, Move, Outcome, Score
from ._measure import bbbv, hints
from ._play import Difference, PlayResult
from ._random_boards import Boards, Request, Sample, Tails, TimeLimit
from ._recorder import Recorder
from ._records import RunnerUp, Step
from ._replay import Event, Replay, read, read_all
from ._screenshot import Screenshot, read_screenshot
from ._solve import Position, Solution, is_no_guess
from ._stacks import Solutions
from ._tables import fields, formats

__version__: str = _core.version()

# scripts/bindings keeps this list, and the names from _commands above.
__all__ = [
    "Board",
    "BoardLike",
    "Boards",
    "Cancelled",
    "Dataset",
    "Difference",
    "Error",
    "Event",
    "Game",
    "Move",
    "Outcome",
    "Plan",
    "PlayResult",
    "Position",
    "Recorder",
    "Replay",
    "Request",
    "RunnerUp",
    "Sample",
    "Score",
    "Screenshot",
    "ScreenshotWarning",
    "Solution",
    "Solutions",
    "Step",
    "SweepkitWarning",
    "Tails",
    "TimeLimit",
    "TooHard",
    "WrongType",
    "bbbv",
    "check",
    "clicks",
    "coach",
    "convert",
    "dataset",
    "duplicates",
    "fields",
    "formats",
    "generate",
    "hints",
    "is_no_guess",
    "judge",
    "play",
    "puzzle",
    "read",
    "read_all",
    "read_screenshot",
    "review",
    "sample",
    "show",
    "solve",
    "stats",
    "summary",
    "testset",
]

# Pickles then name the classes by their public names, which will stay.
for _name in __all__:
    if isinstance(_public := globals()[_name], type):
        _public.__module__ = __name__
