"""The switch from ms-toollib: a site's upload handler, and the files that are written for it."""

import datetime
import math
import os
import random
import runpy
import sys
from pathlib import Path

import ms_toollib
import pytest
from players import Player

import sweepkit

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[2]
handle_upload = runpy.run_path(ROOT / "examples/upload_handler.py")["handle_upload"]
READERS = {
    "avf": ms_toollib.AvfVideo,
    "evf": ms_toollib.EvfVideo,
    "mvf": ms_toollib.MvfVideo,
    "rmv": ms_toollib.RmvVideo,
}

# docs/ms-toollib.md has the reason for each.
ON_PURPOSE = {
    "arbiter-beginner-question-marks.avf": {"dce", "flags", "mode", "state"},
    "arbiter-beginner-wrong-header-time.avf": {"state"},
    "clone-097-expert-1.mvf": {"time_ms", "end_time"},
    "converted-v0-beginner-preflags.evf": {"end_time"},
}


def played(video):
    video.parse()
    video.analyse()
    video.current_time = 1e8
    return video


def their_row(kind, content):
    video = played(READERS[kind]("", list(content)))
    size = (video.row, video.column, video.mine_num)
    names = {"player": "player_identifier", "chord": "double", "flags": "flag", "openings": "op"}
    names |= {"islands": "isl", "time_ms": "rtime_ms"}
    same = ["end_time", "left", "right", "lce", "rce", "dce", "path", "bbbv"]
    names |= {name: name for name in same + [f"cell{hint}" for hint in range(9)]}
    row = {ours: getattr(video, theirs) for ours, theirs in names.items()}
    ranks_luck = video.level < 6 or size == (8, 8, 40)
    if ranks_luck:
        video.analyse_for_features(["pluck"])
        video.current_time = 1e8
    pluck = video.pluck if ranks_luck else None
    return row | {
        "format": kind,
        "level": "bie"[video.level - 3] if video.level < 6 else "c{}_{}_{}".format(*size),
        "mode": "12" if (video.mode, video.flag) == (0, 0) else f"{video.mode:02}",
        "race_ids": video.race_identifier.split(",") if video.race_identifier else [],
        "pluck": math.inf if pluck == sys.float_info.max else pluck,
        "state": {0: "official", 1: "frozen", 3: "review"}[video.is_valid()],
    }


def differences(kind, content):
    ours, theirs = handle_upload(content), their_row(kind, content)
    assert set(ours) == {*theirs, "reason", "suspicion", "game_id", "board_id"}
    end = datetime.datetime.fromisoformat(ours["end_time"].removesuffix("Z"))
    ours["end_time"] = (end - datetime.datetime(1970, 1, 1)) // datetime.timedelta(microseconds=1)
    return {
        name
        for name, value in theirs.items()
        if ours[name] != (pytest.approx(value, abs=1e-6) if isinstance(value, float) else value)
    }


def test_the_handler_on_every_public_replay_that_both_read():
    folder = Path(os.environ.get("SWEEPKIT_TEST_DATA", "absent")) / "replays"
    if not folder.is_dir():
        pytest.skip("the public replays are not part of sweepkit")
    paths = [path for path in folder.iterdir() if path.suffix[1:] in READERS]
    paths = [path for path in paths if path.suffix != ".mvf" or "097" in path.name]
    assert len(paths) >= 29
    found = {path.name: differences(path.suffix[1:], path.read_bytes()) for path in paths}
    assert {name: some for name, some in found.items() if some} == ON_PURPOSE


def recorded_game(seed):
    """A player who sees the mines clicks in any order, and now and then loses."""
    chance = random.Random(seed)
    level = chance.choice(["classic-beginner", "intermediate"])
    (board,) = sweepkit.generate(level, seed=seed)
    hints = sweepkit.hints(board)
    recorder = sweepkit.Recorder(board, cell_size=chance.choice([16, 24]) if seed else 16)
    recorder.set_facts(player="测试", program="元3.3.1", race_id="a,b", fair=True)
    recorder.set_facts(mode=chance.choice([0, 0, 5, 7]), start_time="2024-05-17T20:15:00.25Z")
    size, cells = (
        recorder.replay().cell_size,
        [(r, c) for r in range(board.rows) for c in range(board.cols)],
    )
    chance.shuffle(cells)
    time_s, moves, flags = 0.0, chance.choice([0, 12]), chance.random() < 0.5
    for row, col in cells:
        mine = hints[row][col] < 0
        if mine and not (flags and recorder.status == "playing"):
            continue
        fatal = mine and chance.random() < 0.02
        for kind in ["mv"] * moves + (["rc", "rr"] if mine and not fatal else ["lc", "lr"]):
            time_s += chance.randint(0, 90) / 1000
            recorder.step(kind, col * size + chance.randrange(size), row * size + 3, time_s)
    return recorder.to_bytes(sign=lambda content: content[:32])


def is_suspect(game):
    return sweepkit.read(game).suspicion != []


def test_the_handler_on_recorded_games():
    games = [recorded_game(seed) for seed in range(24)]
    (board,) = sweepkit.generate("intermediate", seed=1, no_guess=True)
    games.append(Player().file(board))
    # The first player sees the mines, which ms-toollib does not mind.
    held = [their_row("evf", game)["state"] == "official" and is_suspect(game) for game in games]
    assert [differences("evf", game) for game in games] == [{"state"} if h else set() for h in held]
    assert any(held)
    assert {handle_upload(game)["state"] for game in games} == {"official", "frozen", "review"}


def test_their_rqp_stnb_and_rates():
    names = {"toollib_rqp": "rqp", "toollib_stnb": "stnb", "chord_per_s": "double_s"}
    names |= {f"{count}_per_s": f"{count}_s" for count in ("left", "right", "cl", "ce")}
    names["flags_per_s"] = "flag_s"
    for game in map(recorded_game, range(8)):
        video, replay = played(ms_toollib.EvfVideo("", list(game))), sweepkit.read(game)
        for ours, theirs in names.items():
            assert replay.figure(ours) == pytest.approx(getattr(video, theirs)), ours


GESTURES = [
    *("lc lr", "lc lr", "rc rr", "rc rr", "mc mr", "sc lr", "mv", "lc rc lr rr", "rc lc rr lr"),
    *("rc lc lr lc lr rr", "lc", "lr", "rc", "rr", "mr", "mt"),
]


def random_rawvf(seed):
    """Any gestures and stray buttons, on and off the board, under any rules."""
    chance = random.Random(seed)
    rows, cols = chance.randint(2, 7), chance.randint(2, 7)
    (board,) = sweepkit.generate(
        rows=rows, cols=cols, mines=chance.randint(1, max(rows * cols // 6, 1)), seed=seed
    )
    hints = sweepkit.hints(board)
    safe = [(row, col) for row in range(rows) for col in range(cols) if hints[row][col] >= 0]
    lines = [f"Program: {chance.choice(['Other', 'LlamaSweeper'])}", f"Width: {cols}"]
    lines += [f"Height: {rows}", f"Marks: {chance.choice(['On', 'Off'])}", "Board:"]
    lines += ["".join("*" if hint < 0 else "0" for hint in row) for row in hints] + ["Events:"]
    gestures = chance.choices(GESTURES[: chance.choice([5, 10, 16])], k=chance.randint(0, 70))
    # ms-toollib has rules of its own until the first opening, so half the games begin with one.
    opens = seed % 2 == 0
    time_ms = 0
    for number, gesture in enumerate(["lc lr"] * opens + gestures):
        row, col = chance.choice(safe)
        if number >= opens and chance.random() < 0.2:
            row, col = chance.randint(-1, rows), chance.randint(-1, cols)
        for kind in gesture.split():
            lines.append(f"{time_ms / 1000:.3f} {kind} ({col * 16 + 5} {row * 16 + 7})")
            time_ms += chance.randint(0, 400)
    return "\n".join(lines) + "\n"


def test_random_games_are_read_once_converted():
    won = 0
    for seed in range(1500):
        replay = sweepkit.read(random_rawvf(seed))
        video = played(ms_toollib.EvfVideo("", list(replay.to_bytes("evf"))))
        if seed % 2 == 0:
            assert video.is_completed == replay.won, seed
            assert (video.lce, video.dce, video.left) == (replay.lce, replay.dce, replay.left), seed
            assert not replay.won or video.rtime == pytest.approx(replay.time_s), seed
            won += replay.won
    assert won > 100


@pytest.mark.parametrize(
    "name",
    [
        *("first-is-middle", "middle-off-board", "question-marks"),
        *("opening-lifts-flag", "late-first-click"),
    ],
)
def test_games_that_need_respelling_are_won(name):
    replay = sweepkit.read(ROOT / f"tests/replays/{name}.rawvf")
    video = played(ms_toollib.EvfVideo("", list(replay.to_bytes("evf"))))
    assert (video.is_completed, video.rtime, video.right) == (True, replay.time_s, replay.right)
