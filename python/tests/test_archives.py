"""Recording games, zip archives of them, and a player's summary."""

import datetime
import hashlib
import io
import json
import struct
import subprocess
import zipfile
import zlib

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


def test_mines_are_laid_at_each_first_click():
    asked = []
    recorder = sweepkit.Recorder(rows=2, cols=3, lay_mines=lambda cell: asked.append(cell) or BOARD)
    for _ in range(2):
        recorder.reset()
        recorder.step("left_press", 1.5, 17)
        assert recorder.step("left_release", 1.5, 17) == ("left", 1, 0)
        assert recorder.view()["cells"] == ["01.", "01."]
        assert recorder.view()["figures"]["solved_bbbv"] is None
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


@pytest.mark.parametrize(
    ("name", "encoding"), [("淺.txt", "gbk"), ("表.txt", "shift_jis"), ("ソ/a.txt", "shift_jis")]
)
def test_a_backslash_among_the_bytes_of_a_name_parts_nothing(tmp_path, name, encoding):
    raw, path = name.encode(encoding), tmp_path / "a.zip"
    assert b"\\" in raw
    path.write_bytes(zipped({"W" * len(raw): BOARD}).replace(b"W" * len(raw), raw))
    with pytest.warns(sweepkit.SweepkitWarning, match="name_encoding"):
        assert sweepkit.stats(path, ["bbbv"]) == [{"bbbv": 2}]
    assert sweepkit.stats(path, ["source"], name_encoding=encoding) == [
        {"source": f"{path}/{name}"}
    ]


@pytest.mark.filterwarnings("error")
def test_the_unicode_path_field_is_a_name(tmp_path):
    entry, name = zipfile.ZipInfo("Zo_.txt"), "Zoë.txt".encode()
    entry.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"Zo_.txt")) + name
    (path := tmp_path / "a.zip").write_bytes(zipped({entry: BOARD}))
    assert sweepkit.stats(path, ["source"]) == [{"source": f"{path}/Zoë.txt"}]


def test_no_file_of_an_archive_is_passed_over_without_a_word(tmp_path):
    files = {"a.txt": BOARD, ".b.txt": BOARD, "__MACOSX/._a.txt": "x", "folder/": ""}
    (path := tmp_path / "a.zip").write_bytes(zipped(files))
    with pytest.warns(sweepkit.SweepkitWarning, match=r"2 files, such as \.b\.txt"):
        assert len(sweepkit.stats(path)) == 1


def test_zip64_is_read_however_small_the_archive(tmp_path):
    (tmp_path / "a.txt").write_text(BOARD)
    subprocess.run(["zip", "-q", "-fz", "a.zip", "a.txt"], cwd=tmp_path, check=True)
    assert sweepkit.stats(tmp_path / "a.zip", ["bbbv"]) == [{"bbbv": 2}]


@pytest.mark.slow
def test_a_count_of_files_that_has_wrapped_round_loses_none(tmp_path):
    count = 2**16 + 4
    content = zipped({f"{number}.txt": BOARD for number in range(count)}, zipfile.ZIP_STORED)
    end = content[-22:-14] + struct.pack("<HH", 4, 4) + content[-10:]
    (path := tmp_path / "a.zip").write_bytes(content[: content.rindex(b"PK\6\6")] + end)
    assert len(sweepkit.stats(path, ["bbbv"])) == count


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


def test_too_many_files_within_archives_are_refused(tmp_path):
    inner = zipped({f"{number}.txt": "" for number in range(1000)}, zipfile.ZIP_STORED)
    path = tmp_path / "a.zip"
    path.write_bytes(zipped({f"{number}.zip": inner for number in range(1001)}))
    assert faults_of(path, path.read_bytes()) == (0, ["archive-too-many-files"])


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
    level, other = summary["levels"]
    assert (summary["copies"], summary["players"]) == (2, ["Ada"])
    assert [level[name] for name in ("level", "games", "wins", "counted_wins")] == [
        "2x3/1",
        5,
        4,
        4,
    ]
    assert [other[name] for name in ("mode", "games", "wins", "counted_wins")] == [1, 1, 1, 0]
    assert level["best"]["time_s"] == {
        "value": 7,
        "source": f"{archive}/2-again.rawvf",
        "board_number": 1,
        "start_time": "2024-05-02T12:00:00.000000Z",
    }
    assert (level["best"]["ioe"]["value"], level["best"]["stnb"]) == (1, None)
    assert (level["median"]["time_s"], level["no_flag"]["median"]["time_s"]) == (7.5, 8)
    assert (level["flagging"]["games"], level["no_flag"]["games"]) == (1, 4)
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


def test_players_and_modes_have_records_of_their_own():
    games = [game(9), game(8, 2, "ADA "), game(4, 3, "Bo"), game(2, 4, mode=10)]
    files = [some.to_bytes() for some in games]

    def bests(**options):
        levels = sweepkit.summary(files, **options)["levels"]
        return [(some["player"], some["mode"], some["best"]["time_s"]["value"]) for some in levels]

    with pytest.warns(sweepkit.SweepkitWarning, match="merge_players"):
        assert bests() == [("Ada", 0, 8), ("Ada", 10, 2), ("Bo", 0, 4)]
    assert bests(merge_players=True) == [(None, 0, 4), (None, 10, 2)]


def test_a_summary_is_plotted_and_printed(archive, program, tmp_path):
    text = program("summary", archive, "--merge-players", "-o", tmp_path / "progress.svg")
    assert text.startswith("2x3/1: 6 games, 5 won (1 flagging, 4 no-flag)\n")
    svg = sweepkit.summary(archive, merge_players=True, plot=True)["svg"]
    assert svg == (tmp_path / "progress.svg").read_text()
    assert ">best 4.000<" in svg
    row = program("summary", archive, "--format=csv").splitlines()[1].split(",")
    assert row[:4] + row[-2:] == ["2x3/1", "all", "5", "4", "Ada", "0"]
    with pytest.raises(sweepkit.Error, match="expected a date"):
        sweepkit.summary(archive, since="2024-02-30")


def test_records_are_sorted(archive):
    def times(**options):
        return [record["time_s"] for record in sweepkit.stats(archive, ["time_s"], **options)]

    assert times(sort="time_s") == [0, 1, 4, 7, 7, 7, 8, 8, 9, None]
    assert times(sort="start_time", reverse=True) == [4, 1, 0, 8, 7, 7, 9, 8, 7, None]
    assert "start_time" not in sweepkit.stats(archive, sort="start_time")[0]
