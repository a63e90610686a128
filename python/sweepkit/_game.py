"""The game engine."""

from __future__ import annotations

from typing import Any, NamedTuple

from . import _arguments, _core
from ._arguments import Cell
from ._board import Board, BoardLike, raw_board, wrap
from ._guess_rules import GuessRule, checked_ruling, set_guess_rule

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
    """A game, played move by move.

    By default the mines never move, so even the first click can lose. Another `guess_rule` moves
    them to decide a guess, in a way that follows from `seed`, or from a random one.
    """

    def __init__(
        self,
        board: BoardLike,
        *,
        question_marks: bool = False,
        guess_rule: GuessRule = "chance",
        seed: int | None = None,
    ) -> None:
        self._question_marks = bool(question_marks)
        self._game = _core.Game(raw_board(board), self._question_marks)
        self._moves: list[Move] = []
        self._rule = guess_rule, set_guess_rule(self._game, guess_rule, seed)
        self._ruling = "none"

    def play(self, action: str, row: int, col: int) -> Outcome:
        """Make a `left`, `flag` or `chord` move. One off the board does nothing."""
        move = Move(_arguments.text("action", action), *_arguments.cell("the cell", (row, col)))
        effect, effective = self._game.play(*move)
        self._moves.append(move)
        self._ruling = checked_ruling(self._game)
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
        """Where its mines are now."""
        return wrap(self._game.board())

    @property
    def ruling(self) -> str:
        """Of the last move: none, proved, chance, forgiven, punished or too-hard."""
        return self._ruling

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
        board = self._game.board()
        return _arguments.in_rows(states, board.rows, board.cols)

    def __repr__(self) -> str:
        return f"<Game {self.status}, 3BV {self.score.solved_bbbv} of {self.score.bbbv}>"

    def __getstate__(self) -> tuple[Any, ...]:
        state = self.board, self._question_marks, self.moves
        return state if self._rule[0] == "chance" else (*state, self._rule, self._ruling)

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        # On the board as it is in the end, the moves do the same without a rule.
        Game.__init__(self, state[0], question_marks=state[1])
        for move in state[2]:
            self.play(*move)
        if state[3:]:
            self._rule, self._ruling = state[3:]
            set_guess_rule(self._game, *self._rule)
