"""What a recorder shows, and the rules of the EVF standard."""

import datetime
import struct

import pytest

import sweepkit


def test_a_recorder_keeps_what_it_has_shown():
    recorder = sweepkit.Recorder("*.*\n...\n...")
    recorder.step("lc", 24, 24, 0)
    recorder.step("lr", 24, 24, 0)
    assert recorder.view()["figures"]["solved_bbbv"] is None
    assert recorder.view(withhold=False)["figures"]["solved_bbbv"] == 0
    with pytest.raises(sweepkit.Error, match="other hints"):
        recorder.board = "*.*\n...\n*.*"
    recorder.board = "...\n...\n*.*"
    assert recorder.view()["cells"] == ["...", ".2.", "..."]


def won_game(cell_size=16, **facts):
    recorder = sweepkit.Recorder(".*", cell_size=cell_size)
    recorder.set_facts(**facts)
    recorder.step("lc", cell_size - 1, 0, 0)
    recorder.step("lr", cell_size - 1, 0, 0)
    return recorder


def test_an_evf_keeps_the_rules_of_its_standard():
    assert b"PL" in won_game(country="pl").to_bytes()
    for size in range(1, 7):
        replay = sweepkit.Replay(won_game(size).to_bytes())
        assert 5 <= replay.cell_size <= 8
        assert replay.won


def test_an_evfs_is_one_players_games_in_rising_time(tmp_path):
    first, second = (won_game(player="Ada", start_time=f"2024-05-0{day}T12:00Z") for day in (1, 2))
    run = sweepkit.convert([second.to_bytes(), first.to_bytes()], "evfs")
    assert [game.start_time[:10] for game in sweepkit.read_all(run)] == ["2024-05-01", "2024-05-02"]
    second.append_to(path := tmp_path / "run.evfs")
    with pytest.raises(sweepkit.Error, match="rising time"):
        first.append_to(path)
    for other in (won_game(player="Bo"), won_game(player="Ada", program="Another")):
        with pytest.raises(sweepkit.Error, match="one player and one program"):
            sweepkit.convert([first.to_bytes(), other.to_bytes()], "evfs")
        with pytest.raises(sweepkit.Error, match="one player and one program"):
            other.append_to(path)


def test_a_local_time_does_not_become_utc():
    local = won_game(start_time="2024-05-17T20:15:00")
    for write in (local.to_bytes, lambda: sweepkit.convert(local.to_bytes("rawvf"), "evf")):
        with pytest.warns(sweepkit.SweepkitWarning, match="local_time"):
            assert sweepkit.Replay(write()).start_time == "2024-05-17T20:15:00.000000"
    zoned = won_game(start_time="2024-05-17T20:15:00+08:00").to_bytes()
    utc = datetime.datetime(2024, 5, 17, 12, 15, tzinfo=datetime.timezone.utc)
    assert struct.pack(">q", int(utc.timestamp()) * 10**6) in zoned
