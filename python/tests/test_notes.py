"""What the command line remarks on reaches a program, and a bound is never given as exact."""

import logging
import warnings

import pytest

import sweepkit


def codes_of(work):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        work()
    assert all(warning.filename == __file__ for warning in caught)
    return [warning.message.code for warning in caught]


def test_remarks_are_warnings_at_the_callers_line(tmp_path, replay):
    (tmp_path / "a.txt").write_text("*.\n")
    (tmp_path / "readme.txt").write_text("The boards of our club.\n")
    hard = sweepkit.generate(rows=60, cols=60, mines=700, seed=1)[0]
    named = replay.to_bytes("rawvf").replace(replay.player.encode(), "Zoë".encode())
    signed = sweepkit.Recorder("*.").to_bytes(sign=lambda _: b"checksum")
    for work, codes in (
        (lambda: sweepkit.stats(tmp_path), ["about-file"]),
        (lambda: sweepkit.solve("?1?"), ["odds-need-count"]),
        (lambda: sweepkit.clicks(hard, time_limit=0.001), ["not-proved"]),
        (lambda: sweepkit.summary("*.\n"), ["boards-not-games"]),
        (lambda: sweepkit.read(named), ["name-encoding-unstated"]),
        (lambda: sweepkit.stats([named, named]), ["name-encoding-unstated"]),
        (lambda: sweepkit.convert(signed, "rawvf"), ["facts-lost"]),
        (lambda: sweepkit.Replay(signed).to_bytes("rawvf"), ["facts-lost"]),
        (lambda: sweepkit.stats("*.\n", ["bbbv"], start=(0, 1)), ["no-effect"]),
    ):
        assert codes_of(work) == codes


def test_a_call_without_remarks_is_silent(replay):
    def work():
        board = sweepkit.generate("beginner", no_guess=True)[0]
        sweepkit.stats([board, replay])
        sweepkit.clicks(board)
        sweepkit.show(board)
        sweepkit.convert(board, "link")
        sweepkit.review(replay)
        sweepkit.solve("?1?", 1)
        sweepkit.sample("beginner", count=10)
        sweepkit.sample(rows=2, cols=2, mines=1, exact=True)
        sweepkit.play(
            "beginner", count=2, bot=lambda position: sweepkit.solve(position, best=True).best
        )
        sweepkit.testset("p2670")

    assert codes_of(work) == []


def test_a_seed_that_was_picked_is_logged(caplog):
    with caplog.at_level(logging.INFO, "sweepkit"):
        boards = sweepkit.generate("beginner")
    assert str(boards.seed) in caplog.text


def test_clicks_that_are_not_proved_stand_only_beside_that_fact():
    hard = sweepkit.generate(rows=60, cols=60, mines=700, seed=1)[0]
    with pytest.warns(sweepkit.SweepkitWarning, match="a limit ended the search"):
        assert sweepkit.stats(hard, ["clicks"], time_limit=0.001) == [{"clicks": None}]
    (record,) = sweepkit.stats(hard, ["clicks", "proved"], time_limit=0.001)
    assert record["proved"] is False
    assert 0 < record["clicks"] < hard.bbbv
    assert sweepkit.stats("*.\n", ["clicks"]) == [{"clicks": 1}]


@pytest.mark.slow
def test_a_percentile_is_never_a_bound():
    def with_mines(cells):
        return sweepkit.Board.from_mines(40, 40, [divmod(cell, 40) for cell in cells])

    packed = [with_mines([*range(300 - more), *range(400, 400 + 4 * more, 4)]) for more in (0, 30)]
    usual = sweepkit.generate(rows=40, cols=40, mines=300, seed=1)
    *rare, common = sweepkit.stats([*packed, *usual], ["bbbv_percentile"])
    low, less_low = (record["bbbv_percentile"] for record in rare)
    assert low is None or low < less_low
    assert 1 < common["bbbv_percentile"] < 99
