"""What sweepkit raises, and what it warns of."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from . import _core


class Error(ValueError):
    """Bad input, or a request that cannot be met. Parts of its place that do not apply are None."""

    code: str = "other"
    """What is wrong, such as `row-length`. It keeps its meaning in every release."""
    values: Mapping[str, Any] = MappingProxyType({})
    """What the message is made of, by name."""
    source: str | None = None
    """The name of the input."""
    line: int | None = None
    """In text, from 1."""
    column: int | None = None
    """In text, in characters, from 1."""
    offset: int | None = None
    """In binary data, in bytes, from 0."""
    board: int | None = None
    """From 1, where only this board of the input is lost."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.cause = message
        """The message without its place."""


class WrongType(Error, TypeError):
    """An argument that is not even of the right type."""


class Cancelled(Error):
    """A progress callback returned False."""


class TooHard(Error):
    """An exact answer would take more time or memory than the limits allow."""


def error(code: str, **values: object) -> Error:
    """Make the exception for a code of the library's catalogue."""
    return _core.error(code, values)


class SweepkitWarning(UserWarning):
    """What the command line would remark on, such as a file that was passed over."""

    code: str = "other"
    """As an Error's."""
    values: Mapping[str, Any] = MappingProxyType({})


class ScreenshotWarning(SweepkitWarning):
    """A picture may be misread, or its mine count is assumed."""


# These notes only tell what the result holds too, so they warn of nothing.
_LOGGED = ("chosen-seed", "chosen-start")


def warn(
    code: str, values: dict[str, Any] | None, kind: type[SweepkitWarning] = SweepkitWarning
) -> None:
    """Pass a remark of the library's on, as a warning at the caller's own line."""
    text = _core.note(code, values or {})
    if code in _LOGGED:
        import logging  # It takes longer to import than sweepkit does.

        logging.getLogger("sweepkit").info("%s", text)
        return
    warning = (ScreenshotWarning if code == "screenshot-warning" else kind)(
        text.removeprefix("warning: ")
    )
    warning.code, warning.values = code, values or {}
    level, frame = 2, sys._getframe(1)
    while frame.f_back and os.path.dirname(frame.f_code.co_filename) == os.path.dirname(__file__):
        level, frame = level + 1, frame.f_back
    warnings.warn(warning, stacklevel=level)


def warn_of_lost_facts(replay: _core.Replay, format: str, source: str) -> None:
    """Warn as `convert` does of what a replay loses in a format."""
    if facts := replay.lost_facts(format):
        name = source.encode(errors="replace").decode()
        warn("facts-lost", {"source": name, "format": format, "facts": facts})
