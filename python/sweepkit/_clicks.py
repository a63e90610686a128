"""The fewest clicks with flags and chords."""

from __future__ import annotations

import dataclasses

from . import _core
from ._board import Board, wrap
from ._game import Game, Move
from ._pictures import Drawn
from ._recorder import Recorder
from ._records import PlanRecord
from ._result import Result
from ._run import Reply

_SYMBOLS = {"closed": ".", "flag": "F", "question": "?", "open": "o"}


def board_and_cells(game: Game | Recorder) -> tuple[Board, str]:
    """Give a game under way as the command takes it."""
    if isinstance(game, Recorder):
        return game.board, "".join(game.view()["cells"])
    return game.board, "".join(_SYMBOLS[state] for row in game.cells for state in row)


@dataclasses.dataclass(frozen=True, repr=False)
class Plan(Result, Drawn):
    """A way to clear a board.

    Where the limits allow no proof, it is the shortest found, and never longer than 8-way ZiNi.
    """

    board: Board
    plan: list[Move]
    proved: bool
    """Whether no way is shorter."""
    cl: int | None = None
    """For a replay that was won, the clicks that its player took."""
    cells: str | None = None
    """For a game under way, its cells as they stood."""

    @staticmethod
    def _of(reply: Reply) -> Plan:
        record: PlanRecord = reply.records[0]
        (given,) = reply.inputs
        board = given.board if isinstance(given, _core.Replay) else given
        assert isinstance(board, _core.Board)
        moves = [Move(**move) for move in record["plan"]]
        return Plan(
            wrap(board), moves, record["proved"], record.get("cl"), record.get("cells")
        )._keeping(reply)

    @property
    def clicks(self) -> int:
        """How many it takes."""
        return len(self.plan)

    def to_link(self) -> str:
        """Give a LlamaSweeper link to the board with its clicks."""
        return self._write("link").decode()

    def _restore(self) -> _core.Result:
        return _core.restore_plan(self.board._board, self.plan, self.proved, self.cl, self.cells)

    def _cell_count(self) -> int:
        return self.board._cell_count()

    def __repr__(self) -> str:
        return f"<Plan of {self.clicks} clicks, {'proved' if self.proved else 'not proved'}>"
