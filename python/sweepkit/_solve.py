"""Positions, and what can be known of them."""

from __future__ import annotations

import dataclasses
from typing import Any, ClassVar, Literal, NamedTuple, TypeAlias

from . import _arguments, _core, _sources
from ._arguments import Box, Cell, Progress
from ._board import BoardLike, Measured, raw_board
from ._errors import ScreenshotWarning, error, warn
from ._fields import MEMORY_LIMIT, TIME_LIMIT
from ._game import Game
from ._pictures import Shown
from ._replay import Replay
from ._run import Reply
from ._sources import Reading

PositionLike: TypeAlias = "Position | Game | Replay | _sources.Source | _sources.Rows"

# What ms-toollib has for covered cells and flags, in play and once a game is lost.
OTHER_NUMBERS = {10: -1, 11: -2, 12: -1, 14: -2, 15: -1, 16: -1}


def _from_rows(rows: list[Any]) -> _core.Position:
    cells = _arguments.small_numbers(rows)
    flat = [OTHER_NUMBERS.get(cell, cell) for row in cells for cell in row]
    return _core.position_of(len(cells), len(cells[0]) if cells else 0, None, flat)


def _warn_of(screenshot: dict[str, Any], mines: int | None) -> None:
    for warning in screenshot["warnings"]:
        warn(warning["code"], warning["values"], ScreenshotWarning)
    source = screenshot["mines_from"]
    if mines is None and (screenshot["mines_assumed"] or source == "writing"):
        is_plain = source == "level" or not screenshot["mines_assumed"]
        code = f"mines-of-{source}" if is_plain else "mines-assumed"
        warn(code, {"mines": screenshot["mines"]}, ScreenshotWarning)


def _found(source: Any, mines: int | None, at: float | None, reading: Reading) -> _core.Position:
    if isinstance(source, Replay):
        if at is None:
            raise error("no-moment")
        return _core.position_at(source._replay, at)
    if isinstance(source, Measured):
        raise _arguments.wrong_type("the position", source, "what a player sees, such as a Game")
    if _sources.is_input(source):
        position, screenshot = _core.read_position(_sources.input_of(source, reading), mines, at)
        if screenshot is not None:
            _warn_of(screenshot, mines)
        return position
    if at is not None:
        raise error("moment-without-replay")
    if isinstance(source, (Position, Game)):
        return (
            source._position
            if isinstance(source, Position)
            else _core.position_of_game(source._game)
        )
    rows = list(map(_sources.covered, _sources.rows_of(_sources.covered(source), "the position")))
    lines = _sources.text_of(rows)
    return _from_rows(rows) if lines is None else _found(lines, mines, None, reading)


def raw_position(
    source: Any, mines: int | None, at: float | None, reading: Reading
) -> _core.Position:
    """Give the library's position for any PositionLike."""
    count = None if mines is None else _arguments.whole("mines", mines)
    raw = _found(source, count, None if at is None else _arguments.real("at", at), reading)
    return raw if count is None else raw.with_mines(count)


class Position:
    """What a player sees, and how many mines the board has.

    It is made from a Game; a Replay with the moment `at`, in seconds; text, a Path or a file's
    bytes; rows of hints with COVERED, FLAGGED and MINE, or ms-toollib's 10 and 11, where a masked
    cell of NumPy's is covered; or a picture, as for `read_screenshot`, but with a ScreenshotWarning
    for each doubt. Odds need `mines`, unless the source gives it. The symbols settle what text
    leaves open.
    """

    COVERED: ClassVar[int] = -1
    FLAGGED: ClassVar[int] = -2
    MINE: ClassVar[int] = -3

    def __init__(
        self,
        source: PositionLike,
        mines: int | None = None,
        *,
        at: float | None = None,
        format: str | None = None,
        mine_symbol: str | None = None,
        safe_symbol: str | None = None,
        covered_symbol: str | None = None,
        crop: Box | None = None,
        rows: int | None = None,
        cols: int | None = None,
    ) -> None:
        reading = Reading(
            format, mine_symbol, safe_symbol, covered_symbol, crop=crop, rows=rows, cols=cols
        )
        self._position: _core.Position = raw_position(source, mines, at, reading)

    @property
    def rows(self) -> int:
        """Its height."""
        return self._position.rows

    @property
    def cols(self) -> int:
        """Its width."""
        return self._position.cols

    @property
    def mines(self) -> int | None:
        """How many mines the board has, flagged or not, if that is known."""
        return self._position.mines

    @property
    def cells(self) -> list[list[int]]:
        """Rows of hints, COVERED, FLAGGED and MINE."""
        return _arguments.in_rows(self._position.cells(), self.rows, self.cols)

    @property
    def mines_assumed(self) -> bool:
        """Whether `mines` is a guess about a picture. It then gives odds, and decides no cell."""
        return self._position.doubts()[2]

    def to_text(self) -> str:
        """Write it as a plain grid: digits, `?`, `F`, and `*` for a known mine.

        A picture's doubts come first, in a line that begins with `# in doubt:`.
        """
        return self._position.write()

    def __eq__(self, other: object) -> bool:
        return (
            self.__getstate__() == other.__getstate__()
            if isinstance(other, Position)
            else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self.__getstate__())

    def __repr__(self) -> str:
        return f"<Position {self.rows}x{self.cols}/{'?' if self.mines is None else self.mines}>"

    def __getstate__(self) -> tuple[Any, ...]:
        state = (self.rows, self.cols, self.mines, tuple(self._position.cells()))
        cells, edges, count = self._position.doubts()
        return (
            (*state, tuple(cells), tuple(edges), count) if cells or any(edges) or count else state
        )

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        plain = _core.position_of(*state[:4])
        self._position = plain.with_doubts(*state[4:]) if state[4:] else plain


def wrap_position(raw: _core.Position) -> Position:
    """Give the Position of the library's."""
    position = Position.__new__(Position)
    position._position = raw
    return position


def _cells(pairs: list[list[int]]) -> list[Cell]:
    return [(row, col) for row, col in pairs]


@dataclasses.dataclass(frozen=True)
class Step:
    """A deduction that follows from its own hints and the steps before it."""

    rule: Literal["single", "pair", "group", "count"]
    hints: list[Cell]
    safe: list[Cell]
    mines: list[Cell]
    wrong_flags: list[Cell]
    """Those of its safe cells that have a flag."""
    pattern: str | None
    """The players' name for it, such as 1-2-1."""
    text: str
    code: str = dataclasses.field(repr=False)
    values: dict[str, Any] = dataclasses.field(repr=False)
    """With the code, what the text is made from."""

    @staticmethod
    def _of(record: dict[str, Any]) -> Step:
        cells = {name: _cells(record[name]) for name in ("hints", "safe", "mines", "wrong_flags")}
        fields: dict[str, Any] = record | cells
        return Step(**fields)


class RunnerUp(NamedTuple):
    """A guess that comes close to the best."""

    cell: Cell
    risk: float
    win_probability: float | None


def _best_move_of(record: dict[str, Any]) -> dict[str, Any]:
    if "best" not in record:
        return {}
    return {
        "best": record["best"] and tuple(record["best"]),
        "win_probability": record["win_probability"],
        "exact": record["exact"],
        "runners_up": [
            RunnerUp(**some | {"cell": tuple(some["cell"])}) for some in record["runners_up"]
        ],
        "dead": _cells(record["dead"]),
        "fifty_fifties": list(map(_cells, record["fifty_fifties"])),
        "reason": record["reason"],
    }


@dataclasses.dataclass(frozen=True, repr=False)
class Solution(Shown):
    """What holds over all the layouts that fit a position."""

    position: Position
    probabilities: list[list[float | None]]
    """Of a mine. It is 0 or 1 only for a cell in the lists below. It is None for an open or a
    doubtful cell, and without a mine count for any that is not in those lists. It rests on a guess
    where `position.mines_assumed` says so."""
    safe: list[Cell]
    sure_mines: list[Cell]
    steps: list[Step] | None = None
    """The reasons, if `explain` or `next` asked for them."""
    next_only: bool = False
    """Whether they are only the way to one safe cell."""
    best: Cell | None = None
    """The move most likely to win, if `best` asked for it, as for all that follows."""
    win_probability: float | None = None
    """With that move. Unless it is `exact`, it is an estimate or None."""
    exact: bool | None = None
    runners_up: list[RunnerUp] | None = None
    dead: list[Cell] | None = None
    """Cells in doubt that can show only one hint."""
    fifty_fifties: list[list[Cell]] | None = None
    """Sets of cells with two layouts, between which no hint will ever decide."""
    reason: dict[str, Any] | None = None
    """Why that move is best: its `text`, and the `code` and `values` that make that."""

    @staticmethod
    def _of(reply: Reply) -> Solution:
        (subject,), (record,) = reply.subjects, reply.records
        assert isinstance(subject, _core.Position)
        return Solution(
            wrap_position(subject),
            record["probabilities"],
            _cells(record["safe"]),
            _cells(record["sure_mines"]),
            list(map(Step._of, record["steps"])) if "steps" in record else None,
            reply.options["next"],
            **_best_move_of(record),
        )

    def to_json(self) -> str:
        """Write it as the command line does."""
        return self._write("json").decode()

    def _write(self, kind: str, underlay: Any = None) -> bytes:
        chances = [chance for row in self.probabilities for chance in row]
        return _core.write_solution(
            self.position._position,
            chances,
            self.safe,
            self.sure_mines,
            self.steps,
            self.next_only,
            None if self.reason is None else self,
            kind,
            underlay,
        )

    def _cell_count(self) -> int:
        return self.position.rows * self.position.cols

    def __repr__(self) -> str:
        return f"<Solution: {len(self.safe)} safe, {len(self.sure_mines)} sure mines>"


def is_no_guess(
    board: BoardLike,
    start: Cell | None = None,
    *,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | None = MEMORY_LIMIT,
    progress: Progress = None,
) -> bool:
    """Tell whether a first click on `start` and deduction alone clear the board.

    Without `start`, it is the board's own.
    """
    raw = raw_board(board)
    return _core.is_no_guess(
        raw,
        _arguments.cell("start", raw.start if start is None else start),
        _arguments.limits(time_limit, memory_limit),
        _arguments.progress(progress),
    )
