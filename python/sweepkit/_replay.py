"""Recorded games, and reading files."""

from __future__ import annotations

from typing import NamedTuple

from . import _arguments, _core, _sources
from ._arguments import Progress
from ._board import Board, Measured, wrap
from ._errors import error
from ._fields import ReplayFields
from ._figure import Figure
from ._sources import Source

_EVENT_KINDS = (
    "move",
    "left_press",
    "left_release",
    "right_press",
    "right_release",
    "middle_press",
    "middle_release",
    "shift_left_press",
    "both_pressed",
    "early_flag",
    "toggle_question_marks",
)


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


class Replay(ReplayFields, Measured):
    """A recorded game. Its figures are None where they are undefined."""

    __slots__ = ("_file", "_replay")
    _file: _File
    _replay: _core.Replay

    format = Figure[str]()

    def __init__(self, source: Source, format: str | None = None) -> None:
        """Read a file that holds one replay. The arguments are as for `read`."""
        found = read(source, format)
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
        return [
            Event(ms / 1000, _EVENT_KINDS[kind], x, y) for ms, kind, x, y in self._replay.events()
        ]

    def to_bytes(self, format: str) -> bytes:
        """Write it as `rawvf`, `evf` or `evfs`, or its board in any other format."""
        name = _arguments.text("format", format)
        return (
            self._replay.write(name)
            if name in _core.replay_formats()
            else self.board.to_bytes(name)
        )

    def _subject(self) -> _core.Replay:
        return self._replay

    def _write(self, kind: str) -> bytes:
        return self._replay.picture(kind)

    def __eq__(self, other: object) -> bool:
        return self._replay == other._replay if isinstance(other, Replay) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.board)

    def __repr__(self) -> str:
        return f"<Replay {self.rows}x{self.cols}/{self.mines} by {self.player!r}, {self.time_s} s>"

    def __getstate__(self) -> tuple[bytes, bytes, str | None, int]:
        content, name, format, number = self._file
        if not content:
            raise error("replay-from-pipe")
        return content, name, format, number

    def __setstate__(self, state: tuple[bytes, bytes, str | None, int]) -> None:
        file = _File(*state)
        found = _core.read(
            _sources.with_format(_core.input_of_bytes(file.content, file.name), file.format), None
        )
        replay = found[file.number]
        assert isinstance(replay, _core.Replay)
        self._take(replay, file)


def read_all(
    source: Source, format: str | None = None, *, progress: Progress = None
) -> list[Board | Replay]:
    """Read every board or replay of a file. The arguments are as for `read`."""
    found, content, name = _sources.load(source, format)
    results: list[Board | Replay] = []
    for number, raw in enumerate(_core.read(found, _arguments.progress(progress))):
        if isinstance(raw, _core.Board):
            results.append(wrap(raw))
        else:
            results.append(replay := Replay.__new__(Replay))
            replay._take(raw, _File(content, name, format, number))
    return results


def read(source: Source, format: str | None = None, *, progress: Progress = None) -> Board | Replay:
    """Read the one board or replay of a file.

    The source is a path or a link, the bytes of a file, an open file, or text with a line end.
    Its format is recognised from its content, unless one of `formats()` is given.
    """
    found: Board | Replay = _sources.only(
        read_all(source, format, progress=progress), "read-one-of-several"
    )
    return found
