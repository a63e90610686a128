"""The fields of `stats` as attributes."""

from __future__ import annotations

from typing import Any, Generic, TypeVar, cast, overload

from . import _arguments, _core
from ._errors import warn

_T = TypeVar("_T")
_SUMMARIES = _core.fields()


class HasFigures:
    """A board or a replay."""

    __slots__ = ()

    def _as_input(self) -> _core.Board | _core.Replay:
        raise NotImplementedError

    def figure(self, name: str) -> Any:
        """Work out any one of `fields()`."""
        value, notes = _core.figure(self._as_input(), _arguments.text("the field", name))
        for note in notes:
            warn(*note)
        return value


class Figure(Generic[_T]):
    """A field of `stats` as an attribute. It is worked out each time that it is read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name
        self.__doc__ = _SUMMARIES[name]

    @overload
    def __get__(self, instance: None, owner: type) -> Figure[_T]: ...
    @overload
    def __get__(self, instance: HasFigures, owner: type) -> _T: ...
    def __get__(self, instance: HasFigures | None, owner: type) -> Figure[_T] | _T:
        return self if instance is None else cast("_T", instance.figure(self._name))
