"""The fields as typed attributes, and the limits within which they are worked out.

`make bindings` generates this file from the library's tables. Do not edit it.
"""

from typing import Any

from ._figure import Figure, HasFigures

TIME_LIMIT = 10.0
MEMORY_LIMIT = 1073741824


class BoardFields(HasFigures):
    """The fields of a board."""

    __slots__ = ()

    bbbv = Figure[int]()
    openings = Figure[int]()
    islands = Figure[int]()
    bbbv_percentile = Figure[float | None]()
    zini = Figure[int | None]()
    human_zini = Figure[int | None]()
    zini_8way = Figure[int | None]()
    efficiency = Figure[float | None]()
    clicks = Figure[int]()
    proved = Figure[bool]()
    plan = Figure[list[dict[str, Any]]]()
    lone_numbers = Figure[int]()


class ReplayFields(HasFigures):
    """The fields that only a replay has."""

    __slots__ = ()

    player = Figure[str]()
    won = Figure[bool | None]()
    time_s = Figure[float | None]()
    solved_bbbv = Figure[int | None]()
    bbbv_per_s = Figure[float | None]()
    left = Figure[int | None]()
    right = Figure[int | None]()
    chord = Figure[int | None]()
    cl = Figure[int | None]()
    ce = Figure[int | None]()
    ioe = Figure[float | None]()
    correctness = Figure[float | None]()
    throughput = Figure[float | None]()
    est_time_s = Figure[float | None]()
    rqp = Figure[float | None]()
    qg = Figure[float | None]()
    stnb = Figure[float | None]()
    path = Figure[float | None]()
    complete = Figure[bool]()
    note = Figure[str | None]()
    extra_clicks = Figure[int | None]()
    guesses = Figure[int | None]()
    needless_guesses = Figure[int | None]()
    stored_bbbv = Figure[int | None]()
    stored_time_s = Figure[float | None]()
    program = Figure[str]()
    dialect = Figure[str]()
