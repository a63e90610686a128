"""What sweepkit raises."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._random_boards import Boards


class Error(ValueError):
    """Bad input, or a request that cannot be met. Parts of its place that do not apply are None."""

    source: str | None = None
    """The name of the input."""
    line: int | None = None
    """In text, from 1."""
    column: int | None = None
    """In text, in characters, from 1."""
    offset: int | None = None
    """In binary data, in bytes, from 0."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.cause = message
        """The message without its place."""


class WrongType(Error, TypeError):
    """An argument that is not even of the right type."""


class Cancelled(Error):
    """A progress callback returned False."""


class TimeLimit(Error):
    """`generate` ran out of time."""

    boards: Boards
    """Those that it had found, which are the first of its list."""


class TooHard(Error):
    """An exact answer would take more time or memory than the limits allow."""


def from_library(
    kind: str, message: str, cause: bytes, source: bytes, line: int, column: int, offset: int | None
) -> Error:
    """Make the exception for one of the C++ library's."""
    error = {some.__name__: some for some in (Error, Cancelled, TimeLimit, TooHard)}[kind](message)
    error.cause = cause.decode(errors="replace")
    error.source = os.fsdecode(source) or None
    error.line = line or None
    error.column = column or None
    error.offset = offset
    return error
