"""Checks that turn callers' arguments into the plain values that the library takes."""

from __future__ import annotations

import itertools
import math
import numbers
import operator
import os
import reprlib
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias, TypeVar, cast

from . import _core
from ._errors import Error, error

Cell: TypeAlias = tuple[int, int]
"""A row and a column, from 0."""

Box: TypeAlias = tuple[int, int, int, int]
"""A part of a picture: x and y from the top left, a width and a height, in pixels."""

Progress: TypeAlias = Callable[[int, int], object] | None
"""Hears what is done and the total, or 0 if that is unknown. Returning False ends the work."""

Bounds: TypeAlias = float | tuple[float | None, float | None] | range | None
"""One value, a range, or both ends, either of which may be None."""

FilePath: TypeAlias = str | os.PathLike[str]

Words: TypeAlias = FilePath | Sequence[FilePath]
"""A program, or a list of it and its arguments."""

OnError: TypeAlias = Callable[[Error], object] | None

LARGEST = 2**63 - 1
HIGHEST_CELL = 19

_T = TypeVar("_T")


def shown(value: object) -> str:
    """Give a value briefly, for a message."""
    if isinstance(value, int) and abs(value) > 2**128:
        return "a huge number"
    return reprlib.repr(value).encode(errors="replace").decode()


def wrong_type(name: str, value: object, expected: str) -> Error:
    """Make the WrongType for an argument."""
    return error("wrong-type", option=name, value=shown(value), expected=expected)


def wrong_value(name: str, value: object, expected: str) -> Error:
    """Make the error for an argument of the right type."""
    return error("wrong-value", option=name, value=shown(value), expected=expected)


def option(name: str, value: Any) -> Any:
    """Give a command's option as plain values. The library knows which it may be."""
    kind = type(value)
    if value is None or kind is float or (kind is int and -LARGEST <= value <= LARGEST):
        return value
    if kind is str and value.isascii():
        return value
    is_scalar = isinstance(value, str) or getattr(value, "ndim", None) == 0
    if isinstance(value, Iterable) and not is_scalar:
        return [_scalar(name, item) for item in value]
    return _scalar(name, value)


def bounds(name: str, value: Any) -> Any:
    """Give an option that is a range. A set, or a range with a step, has more than two ends."""
    if value is None:
        return None
    if isinstance(value, range) and value.step == 1:
        value = (value.start, value.stop - 1)
    return option(name, value) if isinstance(value, (tuple, list)) else _scalar(name, value)


def path(name: str, value: Any) -> bytes | None:
    """Give a path, or a word of a command, as the system has it."""
    try:
        return None if value is None else os.fsencode(value)
    except TypeError:
        raise wrong_type(name, value, "a str or a path") from None
    except UnicodeError:
        raise error("not-a-file-name", name=shown(value)) from None


def words(name: str, value: Any) -> list[bytes | None]:
    """Give a program and its arguments. One str is one word, as no shell splits it."""
    is_one = isinstance(value, (str, bytes, os.PathLike))
    return [path(name, word) for word in ([value] if is_one else items(name, value, "a list"))]


def _scalar(name: str, value: Any) -> str | float | None:
    if value is None or isinstance(value, str):
        return value and text(name, value)
    try:
        number = operator.index(value)
    except TypeError:
        if not isinstance(value, numbers.Real):
            raise wrong_type(name, value, "a value of the type that help() gives") from None
        return real(name, value)
    return int(number) if -LARGEST <= number < 2**64 else real(name, number)


def whole(name: str, value: Any, least: int = 0, most: int = LARGEST) -> int:
    """Take any kind of whole number, such as NumPy's or 1e6."""
    try:
        number = operator.index(value)
    except TypeError:
        if not isinstance(value, numbers.Real):
            raise wrong_type(name, value, "a whole number") from None
        if not real(name, value).is_integer():
            raise wrong_value(name, value, "a whole number") from None
        number = int(float(value))
    if not least <= number <= most:
        raise wrong_value(name, number, f"{least} to {most}")
    return number


def real(name: str, value: Any) -> float:
    """Take any kind of real number."""
    if not isinstance(value, numbers.Real):
        raise wrong_type(name, value, "a number")
    try:
        return float(value)
    except OverflowError:
        raise wrong_value(name, value, "a smaller one") from None


def text(name: str, value: object) -> str:
    """Take a name, such as that of a format."""
    if not isinstance(value, str):
        raise wrong_type(name, value, "a str")
    return value.encode(errors="replace").decode()


def items(name: str, value: Any, expected: str) -> Iterator[Any]:
    """Take anything that can be iterated over."""
    try:
        return iter(cast("Iterable[Any]", value))
    except TypeError:
        raise wrong_type(name, value, expected) from None


def pair(name: str, value: Any, expected: str) -> tuple[Any, Any]:
    """Take two of anything."""
    try:
        first, second = value
    except (TypeError, ValueError):
        raise wrong_type(name, value, expected) from None
    return first, second


def cell(name: str, value: object) -> Cell:
    """Take a row and a column. The library knows whether they are on the board."""
    row, col = pair(name, value, "(row, col)")
    return whole("the row", row, -LARGEST), whole("the column", col, -LARGEST)


def box(name: str, value: object) -> list[int]:
    """Take a Box. The library knows whether it is in the picture."""
    expected = "(x, y, width, height)"
    parts = list(itertools.islice(items(name, value, expected), 5))
    if len(parts) != 4:
        raise wrong_type(name, value, expected)
    return [whole(name, number) for number in parts]


def threads(value: object) -> int:
    """Take a count of threads, where 0 is one a core."""
    return whole("threads", value, 0, 4096)


def progress(value: Progress) -> Progress:
    """Take a callback or None."""
    if value is not None and not callable(value):
        raise wrong_type("progress", value, "a function of (done, total)")
    return value


def limits(time_limit: float | None, memory_limit: int | None) -> _core.Limits:
    """Take the limits of a search, where None is no limit."""
    return _core.Limits(
        math.inf if time_limit is None else real("time_limit", time_limit),
        LARGEST if memory_limit is None else whole("memory_limit", memory_limit),
    )


def in_rows(cells: list[_T], rows: int, cols: int) -> list[list[_T]]:
    """Cut a flat list into rows."""
    return [cells[row * cols : (row + 1) * cols] for row in range(rows)]


def is_masked(value: object) -> bool:
    """Tell whether it is an array of NumPy's with a masked cell, or such a cell."""
    masks = sys.modules.get("numpy.ma")  # Unless it has been imported, there is no such value.
    return masks is not None and isinstance(value, masks.MaskedArray) and masks.is_masked(value)


def refuse_masked(value: object) -> None:
    """Refuse masked cells, as NumPy's conversions would show what is under them."""
    if is_masked(value):
        raise error("masked-board")


def small_numbers(rows: Iterable[Any]) -> list[list[int]]:
    """Take rows of one length, of any kind of whole number."""
    found: list[list[int]] = []
    for row, cells in enumerate(rows):
        values = list(items(f"row {row}", cells, "a row of numbers"))
        if found and len(values) != len(found[0]):
            raise error("list-length", row=row, cells=len(values), expected=len(found[0]))
        found.append(
            [
                # NumPy's bool is no number, but its scalars all turn into Python's.
                whole(f"the cell {row},{col}", _plain(value), -9, HIGHEST_CELL)
                for col, value in enumerate(values)
            ]
        )
    return found


def _plain(value: Any) -> Any:
    if getattr(value, "ndim", None) != 0:
        return value
    refuse_masked(value)
    return value.item()
