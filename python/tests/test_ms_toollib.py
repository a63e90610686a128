"""Differential tests against the ms-toollib package, as a black box."""

import os
import random
from pathlib import Path

import ms_toollib
import pytest

import sweepkit

pytestmark = pytest.mark.slow

# sweepkit's name for each figure that both define alike, and ms-toollib's.
REPLAY_FIGURES = {
    "bbbv": "bbbv",
    "openings": "op",
    "islands": "isl",
    "solved_bbbv": "bbbv_solved",
    "time_s": "rtime",
    "bbbv_per_s": "bbbv_s",
    "left": "left",
    "right": "right",
    "chord": "double",
    "cl": "cl",
    "ce": "ce",
    "ioe": "ioe",
    "correctness": "corr",
    "throughput": "thrp",
    "est_time_s": "etime",
    "qg": "qg",
    "path": "path",
}


def test_boards():
    chance = random.Random(1)
    for seed in range(600):
        rows, cols = (16, 30) if seed % 3 == 0 else (chance.randint(2, 20), chance.randint(2, 30))
        mines = chance.randint(1, max(rows * cols // 3, 1))
        (board,) = sweepkit.generate(rows=rows, cols=cols, mines=mines, seed=seed)
        theirs = ms_toollib.Board(sweepkit.hints(board))
        assert (board.bbbv, board.openings, board.islands) == (theirs.bbbv, theirs.op, theirs.isl)
        assert (board.zini, board.human_zini) == (theirs.zini, theirs.hzini)


def test_their_boards_are_read_as_they_are():
    for _ in range(50):
        theirs = ms_toollib.laymine(16, 30, 99, 0, 0)
        assert sweepkit.hints(theirs) == theirs
        assert sweepkit.bbbv(theirs) == ms_toollib.cal_bbbv(theirs)


def test_probabilities():
    chance = random.Random(2)
    for board in sweepkit.generate("expert", count=40, seed=2, start=(8, 15), start_rule="opening"):
        game = sweepkit.Game(board)
        game.left(8, 15)
        for _ in range(chance.randint(0, 12)):
            for cell in sweepkit.solve(game).safe:
                game.left(*cell)
        view = [[10 if cell < 0 else cell for cell in row] for row in sweepkit.Position(game).cells]
        theirs, _ = ms_toollib.cal_probability_onboard(view, 99)
        for our_row, their_row in zip(sweepkit.solve(view, 99).probabilities, theirs, strict=True):
            for ours, their_chance in zip(our_row, their_row, strict=True):
                assert ours is None or abs(ours - their_chance) < 1e-6


def assert_same_figures(replay, video):
    video.parse()
    video.analyse()
    video.current_time = 1e8
    for ours, theirs in REPLAY_FIGURES.items():
        assert getattr(replay, ours) == pytest.approx(getattr(video, theirs), rel=1e-6), ours


def test_a_replay(replay):
    assert_same_figures(replay, ms_toollib.EvfVideo("", list(replay.to_bytes("evf"))))


def test_public_replays():
    folder = Path(os.environ.get("SWEEPKIT_TEST_DATA", "absent")) / "replays"
    if not folder.is_dir():
        pytest.skip("the public replays are not part of sweepkit")
    readers = {
        ".avf": ms_toollib.AvfVideo,
        ".rmv": ms_toollib.RmvVideo,
        ".evf": ms_toollib.EvfVideo,
    }
    paths = [path for path in folder.glob("*expert*") if path.suffix in readers]
    assert len(paths) >= 8
    for path in paths:
        assert_same_figures(sweepkit.read(path), readers[path.suffix](str(path)))
