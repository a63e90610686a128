"""Recording games, zip archives of them, and a player's summary."""

import datetime
import doctest
import hashlib
import io
import json
import struct
import zipfile

import pytest

import sweepkit

BOARD = "..*\n..."


def game(seconds, day=1, player="Ada", flag=False, board=BOARD, **facts):
    recorder = sweepkit.Recorder(board)
    start = day and datetime.datetime(2024, 5, day, 12, tzinfo=datetime.timezone.utc)
    recorder.set_facts(player=player, start_time=start, **facts)
    steps = [("lc", 8, 8, 0), ("lr", 8, 8, 0)] + [("rc", 40, 8, 0), ("rr", 40, 8, 0)] * flag
    for step in [*steps, ("lc", 40, 24, seconds), ("lr", 40, 24, seconds)]:
        recorder.step(*step)
    return recorder


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def faults_of(path, content):
    path.write_bytes(content)
    faults = []
    records = sweepkit.stats(path, ["source"], on_error=faults.append)
    return len(records), [fault.code for fault in faults]


def test_the_manual(examples):
    failed, tried = doctest.testfile(str(examples.parent / "docs/recording.md"), False)
    assert failed == 0
    assert tried > 5


def test_mines_are_laid_at_each_first_click():
    asked = []
    recorder = sweepkit.Recorder(rows=2, cols=3, lay_mines=lambda cell: asked.append(cell) or BOARD)
    for _ in range(2):
        recorder.reset()
        recorder.step("left_press", 1.5, 17)
        assert recorder.step("left_release", 1.5, 17) == ("left", 1, 0)
        assert recorder.view()["cells"] == ["01.", "01."]
        assert recorder.view(withhold=True)["figures"]["solved_bbbv"] is None
        recorder.step("lc", 40, 24)
        recorder.step("lr", 40, 24)
        assert recorder.view()["cells"] == ["01F", "011"]
    assert asked == [(1, 0), (1, 0)]
    assert recorder.view(withhold=True)["figures"]["solved_bbbv"] == 2
    assert recorder.replay().won


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda recorder: recorder.step("click", 0, 0), "unknown-name"),
        (lambda recorder: recorder.step("mv", float("nan"), 0), "wrong-value"),
        (lambda recorder: recorder.set_facts(checksum="00"), "unknown-name"),
        (lambda recorder: recorder.set_facts(fair="yes"), "wrong-fact"),
        (lambda recorder: recorder.set_facts(mode=11), "mode-not-covered"),
        (lambda recorder: recorder.to_bytes(sign=lambda _: "text"), "wrong-type"),
        (lambda recorder: recorder.to_bytes("rawvf", sign=bytes), "needs-option"),
        (lambda recorder: setattr(recorder, "board", "*."), "other-board-size"),
    ],
)
def test_wrong_calls_of_a_recorder(call, code):
    with pytest.raises(sweepkit.Error) as caught:
        call(sweepkit.Recorder(BOARD))
    assert caught.value.code == code


def test_checksums_of_a_run_are_chained(tmp_path):
    def sign(content):
        return hashlib.sha256(content).digest()

    path = tmp_path / "run.evfs"
    games = [game(1), game(2)]
    for recorder in games:
        recorder.append_to(path, sign=sign)
    first, second = (recorder.to_bytes(sign=sign) for recorder in games)
    assert first[-32:] == sign(first[:-34])
    run = path.read_bytes()
    assert run[-32:] == sign(second + sign(first))
    assert [replay.time_s for replay in sweepkit.read_all(path)] == [1, 2]
    with pytest.raises(sweepkit.Error, match="0 bytes, expected 32"):
        games[0].append_to(path)
    assert path.read_bytes() == run


def test_a_zip_is_a_folder(tmp_path, program, monkeypatch):
    monkeypatch.chdir(tmp_path)
    inner = zipped({"c.rawvf": game(3).to_bytes("rawvf")}, zipfile.ZIP_STORED)
    files = {
        "b/扫雷.evf": game(2).to_bytes(),
        "a.evf": game(1).to_bytes(),
        "b/": "",
        "in.ZIP": inner,
    }
    files |= {"__MACOSX/a.evf": "x", "b/.a.evf": "x", "README": "My games."}
    (tmp_path / "all").mkdir()
    (tmp_path / "all/games.zip").write_bytes(zipped(files))
    assert sweepkit.stats("all", ["source", "time_s"]) == [
        {"source": "all/games.zip/a.evf", "time_s": 1},
        {"source": "all/games.zip/b/扫雷.evf", "time_s": 2},
        {"source": "all/games.zip/in.ZIP/c.rawvf", "time_s": 3},
    ]
    assert program("3bv", "all/games.zip") == "2\n2\n2\n"


def test_names_from_chinese_windows(tmp_path):
    path = tmp_path / "a.zip"
    path.write_bytes(zipped({"WXYZ.txt": BOARD}).replace(b"WXYZ", "扫雷".encode("gbk")))
    assert sweepkit.stats(path, ["source"]) == [{"source": f"{path}/扫雷.txt"}]


def with_directory_field(content, offset, form, value):
    changed = bytearray(content)
    struct.pack_into(form, changed, content.index(b"PK\1\2") + offset, value)
    return bytes(changed)


def test_a_bad_entry_costs_no_other(tmp_path):
    path, files = tmp_path / "a.zip", {"a.evf": game(1).to_bytes(), "b.evf": game(2).to_bytes()}
    sound = zipped(files, zipfile.ZIP_STORED)
    assert faults_of(path, sound) == (2, [])
    assert faults_of(path, sound.replace(b"Ada", b"Eve", 1)) == (1, ["damaged-entry"])
    assert faults_of(path, with_directory_field(sound, 8, "<H", 1)) == (1, ["encrypted-entry"])
    assert faults_of(path, with_directory_field(sound, 24, "<I", 9)) == (1, ["damaged-entry"])
    huge = with_directory_field(sound, 24, "<I", 2**31)
    assert faults_of(path, huge) == (1, ["entry-too-large"])
    assert faults_of(path, zipped(files | {"c.zip": "PK"})) == (2, ["damaged-archive"])
    assert faults_of(path, zipped(files, zipfile.ZIP_BZIP2)) == (0, ["unknown-compression"] * 2)


def test_archives_past_the_limits_are_refused(tmp_path):
    path, content = tmp_path / "a.zip", zipped({"a.txt": BOARD})
    assert faults_of(path, content[:-9]) == (0, ["damaged-archive"])
    assert faults_of(path, zipped({})) == (0, ["empty-archive"])
    for faults in [(1, []), (1, []), (0, ["archive-too-deep"])]:
        content = zipped({"in.zip": content})
        assert faults_of(path, content) == faults
    bomb = io.BytesIO()
    with zipfile.ZipFile(bomb, "w") as archive:
        for number in range(9):
            archive.writestr(f"{number}.txt", "")
            archive.filelist[-1].file_size = 200 << 20
    assert faults_of(path, bomb.getvalue()) == (0, ["archive-too-large"])
    with pytest.raises(sweepkit.Error, match="this is a zip archive"):
        sweepkit.read(content)


def test_every_damage_to_an_archive_is_survived(tmp_path):
    sound = zipped({"a.txt": BOARD, "b.txt": BOARD})
    for at in range(len(sound)):
        path = tmp_path / "a.zip"
        path.write_bytes(sound[:at] + bytes([sound[at] ^ 0xFF]) + sound[at + 1 :])
        faults = []
        records = sweepkit.stats(path, ["bbbv"], on_error=faults.append)
        assert records == [{"bbbv": 2}] * len(records)
        assert faults or len(records) == 2, at


@pytest.fixture
def archive(tmp_path):
    lost = sweepkit.Recorder(BOARD)
    lost.set_facts(player="Ada", start_time="2024-05-04")
    lost.step("lc", 40, 8, 0)
    lost.step("lr", 40, 8, 0)
    undated = game(7).to_bytes("rawvf").decode().splitlines(keepends=True)
    files = {
        "1.evf": game(9, 1).to_bytes(),
        "2.evf": game(7, 2, flag=True).to_bytes(),
        "2-again.rawvf": game(7, 2, flag=True).to_bytes("rawvf"),
        "3.evf": game(8, 3).to_bytes(),
        "3-again.rawvf": b"".join(
            line
            for line in game(8, 3).to_bytes("rawvf").splitlines(keepends=True)
            if b"Timestamp" not in line
        ),
        "4.evf": lost.to_bytes(),
        "5-known-board.evf": game(1, 5, mode=1).to_bytes(),
        "6.evf": game(4, 6, "Bo").to_bytes(),
        "7-undated.rawvf": "".join(line for line in undated if "Timestamp" not in line),
        "board.txt": BOARD,
    }
    (tmp_path / "games.zip").write_bytes(zipped(files))
    return tmp_path / "games.zip"


def test_summary(archive, program):
    summary = sweepkit.summary(archive, player="ada")
    assert summary == json.loads(program("summary", archive, "--player=Ada", "--format=json"))
    (level,) = summary["levels"]
    assert (summary["copies"], summary["players"]) == (2, ["Ada"])
    assert [level[name] for name in ("level", "games", "wins", "counted_wins")] == [
        "2x3/1",
        6,
        5,
        4,
    ]
    assert level["best"]["time_s"] == {
        "value": 7,
        "source": f"{archive}/2-again.rawvf",
        "board_number": 1,
        "start_time": "2024-05-02T12:00:00.000000Z",
    }
    assert (level["best"]["ioe"]["value"], level["best"]["stnb"]) == (1, None)
    assert (level["median"]["time_s"], level["no_flag"]["median"]["time_s"]) == (7.5, 8)
    assert (level["flagging"]["games"], level["no_flag"]["games"]) == (1, 5)
    assert [(best["bbbv"], best["time_s"]) for best in level["best_by_bbbv"]] == [(2, 7)]
    assert [record["time_s"] for record in level["history"]] == [9, 7]


@pytest.mark.parametrize(
    ("narrowed", "games"),
    [
        ({}, 7),
        ({"since": "2024-05-02", "until": "2024-05-03"}, 2),
        ({"until": "2024-05-03T11:59"}, 2),
        ({"until": "2024-05-03T13:00+01:00"}, 3),
        ({"since": "2024", "until": "2024-05"}, 6),
        ({"since": "2024-06"}, 0),
        ({"mode": 1}, 1),
    ],
)
def test_a_summary_is_narrowed(archive, narrowed, games):
    assert sum(level["games"] for level in sweepkit.summary(archive, **narrowed)["levels"]) == games


def test_a_summary_is_plotted_and_printed(archive, program, tmp_path):
    text = program("summary", archive, "-o", tmp_path / "progress.svg")
    assert text.startswith("2x3/1: 7 games, 6 won (1 flagging, 5 no-flag)\n")
    svg = sweepkit.summary(archive, plot=True)["svg"]
    assert svg == (tmp_path / "progress.svg").read_text()
    assert ">best 4.000<" in svg
    assert program("summary", archive, "--format=csv").splitlines()[1].startswith("2x3/1,all,7,6,4")
    with pytest.raises(sweepkit.Error, match="expected a date"):
        sweepkit.summary(archive, since="2024-02-30")


def test_records_are_sorted(archive):
    def times(**options):
        return [record["time_s"] for record in sweepkit.stats(archive, ["time_s"], **options)]

    assert times(sort="time_s") == [0, 1, 4, 7, 7, 7, 8, 8, 9, None]
    assert times(sort="start_time", reverse=True) == [4, 1, 0, 8, 7, 7, 9, 8, 7, None]
    assert "start_time" not in sweepkit.stats(archive, sort="start_time")[0]
