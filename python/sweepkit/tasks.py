"""Tasks for language models: seeded prompts, their complete keys, scores, and audits of others'.

>>> from sweepkit import tasks
>>> task = tasks.task_of("0?1?")
>>> task.key, tasks.score(task, "So the answer is [(0, 3)].").score
([(0, 3)], 1.0)

Cells are (row, col) from 0. No text is ever evaluated as code.
"""

from __future__ import annotations

import dataclasses
import json
import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias

from . import _answers, _arguments, _task_files
from ._arguments import Cell
from ._commands import puzzle, solve
from ._errors import Error, SweepkitWarning, error
from ._solve import Position, PositionLike

__all__ = ["Finding", "Marks", "Task", "audit", "make", "score", "task_of"]

Ask: TypeAlias = Literal["mines", "safe"]
Verdict: TypeAlias = Literal["proved", "unproved", "wrong"]

_PROMPT = """\
This Minesweeper grid has {rows} rows and {cols} columns. A digit is a cell without a mine, and \
tells how many of the up to eight cells round it are mines. A ? is a covered cell.{symbols} {count}

{grid}

List every covered cell that is certain to be {wanted}, and no other. Write a cell as \
(row, column), counting both from 0 at the top left. End your reply with one line in the form \
"Answer: [(row, column), (row, column)]", or with "Answer: []" if there is no such cell."""
_SYMBOLS = {
    "*": " A * is a known mine, and is not to be listed.",
    "S": " An S is a cell without a mine, whose digit is not shown.",
    "F": " An F is a covered cell too.",
}
_PUZZLE_FIELDS = ("position", "grid", "board", "puzzle", "question", "prompt")
_KEY_FIELDS = ("key", "answer", "solution", "target")


@dataclasses.dataclass(frozen=True)
class Task:
    """A question and its key, in plain values. `Task(**json.loads(task.to_json()))` restores it."""

    prompt: str
    position: list[str]
    """The rows, as `Position` takes them."""
    mine_count: int | None
    """How many mines there are, if the prompt tells."""
    ask: Ask
    key: list[Cell]
    """Every covered cell that can be proved to be what is asked for."""
    undecided: list[Cell]
    """The covered cells that are a mine in one layout that fits, and safe in another."""
    difficulty: str | None = None
    seed: int | None = None
    index: int | None = None
    """Which of the seed's puzzles it is, from 0."""

    def __post_init__(self) -> None:
        for name in ("key", "undecided"):  # JSON has turned each cell into a list.
            vars(self)[name] = [_arguments.cell(name, cell) for cell in getattr(self, name)]

    def to_json(self) -> str:
        """Write it on one line."""
        return json.dumps(dataclasses.asdict(self))


@dataclasses.dataclass(frozen=True)
class Marks:
    """What an answer is worth, and why."""

    score: float
    """The proved cells less the others, as a share of the key, and at least 0. It is 1 only for
    exactly the key."""
    cells: dict[Cell, Verdict]
    """Each cell that was named. An unproved one may be right, but only by luck."""
    missed: list[Cell]
    error: Error | None = None
    """Why the answer could not be read. Its score is then 0."""

    @property
    def correct(self) -> bool:
        """Whether the answer is exactly the key."""
        return self.score == 1


@dataclasses.dataclass(frozen=True)
class Finding:
    """How one record's key compares with the right one."""

    index: int
    """The record's number, from 0."""
    task: Task | None
    """The puzzle with its right key, if the puzzle could be read and some layout fits it."""
    marks: Marks
    """Those of the record's own key. Their `error` is also that of a record with no task."""


def task_of(position: PositionLike, mines: int | None = None, *, ask: Ask = "mines") -> Task:
    """Make the task of any position. `ask` is for its sure `mines`, or for its `safe` cells."""
    _check_ask(ask)
    seen = Position(position, mines)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", SweepkitWarning)  # It would ask for a count, to give odds.
        solution = solve(seen)
    if solution.partial:
        raise error("task-too-hard")
    rows = seen.to_text().splitlines()[-seen.rows :]
    covered = [
        (row, col) for row, line in enumerate(rows) for col, cell in enumerate(line) if cell in "?F"
    ]
    safe, sure = set(solution.safe), set(solution.sure_mines)
    prompt = _PROMPT.format(
        rows=seen.rows,
        cols=seen.cols,
        symbols="".join(words for symbol, words in _SYMBOLS.items() if symbol in "".join(rows)),
        count="The number of mines is not known."
        if seen.mines is None
        else f"The number of mines in the whole grid is {seen.mines}.",
        grid="\n".join(" ".join(row) for row in rows),
        wanted="a mine" if ask == "mines" else "free of a mine",
    )
    key = [cell for cell in covered if cell in (sure if ask == "mines" else safe)]
    undecided = [cell for cell in covered if cell not in safe and cell not in sure]
    return Task(prompt, rows, seen.mines, ask, key, undecided)


def make(level: str | None = None, *, ask: Ask = "mines", **options: Any) -> list[Task]:
    """Make tasks of `sweepkit.puzzle`'s puzzles. A seed gives the same ones on every machine.

    `options` are that function's, such as `rows`, `cols`, `difficulty`, `count`, `seed`, `first`,
    `no_count` and `pattern`.
    """
    _check_ask(ask)
    return [
        dataclasses.replace(
            task_of("\n".join(made["position"]) + "\n", made["mines"], ask=ask),
            difficulty=made["difficulty"],
            seed=made["seed"],
            index=made["index"],
        )
        for made in puzzle(level, **options)
    ]


def score(task: Task, answer: str, *, origin: int = 0) -> Marks:
    """Mark a model's whole reply. `origin` is 1 if it counts rows and columns from 1.

    The answer is the list after the last `Answer:`, `<answer>` or a LaTeX box, or else the reply's
    last list. A cell is `(1, 2)`, `[1, 2]` or `row 1, column 2`.
    """
    origin = _arguments.whole("origin", origin, 0, 1)
    text = _arguments.text("answer", answer)
    try:
        named = [(row - origin, col - origin) for row, col in _answers.cells_in(text)]
    except Error as fault:
        return Marks(0.0, {}, list(task.key), fault)
    verdicts: dict[Cell, Verdict] = dict.fromkeys(task.undecided, "unproved")
    verdicts.update(dict.fromkeys(task.key, "proved"))
    cells = {cell: verdicts.get(cell, "wrong") for cell in named}
    missed = [cell for cell in task.key if cell not in cells]
    proved = len(task.key) - len(missed)
    share = (2 * proved - len(cells)) / len(task.key) if task.key else not cells
    return Marks(max(0.0, float(share)), cells, missed)


def audit(
    records: _arguments.FilePath | Iterable[Any],
    *,
    ask: Ask = "mines",
    origin: int = 0,
    puzzle_field: str | None = None,
    key_field: str | None = None,
    count_field: str = "mine_count",
) -> list[Finding]:
    """Check each key of a JSON, JSON Lines or CSV file, or of some dicts.

    A puzzle is rows or a prompt with one grid in it, in which -1, -2, X or ? is a covered cell.
    Its field is `puzzle_field`, or else the first of position, grid, board, puzzle, question and
    prompt. The key's is `key_field`, or else key, answer, solution or target. A name such as
    `meta.grid` leads into a field. The mine count is used where a record has `count_field`.
    """
    _check_ask(ask)
    origin = _arguments.whole("origin", origin, 0, 1)
    if isinstance(records, (str, os.PathLike)):
        records = _task_files.records_in(Path(records))
    puzzle_fields = [puzzle_field] if puzzle_field else _PUZZLE_FIELDS
    key_fields = [key_field] if key_field else _KEY_FIELDS
    findings = []
    for index, record in enumerate(_arguments.items("records", records, "a file or dicts")):
        task = None
        try:
            if isinstance(record, Error):
                raise record
            grid = _task_files.field_of(record, puzzle_fields, "puzzle_field")
            task = task_of(_task_files.position_of(grid, _count_in(record, count_field)), ask=ask)
            key = _task_files.field_of(record, key_fields, "key_field")
            marks = score(task, f"Answer: {key}", origin=origin)
        except Error as fault:
            marks = Marks(0.0, {}, [], fault)
        findings.append(Finding(index, task, marks))
    return findings


def _count_in(record: Any, field: str) -> Any:
    try:
        count = _task_files.field_of(record, [field], "count_field")
    except Error:
        return None
    # A CSV has only text.
    return (int(count) if count.isdecimal() else count or None) if isinstance(count, str) else count


def _check_ask(ask: object) -> None:
    if ask not in ("mines", "safe"):
        raise _arguments.wrong_value("ask", ask, "mines or safe")
