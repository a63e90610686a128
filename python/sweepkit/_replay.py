"""Recorded games, and reading files."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, NamedTuple

from . import _arguments, _core, _sources
from ._arguments import Progress
from ._board import Board, Measured, wrap
from ._errors import error, warn_of_lost_facts
from ._fields import ReplayFields
from ._figure import Figure
from ._records import Reading, ReadingOfContent
from ._sources import Source

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Event(NamedTuple):
    """What the mouse did. Pixels count from the board's top left corner, and may be off it."""

    time_s: float
    kind: str
    x: int
    y: int


class _File(NamedTuple):
    content: bytes
    name: bytes
    format: str | None
    number: int
    """Which of the file's games, from 0."""
    name_encoding: str | None = None


class Replay(ReplayFields, Measured):
    """A recorded game. Its figures are None where they are undefined."""

    __slots__ = ("_file", "_replay")
    _file: _File
    _replay: _core.Replay

    format = Figure[str]()

    def __init__(
        self, source: Source, format: str | None = None, *, name_encoding: str | None = None
    ) -> None:
        """Read a file that holds one replay. The arguments are as for `read`."""
        found = read(source, format, name_encoding=name_encoding)
        if not isinstance(found, Replay):
            raise error("reads-as-board")
        self._take(found._replay, found._file)

    def _take(self, replay: _core.Replay, file: _File) -> None:
        self._replay = replay
        self._board = replay.board
        self._file = file

    @property
    def board(self) -> Board:
        """Where its mines were."""
        return wrap(self._board)

    @property
    def cell_size(self) -> int:
        """The side of a cell, in the pixels of `events`."""
        return self._replay.cell_size

    @property
    def events(self) -> list[Event]:
        """All that the mouse did. `stats(replay, events=True)` has the clicks that came of it."""
        return [Event(ms / 1000, kind, x, y) for ms, kind, x, y in self._replay.events()]

    def to_bytes(self, format: str) -> bytes:
        """Write it as `rawvf`, `evf` or `evfs`, or its board in any other format."""
        name = _arguments.text("format", format)
        if name not in _core.replay_formats():
            return self.board.to_bytes(name)
        content = self._replay.write(name)
        warn_of_lost_facts(self._replay, name, os.fsdecode(self._file.name))
        return content

    def lost_facts(self, format: str) -> list[str]:
        """Name the stored facts that `to_bytes(format)` leaves out, such as the checksum."""
        return self._replay.lost_facts(_arguments.text("format", format))

    def _as_input(self) -> _core.Replay:
        return self._replay

    def _write(self, kind: str) -> bytes:
        return self._replay.picture(kind)

    def __eq__(self, other: object) -> bool:
        return self._replay == other._replay if isinstance(other, Replay) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.board)

    def __repr__(self) -> str:
        return f"<Replay {self.rows}x{self.cols}/{self.mines} by {self.player!r}, {self.time_s} s>"

    def __getstate__(self) -> tuple[Any, ...]:
        if not self._file.content:
            raise error("replay-from-pipe")
        return self._file[: 4 if self._file.name_encoding is None else 5]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        file = _File(*state)
        reading = Reading(format=file.format, name_encoding=file.name_encoding)
        found, _ = _core.read(
            _sources.with_reading(_core.input_of_bytes(file.content, file.name), reading), None
        )
        replay = found[file.number]
        assert isinstance(replay, _core.Replay)
        self._take(replay, file)


def _read_every(source: Source, reading: Reading, progress: Progress) -> list[Board | Replay]:
    found, content, name = _sources.load(source, reading)
    results: list[Board | Replay] = []
    for number, raw in enumerate(_sources.read(found, progress)):
        if isinstance(raw, _core.Board):
            results.append(wrap(raw))
        else:
            results.append(replay := Replay.__new__(Replay))
            replay._take(
                raw,
                _File(content, name, reading.get("format"), number, reading.get("name_encoding")),
            )
    return results


def read_one(source: Source, reading: Reading, progress: Progress = None) -> Board | Replay:
    """Do as `read` does, with its arguments gathered."""
    found: Board | Replay = _sources.only(
        _read_every(source, reading, progress), "read-one-of-several"
    )
    return found


def read_all(
    source: Source,
    format: str | None = None,
    *,
    progress: Progress = None,
    **options: Unpack[ReadingOfContent],
) -> list[Board | Replay]:
    """Read every board or replay of a file. The arguments are as for `read`."""
    reading = Reading(format=format, **options)
    _sources.check_keywords(reading)
    return _read_every(source, reading, progress)


def read(
    source: Source,
    format: str | None = None,
    *,
    progress: Progress = None,
    **options: Unpack[ReadingOfContent],
) -> Board | Replay:
    """Read the one board or replay of a file.

    The source is a path or a link, the bytes of a file, an open file, or text with a line end.
    Its format is recognised from its content, unless one of `formats()` is given. The other
    keywords are the reading options of the commands, such as `mine_symbol` and `crop`.
    """
    reading = Reading(format=format, **options)
    _sources.check_keywords(reading)
    return read_one(source, reading, progress)
