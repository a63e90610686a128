"""Tasks for language models."""

import csv
import doctest
import itertools
import json

import numpy
import pytest
from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Minisat22

import sweepkit
from sweepkit import tasks

pytestmark = pytest.mark.filterwarnings("error")

# Both have a mine at 0,3. The first has mines at 0,5 and 0,7 too, and the second at one of them.
TASK = tasks.task_of("0?1?2?2?")
TOSS = tasks.task_of("0?1???1?")


def decided_by_sat(prompt, count):
    """Gives the sure mines and the safe cells, from the grid as the prompt shows it."""
    rows = [line.split() for line in prompt.split("\n\n")[1].splitlines()]
    cells = {(r, c): cell for r, row in enumerate(rows) for c, cell in enumerate(row)}
    pool = IDPool()
    mine = {cell: pool.id(cell) for cell in cells}
    with Minisat22() as solver:

        def exactly(number, some):
            solver.append_formula(CardEnc.equals([mine[c] for c in some], number, vpool=pool))

        for (row, col), symbol in cells.items():
            if symbol != "?":
                solver.add_clause([mine[row, col] if symbol == "*" else -mine[row, col]])
            if symbol.isdigit():
                near = itertools.product(range(row - 1, row + 2), range(col - 1, col + 2))
                exactly(int(symbol), [cell for cell in near if cell in cells])
        if count is not None:
            assert f"is {count}." in prompt
            exactly(count, cells)
        assert solver.solve()
        covered = [cell for cell, symbol in cells.items() if symbol == "?"]
        return [[c for c in covered if not solver.solve([sign * mine[c]])] for sign in (-1, 1)]


@pytest.mark.parametrize(
    "how",
    [
        *(
            {"rows": 6, "cols": 7, "difficulty": some}
            for some in ("easy", "medium", "hard", "evil")
        ),
        {"rows": 8, "cols": 5, "no_count": True},
        {"pattern": "1-2-1"},
    ],
    ids=str,
)
def test_the_keys_are_a_sat_solvers(how):
    of_mines, of_safe = (tasks.make(count=8, seed=1, ask=ask, **how) for ask in ("mines", "safe"))
    for mines, safe in zip(of_mines, of_safe, strict=True):
        assert [mines.key, safe.key] == decided_by_sat(mines.prompt, mines.mine_count)
        assert tasks.score(mines, f"Answer: {mines.key}").correct
    assert tasks.make(count=2, seed=1, first=6, **how) == of_mines[6:]
    assert tasks.Task(**json.loads(of_mines[0].to_json())) == of_mines[0]


def test_the_keys_of_games_in_play_are_a_sat_solvers():
    data = sweepkit.dataset(rows=6, cols=6, mines=7, count=60, seed=2, best=False)
    undecided = 0
    for view, count in zip(data.positions, itertools.cycle([7, None])):
        task = tasks.task_of(view, count)
        mines, safe = decided_by_sat(task.prompt, count)
        assert (task.key, tasks.task_of(view, count, ask="safe").key) == (mines, safe)
        assert len(mines) + len(safe) + len(task.undecided) == numpy.sum(view < 0)
        undecided += len(task.undecided)
    assert undecided > 0


def test_each_cell_is_proved_unproved_or_wrong():
    marks = tasks.score(TOSS, "[(0, 3), (0, 5), (0, 1), (0, 0), (9, 9), (0, 3)]")
    verdicts = ["proved", "unproved", "wrong", "wrong", "wrong"]
    assert (list(marks.cells.values()), marks.score, marks.error) == (verdicts, 0, None)
    half = tasks.score(TASK, "(0, 3)")
    assert (half.score, half.correct, half.missed) == (1 / 3, False, [(0, 5), (0, 7)])
    nothing = tasks.task_of("?1?")
    scores = [tasks.score(nothing, text).score for text in ("[]", "Answer: none", "(0, 0)", "")]
    assert scores == [1, 1, 0, 0]


@pytest.mark.parametrize(
    "answer",
    [
        "[(0, 3), (0, 5), (0, 7)]",
        "(0,1) is safe, so [(0,3)] for now.\n\n**Final answer:** [[0, 3], [0,5], [0, 7],]",
        "<think>Answer: [(0, 1)]</think>The mines are (0, 3), (0, 5) and (0, 7).",
        "<answer>\n```json\n[\n  [0, 3],\n  [0, 5],\n  [0, 7]\n]\n```\n</answer> Not (0, 1).",
        r"$\boxed{\left[(0,3),\ (0,5),\ (0,7)\right]}$",
        "Answer:\n1. Row 0, Column 3\n2. row 0 col 5\n3. R0C7\n\nNote that (0, 1) is safe.",
        "The answer is (row=0, col=3), (row=0, col=5), (row=0, col=7)",
        "\u7b54\u6848\uff1a\uff080\uff0c3\uff09\u3001\uff080\uff0c5\uff09\u3001\uff080\uff0c7\uff09",
    ],
)
def test_an_answer_is_found_in_free_text(answer):
    assert tasks.score(TASK, answer).correct


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ("I cannot tell.", "answer-without-cells"),
        ("(0, 3) perhaps. Answer: who knows", "answer-without-cells"),
        ("Answer: [(0, 3), (0, 2 + 3)]", "answer-with-broken-list"),
        ("[(0, x), (0, 3)]", "answer-with-broken-list"),
        ("Answer: [(0, 3), (0, 5), (0,", "answer-with-broken-list"),
        ("Answer: either [(0, 3)] or [(0, 5)]", "answer-with-several-lists"),
        ("[(0, " + "9" * 5000 + ")]", "answer-without-cells"),
        ("[( " * 100_000, "answer-without-cells"),
    ],
    ids=lambda value: value[:30],
)
def test_an_answer_that_cannot_be_read_scores_zero_and_says_why(answer, code):
    marks = tasks.score(TASK, answer)
    assert (marks.score, marks.cells, marks.error.code) == (0, {}, code)


def test_no_text_is_run(tmp_path):
    code = f"__import__('pathlib').Path({str(tmp_path / 'ran')!r}).touch()"
    assert tasks.score(TASK, f"Answer: {code}").error.code == "answer-without-cells"
    assert tasks.audit([{"grid": code, "answer": code}])[0].marks.error.code == "task-without-grid"
    assert list(tmp_path.iterdir()) == []


RECORDS = [
    {"prompt": "Find the mines in [[0, -2, 1, -2]], as in [(1, 2)].", "answer": "[]"},
    {"prompt": "The grid:\n0 X 1 X\n0 X X X\n\nList the mines.", "answer": "[(0, 3)]"},
    {"prompt": "0X1X", "answer": "[[0, 3]]"},
    {"prompt": "0X3", "answer": "[]"},
    {"prompt": "An example:\n1X\nYours:\nX1", "answer": "[]"},
    {"prompt": "1X", "answer": "a mine"},
]


@pytest.mark.parametrize(
    ("start", "between"), [("", ";"), ("sep=;\r\n", ";"), ("\n", "\t"), ("", ", ")]
)
def test_an_audit_reads_a_csv_as_spreadsheets_save_it(tmp_path, start, between):
    rows = [("question", "answer"), ('"0\xa0X 1 X"', '"[(0,3)]"'), ("", "")]
    (tmp_path / "a.csv").write_text(start + "\n".join(map(between.join, rows)), "utf-8")
    assert [found.marks.correct for found in tasks.audit(tmp_path / "a.csv")] == [True]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a.csv"])
def test_an_audit_finds_what_a_key_misses_and_what_it_cannot_prove(tmp_path, name):
    with (tmp_path / name).open("w", encoding="utf-8-sig", newline="") as file:
        if name == "a.csv":
            csv.writer(file).writerows([RECORDS[0], *(record.values() for record in RECORDS)])
        elif name == "a.json":
            json.dump(RECORDS, file, indent=1)
        else:
            file.writelines(json.dumps(record) + "\r\n" for record in RECORDS)
    missing, lucky, right, *faults = (found.marks for found in tasks.audit(tmp_path / name))
    assert (missing.missed, lucky.cells, right.correct) == ([(0, 3)], {(0, 3): "unproved"}, True)
    assert "0,2" in str(faults[0].error)
    assert [some.error.code for some in faults[1:]] == ["task-without-grid", "answer-without-cells"]


def test_an_audit_takes_other_fields_and_our_own_tasks(tmp_path):
    record = {"meta": json.dumps({"cells": [["1", "X", "X"]], "n": 2}), "mines": [[1, 2], [1, 3]]}
    fields = {"puzzle_field": "meta.cells", "key_field": "mines", "count_field": "meta.n"}
    assert tasks.audit([record], origin=1, **fields)[0].marks.correct
    assert "puzzle_field" in str(tasks.audit([record])[0].marks.error)
    made = tasks.make(count=2, seed=3) + tasks.make(pattern="1-2-1", count=8, seed=1)
    (tmp_path / "a.jsonl").write_text("\n".join(task.to_json() for task in made) + "\n{oops\n")
    *good, bad = tasks.audit(tmp_path / "a.jsonl")
    assert [found.marks.correct for found in good] == [True] * 10
    assert (bad.index, bad.marks.error.code) == (10, "task-not-readable")


def test_the_modules_own_example():
    assert doctest.testmod(tasks) == (0, 3)
