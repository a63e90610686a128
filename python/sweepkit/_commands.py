"""The commands.

`make bindings` generates this file from the library's tables. Do not edit it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal

from . import _subjects
from ._arguments import Bounds, Cell, OnError, Progress, bounds, option
from ._board import BoardLike
from ._clicks import Plan
from ._random_boards import Boards, Sample
from ._run import run
from ._solve import PositionLike, Solution
from ._subjects import Many


def stats(
    sources: Many,
    fields: str | Iterable[str] | None = None,
    *,
    format: str | None = None,
    events: bool = False,
    threads: int = 0,
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    on_error: OnError = None,
    progress: Progress = None,
) -> list[dict[str, Any]]:
    """Give a record of figures for each board or replay.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    fields: The fields to give, in this order.
    format: Read this format instead of recognising it.
    events: A record for each click of a replay.
    threads: The most threads to use, or 0 for one a core.
    time_limit: The most time for the search on one board. In seconds. None is no limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {
        "fields": option("fields", fields),
        "events": bool(events),
        "threads": option("threads", threads),
        "time_limit": option("time_limit", time_limit),
        "memory_limit": option("memory_limit", memory_limit),
    }
    reply = run(
        "stats", _subjects.boards(sources, format), options, on_error=on_error, progress=progress
    )
    return reply.records


def show(
    board: BoardLike,
    to: Literal["text", "svg", "png"] | None = None,
    *,
    fields: str | Iterable[str] | None = None,
    format: str | None = None,
    progress: Progress = None,
) -> bytes:
    """Draw why a board's 3BV is what it is, or how a replay went.

    board: A replay, or anything that `Board` takes.
    to: text, which is the default, svg or png.
    fields: bbbv_percentile: sample it for a size that is no level.
    format: Read this format instead of recognising it.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {
        "to": option("to", to),
        "fields": option("fields", fields),
    }
    reply = run("show", _subjects.board(board, format), options, progress=progress)
    return reply.content


def convert(
    sources: Many,
    to: str | None = None,
    *,
    hints: bool = False,
    format: str | None = None,
    on_error: OnError = None,
    progress: Progress = None,
) -> bytes:
    """Write the same boards or replays in another format.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    to: The format to write, or svg or png for a picture of one board.
    hints: Write the hints, as the format's judge wants them.
    format: Read this format instead of recognising it.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {
        "to": option("to", to),
        "hints": bool(hints),
    }
    reply = run(
        "convert", _subjects.boards(sources, format), options, on_error=on_error, progress=progress
    )
    return reply.content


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
    """Make random boards to order; a seed gives the same ones everywhere.

    level: A standard size, in place of the next three. One of beginner, classic-beginner,
        intermediate, expert.
    rows: The height.
    cols: The width.
    mines: The number of mines.
    count: How many boards, such as 5 or 1e9.
    seed: From 0 to 2^64 - 1; without it, one is picked and reported.
    first: Begin at the seed's board of this number.
    bbbv: Only boards with this 3BV. One value, or the least and the most.
    efficiency: Only boards with this 3BV / 8-way ZiNi, in percent. One value, or the least and the
        most.
    start: Keep this cell clear, counted from 0,0.
    start_rule: safe, or opening; with no start given, at the centre.
    no_guess: Only boards that deduction clears; the start is then an opening.
    method: reject, which is uniform, or repair for dense no-guess boards.
    threads: The most threads to use, or 0 for one a core.
    time_limit: Stop then; without it, after 60 s if there are conditions. In seconds.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {
        "level": option("level", level),
        "rows": option("rows", rows),
        "cols": option("cols", cols),
        "mines": option("mines", mines),
        "count": option("count", count),
        "seed": option("seed", seed),
        "first": option("first", first),
        "bbbv": bounds("bbbv", bbbv),
        "efficiency": bounds("efficiency", efficiency),
        "start": option("start", start),
        "start_rule": option("start_rule", start_rule),
        "no_guess": bool(no_guess),
        "method": option("method", method),
        "threads": option("threads", threads),
        "time_limit": option("time_limit", time_limit),
    }
    reply = run("generate", [], options, progress=progress)
    return Boards._of(reply)


def sample(
    level: str | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    count: float = 1000000,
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
    """Give the distribution of 3BV and openings over random boards.

    level: A standard size, in place of the next three. One of beginner, classic-beginner,
        intermediate, expert.
    rows: The height.
    cols: The width.
    mines: The number of mines.
    count: How many boards, such as 5 or 1e9.
    seed: From 0 to 2^64 - 1; without it, one is picked and reported.
    first: Begin at the seed's board of this number.
    bbbv: Only boards with this 3BV. One value, or the least and the most.
    efficiency: Only boards with this 3BV / 8-way ZiNi, in percent. One value, or the least and the
        most.
    start: Keep this cell clear, counted from 0,0.
    start_rule: safe, or opening; with no start given, at the centre.
    no_guess: Only boards that deduction clears; the start is then an opening.
    method: reject, which is uniform, or repair for dense no-guess boards.
    threads: The most threads to use, or 0 for one a core.
    time_limit: Stop then; without it, after 60 s if there are conditions. In seconds.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {
        "level": option("level", level),
        "rows": option("rows", rows),
        "cols": option("cols", cols),
        "mines": option("mines", mines),
        "count": option("count", count),
        "seed": option("seed", seed),
        "first": option("first", first),
        "bbbv": bounds("bbbv", bbbv),
        "efficiency": bounds("efficiency", efficiency),
        "start": option("start", start),
        "start_rule": option("start_rule", start_rule),
        "no_guess": bool(no_guess),
        "method": option("method", method),
        "threads": option("threads", threads),
        "time_limit": option("time_limit", time_limit),
    }
    reply = run("sample", [], options, progress=progress)
    return Sample._of(reply)


def clicks(
    board: BoardLike,
    *,
    format: str | None = None,
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    progress: Progress = None,
) -> Plan:
    """Find the fewest clicks with flags and chords, and the plan.

    board: A replay, or anything that `Board` takes.
    format: Read this format instead of recognising it.
    time_limit: The most time for the search on one board. In seconds. None is no limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {
        "time_limit": option("time_limit", time_limit),
        "memory_limit": option("memory_limit", memory_limit),
    }
    reply = run("clicks", _subjects.board(board, format), options, progress=progress)
    return Plan._of(reply)


def solve(
    position: PositionLike,
    mines: int | None = None,
    *,
    at: float | None = None,
    format: str | None = None,
    trust_flags: bool = False,
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    progress: Progress = None,
) -> Solution:
    """Find a position's safe cells, sure mines and exact probabilities.

    position: Anything that `Position` takes.
    mines: How many mines the board has, flagged or not.
    at: The moment of a replay. In seconds.
    format: Read this format instead of recognising it.
    trust_flags: Take flags as mines, not as covered cells.
    time_limit: The most time for the search on one board. In seconds. None is no limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {
        "trust_flags": bool(trust_flags),
        "time_limit": option("time_limit", time_limit),
        "memory_limit": option("memory_limit", memory_limit),
    }
    reply = run(
        "solve", _subjects.position(position, mines, at, format), options, progress=progress
    )
    return Solution._of(reply)
