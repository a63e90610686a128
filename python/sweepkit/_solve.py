"""Positions, and what can be known of them."""

from __future__ import annotations

import dataclasses
import json
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, TypeAlias

from . import _arguments, _core, _sources
from ._arguments import Cell, Progress
from ._board import BoardLike, Measured, raw_board
from ._errors import ScreenshotWarning, error, warn
from ._fields import MEMORY_LIMIT, TIME_LIMIT
from ._game import Game
from ._pictures import Shown
from ._records import Reading, ScreenshotRecord, SolutionMembers
from ._replay import Replay
from ._result import Result
from ._run import Reply

if TYPE_CHECKING:
    from typing_extensions import Unpack

PositionLike: TypeAlias = "Position | Game | Replay | _sources.Source | _sources.Rows"

# What ms-toollib has for covered cells and flags, in play and once a game is lost.
OTHER_NUMBERS = {10: -1, 11: -2, 12: -1, 14: -2, 15: -1, 16: -1}
_CELL_OF_BYTE = bytes(OTHER_NUMBERS.get(byte, byte) % 256 for byte in range(256))


def _from_rows(rows: list[Any]) -> _core.Position:
    cells = _arguments.small_numbers(rows)
    flat = [OTHER_NUMBERS.get(cell, cell) for row in cells for cell in row]
    return _core.position_of(len(cells), len(cells[0]) if cells else 0, None, flat)


def _warn_of(screenshot: ScreenshotRecord, mines: int | None) -> None:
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
        source = _sources.input_of(source, reading)
    if isinstance(source, _core.Input):
        position, screenshot = _core.read_position(source, mines, at)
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
    cells = _sources.covered(source)
    if (plain := _core.position_of_cells(cells, _CELL_OF_BYTE)) is not None:
        return plain
    rows = list(map(_sources.covered, _sources.rows_of(cells, "the position")))
    lines = _sources.text_of(rows)
    return _from_rows(rows) if lines is None else _found(lines, mines, None, reading)


def raw_position(
    source: Any, mines: int | None, at: float | None, reading: Reading
) -> _core.Position:
    """Give the library's position for any PositionLike."""
    if isinstance(source, Position) and mines is None and at is None:
        return source._position
    count = None if mines is None else _arguments.whole("mines", mines)
    raw = _found(source, count, None if at is None else _arguments.real("at", at), reading)
    return raw if count is None else raw.with_mines(count)


class Position(Shown):
    """What a player sees, and how many mines the board has.

    It is made from a Game; a Replay with the moment `at`, in seconds; text, a Path or a file's
    bytes; rows of hints with COVERED, FLAGGED, MINE and SAFE, or ms-toollib's 10 and 11, where a
    masked cell of NumPy's is covered; or a picture, as for `read_screenshot`, but with a
    ScreenshotWarning for each doubt. Odds need `mines`, unless the source gives it. The other
    keywords are those of `read`.
    """

    COVERED: ClassVar[int] = -1
    FLAGGED: ClassVar[int] = -2
    MINE: ClassVar[int] = -3
    SAFE: ClassVar[int] = -4
    """A cell that is known to be safe, but shows no hint."""

    def __init__(
        self,
        source: PositionLike,
        mines: int | None = None,
        *,
        at: float | None = None,
        **reading: Unpack[Reading],
    ) -> None:
        _sources.check_keywords(reading)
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
        """Rows of hints, COVERED, FLAGGED, MINE and SAFE."""
        return _arguments.in_rows(self._position.cells(), self.rows, self.cols)

    @property
    def mines_assumed(self) -> bool:
        """Whether `mines` is a guess about a picture. It then gives odds, and decides no cell."""
        return self._position.doubts()[2]

    def to_text(self) -> str:
        """Write it as a plain grid: digits, `?`, `F`, `*` for a known mine and `S` for safe.

        A picture's doubts come first, in a line that begins with `# in doubt:`.
        """
        return self._position.write()

    def _write(self, kind: str) -> bytes:
        return self._position.picture(kind)

    def _cell_count(self) -> int:
        return self.rows * self.cols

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


@dataclasses.dataclass(frozen=True, repr=False, kw_only=True)
class Solution(SolutionMembers, Result, Shown):
    """What holds over all the layouts that fit a position. What was not asked for is None."""

    position: Position
    """Its `mines_assumed` says whether the probabilities rest on a guess of the count."""
    next_only: bool = False
    """Whether the steps are only the way to one safe cell."""

    @staticmethod
    def _of(reply: Reply) -> Solution:
        assert reply.result is not None
        solution = Solution.__new__(Solution)  # Its frozen __init__ takes a call for each member.
        vars(solution).update(
            SolutionMembers._members_of(reply.records[0]),
            position=wrap_position(reply.result.position()),
            next_only="next" in reply.options,
            _record=reply.records[0],
        )
        return solution._keeping(reply)

    if not TYPE_CHECKING:
        # These lists take about as long to make as the solving does, and few callers read all.
        probabilities = cached_property(lambda self: self._record["probabilities"].reals())
        safe = cached_property(lambda self: self._record["safe"].cells())
        sure_mines = cached_property(lambda self: self._record["sure_mines"].cells())

    def to_json(self) -> str:
        """Write it as the command line does."""
        return self._write("json").decode()

    def __getstate__(self) -> dict[str, Any]:
        return {field.name: getattr(self, field.name) for field in dataclasses.fields(self)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if "unique" not in state:  # The pickle is older than that member.
            vars(self)["unique"] = json.loads(self.to_json())["unique"]

    def _restore(self) -> _core.Result:
        return _core.restore_solution(self.position._position, self)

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
