"""Boards, and the figures that they share with replays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias

from . import _arguments, _core, _sources
from ._arguments import Cell
from ._fields import BoardFields
from ._pictures import Shown
from ._records import Reading

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Measured(BoardFields, Shown):
    """A board, or something that has one."""

    __slots__ = ("_board",)
    _board: _core.Board

    @property
    def rows(self) -> int:
        """Its height."""
        return self._board.rows

    @property
    def cols(self) -> int:
        """Its width."""
        return self._board.cols

    @property
    def mines(self) -> int:
        """How many mines it has."""
        return self._board.mines

    def _as_input(self) -> _core.Board | _core.Replay:
        return self._board

    def _cell_count(self) -> int:
        return self.rows * self.cols


BoardLike: TypeAlias = Measured | _sources.Source | _sources.Rows
"""A Board or Replay; text or a link; a Path or a file's bytes; nested lists or an array."""


def raw_board(board: object, reading: Reading | None = None) -> _core.Board:
    """Give the library's board for any BoardLike."""
    if isinstance(board, Measured):
        return board._board
    found = _core.board_of_rows(board) if isinstance(board, list) else None
    return _sources.board_of(board, reading or {}) if found is None else found


class Board(Measured):
    """Where the mines are. It never changes, and so can be hashed and shared between threads.

    Nested lists and arrays have 1 or True for a mine and 0 elsewhere; or -1 for a mine, and
    elsewhere the hints or 0. A str is text in any format, or a link: give a file as a Path.
    The other arguments settle what text leaves open, as they do for `read`.
    """

    __slots__ = ()

    def __init__(self, board: BoardLike, **reading: Unpack[Reading]) -> None:
        _sources.check_keywords(reading)
        self._board = raw_board(board, reading)

    @staticmethod
    def from_mines(rows: int, cols: int, mines: Iterable[Cell] = ()) -> Board:
        """Make a board with mines on these cells."""
        cells = [
            _arguments.cell("a mine", mine) for mine in _arguments.items("mines", mines, "cells")
        ]
        return wrap(
            _core.board_of_mines(
                _arguments.whole("rows", rows), _arguments.whole("cols", cols), cells
            )
        )

    @property
    def start(self) -> Cell | None:
        """The first click, from which a no-guess board needs no guess. It has no part in `==`."""
        return self._board.start

    def __getitem__(self, cell: Cell) -> bool:
        """Tell whether `board[row, col]` is a mine."""
        return self._board.is_mine(*_arguments.cell("the index", cell))

    def to_list(self) -> list[list[int]]:
        """Give rows of 1 for a mine and 0 elsewhere."""
        return _arguments.in_rows(list(self._mine_bytes()), self.rows, self.cols)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        import numpy  # Only NumPy calls this.

        mines = numpy.frombuffer(self._mine_bytes(), bool).reshape(self.rows, self.cols)
        return mines.astype(bool if dtype is None else dtype)

    def _mine_bytes(self) -> bytes:
        return self._board.hints().translate(bytes(255) + b"\1")

    def to_bytes(self, format: str, *, hints: bool = False) -> bytes:
        """Write it in one of `formats()`, as its layout or as its hint numbers."""
        return self._board.write(_arguments.text("format", format), bool(hints))

    def to_text(self, format: str = "grid", *, hints: bool = False) -> str:
        """Write it in a format of text. Of the binary `mbf`, that is `mbf-hex`."""
        name = _arguments.text("format", format)
        return self.to_bytes("mbf-hex" if name == "mbf" else name, hints=hints).decode()

    def to_link(self) -> str:
        """Give a LlamaSweeper link to it."""
        return self.to_text("link").rstrip()

    def _write(self, kind: str) -> bytes:
        return self._board.picture(kind)

    def __eq__(self, other: object) -> bool:
        return self._board == other._board if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.__getstate__()[:3])

    def __repr__(self) -> str:
        return f"<Board {self.rows}x{self.cols}/{self.mines}>"

    def __str__(self) -> str:
        return self.to_text().rstrip() if self._cell_count() else repr(self)

    def __getstate__(self) -> tuple[Any, ...]:
        return (self.rows, self.cols, self._board.bits(), self.start)[: 4 if self.start else 3]

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._board = _core.board_of_bits(*state)


def wrap(raw: _core.Board) -> Board:
    """Give the Board for one of the library's."""
    board = Board.__new__(Board)
    board._board = raw
    return board
