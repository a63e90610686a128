"""Games that are not believable, and those that have been seen before."""

import functools
import hashlib
import json
import os
import runpy
from pathlib import Path

import numpy
import pytest
from players import Player, jittering, jumping, rewritten, straight, touching

import sweepkit

pytestmark = pytest.mark.filterwarnings("ignore:.*(does not keep|does not say)")

DATA = Path(os.environ.get("SWEEPKIT_TEST_DATA", "absent"))
needs_data = pytest.mark.skipif(
    not (DATA / "replays").is_dir(), reason="the public replays are not part of sweepkit"
)


@functools.cache
def board_of(seed=1, level="expert"):
    return sweepkit.generate(level, seed=seed, no_guess=True)[0]


@functools.cache
def honest_game():
    return Player().play(board_of())


def codes(replay):
    return {entry["code"] for entry in replay.suspicion}


@pytest.mark.parametrize(
    "player",
    [
        Player(),
        Player(pace_s=0.24),
        Player(path=touching, aim=0),
        Player(path=straight, aim=0, program="Minesweeper Online"),
        Player(knows="clicks", mode=10),
    ],
    ids=["mouse", "quick", "touch screen", "invented path", "guesses forgiven"],
)
def test_honest_play_has_no_entry(player):
    for seed in range(2):
        (board,) = sweepkit.generate("expert", seed=seed + 2, start=(0, 0))
        assert player.play(board, seed).suspicion == []


BOT = {"spread": 0, "aim": 0, "lag_s": 0}
FAST = {"fast-clicks", "fast-bbbv", "quick-reactions"}
CHEATS = {
    "a bot that jumps": (
        Player(jumping, 0.004, **BOT),
        {*FAST, "early-pointer", "even-timing", "pointer-jumps", "pointer-same-spot"},
    ),
    "a bot at a champion's pace": (
        Player(jumping, 0.2, **BOT),
        {"early-pointer", "even-timing", "pointer-jumps", "pointer-same-spot"},
    ),
    "a slow bot that jumps": (Player(jumping, 0.6), {"pointer-jumps"}),
    "a smoothed path": (Player(straight, 0.5), {"pointer-straight"}),
    "jitter": (Player(jittering, 0.5), {"pointer-zigzags"}),
    "a hand's path, to a beat": (Player(spread=0.1), {"even-timing"}),
    "a hand's path, to the middle of each cell": (Player(aim=0), {"pointer-same-spot"}),
    "a hand's path, too quick": (
        Player(pace_s=0.07, lag_s=0),
        {"fast-clicks", "quick-reactions", "early-pointer"},
    ),
    "one who sees the mines": (Player(knows="clicks"), {"luck"}),
    "one who flags them": (Player(knows="flags"), {"early-flags"}),
    "one who waits for each proof": (Player(knows="proofs", lag_s=0), {"early-pointer"}),
}


@pytest.mark.parametrize(("player", "due"), CHEATS.values(), ids=CHEATS)
def test_a_cheat_is_caught(player, due):
    game = player.play(board_of(3))
    assert codes(game) == due
    assert game.validity == "undecided"
    for entry in game.suspicion:
        assert (entry["figure"] < entry["honest"]) == (entry["code"] == "even-timing")
        times = [moment["time_s"] for moment in entry["moments"]]
        assert 0 <= times[0] <= times[-1] <= game.time_s
        assert "honest play stays" in entry["text"]


def test_the_figure_of_luck_is_the_pluck_and_its_limit_grows_with_the_board():
    limits = []
    for level in ("intermediate", "expert"):
        game = Player(knows="clicks").play(board_of(4, level))
        (entry,) = game.suspicion
        assert entry["figure"] == game.pluck
        limits.append(entry["honest"])
    assert limits == pytest.approx([4.15, 4.87], abs=0.01)


def test_the_handler_holds_a_suspect_game_for_a_moderator(examples):
    handle = runpy.run_path(str(examples / "upload_handler.py"))["handle_upload"]
    rows = [handle(rewritten(honest_game(), speed).to_bytes("evf")) for speed in (1, 4)]
    assert [row["state"] for row in rows] == ["official", "review"]
    assert rows[1]["reason"] == rows[1]["suspicion"][0]["text"]
    assert rows[0]["game_id"] == rows[1]["game_id"]


def test_a_game_that_cannot_be_checked_is_not_vouched_for():
    with pytest.warns(sweepkit.SweepkitWarning, match="too hard to check"):
        (row,) = sweepkit.stats(honest_game(), ["suspicion", "validity"], memory_limit=1)
    assert row == {"suspicion": None, "validity": "undecided"}


@needs_data
def test_no_real_game_has_an_entry():
    paths = [p for p in (DATA / "replays").iterdir() if p.suffix not in (".md", ".tsv")]
    rows = sweepkit.stats([*paths, DATA / "player.zip"], ["source", "suspicion"])
    assert len(rows) >= 190
    assert [row for row in rows if row["suspicion"] != []] == []


@needs_data
@pytest.mark.parametrize(("speed", "is_caught"), [(1, False), (1.2, False), (3, True), (5, True)])
def test_a_real_game_sped_up(speed, is_caught):
    real = sweepkit.read(DATA / "replays/vienna-v1-expert-utf8-name.rmv")
    game = rewritten(real, speed)
    assert (bool(game.suspicion), game.game_id) == (is_caught, real.game_id)


@needs_data
def test_real_games_have_one_id_in_every_format():
    def ids(*names):
        return {sweepkit.read(DATA / "replays" / name).game_id for name in names}

    assert len(ids("arbiter-beginner-1.avf", "arbiter-beginner-rev5-crlf.rawvf")) == 1
    assert (
        len(ids("vienna-v2-beginner-24px-preflags.rmv", "converted-v0-beginner-preflags.evf")) == 1
    )
    for path in (DATA / "replays").glob("*.[arm][vm][fv]"):
        game = sweepkit.read(path)
        converted = {sweepkit.read(game.to_bytes(to)).game_id for to in ("evf", "rawvf")}
        assert converted == {game.game_id}
    assert sweepkit.duplicates(DATA / "player.zip") == []


def test_the_ids_are_as_the_manual_defines_them_for_good(examples):
    def digest(text):
        return hashlib.sha1(text.encode()).hexdigest()[:32]

    assert sweepkit.Board("...\n..*").board_id == digest("*.\n..\n..\n")
    recorder = sweepkit.Recorder(sweepkit.Board("..*"))
    for time_s, kind, x in ((0, "lc", 20), (0, "lr", 20), (1, "rc", 40), (1, "rr", 40)):
        recorder.step(kind, x, 5, time_s)
    assert recorder.replay().game_id == digest("*\n.\n.\n1,0\n")
    game = sweepkit.read(examples / "lost.rawvf")
    assert (game.board_id, game.game_id) == (
        "fdd540026acb5880a6fe697e98b45e69",
        "50181cf0ece37ef776c90c00de930576",
    )


def test_a_board_has_one_id_however_it_is_turned():
    cells = numpy.array(board_of())
    turns = [numpy.rot90(some, turn) for some in (cells, cells.T) for turn in range(4)]
    assert {sweepkit.Board(some).board_id for some in turns} == {board_of().board_id}
    assert board_of(2).board_id != board_of().board_id


def test_duplicates_finds_stolen_games_and_boards_played_again(tmp_path, program):
    later = {"start_time": "2025-01-01T00:00:00Z"}
    small = board_of(1, "beginner")
    games = {
        "own.evf": honest_game(),
        "saved-again.rawvf": honest_game(),
        "a-stolen.evf": rewritten(honest_game(), 1.1, mirror=True, player="=Eve", **later),
        "known.evf": rewritten(Player(knows="clicks").play(board_of()), **later),
        "other.evf": Player().play(board_of(2, "intermediate")),
        "small.evf": Player().play(small),
        "small-by-chance.evf": rewritten(
            Player().play(sweepkit.Board(numpy.array(small))), player="Bo", **later
        ),
        "small-stolen.evf": rewritten(Player().play(small), player="Eve", **later),
    }
    for name, game in games.items():
        (tmp_path / name).write_bytes(game.to_bytes(name.split(".")[1]))
    found = sweepkit.duplicates(tmp_path)
    assert {Path(f["source"]).name: (f["kind"], Path(f["first_source"]).name) for f in found} == {
        "a-stolen.evf": ("same-game", "own.evf"),
        "known.evf": ("same-board", "own.evf"),
        "small-stolen.evf": ("same-game", "small.evf"),
    }
    assert json.loads(program("duplicates", tmp_path, "--format", "json")) == found
    assert ",'=Eve," in program("duplicates", tmp_path, "--format", "csv").replace('"', "")
    assert len(program("duplicates", tmp_path).splitlines()) == 4
