"""Reads other people's files of puzzles and keys."""

from __future__ import annotations

import contextlib
import csv
import io
import itertools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from ._errors import Error, error
from ._solve import Position

_ROW = r"\[[-\d\s,'\"Xx?]+\]"
_NESTED_LIST = re.compile(rf"\[\s*{_ROW}(?:[\s,]*{_ROW})*[\s,]*\]")
_LINE_OF_CELLS = re.compile(r"[\dXx?*S|, \t]*")
_VALUES = {"?": Position.COVERED, "*": Position.MINE, "S": Position.SAFE} | {
    str(hint): hint for hint in range(9)
}


def _unreadable(path: Path, format: str, reason: object) -> Error:
    return error("task-not-readable", file=str(path), format=format, reason=str(reason))


def records_in(path: Path) -> Iterator[Any]:
    """Give each record of a JSON, JSON Lines or CSV file. A line that is no JSON is an Error."""
    try:
        text = path.read_text("utf-8-sig")
    except UnicodeError as fault:
        raise _unreadable(path, "UTF-8", fault) from None
    if path.suffix.lower() in (".csv", ".tsv"):
        text = re.sub(r"\A(?:sep=.)?\s*\n", "", text)  # Excel may name its separator first.
        delimiter = max(",;\t", key=text.partition("\n")[0].count)
        try:
            rows = csv.DictReader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
            yield from (row for row in rows if any(row.values()))
        except csv.Error as fault:
            raise _unreadable(path, "CSV", fault) from None
        return
    try:
        whole = json.loads(text)
    except ValueError as fault:
        if not re.match(r"\s*\{.*\}\s*\n", text):
            raise _unreadable(path, "JSON", fault) from None
    else:
        yield from whole if isinstance(whole, list) else [whole]
        return
    for line in filter(str.strip, text.split("\n")):
        try:
            yield json.loads(line)
        except ValueError as fault:
            yield _unreadable(path, "JSON", fault)


def field_of(record: Any, names: Sequence[str], keyword: str) -> Any:
    """Give the first of the fields that the record has. A dot leads into a field, even as JSON."""
    for name in names:
        value = record
        for part in name.split("."):
            if isinstance(value, str):
                with contextlib.suppress(ValueError):
                    value = json.loads(value)
            value = value.get(part) if isinstance(value, Mapping) else None
        if value is not None:
            return value
    raise error("task-without-field", names=list(names), keyword=keyword)


def _grids_in(text: str) -> set[tuple[str, ...]]:
    """Give each grid that has a covered cell, as rows with a character for each cell."""
    blocks = [re.findall(_ROW, nested[1:]) for nested in _NESTED_LIST.findall(text)]
    for is_grid, lines in itertools.groupby(
        text.replace("\xa0", " ").splitlines(),
        lambda line: bool(line.strip() and _LINE_OF_CELLS.fullmatch(line)),
    ):
        blocks += [list(lines)] if is_grid else []
    grids = {
        tuple(re.sub(r"[^-\d?*S]", "", re.sub(r"-[12]\b|[Xx]", "?", row)) for row in rows)
        for rows in blocks
    }
    return {rows for rows in grids if "?" in "".join(rows)}


def position_of(puzzle: Any, mines: int | None) -> Position:
    """Give the one grid in a puzzle's rows or prompt. -1, -2, X and ? are covered cells."""
    if isinstance(puzzle, list) and all(isinstance(row, str) for row in puzzle):
        puzzle = "\n".join(puzzle)
    grids = _grids_in(puzzle if isinstance(puzzle, str) else json.dumps(puzzle, default=list))
    if len(grids) != 1:
        raise error("task-without-grid", grids=len(grids))
    rows = grids.pop()
    if strange := sorted(set("".join(rows)) - set(_VALUES)):
        raise error("task-cell", symbol=strange[0])
    return Position([[_VALUES[symbol] for symbol in row] for row in rows], mines)
