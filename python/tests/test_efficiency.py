"""The fewest clicks from a moment, prices and the efficient player, from Python and the program."""

import json
import pickle
from collections import Counter

import pytest

import sweepkit


@pytest.fixture
def replay(examples):
    return examples / "replays" / "simulated.rawvf"


def test_every_way_to_a_moment_gives_one_plan(program, replay):
    clicks = sweepkit.stats(replay, ["time_s", "action", "row", "col", "clicks_left"], events=True)
    game = sweepkit.Game(sweepkit.read(replay))
    recorder = sweepkit.Recorder(game.board)
    buttons = {"left": "left", "flag": "right", "chord": "middle"}
    for click in clicks[:30]:
        game.play(click["action"], click["row"], click["col"])
        for way in ("press", "release"):
            kind = f"{buttons[click['action']]}_{way}"
            recorder.step(kind, 16 * click["col"], 16 * click["row"], click["time_s"])
    plan = sweepkit.clicks(replay, at=click["time_s"])
    assert (plan.clicks, plan.proved) == (click["clicks_left"], True)
    assert sweepkit.clicks(game) == sweepkit.clicks(recorder) == plan
    assert pickle.loads(pickle.dumps(plan)).to_svg() == plan.to_svg()
    printed = program("clicks", replay, "--at", click["time_s"], "--format", "jsonl")
    assert json.loads(printed)["plan"] == [move._asdict() for move in plan.plan]
    assert json.loads(printed)["extra_clicks"] is None
    with pytest.raises(sweepkit.Error, match="whole game"):
        plan.to_link()
    with pytest.raises(sweepkit.Error, match="replay"):
        sweepkit.clicks(game.board, at=1)


def test_the_costs_add_up_for_the_review_and_the_coach(replay):
    clicks = sweepkit.stats(replay, ["cost", "waste", "ioe_in_reach"], events=True)
    (figures,) = sweepkit.stats(replay, ["extra_clicks", "ioe"])
    assert sum(click["cost"] for click in clicks) == figures["extra_clicks"]
    assert clicks[-1]["ioe_in_reach"] == pytest.approx(figures["ioe"])
    by_waste = Counter()
    for click in clicks:
        by_waste[click["waste"]] += click["cost"]
    lost = sweepkit.coach(replay, goal="efficiency")["clicks_lost"]
    assert +by_waste == +Counter({some["waste"]: some["clicks"] for some in lost})

    (record,) = sweepkit.review(replay)
    assert len(record["dear_clicks"]) == 3
    for dear in record["dear_clicks"]:
        assert dear["better_cost"] < dear["cost"]
        assert f"At {dear['time_s']:g} s" in record["story"]
        best = sweepkit.solve(replay, at=dear["time_s"] - 0.001, goal="efficiency")
        if dear["better_flags"] == 0:
            assert (best.action, *best.best) == tuple(dear["better"].values())
        else:
            assert best.action == "flag"


@pytest.mark.parametrize(
    ("rows", "mines", "action", "cells", "code"),
    [
        ("1?\n??\n", 1, "left", [(0, 1), (1, 0), (1, 1)], "best-is-due-anyway"),
        ("01?F\n", 1, "flag", [(0, 3)], "best-is-unflag"),
        ("?????\n??1F1\n11111\n00000\n", 2, "chord", [(1, 2)], "best-is-planned"),
        (
            "?????\n?????\n12F??\n011??\n001??\n001??\n",
            6,
            "chord",
            [(3, 2)],
            "best-wastes-little",
        ),
    ],
)
def test_the_efficient_move_has_its_action(rows, mines, action, cells, code):
    solution = sweepkit.solve(rows, mines=mines, goal="efficiency")
    assert (solution.action, solution.reason["code"]) == (action, code)
    assert solution.best in cells
    assert pickle.loads(pickle.dumps(solution)).to_json() == solution.to_json()
    if action == "chord":
        assert sweepkit.solve(rows, mines=mines, no_flags=True).action == "left"


def test_runs_for_efficiency_add_up():
    def run(first, count, **more):
        return sweepkit.play("beginner", seed=3, first=first, count=count, **more)

    whole = run(0, 20, goal="efficiency")
    parts = run(0, 8, goal="efficiency") + pickle.loads(pickle.dumps(run(8, 12, goal="efficiency")))
    assert parts == whole
    assert parts.ioe_low < parts.ioe == pytest.approx(sum(whole.ioes) / whole.wins)
    assert run(0, 8).ioe is None
    with pytest.raises(sweepkit.Error):
        run(0, 8) + run(8, 12, goal="efficiency")
