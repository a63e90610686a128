"""The commands.

`make bindings` generates this file from the library's tables. Do not edit it.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Literal, cast, overload

from . import _inputs, _play, _records, _stacks
from ._arguments import (
    Bounds,
    Box,
    Cell,
    FilePath,
    OnError,
    Progress,
    Words,
    bounds,
    option,
    path,
    words,
)
from ._board import BoardLike
from ._clicks import Plan, board_and_cells
from ._game import Game
from ._inputs import Many
from ._play import PlayResult
from ._random_boards import Boards, Sample, Tails
from ._recorder import Recorder
from ._run import run
from ._solve import Position, PositionLike, Solution, raw_position
from ._sources import ArrayLike, Source


def stats(
    sources: Many,
    fields: str | Iterable[str] | None = None,
    *,
    events: bool = False,
    sort: str | None = None,
    reverse: bool = False,
    seed: int = 0,
    start: Cell | None = None,
    mines: int | None = None,
    threads: int = 0,
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    on_error: OnError = None,
    progress: Progress = None,
) -> list[dict[str, Any]]:
    """Give a record of figures for each board or replay.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    fields: The fields to give, in this order.
    events: A record for each click of a replay.
    sort: Order the records by this field, from the least, with undefined ones last.
    reverse: Sort from the greatest.
    seed: The seed of random_zini.
    start: The first click, which adds no_guess and difficulty.
    mines: How many mines a position has, flagged or not.
    threads: The most threads to use, or 0 for one a core.
    time_limit: The most time for all the searches on one board or game. In seconds. None is no
        limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if fields is not None:
        options["fields"] = option("fields", fields)
    if events:
        options["events"] = True
    if sort is not None:
        options["sort"] = option("sort", sort)
    if reverse:
        options["reverse"] = True
    options["seed"] = option("seed", seed)
    if start is not None:
        options["start"] = option("start", start)
    if mines is not None:
        options["mines"] = option("mines", mines)
    options["threads"] = option("threads", threads)
    options["time_limit"] = option("time_limit", time_limit)
    options["memory_limit"] = option("memory_limit", memory_limit)

    reply = run(
        "stats",
        _inputs.boards(
            sources,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        on_error=on_error,
        progress=progress,
    )
    return reply.records


def summary(
    sources: Many,
    *,
    player: str | None = None,
    merge_players: bool = False,
    since: str | None = None,
    until: str | None = None,
    mode: int | None = None,
    plot: bool = False,
    threads: int = 0,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    on_error: OnError = None,
    progress: Progress = None,
) -> _records.SummaryRecord:
    """Give a player's record on each level, and its history.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    player: Only the games under this name.
    merge_players: Take all the names as one person's.
    since: Only from this year, month, day or time on.
    until: Only up to the end of this year, month, day or time.
    mode: Only the games of this mode, by EVF's numbers; 0 is the standard game.
    plot: Add the plot to the JSON, as `svg` and as points.
    threads: The most threads to use, or 0 for one a core.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if player is not None:
        options["player"] = option("player", player)
    if merge_players:
        options["merge_players"] = True
    if since is not None:
        options["since"] = option("since", since)
    if until is not None:
        options["until"] = option("until", until)
    if mode is not None:
        options["mode"] = option("mode", mode)
    if plot:
        options["plot"] = True
    options["threads"] = option("threads", threads)

    reply = run(
        "summary",
        _inputs.boards(
            sources,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        on_error=on_error,
        progress=progress,
    )
    return cast("_records.SummaryRecord", reply.records[0])


def coach(
    sources: Many,
    *,
    player: str | None = None,
    merge_players: bool = False,
    since: str | None = None,
    until: str | None = None,
    mode: int | None = None,
    goal: Literal["win", "efficiency"] = "win",
    language: Literal["en", "zh"] = "en",
    threads: int = 0,
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    on_error: OnError = None,
    progress: Progress = None,
) -> _records.CoachingRecord:
    """Say where a player's time goes, and what to practise.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    player: Only the games under this name.
    merge_players: Take all the names as one person's.
    since: Only from this year, month, day or time on.
    until: Only up to the end of this year, month, day or time.
    mode: Only the games of this mode, by EVF's numbers; 0 is the standard game.
    goal: With efficiency, also price every click, which takes far longer.
    language: Word the reasons in English, en, or in Simplified Chinese, zh.
    threads: The most threads to use, or 0 for one a core.
    time_limit: The most time for all the searches on one board or game. In seconds. None is no
        limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if player is not None:
        options["player"] = option("player", player)
    if merge_players:
        options["merge_players"] = True
    if since is not None:
        options["since"] = option("since", since)
    if until is not None:
        options["until"] = option("until", until)
    if mode is not None:
        options["mode"] = option("mode", mode)
    options["goal"] = option("goal", goal)
    options["language"] = option("language", language)
    options["threads"] = option("threads", threads)
    options["time_limit"] = option("time_limit", time_limit)
    options["memory_limit"] = option("memory_limit", memory_limit)

    reply = run(
        "coach",
        _inputs.boards(
            sources,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        on_error=on_error,
        progress=progress,
    )
    return cast("_records.CoachingRecord", reply.records[0])


def review(
    sources: Many,
    fields: str | Iterable[str] | None = None,
    *,
    totals: bool = False,
    language: Literal["en", "zh"] = "en",
    threads: int = 0,
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    on_error: OnError = None,
    progress: Progress = None,
) -> list[dict[str, Any]]:
    """Judge each game: why it was lost, its guesses, pauses and wasted clicks.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    fields: The fields to give, in this order.
    totals: A record for each verdict, with its share of the games.
    language: Word the reasons in English, en, or in Simplified Chinese, zh.
    threads: The most threads to use, or 0 for one a core.
    time_limit: The most time for all the searches on one board or game. In seconds. None is no
        limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if fields is not None:
        options["fields"] = option("fields", fields)
    if totals:
        options["totals"] = True
    options["language"] = option("language", language)
    options["threads"] = option("threads", threads)
    options["time_limit"] = option("time_limit", time_limit)
    options["memory_limit"] = option("memory_limit", memory_limit)

    reply = run(
        "review",
        _inputs.boards(
            sources,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        on_error=on_error,
        progress=progress,
    )
    return reply.records


def duplicates(
    sources: Many,
    *,
    threads: int = 0,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    on_error: OnError = None,
    progress: Progress = None,
) -> list[_records.DuplicateRecord]:
    """Find games that have been seen before, and boards that were played twice.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    threads: The most threads to use, or 0 for one a core.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    options["threads"] = option("threads", threads)

    reply = run(
        "duplicates",
        _inputs.boards(
            sources,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        on_error=on_error,
        progress=progress,
    )
    return reply.records


def show(
    board: BoardLike | Position,
    to: Literal["text", "svg", "png"] | None = None,
    *,
    fields: str | Iterable[str] | None = None,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    progress: Progress = None,
) -> bytes:
    """Draw why a board's 3BV is what it is, how a replay went, or a position.

    board: A replay, or anything that `Board` takes.
    to: text, which is the default, svg or png.
    fields: bbbv_percentile, rarity: sample them for a size that is no level.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if to is not None:
        options["to"] = option("to", to)
    if fields is not None:
        options["fields"] = option("fields", fields)

    reply = run(
        "show",
        _inputs.board(
            board,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        progress=progress,
    )
    return reply.content


def convert(
    sources: Many,
    to: str | None = None,
    *,
    hints: bool = False,
    mines: int | None = None,
    at: float | None = None,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    on_error: OnError = None,
    progress: Progress = None,
) -> bytes:
    """Write the same boards or replays in another format.

    sources: One or several of: a file, folder or link, anything else that `read` takes, a Board, a
        Replay, nested lists, or an array.
    to: The format to write, or svg or png for a picture of one board or position.
    hints: Write the hints, as the format's judge wants them.
    mines: How many mines a position has, flagged or not.
    at: The moment of a replay whose position is wanted. In seconds.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    on_error: Hears the fault of a bad input, and the rest are still done.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if to is not None:
        options["to"] = option("to", to)
    if hints:
        options["hints"] = True
    if mines is not None:
        options["mines"] = option("mines", mines)
    if at is not None:
        options["at"] = option("at", at)

    reply = run(
        "convert",
        _inputs.boards(
            sources,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        on_error=on_error,
        progress=progress,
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
    difficulty: Literal["easy", "medium", "hard", "evil"] | None = None,
    pattern: str | None = None,
    method: Literal["reject", "repair", "walk"] = "reject",
    threads: int = 0,
    time_limit: float | None = None,
    fits: PositionLike | None = None,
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
    difficulty: Of no-guess boards, only the easy, medium, hard or evil ones.
    pattern: Of no-guess boards, only those that need this pattern, such as 1-2-1.
    method: reject, which is uniform; walk for rare boards; repair for dense no-guess ones.
    threads: The most threads to use, or 0 for one a core.
    time_limit: Stop then; without it, after 60 s if there are conditions. In seconds.
    fits: Anything that `Position` takes, in place of a size, for boards that fit it.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if level is not None:
        options["level"] = option("level", level)
    if rows is not None:
        options["rows"] = option("rows", rows)
    if cols is not None:
        options["cols"] = option("cols", cols)
    if mines is not None:
        options["mines"] = option("mines", mines)
    options["count"] = option("count", count)
    if seed is not None:
        options["seed"] = option("seed", seed)
    options["first"] = option("first", first)
    if bbbv is not None:
        options["bbbv"] = bounds("bbbv", bbbv)
    if efficiency is not None:
        options["efficiency"] = bounds("efficiency", efficiency)
    if start is not None:
        options["start"] = option("start", start)
    if start_rule is not None:
        options["start_rule"] = option("start_rule", start_rule)
    if no_guess:
        options["no_guess"] = True
    if difficulty is not None:
        options["difficulty"] = option("difficulty", difficulty)
    if pattern is not None:
        options["pattern"] = option("pattern", pattern)
    options["method"] = option("method", method)
    options["threads"] = option("threads", threads)
    if time_limit is not None:
        options["time_limit"] = option("time_limit", time_limit)

    reply = run(
        "generate",
        [] if fits is None else [raw_position(fits, mines, None, {})],
        options,
        progress=progress,
    )
    return Boards._of(reply)


def puzzle(
    level: str | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    count: float = 1,
    seed: int | None = None,
    first: int = 0,
    difficulty: Literal["easy", "medium", "hard", "evil"] | None = None,
    no_count: bool = False,
    pattern: str | None = None,
    language: Literal["en", "zh"] = "en",
    threads: int = 0,
    time_limit: float | None = None,
    progress: Progress = None,
) -> list[_records.PuzzleRecord]:
    """Make pencil puzzles, or drills of a pattern, with their answers.

    level: A standard size; without any, 10x10, or expert for a drill's game. One of beginner,
        classic-beginner, intermediate, expert.
    rows: The height.
    cols: The width.
    mines: The number of mines; without it, the level's or a fifth of the cells.
    count: How many puzzles.
    seed: From 0 to 2^64 - 1; without it, one is picked and reported.
    first: Begin at the seed's puzzle of this number.
    difficulty: easy, medium, hard or evil; without it, no harder than medium.
    no_count: Do not tell the number of mines.
    pattern: Drills instead: pieces of games in which this is the easiest way on.
    language: Word the reasons in English, en, or in Simplified Chinese, zh.
    threads: The most threads to use, or 0 for one a core.
    time_limit: Stop then; without it, after 60 s. In seconds.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if level is not None:
        options["level"] = option("level", level)
    if rows is not None:
        options["rows"] = option("rows", rows)
    if cols is not None:
        options["cols"] = option("cols", cols)
    if mines is not None:
        options["mines"] = option("mines", mines)
    options["count"] = option("count", count)
    if seed is not None:
        options["seed"] = option("seed", seed)
    options["first"] = option("first", first)
    if difficulty is not None:
        options["difficulty"] = option("difficulty", difficulty)
    if no_count:
        options["no_count"] = True
    if pattern is not None:
        options["pattern"] = option("pattern", pattern)
    options["language"] = option("language", language)
    options["threads"] = option("threads", threads)
    if time_limit is not None:
        options["time_limit"] = option("time_limit", time_limit)

    reply = run("puzzle", [], options, progress=progress)
    return reply.records


@overload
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
    difficulty: Literal["easy", "medium", "hard", "evil"] | None = None,
    pattern: str | None = None,
    method: Literal["reject", "repair", "walk"] = "reject",
    threads: int = 0,
    time_limit: float | None = None,
    exact: bool = False,
    tails: Literal[False] = False,
    chains: int = 8,
    progress: Progress = None,
) -> Sample: ...
@overload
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
    difficulty: Literal["easy", "medium", "hard", "evil"] | None = None,
    pattern: str | None = None,
    method: Literal["reject", "repair", "walk"] = "reject",
    threads: int = 0,
    time_limit: float | None = None,
    exact: bool = False,
    tails: Literal[True],
    chains: int = 8,
    progress: Progress = None,
) -> Tails: ...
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
    difficulty: Literal["easy", "medium", "hard", "evil"] | None = None,
    pattern: str | None = None,
    method: Literal["reject", "repair", "walk"] = "reject",
    threads: int = 0,
    time_limit: float | None = None,
    exact: bool = False,
    tails: bool = False,
    chains: int = 8,
    progress: Progress = None,
) -> Sample | Tails:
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
    difficulty: Of no-guess boards, only the easy, medium, hard or evil ones.
    pattern: Of no-guess boards, only those that need this pattern, such as 1-2-1.
    method: reject, which is uniform; walk for rare boards; repair for dense no-guess ones.
    threads: The most threads to use, or 0 for one a core.
    time_limit: Stop then; without it, after 60 s if there are conditions. In seconds.
    exact: Count every layout of a small board instead.
    tails: Estimate the share of every 3BV instead, however rare.
    chains: For the tails, how many independent chains; four times as many halve the error.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if level is not None:
        options["level"] = option("level", level)
    if rows is not None:
        options["rows"] = option("rows", rows)
    if cols is not None:
        options["cols"] = option("cols", cols)
    if mines is not None:
        options["mines"] = option("mines", mines)
    options["count"] = option("count", count)
    if seed is not None:
        options["seed"] = option("seed", seed)
    options["first"] = option("first", first)
    if bbbv is not None:
        options["bbbv"] = bounds("bbbv", bbbv)
    if efficiency is not None:
        options["efficiency"] = bounds("efficiency", efficiency)
    if start is not None:
        options["start"] = option("start", start)
    if start_rule is not None:
        options["start_rule"] = option("start_rule", start_rule)
    if no_guess:
        options["no_guess"] = True
    if difficulty is not None:
        options["difficulty"] = option("difficulty", difficulty)
    if pattern is not None:
        options["pattern"] = option("pattern", pattern)
    options["method"] = option("method", method)
    options["threads"] = option("threads", threads)
    if time_limit is not None:
        options["time_limit"] = option("time_limit", time_limit)
    if exact:
        options["exact"] = True
    if tails:
        options["tails"] = True
    options["chains"] = option("chains", chains)

    reply = run("sample", [], options, progress=progress)
    return Tails._of(reply) if tails else Sample._of(reply)


def clicks(
    board: BoardLike | Position | Game | Recorder,
    *,
    at: float | None = None,
    start: Cell | None = None,
    cells: str | None = None,
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    progress: Progress = None,
) -> Plan:
    """Find the fewest clicks with flags and chords, and the plan.

    board: A replay, or anything that `Board` takes. A Game or a Recorder gives the fewest clicks
        from where it stands.
    at: Go on from this moment of a replay. In seconds.
    start: Begin with a left click here.
    cells: Go on from a game's cells, row by row: . covered, F flag, ? question mark, o or a hint
        open.
    time_limit: The most time for all the searches on one board or game. In seconds. None is no
        limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if at is not None:
        options["at"] = option("at", at)
    if start is not None:
        options["start"] = option("start", start)
    if cells is not None:
        options["cells"] = option("cells", cells)
    options["time_limit"] = option("time_limit", time_limit)
    options["memory_limit"] = option("memory_limit", memory_limit)
    if isinstance(board, (Game, Recorder)):
        board, options["cells"] = board_and_cells(board)
    reply = run(
        "clicks",
        _inputs.board(
            board,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        progress=progress,
    )
    return Plan._of(reply)


@overload
def solve(
    position: ArrayLike,
    mines: Any = None,
    *,
    at: float | None = None,
    trust_flags: bool = False,
    explain: bool = False,
    next: bool = False,
    best: bool = False,
    solutions: bool = False,
    goal: Literal["win", "efficiency"] = "win",
    no_flags: bool = False,
    effort: Literal["quick", "best"] = "best",
    language: Literal["en", "zh"] = "en",
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    threads: int = 0,
    progress: Progress = None,
) -> Any: ...
@overload
def solve(
    position: PositionLike,
    mines: int | None = None,
    *,
    at: float | None = None,
    trust_flags: bool = False,
    explain: bool = False,
    next: bool = False,
    best: bool = False,
    solutions: bool = False,
    goal: Literal["win", "efficiency"] = "win",
    no_flags: bool = False,
    effort: Literal["quick", "best"] = "best",
    language: Literal["en", "zh"] = "en",
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    threads: int = 0,
    progress: Progress = None,
) -> Solution: ...
def solve(
    position: PositionLike,
    mines: int | None = None,
    *,
    at: float | None = None,
    trust_flags: bool = False,
    explain: bool = False,
    next: bool = False,
    best: bool = False,
    solutions: bool = False,
    goal: Literal["win", "efficiency"] = "win",
    no_flags: bool = False,
    effort: Literal["quick", "best"] = "best",
    language: Literal["en", "zh"] = "en",
    time_limit: float | None = 10.0,
    memory_limit: int | None = 1073741824,
    format: str | None = None,
    mine_symbol: str | None = None,
    safe_symbol: str | None = None,
    covered_symbol: str | None = None,
    origin: int | None = None,
    name_encoding: str | None = None,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
    threads: int = 0,
    progress: Progress = None,
) -> Any:
    """Find a position's safe cells, sure mines and exact probabilities.

    position: Anything that `Position` takes.
    mines: How many mines a position has, flagged or not.
    at: The moment of a replay whose position is wanted. In seconds.
    trust_flags: Take flags as mines, not as covered cells.
    explain: Give the reasons too, step by step, easiest first.
    next: Explain only the easiest way to one safe cell.
    best: Give the move that is most likely to win the game.
    solutions: Give two layouts that fit, as is done for a pencil puzzle.
    goal: What the best move is for: win, or efficiency, for the fewest clicks.
    no_flags: Play for efficiency without flags and chords.
    effort: How hard to look for the best move: quick, or best.
    language: Word the reasons in English, en, or in Simplified Chinese, zh.
    time_limit: The most time for all the searches on one board or game. In seconds. None is no
        limit.
    memory_limit: The most memory for the search on one board. In bytes. None is no limit.
    format: Read this format instead of recognising it.
    mine_symbol: The symbol for a mine: a character or a word.
    safe_symbol: The symbol for a safe cell or an open zero; 'space' is a blank.
    covered_symbol: The symbol for a covered cell.
    origin: Whether a list of mines counts rows and columns from 0 or from 1.
    name_encoding: The encoding of names, such as big5, where a replay or a zip does not state it.
    crop: Look for a screenshot's board in these pixels only. As x, y, width and height.
    rows: How many rows the board has, where a screenshot or a text leaves that open.
    cols: How many columns the board has, where a screenshot or a text leaves that open.
    threads: For an array of the shape (n, rows, cols), which gives Solutions, the most threads to
        use, or 0 for one a core. `mines` may then be one for each position.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if trust_flags:
        options["trust_flags"] = True
    if explain:
        options["explain"] = True
    if next:
        options["next"] = True
    if best:
        options["best"] = True
    if solutions:
        options["solutions"] = True
    options["goal"] = option("goal", goal)
    if no_flags:
        options["no_flags"] = True
    options["effort"] = option("effort", effort)
    options["language"] = option("language", language)
    options["time_limit"] = option("time_limit", time_limit)
    options["memory_limit"] = option("memory_limit", memory_limit)
    if _stacks.is_stack(position):
        return _stacks.solve(position, mines, options, threads, progress)
    reply = run(
        "solve",
        _inputs.position(
            position,
            mines,
            at,
            {
                "format": format,
                "mine_symbol": mine_symbol,
                "safe_symbol": safe_symbol,
                "covered_symbol": covered_symbol,
                "origin": origin,
                "name_encoding": name_encoding,
                "crop": crop,
                "rows": rows,
                "cols": cols,
            },
        ),
        options,
        progress=progress,
    )
    return Solution._of(reply)


def play(
    level: str | None = None,
    *,
    rows: int | None = None,
    cols: int | None = None,
    mines: int | None = None,
    count: float = 1000,
    seed: int | None = None,
    first: int = 0,
    bbbv: Bounds = None,
    efficiency: Bounds = None,
    start: Cell | None = None,
    start_rule: Literal["safe", "opening"] | None = None,
    no_guess: bool = False,
    difficulty: Literal["easy", "medium", "hard", "evil"] | None = None,
    pattern: str | None = None,
    method: Literal["reject", "repair", "walk"] = "reject",
    threads: int = 0,
    time_limit: float | None = None,
    goal: Literal["win", "efficiency"] = "win",
    no_flags: bool = False,
    effort: Literal["quick", "best"] = "best",
    outcomes: bool = False,
    replay: bool = False,
    bot: _play.Bot | None = None,
    progress: Progress = None,
) -> PlayResult:
    """Play random boards, and give the win rate or the efficiency.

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
    difficulty: Of no-guess boards, only the easy, medium, hard or evil ones.
    pattern: Of no-guess boards, only those that need this pattern, such as 1-2-1.
    method: reject, which is uniform; walk for rare boards; repair for dense no-guess ones.
    threads: The most threads to use, or 0 for one a core.
    time_limit: Stop then; without it, after 60 s if there are conditions. In seconds.
    goal: What to play for: win, or efficiency, for the fewest clicks.
    no_flags: Play for efficiency without flags and chords.
    effort: How hard to look for the best move: quick, or best.
    outcomes: List whether each game was won.
    replay: With a count of 1, add the game as RAWVF text.
    bot: A function that plays the same boards. It is given a Position, and returns a cell to open
        or several. The result is then its own, with its `difference` from `ours`.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    if level is not None:
        options["level"] = option("level", level)
    if rows is not None:
        options["rows"] = option("rows", rows)
    if cols is not None:
        options["cols"] = option("cols", cols)
    if mines is not None:
        options["mines"] = option("mines", mines)
    options["count"] = option("count", count)
    if seed is not None:
        options["seed"] = option("seed", seed)
    options["first"] = option("first", first)
    if bbbv is not None:
        options["bbbv"] = bounds("bbbv", bbbv)
    if efficiency is not None:
        options["efficiency"] = bounds("efficiency", efficiency)
    if start is not None:
        options["start"] = option("start", start)
    if start_rule is not None:
        options["start_rule"] = option("start_rule", start_rule)
    if no_guess:
        options["no_guess"] = True
    if difficulty is not None:
        options["difficulty"] = option("difficulty", difficulty)
    if pattern is not None:
        options["pattern"] = option("pattern", pattern)
    options["method"] = option("method", method)
    options["threads"] = option("threads", threads)
    if time_limit is not None:
        options["time_limit"] = option("time_limit", time_limit)
    options["goal"] = option("goal", goal)
    if no_flags:
        options["no_flags"] = True
    options["effort"] = option("effort", effort)
    if outcomes:
        options["outcomes"] = True
    if replay:
        options["replay"] = True
    return _play.play(options, bot, progress)


def testset(
    problem: str,
    seed: int = 0,
    *,
    output: FilePath | None = None,
    progress: Progress = None,
) -> list[_records.TestPairRecord]:
    """Make a problem's test inputs and answers, aimed at common faults.

    problem: The judge's problem. One of p4961, p2670, lanqiao549, underscore, uva10189, kickstart,
        swea, abc075b.
    seed: The same seed gives the same inputs.
    output: Write NN.in and NN.ans into this folder, or a .zip.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    options["problem"] = option("problem", problem)
    options["seed"] = option("seed", seed)
    if output is not None:
        options["output"] = path("output", output)

    reply = run("testset", [], options, progress=progress)
    return reply.records


def check(
    problem: str,
    input: Source,
    output: Source | None = None,
    *,
    ignore_space: bool = False,
    progress: Progress = None,
) -> _records.VerdictRecord:
    """Judge an output, or with none, whether the input keeps the problem's rules.

    problem: The judge's problem. One of p4961, p2670, lanqiao549, underscore, uva10189, kickstart,
        swea, abc075b.
    input: The problem's input: a path, bytes, text of several lines or an open file.
    output: A program's output, likewise. A str is text, unless `input` is a str that is a path.
    ignore_space: Accept an answer that differs in white space alone.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    options["problem"] = option("problem", problem)
    if ignore_space:
        options["ignore_space"] = True

    reply = run("check", _inputs.answer(input, output), options, progress=progress)
    return cast("_records.VerdictRecord", reply.records[0])


def judge(
    problem: str,
    program: Words,
    seed: int = 0,
    *,
    count: float = 100,
    time_limit: float | None = None,
    memory_limit: int | None = 1073741824,
    ignore_space: bool = False,
    output: FilePath | None = None,
    progress: Progress = None,
) -> _records.VerdictRecord:
    """Run a source file or a program on a problem, and find why it fails.

    problem: The judge's problem. One of p4961, p2670, lanqiao549, underscore, uva10189, kickstart,
        swea, abc075b.
    program: A source file in C, C++, Python, Java, Rust or Go, or a program and its arguments.
    seed: The same seed gives the same inputs.
    count: The random inputs to try after the test set.
    time_limit: The time for each run, in place of 3 s and 1 s for every 30,000 cells. In seconds.
    memory_limit: The memory for each run, all of which its stack may take. In bytes. None is no
        limit.
    ignore_space: Accept an answer that differs in white space alone.
    output: Save the smallest input that fails.
    progress: Hears what is done and the total. Returning False ends the work.
    """
    options: dict[str, Any] = {}
    options["problem"] = option("problem", problem)
    options["program"] = words("program", program)
    options["seed"] = option("seed", seed)
    options["count"] = option("count", count)
    if time_limit is not None:
        options["time_limit"] = option("time_limit", time_limit)
    options["memory_limit"] = option("memory_limit", memory_limit)
    if ignore_space:
        options["ignore_space"] = True
    if output is not None:
        options["output"] = path("output", output)

    reply = run("judge", [], options, progress=progress)
    return cast("_records.VerdictRecord", reply.records[0])
