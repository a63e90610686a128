"""What callers bring, as the inputs of a command: a function for each kind of command."""

from __future__ import annotations

import numbers
from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

from . import _arguments, _core, _sources
from ._board import BoardLike, Measured, raw_board
from ._records import Reading
from ._replay import read_one
from ._run import CommandInput
from ._solve import Position, raw_position

Many: TypeAlias = BoardLike | Position | Iterable[BoardLike | Position]


def _is_one(value: Any) -> bool:
    if isinstance(value, (Measured, Position)) or _sources.is_input(value):
        return True
    array = _sources.as_array(value)
    if array is not None:
        return bool(array.ndim == 2)
    if not isinstance(value, (list, tuple)) or not value:
        return False
    row = value[0]
    if not isinstance(row, (list, tuple)):
        return not isinstance(row, memoryview) and getattr(row, "ndim", None) == 1
    return not row or isinstance(row[0], numbers.Number) or getattr(row[0], "ndim", None) == 0


def boards(sources: Any, reading: Reading) -> Iterator[CommandInput]:
    """Give the inputs, boards and replays of one source or of several."""
    for source in (
        [sources]
        if _is_one(sources)
        else _arguments.items("the input", sources, "boards, replays or files")
    ):
        if _sources.is_input(source):
            yield from _sources.inputs_of(source, reading)
        elif isinstance(source, Measured):
            yield source._as_input()
        elif isinstance(source, Position):
            yield source._position
        else:
            yield raw_board(source, {**reading, "format": None})


def board(source: Any, reading: Reading) -> list[CommandInput]:
    """Give the one board or replay of anything that `Board` takes, or a Position."""
    if isinstance(source, Position):
        return [source._position]
    if _sources.is_source(source) and not isinstance(source, str):
        source = read_one(source, reading)
    return [source._as_input() if isinstance(source, Measured) else raw_board(source, reading)]


def position(
    source: Any, mines: int | None, at: float | None, reading: Reading
) -> list[CommandInput]:
    """Give the position of anything that `Position` takes."""
    is_as_given = mines is None and at is None
    if is_as_given and not isinstance(source, Position) and _sources.is_source(source):
        source = _sources.input_of(source, reading)
        if _core.is_tatham_game(source):
            return [source]
    return [raw_position(source, mines, at, reading)]


def answer(given: Any, output: Any) -> list[CommandInput]:
    """Give a judge's input, and the output if there is one."""
    # An answer is often one line, so a str is only a path beside a str that is one too.
    if isinstance(output, str) and not (output and _sources.is_path_text(given)):
        output = _sources.encoded(output)
    files = [given] if output is None else [given, output]
    return [_sources.load(file, {})[0] for file in files]
