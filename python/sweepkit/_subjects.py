"""Records of figures, and conversion: the calls that take many boards and files at once."""

from __future__ import annotations

import itertools
import numbers
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from . import _arguments, _core, _sources
from ._arguments import MEMORY_LIMIT, TIME_LIMIT, Progress
from ._board import BoardLike, Measured, plain_record, raw_board
from ._errors import Error
from ._replay import Replay

Many: TypeAlias = BoardLike | Iterable[BoardLike]

_RECORDS: dict[type, Callable[..., list[dict[str, Any] | Error]]] = {
    _core.Input: _core.input_records,
    _core.Board: _core.board_records,
    _core.Replay: _core.replay_records,
}


def _is_one(value: Any) -> bool:
    if isinstance(value, Measured) or _sources.is_source(value):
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


def _subjects(
    sources: Any, format: str | None
) -> Iterator[_core.Input | _core.Board | _core.Replay]:
    for source in (
        [sources]
        if _is_one(sources)
        else _arguments.items("the input", sources, "boards, replays or files")
    ):
        if _sources.is_source(source):
            yield from _sources.inputs_of(source, format)
        else:
            yield source._replay if isinstance(source, Replay) else raw_board(source)


def stats(
    sources: Many,
    fields: str | Iterable[str] | None = None,
    *,
    format: str | None = None,
    events: bool = False,
    threads: int = 0,
    time_limit: float | None = TIME_LIMIT,
    memory_limit: int | None = MEMORY_LIMIT,
    on_error: Callable[[Error], object] | None = None,
    progress: Progress = None,
) -> list[dict[str, Any]]:
    """Give a record of figures for each board or replay, ready for `pandas.DataFrame`.

    The sources are one or several of: a file, folder or link, anything else that `read` takes, a
    Board, a Replay, nested lists, or an array. `fields` picks from `fields()`. With `events` there
    is a record for each click of each replay. The limits, in seconds and bytes, are for each board
    and the fields that search. With `on_error`, a bad file goes to it and the rest are still done.
    """
    if isinstance(fields, str):
        fields = fields.split(",")
    names = [
        _arguments.text("a field", name)
        for name in _arguments.items("fields", () if fields is None else fields, "names")
    ]
    if on_error is not None and not callable(on_error):
        raise _arguments.wrong_type("on_error", on_error, "a function")
    options = (
        names,
        bool(events),
        _arguments.threads(threads),
        _arguments.limits(time_limit, memory_limit),
        on_error is not None,
        _arguments.progress(progress),
    )
    records = []
    for kind, alike in itertools.groupby(_subjects(sources, format), type):
        for outcome in _RECORDS[kind](list(alike), *options):
            if isinstance(outcome, dict):
                records.append(plain_record(outcome))
            elif on_error is not None:
                on_error(outcome)
    return records


def convert(
    sources: Many,
    to: str | None = None,
    *,
    hints: bool = False,
    format: str | None = None,
    progress: Progress = None,
) -> bytes:
    """Write boards as one file in the format `to`, or without it in their own.

    The sources are as for `stats`. With `hints`, it writes the hints as their judge wants them.
    """
    target = "" if to is None else _arguments.text("to", to)
    items: list[_core.Input | _core.Board] = []
    for subject in _subjects(sources, format):
        if not isinstance(subject, _core.Replay):
            items.append(subject)
        elif target in _core.replay_formats():
            items.append(_core.input_of_bytes(subject.write(target), b"<replay>"))
        else:
            items.append(subject.board)
    return _core.convert(items, target, bool(hints), _arguments.progress(progress))


def fields() -> dict[str, str]:
    """Give the name and the meaning of each field that `stats` has."""
    return _core.fields()


def formats() -> dict[str, str]:
    """Give the name and a summary of each format of boards and of replays."""
    return _core.board_formats() | _core.replay_formats()
