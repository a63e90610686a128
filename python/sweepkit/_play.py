"""The games that sweepkit, or a user's bot, has played."""

from __future__ import annotations

import dataclasses
import json
import math
import numbers
from collections.abc import Callable, Iterable, Iterator
from typing import Any, Literal, NamedTuple, TypeAlias

from . import _arguments, _core
from ._arguments import Cell, Progress
from ._board import Board
from ._errors import error
from ._game import Game
from ._random_boards import Boards, Request
from ._records import PlayResultRecord
from ._result import Result
from ._run import Reply, run
from ._solve import Position

Bot: TypeAlias = Callable[[Position], "Cell | Iterable[Cell]"]
"""Is given what a player sees, and returns a covered cell to open, or several."""


class Difference(NamedTuple):
    """One player's win rate less another's on the same boards, with its 95% interval."""

    difference: float
    low: float
    high: float
    only_won: int
    """The games that the first won and the other lost."""
    only_lost: int


@dataclasses.dataclass(frozen=True, repr=False)
class PlayResult(Result):
    """How games on consecutive boards went. Parts of a run add up with `+`."""

    request: Request
    effort: str
    first: int
    outcomes: list[bool]
    """Whether each game was won."""
    guesses: int | None
    """After the first clicks. A bot's are not counted."""
    partial: bool = False
    """Whether it ended early, at the time limit or when asked to."""
    replay: str | None = None
    """The game as RAWVF, if `replay` asked for it."""
    ours: PlayResult | None = None
    """Where these are a bot's games, sweepkit's own on the same boards."""
    ioes: list[float] | None = None
    """With the goal `efficiency`, 3BV / clicks of each game that was won."""
    no_flags: bool = False

    @staticmethod
    def _of(reply: Reply) -> PlayResult:
        record: PlayResultRecord = reply.records[0]
        games = (record["effort"], record["first"], record["outcomes"], record["guesses"])
        result = PlayResult(Request._of(reply), *games, record["partial"], record.get("replay"))
        efficiency: dict[str, Any] = {
            "ioes": record.get("ioes"),
            "no_flags": record.get("no_flags", False),
        }
        return dataclasses.replace(result, **efficiency)._keeping(reply)

    @property
    def seed(self) -> int:
        """The one that was given, or else picked."""
        return self.request.seed

    @property
    def games(self) -> int:
        """How many were played."""
        return len(self.outcomes)

    @property
    def wins(self) -> int:
        """How many were won."""
        return sum(self.outcomes)

    @property
    def win_rate(self) -> float | None:
        """As a fraction."""
        return self._rate()[0]

    @property
    def low(self) -> float | None:
        """The lower end of the win rate's 95% interval."""
        return self._rate()[1]

    @property
    def high(self) -> float | None:
        """The upper end."""
        return self._rate()[2]

    def _rate(self) -> tuple[float | None, float | None, float | None]:
        return _core.win_rate(self.wins, self.games) or (None, None, None)

    @property
    def guesses_per_game(self) -> float | None:
        """On average."""
        return self.guesses / self.games if self.guesses is not None and self.games else None

    @property
    def ioe(self) -> float | None:
        """The mean of `ioes`."""
        return self._ioe("ioe")

    @property
    def ioe_low(self) -> float | None:
        """The lower end of its 95% interval."""
        return self._ioe("ioe_low")

    @property
    def ioe_high(self) -> float | None:
        """The upper end."""
        return self._ioe("ioe_high")

    def _ioe(self, name: str) -> float | None:
        return json.loads(self.to_text("json"))[name] if self.ioes else None

    @property
    def difference(self) -> Difference | None:
        """For a bot's games, its win rate less sweepkit's."""
        return self - self.ours if self.ours is not None and self.games else None

    def to_text(self, format: Literal["table", "csv", "json", "jsonl"] = "table") -> str:
        """Write sweepkit's own games as the command line does."""
        return self._write(format).decode()

    def _restore(self) -> _core.Result:
        if self.guesses is None:
            raise _arguments.wrong_value("the result", self, "sweepkit's own, as in `ours`")
        run_of = (self.effort, self.first, self.outcomes, self.guesses, self.partial)
        return _core.restore_play(self.request._raw(), *run_of, self.ioes, self.no_flags)

    def __sub__(self, other: PlayResult) -> Difference:
        if not isinstance(other, PlayResult):
            return NotImplemented
        boards = (self.request, self.first, self.games)
        if not self.games or (other.request, other.first, other.games) != boards:
            raise _arguments.wrong_value("the other result", other, "games on the same boards")
        pairs = list(zip(self.outcomes, other.outcomes, strict=True))
        won, lost = pairs.count((True, False)), pairs.count((False, True))
        # Agresti and Min's interval adds half a game to each of the four kinds of pair, so that
        # it holds for few games too.
        games = self.games + 2
        middle = (won - lost) / games
        half = 1.959964 * math.sqrt(won + lost + 1 - games * middle**2) / games
        low, high = max(middle - half, -1), min(middle + half, 1)
        return Difference((won - lost) / self.games, low, high, won, lost)

    def _player(self) -> tuple[object, ...]:
        return self.effort, self.ours is None, self.ioes is None, self.no_flags

    def __add__(self, other: PlayResult) -> PlayResult:
        if not isinstance(other, PlayResult):
            return NotImplemented
        end = self.first + self.games
        due = (self._player(), self.request, end)
        if (other._player(), other.request, other.first) != due:
            raise error("results-apart", first=end)
        return dataclasses.replace(
            self,
            outcomes=self.outcomes + other.outcomes,
            guesses=None if self.guesses is None else self.guesses + (other.guesses or 0),
            ioes=None if self.ioes is None else self.ioes + (other.ioes or []),
            partial=other.partial,
            replay=None,
            ours=self.ours + other.ours if self.ours and other.ours else None,
        )

    def __repr__(self) -> str:
        more = f", {self.difference.difference:+.2%} against sweepkit" if self.difference else ""
        return f"<PlayResult: {self.wins} of {self.games} won, seed {self.seed}{more}>"


def boards_of(request: Request, first: int, count: int) -> Boards:
    """Make some of a request's boards."""
    options = dataclasses.asdict(request) | {"first": first, "count": count, "time_limit": None}
    options = {name: list(some) if type(some) is tuple else some for name, some in options.items()}
    return Boards._of(run("generate", [], options))


def _each_board(ours: PlayResult) -> Iterator[Board]:
    at_once = 256
    for done in range(0, ours.games, at_once):
        yield from boards_of(ours.request, ours.first + done, min(at_once, ours.games - done))


def _cells_of(move: Any) -> list[Cell]:
    parts = list(_arguments.items("the bot's move", move, "a cell or a list of cells"))
    is_one = bool(parts) and isinstance(parts[0], numbers.Number)
    return [_arguments.cell("the bot's move", cell) for cell in ([parts] if is_one else parts)]


def _bot_wins(bot: Bot, board: Board, start: Cell, number: int) -> bool:
    game = Game(board)
    game.left(*start)
    while game.status == "playing":
        move = bot(Position(game))
        effects = [game.left(*cell).effect for cell in _cells_of(move)]
        # The player would be asked the same question for ever.
        if all(effect == "nothing" for effect in effects):
            raise error("bot-move-not-covered", board=number, cell=_arguments.shown(move))
    return game.status == "won"


def play(options: dict[str, Any], bot: Bot | None, progress: Progress) -> PlayResult:
    """Run the command, and then the bot on the same boards."""
    if bot is not None and not callable(bot):
        raise _arguments.wrong_type("bot", bot, "a function")
    ours = PlayResult._of(run("play", [], options | {"outcomes": True}, progress=progress))
    if bot is None:
        return ours
    assert ours.request.start is not None
    outcomes: list[bool] = []
    for board in _each_board(ours):
        outcomes.append(_bot_wins(bot, board, ours.request.start, ours.first + len(outcomes)))
        if progress is not None and progress(len(outcomes), ours.games) is False:
            raise error("cancelled")
    return dataclasses.replace(
        ours, outcomes=outcomes, guesses=None, replay=None, ours=ours, ioes=None
    )
