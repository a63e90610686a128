"""Boards to order, and their distribution."""

from __future__ import annotations

import dataclasses
import math
from collections import Counter
from typing import Any, Literal, TypeVar

from . import _arguments, _core
from ._arguments import LARGEST, Cell
from ._board import Board, wrap
from ._errors import Error, error
from ._pictures import Drawn
from ._records import SampleRecord, TailsRecord
from ._result import Result
from ._run import Reply

_T = TypeVar("_T")


@dataclasses.dataclass(frozen=True)
class Request:
    """All that decides which boards are made."""

    rows: int
    cols: int
    mines: int
    seed: int
    start: Cell | None = None
    start_rule: str | None = None
    bbbv: tuple[int, int] = (0, LARGEST)
    efficiency: tuple[float, float] = (0, math.inf)
    no_guess: bool = False
    method: str = "reject"
    difficulty: str | None = None
    pattern: str | None = None

    @staticmethod
    def _of(reply: Reply) -> Request:
        known = _core.check_options(reply.command, reply.options) | reply.records[0]
        known["seed"] = known["seed"] or 0  # An exact count has none.
        values: dict[str, Any] = {}
        for field in dataclasses.fields(Request):
            value = known.get(field.name, field.default)
            if isinstance(field.default, tuple):  # An open end of a range is the default's.
                value = [
                    usual if end is None else end
                    for end, usual in zip(value, field.default, strict=True)
                ]
            values[field.name] = tuple(value) if isinstance(value, list) else value
        return Request(**values)

    def _raw(self) -> _core.Request:
        size = (self.rows, self.cols, self.mines)
        return _core.make_request(
            size,
            self.seed,
            self.start,
            self.start_rule or "",
            self.bbbv,
            self.efficiency,
            self.no_guess,
            self.method,
            self.difficulty or "",
            self.pattern or "",
        )


class Boards(list[Board]):
    """A list of boards that knows how they were made."""

    seed: int
    """The one that was given, or else picked."""
    start: Cell | None
    """Where the first click goes, if the request has a start."""

    @staticmethod
    def _of(reply: Reply) -> Boards:
        (record,) = reply.records
        boards = Boards(map(wrap, reply.boards))
        boards.seed = record["seed"]
        boards.start = record["start"] and tuple(record["start"])
        if isinstance(reply.late, TimeLimit):
            reply.late.boards = boards
            raise reply.late
        return boards


class TimeLimit(Error):
    """`generate` ran out of time."""

    boards: Boards
    """Those that it had found, which are the first of its list."""


def _by_number(values: dict[str, _T]) -> dict[int, _T]:
    return dict(zip(map(int, values), values.values(), strict=True))


class _Distribution(Result, Drawn):
    def to_text(self, format: Literal["table", "csv", "json", "jsonl"] = "table") -> str:
        """Write it as the command line does."""
        if format not in ("table", "csv", "json", "jsonl"):
            raise _arguments.wrong_value("the format", format, "table, csv, json or jsonl")
        return self._write(format).decode()


@dataclasses.dataclass(frozen=True, repr=False)
class Sample(_Distribution):
    """How 3BV and openings are distributed. Samples of consecutive boards add up with `+`."""

    request: Request
    first: int
    histogram: dict[int, int]
    """How many boards have each 3BV."""
    openings: dict[int, int]
    """How many have each number of openings."""
    partial: bool = False
    """Whether it ended early, at the time limit or when asked to."""
    exact: bool = False
    """Whether it counts every layout."""

    @staticmethod
    def _of(reply: Reply) -> Sample:
        record: SampleRecord = reply.records[0]
        bbbv, openings = map(_by_number, (record["histogram"], record["openings"]["histogram"]))
        ending = (record["partial"], "exact" in record)
        return Sample(Request._of(reply), record["first"], bbbv, openings, *ending)._keeping(reply)

    @property
    def seed(self) -> int:
        """The one that was given, or else picked."""
        return self.request.seed

    @property
    def count(self) -> int:
        """How many boards it has."""
        return sum(self.histogram.values())

    @property
    def mean(self) -> float | None:
        """The mean 3BV."""
        return self._result.bbbvs().mean()

    @property
    def sd(self) -> float | None:
        """The standard deviation of the 3BV."""
        return self._result.bbbvs().sd()

    @property
    def min(self) -> int | None:
        """The least 3BV."""
        return min(self.histogram, default=None)

    @property
    def max(self) -> int | None:
        """The greatest 3BV."""
        return max(self.histogram, default=None)

    def quantile(self, percent: float) -> int | None:
        """Give the least 3BV that this share of the boards do not exceed."""
        return self._result.bbbvs().quantile(_arguments.real("percent", percent))

    def percentile(self, bbbv: int) -> float | None:
        """Give the share of the boards with this 3BV or less, in percent."""
        return self._result.bbbvs().percentile(_arguments.whole("bbbv", bbbv))

    def _restore(self) -> _core.Result:
        counts = (self.histogram, self.openings, self.exact)
        return _core.restore_sample(self.request._raw(), self.first, self.partial, *counts)

    def __add__(self, other: Sample) -> Sample:
        if not isinstance(other, Sample):
            return NotImplemented
        end = self.first + self.count
        if other.request != self.request or other.first != end or self.exact or other.exact:
            raise error("samples-apart", first=end)

        def both(some: dict[int, int], more: dict[int, int]) -> dict[int, int]:
            return dict(sorted((Counter(some) + Counter(more)).items()))

        return Sample(
            self.request,
            self.first,
            both(self.histogram, other.histogram),
            both(self.openings, other.openings),
            other.partial,
        )

    def __repr__(self) -> str:
        which = "exact" if self.exact else f"seed {self.seed}"
        return f"<Sample of {self.count} boards, {which}, mean 3BV {self.mean}>"


@dataclasses.dataclass(frozen=True, repr=False)
class Tails(_Distribution):
    """The share of all layouts that each 3BV has, however rare it is."""

    request: Request
    chains: int
    """How many independent chains were finished."""
    steps: int
    """How many each of them made."""
    log10_probability: dict[int, float]
    """For each 3BV that was reached."""
    log10_error: dict[int, float | None]
    """The standard error of that, or None for a single chain."""
    partial: bool = False
    """Whether it ended early, at the time limit or when asked to."""

    @staticmethod
    def _of(reply: Reply) -> Tails:
        record: TailsRecord = reply.records[0]
        return Tails(
            Request._of(reply),
            record["chains"],
            record["steps"],
            _by_number(record["log10_probability"]),
            _by_number(record["log10_error"]),
            record["partial"],
        )._keeping(reply)

    @property
    def seed(self) -> int:
        """The one that was given, or else picked."""
        return self.request.seed

    def _restore(self) -> _core.Result:
        shares = {
            bbbv: (share, self.log10_error[bbbv]) for bbbv, share in self.log10_probability.items()
        }
        return _core.restore_tails(
            self.request._raw(), self.chains, self.steps, self.partial, shares
        )

    def __repr__(self) -> str:
        return f"<Tails of {self.chains} chains, seed {self.seed}>"
