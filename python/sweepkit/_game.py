"""The game engine."""

from __future__ import annotations

from typing import NamedTuple

from . import _arguments, _core
from ._arguments import Cell
from ._board import Board, BoardLike, raw_board, wrap

_STATUSES = ("ready", "playing", "won", "lost")
_CELL_STATES = ("closed", "flag", "question", "open")


class Move(NamedTuple):
    """A click: `left`, `flag` or `chord`."""

    action: str
    row: int
    col: int


class Outcome(NamedTuple):
    """What came of a move."""

    effect: str
    """One of nothing, opened, exploded, flagged, questioned and unmarked."""
    effective: bool
    """Whether it counts in `ce`."""
    opened: list[Cell]


class Score(NamedTuple):
    """The counts of a game so far, by the names of `fields()`."""

    bbbv: int
    solved_bbbv: int
    left: int
    right: int
    chord: int
    cl: int
    ce: int


class Game:
    """A game, played move by move. The mines never move, so even the first click can lose."""

    def __init__(self, board: BoardLike, *, question_marks: bool = False) -> None:
        self._board = wrap(raw_board(board))
        self._question_marks = bool(question_marks)
        self._game = _core.Game(self._board._board, self._question_marks)
        self._moves: list[Move] = []

    def play(self, action: str, row: int, col: int) -> Outcome:
        """Make a `left`, `flag` or `chord` move. One off the board does nothing."""
        move = Move(_arguments.text("action", action), *_arguments.cell("the cell", (row, col)))
        effect, effective = self._game.play(*move)
        self._moves.append(move)
        return Outcome(effect, effective, self._game.last_opened())

    def left(self, row: int, col: int) -> Outcome:
        """Open a cell that has no flag."""
        return self.play("left", row, col)

    def flag(self, row: int, col: int) -> Outcome:
        """Right-click a cell."""
        return self.play("flag", row, col)

    def chord(self, row: int, col: int) -> Outcome:
        """Open round a number that has as many flags round it."""
        return self.play("chord", row, col)

    @property
    def board(self) -> Board:
        """Where its mines are."""
        return self._board

    @property
    def moves(self) -> list[Move]:
        """All that have been made."""
        return list(self._moves)

    @property
    def status(self) -> str:
        """One of ready (no cell is open yet), playing, won and lost."""
        return _STATUSES[self._game.status()]

    @property
    def score(self) -> Score:
        """The counts so far."""
        return Score(*self._game.score())

    @property
    def cells(self) -> list[list[str]]:
        """Each cell's state: closed, flag, question or open."""
        states = [_CELL_STATES[state] for state in self._game.cells()]
        return _arguments.in_rows(states, self._board.rows, self._board.cols)

    def __repr__(self) -> str:
        return f"<Game {self.status}, 3BV {self.score.solved_bbbv} of {self.score.bbbv}>"

    def __getstate__(self) -> tuple[Board, bool, list[Move]]:
        return self._board, self._question_marks, self.moves

    def __setstate__(self, state: tuple[Board, bool, list[Move]]) -> None:
        Game.__init__(self, state[0], question_marks=state[1])
        for move in state[2]:
            self.play(*move)
