"""What the results of commands have in common."""

from __future__ import annotations

from functools import cached_property
from typing import Any, TypeVar

from . import _core
from ._run import Reply

_Self = TypeVar("_Self", bound="Result")


class Result:
    """A result keeps the library's own, from which it is drawn and written."""

    @cached_property
    def _result(self) -> _core.Result:
        return self._restore()

    def _restore(self) -> _core.Result:
        """Make the library's result of the members, for one from a pickle or a sum."""
        raise NotImplementedError

    def _keeping(self: _Self, reply: Reply) -> _Self:
        vars(self)["_result"] = reply.result
        return self

    def _write(self, kind: str) -> bytes:
        return self._result.write(kind)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_result"}
