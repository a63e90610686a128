"""Recording a game as it is played."""

from __future__ import annotations

import datetime
import math
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from . import _arguments, _core
from ._arguments import Cell, FilePath
from ._board import Board, BoardLike, raw_board, wrap
from ._errors import error, warn_of_lost_facts
from ._game import Move
from ._guess_rules import GuessRule, checked_ruling, set_guess_rule
from ._replay import Replay

Sign: TypeAlias = Callable[[bytes], bytes] | None
"""Gives a program's own checksum of some bytes."""

_FARTHEST = 2**31 - 1


def _milliseconds(time_s: float | None) -> int | None:
    if time_s is None:
        return None
    if not abs(_arguments.real("time_s", time_s)) < 1e15:
        raise _arguments.wrong_value("time_s", time_s, "a finite time in seconds")
    return round(float(time_s) * 1000)


def _event(kind: str, x: float, y: float) -> tuple[str, int, int]:
    def pixels(name: str, value: float) -> int:
        if not abs(_arguments.real(name, value)) < _FARTHEST:
            raise _arguments.wrong_value(name, value, "a position in pixels")
        return math.floor(value)

    return _arguments.text("kind", kind), pixels("x", x), pixels("y", y)


def _checked(sign: Sign) -> Sign:
    def checksum(content: bytes) -> bytes:
        found = sign(content) if sign else b""
        if not isinstance(found, (bytes, bytearray)):
            raise _arguments.wrong_type("the checksum", found, "bytes")
        return bytes(found)

    return checksum


class Recorder:
    """Plays a game from the mouse's events, and records it."""

    def __init__(
        self,
        board: BoardLike | None = None,
        *,
        rows: int | None = None,
        cols: int | None = None,
        lay_mines: Callable[[Cell], BoardLike] | None = None,
        cell_size: int = 16,
        question_marks: bool = False,
        guess_rule: GuessRule = "chance",
        seed: int | None = None,
    ) -> None:
        """Begin on a board, or on an empty one of `rows` and `cols`.

        `lay_mines` is given the cell of each game's first click, and returns its board.
        `guess_rule` and `seed` are those of a Game.
        """
        if board is not None and (rows, cols) != (None, None):
            raise error("conflict", option="board", other="rows")
        first = (
            _core.board_of_mines(_arguments.whole("rows", rows), _arguments.whole("cols", cols), [])
            if board is None
            else raw_board(board)
        )
        size = _arguments.whole("cell_size", cell_size, 1, 255)
        self._recorder = _core.recorder_of(first, size, bool(question_marks))
        set_guess_rule(self._recorder, guess_rule, seed)
        self._lay_mines = lay_mines

    def step(self, kind: str, x: float, y: float, time_s: float | None = None) -> Move | None:
        """Take what the mouse does, and give the click that it makes.

        `kind` is that of an `Event`, such as `left_press`, or RAWVF's word, such as `lc`. The
        position is in pixels. The time is on any clock that never steps back, or the system's.
        """
        event, time_ms = _event(kind, x, y), _milliseconds(time_s)
        first = self._lay_mines and self._recorder.would_open(*event)
        if self._lay_mines and first and self.status != "playing":
            self.board = self._lay_mines(first[0])
        move = self._recorder.step(*event, time_ms)
        if move is None:
            return None
        checked_ruling(self._recorder)
        return Move(*move)

    @property
    def ruling(self) -> str:
        """Of the last click: none, proved, chance, forgiven, punished or too-hard."""
        return self._recorder.ruling()

    def would_open(self, kind: str, x: float, y: float) -> list[Cell]:
        """Give the cells that such a step would open itself, so that mines can be moved first."""
        return self._recorder.would_open(*_event(kind, x, y))

    @property
    def board(self) -> Board:
        """Where the mines are. One that is set in play must fit all that has been shown."""
        return wrap(self._recorder.board())

    @board.setter
    def board(self, board: BoardLike) -> None:
        self._recorder.set_board(raw_board(board))

    def set_facts(self, **facts: str | int | datetime.datetime | None) -> None:
        """Set stored fields, such as `player`, `program`, `mode`, `country` or `start_time`."""
        for name, value in facts.items():
            if isinstance(value, datetime.datetime):
                value = value.astimezone(datetime.timezone.utc).isoformat()
            plain = value if isinstance(value, bool) else _arguments.option(name, value)
            self._recorder.set_fact(name, plain)

    def abandon(self, time_s: float | None = None) -> None:
        """End the game as lost."""
        self._recorder.abandon(_milliseconds(time_s))

    def reset(self) -> None:
        """Begin another game, with the same facts but for the dates."""
        self._recorder.reset()

    def view(self, *, withhold: bool = True) -> dict[str, Any]:
        """Give the `status`, the `cells` as a str a row, `buttons`, `figures` and `ruling`.

        Figures that would tell of covered cells are None until the end, unless `withhold` is False.
        """
        view = self._recorder.view(bool(withhold))
        cells, cols = view["cells"], self._recorder.board().cols
        return view | {"cells": [cells[at : at + cols] for at in range(0, len(cells), cols)]}

    @property
    def status(self) -> str:
        """One of ready, flagging, playing, won and lost."""
        return str(self._recorder.view(False)["status"])

    def to_bytes(self, format: str = "evf", *, sign: Sign = None) -> bytes:
        """Write the game as `evf`, `rawvf` or `evfs`. `sign` makes an EVF's checksum."""
        name, replay = _arguments.text("format", format), self._recorder.replay()
        if sign is not None and name != "evf":
            raise error("needs-option", option="sign", value="", other="the format evf")
        content = (
            _core.write_signed_evf(replay, _checked(sign)) if name == "evf" else replay.write(name)
        )
        warn_of_lost_facts(replay, name, "<recorder>")
        return content

    def append_to(self, path: FilePath, name: str = "game", *, sign: Sign = None) -> None:
        """Add the game to an EVFS file, which is made if need be and never left half written."""
        file = Path(os.fsdecode(_arguments.path("path", path) or b"")).absolute()
        run = file.read_bytes() if file.exists() else b""
        game, title = self.to_bytes(sign=sign), _arguments.text("name", name)
        _core.replace_file(bytes(file), _core.append_to_evfs(run, game, title, _checked(sign)))

    def replay(self) -> Replay:
        """Give the game so far, as its RAWVF reads."""
        return Replay(self.to_bytes("rawvf"))

    def __repr__(self) -> str:
        return f"<Recorder {self.status}>"
