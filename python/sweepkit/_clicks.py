"""The fewest clicks with flags and chords."""

from __future__ import annotations

import dataclasses

from . import _arguments, _core, _sources
from ._arguments import MEMORY_LIMIT, TIME_LIMIT, Progress
from ._board import Board, BoardLike, raw_board, wrap
from ._game import Move
from ._pictures import Drawn
from ._replay import Replay, read


@dataclasses.dataclass(frozen=True, repr=False)
class Plan(Drawn):
    """A way to clear a board."""

    board: Board
    plan: list[Move]
    proved: bool
    """Whether no way is shorter."""
    cl: int | None = None
    """For a replay that was won, the clicks that its player took."""

    @property
    def clicks(self) -> int:
        """How many it takes."""
        return len(self.plan)

    def to_link(self) -> str:
        """Give a LlamaSweeper link to the board with its clicks."""
        return self._write("link").decode()

    def _write(self, kind: str) -> bytes:
        return _core.write_plan(self.board._board, self.plan, self.proved, self.cl, kind)

    def _cell_count(self) -> int:
        return self.board._cell_count()

    def __repr__(self) -> str:
        return f"<Plan of {self.clicks} clicks, {'proved' if self.proved else 'not proved'}>"


def clicks(
    board: BoardLike,
    *,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | None = MEMORY_LIMIT,
    progress: Progress = None,
) -> Plan:
    """Find the shortest plan for a board or a replay.

    Where the limits, in seconds and bytes, do not allow a proof, it is the shortest that was found,
    and never longer than 8-way ZiNi. `progress` hears the milliseconds spent and allowed.
    """
    if _sources.is_source(board) and not isinstance(board, str):
        board = read(board)  # type: ignore[arg-type]
    raw = raw_board(board)
    subject = board._replay if isinstance(board, Replay) else raw
    moves, proved, used = _core.fewest_clicks(
        subject, _arguments.limits(time_limit, memory_limit), _arguments.progress(progress)
    )
    return Plan(wrap(raw), [Move(*move) for move in moves], proved, used)
