"""Positions, and what can be known of them."""

from __future__ import annotations

import dataclasses
from typing import Any, ClassVar, TypeAlias

from . import _arguments, _core, _sources
from ._arguments import Cell, Progress
from ._board import BoardLike, Measured, raw_board
from ._errors import error
from ._fields import MEMORY_LIMIT, TIME_LIMIT
from ._game import Game
from ._pictures import Shown
from ._replay import Replay
from ._run import Reply

PositionLike: TypeAlias = "Position | Game | Replay | _sources.Source | _sources.Rows"

# What ms-toollib has for a covered cell, a flag, and a covered cell that is known to be safe.
_OTHER_NUMBERS = {10: -1, 11: -2, 12: -1}


def _from_rows(rows: list[Any], mines: int | None) -> _core.Position:
    cells = _arguments.small_numbers(rows)
    if mines is None:
        raise error("rows-without-mine-count")
    flat = [_OTHER_NUMBERS.get(cell, cell) for row in cells for cell in row]
    return _core.position_of(len(cells), len(cells[0]) if cells else 0, mines, flat)


def _raw_position(
    source: Any, mines: int | None, at: float | None, format: str | None
) -> _core.Position:
    if isinstance(source, Replay):
        if at is None:
            raise error("no-moment")
        return _core.position_at(source._replay, at)
    if isinstance(source, Measured):
        raise _arguments.wrong_type("the position", source, "what a player sees, such as a Game")
    if _sources.is_source(source):
        found = _sources.load(
            _sources.as_text(source) if isinstance(source, str) else source, format
        )[0]
        return _core.read_position(found, mines, at)
    if at is not None:
        raise error("moment-without-replay")
    if isinstance(source, (Position, Game)):
        return (
            source._position
            if isinstance(source, Position)
            else _core.position_of_game(source._game)
        )
    rows = _sources.rows_of(source, "the position")
    lines = _sources.text_of(rows)
    return _from_rows(rows, mines) if lines is None else _raw_position(lines, mines, None, format)


class Position:
    """What a player sees, and how many mines the board has.

    It is made from a Game; a Replay with the moment `at`, in seconds; text, a Path or a file's
    bytes; or rows of hints with COVERED and FLAGGED, or ms-toollib's 10 and 11. Rows and plain
    grids need `mines`.
    """

    COVERED: ClassVar[int] = -1
    FLAGGED: ClassVar[int] = -2

    def __init__(
        self,
        source: PositionLike,
        mines: int | None = None,
        *,
        at: float | None = None,
        format: str | None = None,
    ) -> None:
        count = None if mines is None else _arguments.whole("mines", mines)
        raw = _raw_position(
            source, count, None if at is None else _arguments.real("at", at), format
        )
        self._position: _core.Position = (
            raw if count is None else _core.position_of(raw.rows, raw.cols, count, raw.cells())
        )

    @property
    def rows(self) -> int:
        """Its height."""
        return self._position.rows

    @property
    def cols(self) -> int:
        """Its width."""
        return self._position.cols

    @property
    def mines(self) -> int:
        """How many mines the board has, flagged or not."""
        return self._position.mines

    @property
    def cells(self) -> list[list[int]]:
        """Rows of hints, COVERED and FLAGGED."""
        return _arguments.in_rows(self._position.cells(), self.rows, self.cols)

    def __eq__(self, other: object) -> bool:
        return (
            self.__getstate__() == other.__getstate__()
            if isinstance(other, Position)
            else NotImplemented
        )

    def __hash__(self) -> int:
        return hash(self.__getstate__())

    def __repr__(self) -> str:
        return f"<Position {self.rows}x{self.cols}/{self.mines}>"

    def __getstate__(self) -> tuple[int, int, int, tuple[int, ...]]:
        return self.rows, self.cols, self.mines, tuple(self._position.cells())

    def __setstate__(self, state: tuple[int, int, int, tuple[int, ...]]) -> None:
        self._position = _core.position_of(*state)


@dataclasses.dataclass(frozen=True, repr=False)
class Solution(Shown):
    """What holds over all the layouts that fit a position."""

    position: Position
    probabilities: list[list[float | None]]
    """Of a mine, and None for an open cell. It is 0 or 1 only for a cell in the lists below."""
    safe: list[Cell]
    sure_mines: list[Cell]

    @staticmethod
    def _of(reply: Reply) -> Solution:
        (subject,), (record,) = reply.subjects, reply.records
        assert isinstance(subject, _core.Position)
        position = Position.__new__(Position)
        position._position = subject
        safe, sure_mines = (
            [(row, col) for row, col in record[name]] for name in ("safe", "sure_mines")
        )
        return Solution(position, record["probabilities"], safe, sure_mines)

    def to_json(self) -> str:
        """Write it as the command line does."""
        return self._write("json").decode()

    def _write(self, kind: str) -> bytes:
        chances = [chance for row in self.probabilities for chance in row]
        return _core.write_solution(
            self.position._position, chances, self.safe, self.sure_mines, kind
        )

    def _cell_count(self) -> int:
        return self.position.rows * self.position.cols

    def __repr__(self) -> str:
        return f"<Solution: {len(self.safe)} safe, {len(self.sure_mines)} sure mines>"


def is_no_guess(
    board: BoardLike,
    start: Cell,
    *,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | None = MEMORY_LIMIT,
    progress: Progress = None,
) -> bool:
    """Tell whether a first click on `start` and deduction alone clear the board."""
    return _core.is_no_guess(
        raw_board(board),
        _arguments.cell("start", start),
        _arguments.limits(time_limit, memory_limit),
        _arguments.progress(progress),
    )
