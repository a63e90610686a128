"""What users have stored opens in every later release.

tests/stored has a file of each format version, named after the commit that brought that version.
Never change one of those files, or of the bytes below. A new version gets a new file.
"""

import io
import pickle
from pathlib import Path

import pytest
from PIL import Image

import sweepkit

STORED = Path(__file__).parents[2] / "tests/stored"


def unpickled(name):
    return pickle.loads((STORED / name).read_bytes())


def test_a_stored_pickle_opens():
    stored = bytes.fromhex(
        "8004955f000000000000008c0873776565706b6974948c05426f6172649493942981944b024b024310010000"
        "000000000000000000000000009487946268008c08506f736974696f6e949394298194284b014b034b014afe"
        "ffffff4b014affffffff879474946286942e"
    )
    board, position = pickle.loads(stored)
    assert (board, position) == (sweepkit.Board("*.\n.."), sweepkit.Position("F1?", 1))


def test_a_stored_pickle_keeps_its_doubts():
    stored = bytes.fromhex(
        "80049544000000000000008c0873776565706b6974948c08506f736974696f6e949394298194284b014b034b"
        "014afeffffff4b014affffffff87944b004b028694859428898889897494887494622e"
    )
    assert pickle.loads(stored).to_text() == "# in doubt: top 0,2 count\nF1?\n"


def test_a_stored_environment_plays_on():
    from sweepkit.gym import MinesweeperEnv

    stored, fresh = unpickled("environment-39c0106.pickle"), MinesweeperEnv()
    fresh.reset(seed=5, options={"board": 1})
    fresh.step(80)
    assert stored.step(0)[0].tolist() == fresh.step(0)[0].tolist()
    assert stored.reset()[0].tolist() == fresh.reset()[0].tolist()


def test_the_first_pickles():
    stored = unpickled("results-d832fb6.pickle")
    assert stored["board"] == stored["replay"].board == sweepkit.read(STORED / "game.evf").board
    assert (stored["boards"].seed, len(stored["boards"])) == (5, 2)
    assert (stored["replay"].player, stored["replay"].time_s) == ("Simulated 玩家", 24.9)
    game = stored["game"]
    assert (game.status, game.score.cl, len(game.moves)) == ("playing", 3, 3)
    plan = stored["plan"]
    assert (plan.clicks, plan.proved, sweepkit.Board(plan.to_link())) == (5, True, plan.board)
    assert stored["solution"] == sweepkit.solve("F1?1????", 2)
    assert stored["solution"].to_svg() == sweepkit.solve("F1?1????", 2).to_svg()
    assert (stored["error"].line, stored["error"].column, stored["late"].boards) == (2, 1, [])
    assert stored["tuples"][3] == sweepkit.Move("left", 0, 0)
    request = {"seed": 1, "bbbv": (10, None), "start": (0, 0)}
    more = sweepkit.sample("beginner", first=50, count=50, **request)
    whole = sweepkit.sample("beginner", count=100, **request)
    assert (stored["sample"] + more).to_text() == whole.to_text()


def test_the_pickles_of_reasons_best_moves_tails_and_games():
    stored = unpickled("results-56ddf88.pickle")
    explained = sweepkit.solve("?F?\n121\n", 2, explain=True)
    assert [step.code for step in stored["explained"].steps] == [s.code for s in explained.steps]
    assert stored["explained"].steps[0].text in stored["explained"].to_terminal()
    assert (stored["best"].best, stored["best"].runners_up[0].cell) == ((3, 0), (0, 3))
    assert "wins exactly 66.67%" in stored["best"].to_terminal()
    assert '"chains":2' in stored["tails"].to_text("json")
    assert (stored["exact"].histogram, stored["exact"].sd) == (
        {1: 4, 3: 4, 8: 1},
        pytest.approx(2.108185),
    )
    assert "wins      17" in stored["games"].to_text()


def test_a_pickled_screenshot():
    """Commit bf7edab changed what `position` covers, and kept the same members."""
    shot = unpickled("screenshot-f8cf3cc.pickle")
    assert shot.to_text().startswith("???????102??????\n??????1102F2?FF1\n")
    drawn = Image.open(io.BytesIO(shot.overlay(sweepkit.solve(shot.position))))
    assert drawn.width > shot.box[2]


def test_a_pickled_board_with_its_start():
    assert unpickled("start-62c2114.pickle").start == (4, 4)


@pytest.mark.filterwarnings("ignore:.*how its names are encoded")
def test_stored_replays():
    plain, scaled = sweepkit.read_all(STORED / "games.evfs")
    assert (plain.cell_size, scaled.cell_size) == (16, 24)
    for name, path in [
        ("plain.rawvf", 1870.59468),
        ("game.evf", 1870.59468),
        ("source-pixels-f172ef9.rawvf", 1984.71549),
    ]:
        game = sweepkit.read(STORED / name)
        assert (game.bbbv, game.time_s, game.cl, game.path) == (55, 24.9, 67, pytest.approx(path))


def test_the_facts_of_a_stored_rawvf():
    due = {
        "player": "Ada",
        "country": "GB",
        "race_id": "spring",
        "unique_id": "ada-1",
        "device_id": "d1",
        "fair": True,
        "official": False,
        "end_time": "2024-05-17T20:15:01.000000Z",
    }
    assert sweepkit.stats(STORED / "facts-ae0a3e2.rawvf", list(due)) == [due]
