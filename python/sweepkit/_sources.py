"""Files, text, lists and arrays, as the library's inputs and boards."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Any, Protocol, TypeAlias

from . import _arguments, _core, _pixels
from ._errors import error, warn
from ._records import READING_NAMES, Reading


class ArrayLike(Protocol):
    """A NumPy array, or anything that turns into one."""

    def __array__(self) -> Any: ...


Source: TypeAlias = str | bytes | bytearray | memoryview | os.PathLike[str] | IO[bytes] | IO[str]
"""A path or link, the bytes of a file, text of several lines, or an open file."""

Rows: TypeAlias = Sequence[Sequence[float]] | Sequence[str] | ArrayLike


def check_keywords(reading: Reading) -> None:
    """Refuse a keyword that is no reading option, as Python would."""
    for name in reading:
        if name not in READING_NAMES:
            raise TypeError(f"unexpected keyword argument {name!r}")


def with_reading(found: _core.Input, reading: Reading) -> _core.Input:
    """Give an input the reading options that are set. The library checks their values."""
    options = {
        READING_NAMES[name]: _arguments.option(name, value)
        for name, value in reading.items()
        if value is not None
    }
    return found.with_reading(options) if options else found


def _is_path(value: object) -> bool:
    return hasattr(value, "__fspath__")  # A test for os.PathLike takes five times as long.


def is_source(value: object) -> bool:
    """Tell a Source from a board in memory."""
    if isinstance(value, memoryview):
        return value.ndim == 1
    return isinstance(value, (str, bytes, bytearray)) or _is_path(value) or hasattr(value, "read")


def is_input(value: object) -> bool:
    """Tell a Source or a picture from cells in memory."""
    return is_source(value) or _pixels.is_picture(value)


def input_of(value: object, reading: Reading) -> _core.Input:
    """Give the one input of a picture, or of a Source of which a str is text."""
    if _pixels.is_picture(value):
        return inputs_of(value, reading)[0]
    return load(as_text(value) if isinstance(value, str) else value, reading)[0]


def encoded(text: str) -> bytes:
    """Give the UTF-8 of any str. The reader refuses what is not a character."""
    return text.encode(errors="surrogatepass")


def is_path_text(source: object) -> bool:
    """Tell a str that names a file, which has one line, from any other Source."""
    return isinstance(source, str) and "\n" not in source and "\r" not in source


def _path_of(source: Any) -> bytes | None:
    if not _is_path(source) and not is_path_text(source):
        return None
    try:
        path = os.fsencode(source)
    except UnicodeError:
        path = b"\0"
    if b"\0" in path:
        raise error("not-a-file-name", name=_arguments.shown(source))
    return b"./-" if path == b"-" else path


def content_of(source: Any) -> tuple[bytes, bytes]:
    """Give the bytes and the name of what is not a path."""
    if isinstance(source, str):
        return encoded(source), b"<text>"
    if isinstance(source, (bytes, bytearray, memoryview)):
        return bytes(source), b"<bytes>"
    if not hasattr(source, "read"):
        raise _arguments.wrong_type("the source", source, "a path, bytes, text or an open file")
    name = getattr(source, "name", None)
    return content_of(source.read())[0], encoded(name) if isinstance(name, str) else b"<stream>"


def inputs_of(source: object, reading: Reading) -> list[_core.Input]:
    """Give the inputs of a Source, which for a folder are its files, or of a picture."""
    if _pixels.is_picture(source):
        return [with_reading(_pixels.pixels_of(source).input(), reading)]
    path = _path_of(source)
    encoding = _arguments.text("name_encoding", reading.get("name_encoding") or "")
    found = (
        [_core.input_of_bytes(*content_of(source))]
        if path is None
        else _core.find_inputs(path, encoding)
    )
    return [with_reading(some, reading) for some in found]


def load(source: object, reading: Reading) -> tuple[_core.Input, bytes, bytes]:
    """Read one Source whole. Give its input, its bytes and its name."""
    path = _path_of(source)
    if path is None:
        content, name = content_of(source)
    else:
        file = Path(os.fsdecode(path))
        if os.path.isdir(file):
            raise error("folder-not-file", name=repr(str(file)))
        if not os.path.isfile(file) or not os.access(file, os.R_OK):
            # The source is a link, or the library has the words for what is wrong.
            return inputs_of(source, reading)[0], b"", path
        content, name = file.read_bytes(), path
    return with_reading(_core.input_of_bytes(content, name), reading), content, name


def as_array(value: Any) -> Any:
    """Give the array of what has one, such as a DataFrame, and None for anything else.

    A picture is no array of cells.
    """
    if isinstance(value, memoryview):
        return value
    if not hasattr(type(value), "__array__") or _pixels.is_picture(value):
        return None
    import numpy  # It is installed, or there would be no such value.

    _arguments.refuse_masked(value)
    return numpy.asarray(value)


def covered(value: Any) -> Any:
    """Give an array with its masked cells covered, and anything else as it is."""
    if not _arguments.is_masked(value):
        return value
    cells = value.astype(float if value.dtype.kind in "biuf" else object)
    is_text = any(isinstance(cell, str) for cell in cells.data.flat[:1])
    return cells.filled("?" if is_text else -1)


def rows_of(value: Any, name: str) -> list[Any]:
    """Give the rows of nested lists or of an array."""
    array = as_array(value)
    if array is not None:
        of_lines = (
            array.ndim == 1 and not isinstance(array, memoryview) and array.dtype.kind in "UO"
        )
        if array.ndim != 2 and not of_lines:
            raise error("array-shape", shape=str(array.shape))
        return list(array.tolist())
    if not isinstance(value, Sequence):
        raise _arguments.wrong_type(name, value, "text, nested lists or an array")
    return list(value)


def text_of(rows: list[Any]) -> str | None:
    """Give rows of text, or of single characters, as lines. Rows of numbers give None."""

    def is_text(row: Any) -> bool:
        return isinstance(row, str) or (
            (isinstance(row, (list, tuple)) or getattr(row, "ndim", None) == 1)
            and len(row) > 0
            and all(isinstance(cell, str) for cell in row)
        )

    if not rows or not all(map(is_text, rows)):
        return None
    return "".join(
        (row.rstrip("\r\n") if isinstance(row, str) else ",".join(row)) + "\n" for row in rows
    )


def only(found: list[Any], several: str = "not-one-board") -> Any:
    """Give the one board that an input should hold. `several` is the code of the error for more."""
    if len(found) != 1:
        raise error(several if found else "not-one-board", boards=len(found))
    return found[0]


def as_text(text: str) -> str:
    """Make sure that a str is read as text. It is never a path, as it may be a stranger's."""
    if re.fullmatch(r"[^\n?]*\w\.(?!xxx)[a-z]{3,5}", text):
        raise error("text-not-path", text=_arguments.shown(text))
    return text if text.endswith("\n") else text + "\n"


def read(
    found: _core.Input, progress: _arguments.Progress = None
) -> list[_core.Board | _core.Replay]:
    """Give the boards and replays of an input, and warn of what reading it calls for."""
    items, notes = _core.read(found, _arguments.progress(progress))
    for note in notes:
        warn(*note)
    return items


def board_of(value: Any, reading: Reading) -> _core.Board:
    """Give the board of a Source or of Rows. A str is text, or a link."""
    if is_input(value):
        found = only(read(input_of(value, reading)))
        return found if isinstance(found, _core.Board) else found.board
    array = as_array(value)
    board = None if array is None else _core.board_of_array(array)
    if board is not None:
        return board
    rows = rows_of(value, "the board")
    lines = text_of(rows)
    if lines is not None:
        return board_of(lines, reading)
    board = _core.board_of_rows(_arguments.small_numbers(rows))
    assert board is not None
    return board
