"""Boards to order, and their distribution."""

from __future__ import annotations

import dataclasses
import math
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, TypeVar

from . import _arguments, _core
from ._arguments import LARGEST, Cell, Progress
from ._board import Board, wrap
from ._errors import Error
from ._pictures import Drawn

_N = TypeVar("_N", int, float)

Bounds: TypeAlias = float | tuple[float | None, float | None] | range | None
"""One value, a range, or both ends, either of which may be None."""


def _bounds(
    name: str, value: Any, take: Callable[[str, Any], _N], ends: tuple[_N, _N]
) -> tuple[_N, _N]:
    if isinstance(value, range) and value.step == 1:
        value = (value.start, value.stop - 1)
    if not isinstance(value, (tuple, list)):
        value = (value, value)
    least, most = _arguments.pair(name, value, "a number or (least, most)")
    return ends[0] if least is None else take(name, least), ends[1] if most is None else take(
        name, most
    )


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
        )


def _request(
    level: object,
    sides: tuple[object, object, object],
    seed: object,
    start: object,
    start_rule: object,
    bbbv: Bounds,
    efficiency: Bounds,
    no_guess: bool,
    method: object,
) -> Request:
    if [side is None for side in sides] != [level is not None] * 3:
        raise Error("give the size either as a level, or as rows, cols and mines")
    if level is None:
        rows, cols, mines = map(_arguments.whole, ("rows", "cols", "mines"), sides)
    else:
        rows, cols, mines = _core.level_size(_arguments.text("level", level))
    return Request(
        rows,
        cols,
        mines,
        _core.random_seed() if seed is None else _arguments.whole("seed", seed, 0, 2**64 - 1),
        None if start is None else _arguments.cell("start", start),
        None if start_rule is None else _arguments.text("start_rule", start_rule),
        _bounds("bbbv", bbbv, _arguments.whole, Request.bbbv),
        _bounds("efficiency", efficiency, _arguments.real, Request.efficiency),
        bool(no_guess),
        _arguments.text("method", method),
    )


def _options(first: int, count: float, threads: int, time_limit: float | None) -> _core.RunOptions:
    seconds = None if time_limit is None else _arguments.real("time_limit", time_limit)
    return _core.RunOptions(
        _arguments.whole("first", first),
        _arguments.whole("count", count),
        _arguments.threads(threads),
        seconds,
    )


class Boards(list[Board]):
    """A list of boards that knows how they were made."""

    seed: int
    """The one that was given, or else picked."""
    start: Cell | None
    """Where the first click goes, if the request has a start."""


def generate(
    level: str | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    count: float = 1,
    seed: int | None = None,
    first: int = 0,
    bbbv: Bounds = None,
    efficiency: Bounds = None,
    start: Cell | None = None,
    start_rule: Literal["safe", "opening"] | None = None,
    no_guess: bool = False,
    method: Literal["reject", "repair"] = "reject",
    threads: int = 0,
    time_limit: float | None = None,
    progress: Progress = None,
) -> Boards:
    """Make a list of `count` random boards: those of the seed from number `first` on.

    The size is a level (beginner, classic-beginner, intermediate or expert), or `rows`, `cols` and
    `mines`. `bbbv` and `efficiency` are one value or (least, most). A seed gives the same boards as
    on the command line, in every release. A request with conditions raises TimeLimit after 60
    seconds, unless `time_limit` says otherwise.
    """
    request = _request(
        level, (rows, cols, mines), seed, start, start_rule, bbbv, efficiency, no_guess, method
    )
    raw = request._raw()
    found, error = _core.generate(
        raw, _options(first, count, threads, time_limit), _arguments.progress(progress)
    )
    boards = Boards(map(wrap, found))
    boards.seed = request.seed
    boards.start = raw.start()
    if error is not None:
        error.boards = boards
        raise error
    return boards


@dataclasses.dataclass(frozen=True, repr=False)
class Sample(Drawn):
    """How 3BV and openings are distributed. Samples of consecutive boards add up with `+`."""

    request: Request
    first: int
    histogram: dict[int, int]
    """How many boards have each 3BV."""
    openings: dict[int, int]
    """How many have each number of openings."""
    partial: bool = False
    """Whether it ended early, at the time limit or when asked to."""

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
        return _core.histogram_of(self.histogram).mean()

    @property
    def sd(self) -> float | None:
        """The standard deviation of the 3BV."""
        return _core.histogram_of(self.histogram).sd()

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
        return _core.histogram_of(self.histogram).quantile(_arguments.real("percent", percent))

    def percentile(self, bbbv: int) -> float | None:
        """Give the share of the boards with this 3BV or less, in percent."""
        return _core.histogram_of(self.histogram).percentile(_arguments.whole("bbbv", bbbv))

    def to_text(self, format: Literal["table", "csv", "json"] = "table") -> str:
        """Write it as the command line does."""
        if format not in ("table", "csv", "json"):
            raise Error(f"the format is {_arguments.shown(format)}, expected table, csv or json")
        return self._write(format).decode()

    def _write(self, kind: str) -> bytes:
        return _core.write_sample(
            self.request._raw(), self.first, self.partial, self.histogram, self.openings, kind
        )

    def __add__(self, other: Sample) -> Sample:
        if not isinstance(other, Sample):
            return NotImplemented
        end = self.first + self.count
        if other.request != self.request or other.first != end:
            raise Error(f"expected a sample of the same request that begins at board {end}")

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
        return f"<Sample of {self.count} boards, seed {self.seed}, mean 3BV {self.mean}>"


def sample(
    level: str | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    count: float = 1_000_000,
    seed: int | None = None,
    first: int = 0,
    bbbv: Bounds = None,
    efficiency: Bounds = None,
    start: Cell | None = None,
    start_rule: Literal["safe", "opening"] | None = None,
    no_guess: bool = False,
    method: Literal["reject", "repair"] = "reject",
    threads: int = 0,
    time_limit: float | None = None,
    progress: Progress = None,
) -> Sample:
    """Measure the boards that `generate` would make, without keeping them.

    At the time limit, or if `progress` returns False, the sample is `partial`.
    """
    request = _request(
        level, (rows, cols, mines), seed, start, start_rule, bbbv, efficiency, no_guess, method
    )
    found = _core.sample(
        request._raw(), _options(first, count, threads, time_limit), _arguments.progress(progress)
    )
    return Sample(request, _arguments.whole("first", first), *found)
