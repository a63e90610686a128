"""Runs a command of the library's table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple, TypeAlias

from . import _arguments, _core
from ._arguments import OnError, Progress
from ._errors import Error, warn

CommandInput: TypeAlias = _core.Input | _core.Board | _core.Replay | _core.Position


class Reply(NamedTuple):
    """All that a command was given, and all that it gave."""

    command: str
    inputs: list[CommandInput]
    options: dict[str, Any]
    records: list[Any]
    boards: list[_core.Board]
    content: bytes
    result: _core.Result | None
    faults: list[Error]
    late: Error | None
    """The TimeLimit, if that ended the run before it had all its boards."""
    notes: list[tuple[str, dict[str, Any] | None]]


def run(
    command: str,
    inputs: Iterable[CommandInput],
    options: dict[str, Any],
    on_error: OnError = None,
    progress: Progress = None,
) -> Reply:
    """Run a command. With `on_error`, a fault in one input goes to that, and costs no other."""
    if on_error is not None and not callable(on_error):
        raise _arguments.wrong_type("on_error", on_error, "a function")
    given = list(inputs)
    keep_going = on_error is not None
    gave = _core.run(command, given, options, keep_going, _arguments.progress(progress))
    reply = Reply._make((command, given, options, *gave))
    for note in reply.notes:
        warn(*note)
    if on_error is not None:
        for fault in reply.faults:
            on_error(fault)
    if reply.late is not None and not reply.records:
        raise reply.late
    return reply
