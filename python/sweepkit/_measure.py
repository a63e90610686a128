"""The 3BV and the hints."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, overload

from . import _arguments, _core, _sources
from ._board import BoardLike, Measured, raw_board
from ._errors import Error, error
from ._sources import ArrayLike


@overload
def bbbv(board: Measured, *, threads: int = 0, format: str | None = None) -> int: ...
@overload
def bbbv(board: ArrayLike, *, threads: int = 0, format: str | None = None) -> Any: ...
@overload
def bbbv(board: BoardLike, *, threads: int = 0, format: str | None = None) -> int: ...
def bbbv(board: Any, *, threads: int = 0, format: str | None = None) -> Any:
    """Count the fewest left clicks that clear a board, which may be anything that `Board` takes.

    An array of the shape (n, rows, cols) gives an array of n counts. `threads` is the most to use,
    or 0 for one a core.
    """
    if type(threads) is not int or threads != 0:
        threads = _arguments.threads(threads)
    array = None if isinstance(board, (list, Measured)) else _sources.as_array(board)
    if array is not None and array.ndim == 3:
        return _bbbv_of_each(array, threads)
    return _one_board(board, array, format).bbbv(threads)


def _one_board(board: Any, array: Any, format: str | None) -> _core.Board:
    """Give the library's board. Its array, if it has one, is not looked for again."""
    found = None if array is None else _core.board_of_array(array)
    return raw_board(board, {"format": format}) if found is None else found


def _bbbv_of_each(array: Any, threads: int) -> Any:
    import numpy  # The caller has an array.

    counts = _core.bbbv_of_array(array, threads)
    if counts is not None:
        return numpy.frombuffer(counts, numpy.int64)
    return numpy.array([board.bbbv(threads) for board in _each_board(array)], numpy.int64)


def _hints_of_each(array: Any, threads: int) -> Any:
    import numpy  # The caller has an array.

    cells = _core.hints_of_array(array, threads)
    if cells is None:
        cells = bytearray().join(board.hints() for board in _each_board(array))
    return numpy.frombuffer(cells, numpy.int8).reshape(array.shape)


def _each_board(array: Any) -> Iterator[_core.Board]:
    """Take apart an array of a type that the library does not read itself."""
    import numpy  # The caller has an array.

    for number, board in enumerate(numpy.asarray(array)):
        try:
            yield raw_board(board)
        except Error as fault:
            cause = {"code": fault.code, "values": dict(fault.values)}
            raise error("in-array", index=number, cause=cause) from None


@overload
def hints(board: Measured, *, threads: int = 0, format: str | None = None) -> list[list[int]]: ...
@overload
def hints(board: ArrayLike, *, threads: int = 0, format: str | None = None) -> Any: ...
@overload
def hints(board: BoardLike, *, threads: int = 0, format: str | None = None) -> list[list[int]]: ...
def hints(board: Any, *, threads: int = 0, format: str | None = None) -> Any:
    """Give each cell's count of neighbouring mines, and -1 for a mine.

    An array gives an array of int8, and anything else nested lists. One of the shape
    (n, rows, cols) is n boards, for which `threads` is as in `bbbv`.
    """
    array = None if isinstance(board, (list, Measured)) else _sources.as_array(board)
    if array is not None and array.ndim == 3:
        return _hints_of_each(array, _arguments.threads(threads))
    raw = _one_board(board, array, format)
    if array is None or isinstance(array, memoryview):
        return _arguments.in_rows(memoryview(raw.hints()).cast("b").tolist(), raw.rows, raw.cols)
    import numpy  # The caller has an array.

    return numpy.frombuffer(bytearray(raw.hints()), numpy.int8).reshape(raw.rows, raw.cols)
