"""Each call gives what the command line does."""

import copy
import dataclasses
import json
import pickle

import numpy as np
import pandas as pd
import pytest

import sweepkit
from sweepkit import Board, Game, Position


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_stats(program, examples):
    folders = [examples / "boards", examples / "replays"]
    rows = sweepkit.stats(folders)
    assert rows == records(program("stats", *folders, "--format", "jsonl"))
    frame = pd.DataFrame(rows)
    assert frame["bbbv"].dtype == np.int64
    assert frame["time_s"].count() == 1
    clicks = sweepkit.stats(folders[1], events=True)
    assert clicks == records(program("stats", folders[1], "--events", "--format", "jsonl"))


def test_stats_of_what_is_in_memory(replay):
    mixed = [replay, Board("*.."), [[0, 1]], np.ones((1, 1)), b"..\n"]
    assert sweepkit.stats(mixed, ["source", "bbbv", "won"]) == [
        {"source": None, "bbbv": replay.bbbv, "won": True},
        {"source": None, "bbbv": 1, "won": None},
        {"source": None, "bbbv": 1, "won": None},
        {"source": None, "bbbv": 0, "won": None},
        {"source": "<bytes>", "bbbv": 1, "won": None},
    ]
    assert sweepkit.stats([[0, 1]], "plan") == [{"plan": [{"action": "left", "row": 0, "col": 0}]}]
    assert len(sweepkit.stats(np.zeros((3, 2, 2)))) == 3


def test_a_bad_file_is_raised_or_handed_over():
    sources = [b"*.\n", b"2 2\n1 0\n", b"..\n"]
    with pytest.raises(sweepkit.Error, match="a row is missing"):
        sweepkit.stats(sources)
    errors = []
    assert sweepkit.stats(sources, "mines", on_error=errors.append) == [{"mines": 1}, {"mines": 0}]
    assert [error.line for error in errors] == [3]


def test_a_replay_has_each_default_field_as_an_attribute(replay, examples):
    (record,) = sweepkit.stats(examples / "replays")
    del record["source"]
    assert {name: getattr(replay, name) for name in record} == record
    assert replay.events[0].kind in ("move", "left_press")
    assert sweepkit.Replay(replay.to_bytes("evf")).ioe == replay.ioe
    assert Board(replay) == replay.board


def test_convert_and_show(program, examples, replay, tmp_path):
    path = examples / "boards/underscore.txt"
    assert sweepkit.convert(path, hints=True).decode() == program("hints", path)
    assert sweepkit.convert(sweepkit.read_all(path), "uva").decode() == program(
        "convert", path, "--to", "uva"
    )
    assert len(sweepkit.read_all(sweepkit.convert([replay, replay], "evfs"))) == 2
    assert sweepkit.read(path).to_terminal() == program("show", path)
    program("show", examples / "replays", "-o", tmp_path / "game.svg")
    assert replay.to_svg() == (tmp_path / "game.svg").read_text()


@pytest.mark.parametrize(
    ("arguments", "flags"),
    [
        ({}, ""),
        ({"first": 7, "bbbv": (None, 60)}, "--first 7 --3bv ..60"),
        ({"bbbv": range(70, 72), "start": (1, 2)}, "--3bv 70..71 --start 1,2"),
        (
            {"efficiency": (150.5, None), "start_rule": "opening"},
            "--efficiency 150.5.. --start-rule opening",
        ),
        ({"no_guess": True, "start": (0, 0)}, "--no-guess --start 0,0"),
        ({"no_guess": True, "method": "repair"}, "--no-guess --method repair"),
    ],
)
def test_generate_and_sample(program, arguments, flags):
    order = f"--level intermediate --seed {2**64 - 1} --count 20 {flags}".split()
    boards = sweepkit.generate("intermediate", seed=2**64 - 1, count=20, **arguments)
    assert boards == sweepkit.read_all(program("generate", *order))
    sample = sweepkit.sample("intermediate", seed=2**64 - 1, count=20, **arguments)
    text = program("sample", *order, "--format", "json")
    assert sample.to_text("json") == text
    for name in ("count", "seed", "mean", "sd", "min", "max"):
        assert getattr(sample, name) == json.loads(text)[name]


def test_boards_tell_their_seed_and_start():
    boards = sweepkit.generate("expert", no_guess=True)
    assert boards.start == (8, 15)
    assert sweepkit.is_no_guess(boards[0], boards.start)
    assert sweepkit.generate("expert", no_guess=True, seed=boards.seed) == boards
    with pytest.raises(sweepkit.TimeLimit) as caught:
        sweepkit.generate("expert", bbbv=20, time_limit=0.01)
    assert caught.value.boards == []


def test_samples_add_up_in_order_only():
    some, more = (sweepkit.sample("beginner", seed=1, first=first, count=500) for first in (0, 500))
    assert some + more == sweepkit.sample("beginner", seed=1, count=1e3)
    assert some.percentile(some.quantile(50)) >= 50
    with pytest.raises(sweepkit.Error, match="begins at board 1000"):
        more + some


def test_clicks(program, examples, replay):
    plan = sweepkit.clicks(examples / "replays/simulated.rawvf")
    (record,) = records(program("clicks", examples / "replays", "--format", "jsonl"))
    assert (plan.clicks, plan.proved, plan.cl) == (record["clicks"], True, replay.cl)
    assert [move._asdict() for move in plan.plan] == record["plan"]
    assert plan.to_link() + "\n" == program("clicks", examples / "replays", "--to", "link")
    game = Game(replay)
    assert all(game.play(*move).effective for move in plan.plan)
    assert (game.status, game.score.cl) == ("won", plan.clicks)


def test_solve(program, examples, replay):
    path = examples / "positions/beginner.mine"
    solution = sweepkit.solve(path)
    text = program("solve", path, "--format", "json")
    assert solution.to_json() == text
    assert solution.probabilities == json.loads(text)["probabilities"]
    assert solution.to_terminal() == program("solve", path)
    at = sweepkit.solve(replay, at=1).to_json()
    assert at == program("solve", examples / "replays", "--at", 1, "--format", "json")
    assert sweepkit.solve("F1?", 1, trust_flags=True).safe == [(0, 2)]
    with pytest.raises(sweepkit.Error, match="the hint 3 at 0,1"):
        sweepkit.solve("?3?", 1)
    with pytest.raises(sweepkit.TooHard):
        sweepkit.solve(path, memory_limit=1)


@pytest.mark.parametrize(
    "copied", [copy.deepcopy, dataclasses.replace, lambda some: pickle.loads(pickle.dumps(some))]
)
def test_a_solution_is_whole_before_its_lists_are_read(copied):
    solution = copied(sweepkit.solve("?10?1???", 3))
    assert solution == sweepkit.solve("?10?1???", 3)
    assert (solution.safe, solution.sure_mines) == ([(0, 3)], [(0, 0), (0, 5)])
    assert solution.probabilities == [[1, None, None, 0, None, 1, 0.5, 0.5]]
    assert solution.safe is solution.safe


def test_a_game_is_a_position():
    game = Game("..*.*")
    assert game.left(0, 0) == ("opened", True, [(0, 0), (0, 1)])
    assert game.flag(0, 3).effect == "flagged"
    assert game.cells == [["open", "open", "closed", "flag", "closed"]]
    forms = ("01?F?", ["01HFH"], [[0, 1, -1, -2, -1]], np.array([[0, 1, 10, 11, 12]]))
    assert {Position(form, 2) for form in forms} == {Position(game)}
    assert game.left(0, 2).effect == "exploded"
    assert game.status == "lost"
