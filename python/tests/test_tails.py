"""Rare boards, the tails and exact counts."""

import json
import math
import pickle
import subprocess

import pytest

import sweepkit

SMALL = {"rows": 4, "cols": 5, "mines": 4}
FLAGS = ("--rows=4", "--cols=5", "--mines=4")


def test_a_walk_gives_the_command_lines_board_and_its_rarity(program):
    (board,) = sweepkit.generate("expert", seed=1, bbbv=60, method="walk")
    assert board.to_link() + "\n" == program(
        "generate", "--level=expert", "--seed=1", "--3bv=60", "--method=walk", "--to=link"
    )
    assert board.bbbv == 60
    assert 1e12 < board.rarity < 1e13
    assert board.bbbv_percentile == pytest.approx(100 / board.rarity)


@pytest.mark.parametrize("flag", ["tails", "exact"])
def test_results_are_the_command_lines_and_pickle(program, flag):
    more = {"seed": 1, "chains": 2} if flag == "tails" else {}
    result = sweepkit.sample(**SMALL, **more, **{flag: True})
    assert pickle.loads(pickle.dumps(result)) == result
    flags = (*FLAGS, f"--{flag}", *(f"--{name}={value}" for name, value in more.items()))
    for format in ("table", "csv", "json"):
        assert result.to_text(format) == program("sample", *flags, "--format", format)
    assert result.to_svg() == program("sample", *flags, "--to=svg")


def test_the_tails_are_near_the_exact_count():
    exact = sweepkit.sample(**SMALL, exact=True)
    assert (exact.exact, exact.count) == (True, math.comb(20, 4))
    tails = sweepkit.sample(**SMALL, tails=True, seed=2, chains=2)
    due = {bbbv: math.log10(layouts / exact.count) for bbbv, layouts in exact.histogram.items()}
    assert tails.log10_probability == pytest.approx(due, abs=0.03)
    assert json.loads(tails.to_text("json"))["log10_error"].keys() == set(map(str, due))
    with pytest.raises(sweepkit.Error):
        exact + sweepkit.sample(**SMALL, seed=0, first=exact.count, count=1)


def test_what_is_out_of_reach_names_the_way_there(program):
    with pytest.raises(sweepkit.Error, match=r"5\.6e104 layouts.*; tails estimates"):
        sweepkit.sample("expert", exact=True)
    with pytest.raises(sweepkit.Error, match="either tails or no_guess"):
        sweepkit.sample("expert", tails=True, no_guess=True)
    with pytest.raises(sweepkit.TimeLimit, match='method="walk"'):
        sweepkit.generate("expert", bbbv=60, time_limit=0.01)
    with pytest.raises(subprocess.CalledProcessError) as ended:
        program("generate", "--level=expert", "--3bv=60", "--time-limit=1")
    note, last = ended.value.stderr.decode().splitlines()[-2:]
    assert "so expect a board in" in note
    assert "--method walk" in note
    assert "--method walk" in last
