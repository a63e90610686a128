"""Screenshots that train/screenshots draws, with seeds that the networks have not learnt from."""

import io
import json
import os
import pickle
import re
import struct
import subprocess
import warnings
import zlib
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw
from test_screenshot_advice import TURNS, turned

import sweepkit
from screenshots import fonts, scenes
from screenshots.clutter import Painter
from screenshots.typefaces import font_at

FIRST_SEED = 10**9
FONTS = fonts.built_in()
REAL = Path(os.environ.get("SWEEPKIT_TEST_DATA", "absent")) / "screenshots"

IN_PLAY = ["00001F???", "000012???", "1100011??", "?100001??", "?211002??", "???1002??"]
LOST = ["00001F??*", "000012*??", "1100011??", "*100001??", "?211002*X", "??*1002*?"]
MINES = 7
BOX = (40, 90, 9 * 30, 6 * 30)


def plain_picture(rows=IN_PLAY, counter=None, size=(420, 330)):
    """Grey bevels and bold digits, as simply as a game could draw them."""
    picture = Image.new("RGB", size, (225, 228, 235))
    painter = Painter(Random(1), FONTS, picture)
    painter.font = FONTS.text[0]
    draw = painter.draw
    for row, letters in enumerate(rows):
        for col, letter in enumerate(letters):
            x, y = BOX[0] + 30 * col, BOX[1] + 30 * row
            draw.rectangle((x, y, x + 29, y + 29), (190, 190, 190), (140, 140, 140))
            if letter in "?F":
                painter.bevel((x, y, x + 29, y + 29), 3, (190, 190, 190), 60)
            if letter == "F":
                draw.line((x + 17, y + 6, x + 17, y + 24), "black", 2)
                draw.polygon([(x + 17, y + 6), (x + 17, y + 17), (x + 6, y + 11)], "red")
            if letter in "*X":
                draw.ellipse((x + 7, y + 7, x + 23, y + 23), "black")
                draw.line((x + 4, y + 15, x + 26, y + 15), "black", 3)
                draw.line((x + 15, y + 4, x + 15, y + 26), "black", 3)
            if letter == "X":
                draw.line((x + 4, y + 4, x + 26, y + 26), "red", 4)
                draw.line((x + 4, y + 26, x + 26, y + 4), "red", 4)
            if letter in "12345678":
                ink = ["blue", "green", "red"][(int(letter) - 1) % 3]
                painter.text(x + 15, y + 15, letter, 24, "mm", ink)
    if isinstance(counter, int):
        painter.seven_segment(BOX[0], 35, 40, counter)
    elif counter:
        painter.text(BOX[0], 55, counter, 22, ink="black")
    return picture


def text_of(rows):
    return "".join(row + "\n" for row in rows)


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def code_of(work):
    with pytest.raises(sweepkit.Error) as caught:
        work()
    return caught.value.code


def crops_named_by(work):
    with pytest.raises(sweepkit.Error, match="so choose one") as caught:
        work()
    crops = re.findall(r"crop=\(([\d,]+)\)", str(caught.value))
    return [tuple(map(int, crop.split(","))) for crop in crops]


def verdict_on(picture, due):
    try:
        shot = sweepkit.read_screenshot(picture)
    except sweepkit.Error as error:
        return {"no-board-in-picture": "refused", "picture-in-doubt": "refused"}[error.code]
    if shot.to_text() == due:
        return "right"
    return "warned" if shot.warnings else "wrong with no warning"


@pytest.fixture
def shell(tmp_path):
    def run(*arguments, given=None):
        command = [os.environ.get("SWEEPKIT_PROGRAM", "sweepkit"), *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, input=given, capture_output=True, check=False)
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run


@pytest.mark.slow
def test_random_skins_are_read_or_warned_of():
    verdicts = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + 50):
        rng = Random(seed)
        scene = scenes.screenshot(rng, FONTS, rng.randint(7, 12), rng.randint(7, 16))
        verdicts[verdict_on(scene.picture, scene.position)] += 1
    assert verdicts["wrong with no warning"] == 0
    assert verdicts["right"] >= 42


def test_clutter_alone_is_refused():
    for seed in range(FIRST_SEED, FIRST_SEED + 12):
        assert verdict_on(scenes.no_board(Random(seed), FONTS, (500, 400)).picture, "") == "refused"


@pytest.mark.parametrize("numbers", [range(1, 36), [Random(i).randint(1, 9) for i in range(35)]])
def test_a_calendar_and_a_sudoku_are_no_boards(numbers):
    picture = Image.new("RGB", (340, 260), "white")
    draw = ImageDraw.Draw(picture)
    for index, number in enumerate(numbers):
        x, y = 30 + 40 * (index % 7), 30 + 40 * (index // 7)
        draw.rectangle((x, y, x + 40, y + 40), None, "black")
        draw.text((x + 20, y + 20), str(number), "black", font_at(FONTS.text[1], 22), "mm")
    assert verdict_on(picture, "") == "refused"


@pytest.mark.skipif(not REAL.is_dir(), reason="no real screenshots")
def test_real_screenshots():
    for path in REAL.glob("*.[pj][np]g"):
        shot, due = sweepkit.read_screenshot(path), path.with_suffix(".txt").read_text()
        assert shot.to_text() == due, path.name
        if not shot.warnings:
            assert set(sweepkit.solve(shot.position).safe) >= set(sweepkit.solve(due).safe)


@pytest.mark.skipif(not REAL.is_dir(), reason="no real screenshots")
def test_hard_real_screenshots():
    def read(name, **options):
        return sweepkit.read_screenshot(REAL / f"hard/{name}.png", **options)

    def due(name):
        return (REAL / f"hard/{name}.txt").read_text()

    for name in ("clone-02", "google-05", "win10-02"):
        assert read(name).to_text() == due(name)
    assert read("google-05").position.mines == 10
    # Its one mine is a black cell, with no picture on it.
    assert read("clone-01").to_text() == due("clone-01").replace("*", "?")
    assert code_of(lambda: read("libremines-01")) == "picture-in-doubt"
    for name in ("cut-bottom", "cut-right"):
        assert [warning["code"] for warning in read(name).warnings] == ["board-cut"]
    for name in ("classic-31", "online-01"):
        left, _ = crops_named_by(lambda name=name: read(name))
        assert read(name, crop=left).to_text() == due(name)


def test_every_kind_of_file_and_array_reads_alike(tmp_path):
    picture = plain_picture()
    path = tmp_path / "shot.dat"
    path.write_bytes(saved(picture, "PNG"))
    sixteen_bits = Image.fromarray(np.asarray(picture.convert("L")).astype(np.uint16) * 257)
    for source in [
        path,
        str(path),
        saved(picture.convert("RGBA"), "PNG"),
        saved(picture.quantize(64), "PNG"),
        saved(sixteen_bits, "PNG"),
        saved(picture, "JPEG", quality=60, progressive=True),
        saved(picture, "WEBP"),
        saved(picture, "WEBP", lossless=True),
        saved(picture, "BMP"),
        saved(picture, "GIF", save_all=True, append_images=[plain_picture(LOST)]),
        saved(picture.quantize(64), "BMP"),
        picture.quantize(64),
        np.asarray(picture),
        np.asarray(picture.convert("RGBA")),
        np.asarray(picture.convert("L")),
        np.asfortranarray(picture),
    ]:
        shot = sweepkit.read_screenshot(source)
        assert (shot.to_text(), shot.warnings) == (text_of(IN_PLAY), [])
        assert shot.box == pytest.approx(BOX, abs=2)


@pytest.mark.parametrize("scale", [0.47, 0.83, 1.37, 3.3])
def test_any_scale(scale):
    picture = plain_picture().resize((round(420 * scale), round(330 * scale)))
    assert sweepkit.read_screenshot(picture).to_text() == text_of(IN_PLAY)


@pytest.mark.parametrize("orientation", TURNS)
def test_a_picture_is_turned_as_its_file_says(orientation):
    files = [turned(plain_picture(), orientation, kind) for kind in ("JPEG", "PNG", "WEBP")]
    for source in (*files, Image.open(io.BytesIO(files[0]))):
        shot = sweepkit.read_screenshot(source)
        assert (shot.to_text(), shot.box) == (text_of(IN_PLAY), pytest.approx(BOX, abs=2))


def test_a_jpeg_that_is_only_untidy_is_read():
    file = saved(plain_picture(), "JPEG")
    for untidy in (file[:-2], file.replace(b"\xff\xda", b"\0\0\0\xff\xda", 1)):
        assert sweepkit.read_screenshot(untidy).to_text() == text_of(IN_PLAY)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "BMP", "GIF"])
def test_a_file_that_is_cut_short_is_an_error(kind):
    file = saved(plain_picture(), kind)
    for size in (20, 100, len(file) // 2, len(file) - 30):
        assert code_of(lambda size=size: sweepkit.read_screenshot(file[:size])) == "damaged-picture"


def test_the_limit_on_pixels_is_checked_in_the_header():
    small = Image.new("RGB", (16, 16))
    png = bytearray(saved(small, "PNG"))
    png[16:24] = struct.pack(">II", 9000, 9000)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    bmp = bytearray(saved(small, "BMP"))
    bmp[18:26] = struct.pack("<ii", 9000, -9000)
    jpeg = saved(small, "JPEG").replace(
        b"\x08\0\x10\0\x10", b"\x08" + struct.pack(">HH", 9000, 9000)
    )
    webp = bytearray(saved(small, "WEBP", lossless=True))
    webp[21:25] = struct.pack("<I", 8999 | 8999 << 14)
    for file in (png, bmp, jpeg, webp):
        assert code_of(lambda file=file: sweepkit.read_screenshot(file)) == "picture-too-large"


@pytest.mark.parametrize(
    ("counter", "mines", "source"),
    [
        (6, 7, "counter"),
        (11, 12, "counter"),
        ("1/7", 7, "writing"),
        ("Marked: 1 / 7", 7, "writing"),
        ("3/7", None, None),
        (0, None, None),
    ],
)
def test_the_mine_count_adds_the_flags_and_must_fit(counter, mines, source):
    shot = sweepkit.read_screenshot(plain_picture(counter=counter))
    assert (shot.position.mines, shot.mines_from) == (mines, source)


def test_a_dimmed_counter_is_read():
    dimmed = plain_picture(counter=MINES - 1).point(lambda level: level * 0.55)
    assert sweepkit.read_screenshot(dimmed).position.mines == MINES


def test_the_count_of_the_level_gives_odds_that_say_so(shell, tmp_path):
    picture = plain_picture([*IN_PLAY, "???2111??", *["?" * 9] * 2], size=(420, 400))
    with pytest.warns(sweepkit.ScreenshotWarning, match="10 mines of its level") as heard:
        position = sweepkit.Position(picture)
    assert (position.mines, position.mines_assumed, heard[0].filename) == (10, True, __file__)
    assert pickle.loads(pickle.dumps(position)) == position
    assert not sweepkit.Position(position, 10).mines_assumed
    picture.save(tmp_path / "shot.png")
    _, out, err = shell("solve", "shot.png")
    assert "if there are 10 mines" in out
    assert "10 mines of its level; --mines N" in err
    assert json.loads(shell("solve", "shot.png", "--format=json")[1])["mines_assumed"]
    assert shell("solve", "shot.png", "--format=csv")[1].split()[0].endswith(",assumed_mines")
    assert shell("solve", "shot.png", "--mines", 12)[2] == ""


def test_the_count_of_the_level_calls_no_cell_safe():
    # Ten mines are proved, and the last rows may hold more.
    rows = ["000000000"] * 3 + ["233333332", "?" * 9, "3" + "?" * 8] + ["?" * 9] * 3
    shot = sweepkit.read_screenshot(plain_picture(rows, size=(420, 400)))
    assert (shot.to_text(), shot.mines_from) == (text_of(rows), "level")
    assert sweepkit.solve(shot.position).safe == []
    assert len(sweepkit.solve(shot.position, 10).safe) > 20


def test_a_doubtful_cell_is_named_and_covered(shell, tmp_path):
    rows = [*IN_PLAY[:3], "?100081??", *IN_PLAY[4:]]
    picture = plain_picture(rows)
    shot = sweepkit.read_screenshot(picture)
    assert (3, 5) in shot.doubtful
    assert shot.to_text().split()[3][5] == "?"
    solution = sweepkit.solve(shot.position, MINES, explain=True)
    assert all(solution.probabilities[row][col] is None for row, col in shot.doubtful)
    assert not {cell for step in solution.steps for cell in step.safe} & set(shot.doubtful)
    with pytest.warns(sweepkit.ScreenshotWarning, match=r"\(3,5\)"):
        sweepkit.convert(np.asarray(picture), "position")
    picture.save(tmp_path / "shot.png")
    status, out, err = shell("convert", "shot.png", "--to", "position")
    assert (status, out) == (0, shot.to_text())
    assert err.startswith("sweepkit: warning: shot.png: ")
    assert "(3,5)" in err


def test_an_opening_that_looks_covered_is_doubtful():
    shot = sweepkit.read_screenshot(plain_picture([row.replace("0", "?") for row in IN_PLAY]))
    assert shot.doubtful == [
        (row, col) for row, col in np.ndindex(6, 9) if IN_PLAY[row][col] == "0"
    ]


def test_nothing_is_deduced_from_the_edge_of_a_cut_board():
    picture = plain_picture().crop((0, BOX[1] + 15, 420, 330))
    shot = sweepkit.read_screenshot(picture)
    assert shot.to_text() == text_of(IN_PLAY[1:])
    assert [warning["code"] for warning in shot.warnings] == ["board-cut"]
    assert shot.position.to_text() == "# in doubt: top\n" + text_of(IN_PLAY[1:])


@pytest.mark.parametrize("depth", [0, 2, 10, 20])
@pytest.mark.parametrize("colour", [None, "white", (190, 190, 190), "navy"])
def test_a_board_may_go_on_past_the_picture_or_under_a_window(depth, colour):
    rows = ["11???????", *["?????????"] * 3, "13???????", "?????????"]
    picture, line = plain_picture(rows, counter=7), BOX[1] + 5 * 30 + depth
    if colour:
        ImageDraw.Draw(picture).rectangle((10, line, 400, 329), colour, "black")
    shot = sweepkit.read_screenshot(picture if colour else picture.crop((0, 0, 420, line)))
    assert shot.warnings
    assert shot.to_text().split()[:5] == rows[:5]
    solution = sweepkit.solve(shot.position)
    assert (solution.safe, solution.sure_mines) == ([(0, 2), (1, 2)], [])
    assert sweepkit.solve(rows[:5]).sure_mines == [(3, 2), (4, 2)]


def test_a_board_with_no_frame_is_whole_if_its_size_is_given():
    x, y, width, height = BOX
    bare = plain_picture(LOST).crop((x, y, x + width, y + height))
    assert code_of(lambda: sweepkit.Board(bare)) == "board-in-doubt"
    assert sweepkit.read_screenshot(bare, rows=6, cols=9).warnings == []


def test_a_puzzle_keeps_its_printed_zeros():
    rows = ["0??1??2", "??1??3?", "0??2???", "?1???21", "??2?1??", "1???0?0"]
    picture = Image.new("RGB", (360, 320), "white")
    draw = ImageDraw.Draw(picture)
    for row, col in np.ndindex(6, 7):
        x, y = 40 + 40 * col, 40 + 40 * row
        draw.rectangle((x, y, x + 40, y + 40), None, "black")
        letter = rows[row][col].strip("?")
        draw.text((x + 20, y + 20), letter, "black", font_at(FONTS.text[1], 26), "mm")
    assert sweepkit.read_screenshot(picture).to_text() == text_of(rows)


def test_a_picture_solves_as_its_text_does(shell, tmp_path):
    picture = plain_picture(counter=MINES - 1)
    typed = sweepkit.solve(text_of(IN_PLAY), MINES, explain=True)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for source in (picture, np.asarray(picture), saved(picture, "PNG")):
            assert sweepkit.solve(source, explain=True) == typed
    status, out, err = shell("solve", "--explain", "--format=json", given=saved(picture, "WEBP"))
    record = json.loads(out)
    assert (status, err, record.pop("screenshot")["position"]) == (0, "", IN_PLAY)
    assert record == json.loads(typed.to_json())


def test_a_finished_game_is_a_board(shell, tmp_path):
    board = sweepkit.Board([[int(letter in "F*") for letter in row] for row in LOST])
    picture = plain_picture(LOST, counter=MINES - 2)
    assert sweepkit.Board(picture) == board
    assert sweepkit.bbbv(np.asarray(picture)) == board.bbbv
    assert sweepkit.hints(np.asarray(picture)) == sweepkit.hints(board)
    assert code_of(lambda: sweepkit.Board(plain_picture())) == "game-not-finished"
    picture.save(tmp_path / "lost.png")
    assert shell("3bv", "lost.png") == (0, f"{board.bbbv}\n", "")
    assert json.loads(shell("clicks", "lost.png", "--format=json")[1])[0]["clicks"] == (
        sweepkit.clicks(board).clicks
    )
    assert shell("convert", "lost.png", "--to", "position") == (0, text_of(LOST), "")
    assert sweepkit.Position(text_of(LOST), MINES) == sweepkit.Position(picture)


def test_a_folder_passes_over_other_pictures(shell, tmp_path):
    plain_picture(LOST).save(tmp_path / "a.png")
    Image.new("RGB", (300, 200), "teal").save(tmp_path / "b.jpg")
    (tmp_path / "c.png").write_bytes(saved(plain_picture(), "PNG")[:99])
    status, out, err = shell("solve", ".", "--format=json")
    assert (status, json.loads(out)["screenshot"]["position"]) == (0, LOST)
    plain_picture().save(tmp_path / "d.png")
    status, out, err = shell("3bv", ".")
    assert (status, len(out.split()), err.count("passed over")) == (0, 1, 3)
    assert shell("convert", ".", "--to", "position")[1] == (
        f"# ./a.png\n{text_of(LOST)}\n# ./d.png\n{text_of(IN_PLAY)}"
    )
    assert shell("solve", ".")[0] == 2
    status, _, err = shell("solve", "b.jpg")
    assert (status, err.startswith("b.jpg: no Minesweeper board")) == (1, True)


def test_a_crop_picks_one_of_two_boards(shell, tmp_path):
    both = Image.new("RGB", (840, 330))
    both.paste(plain_picture())
    both.paste(plain_picture(LOST), (420, 0))
    both.save(tmp_path / "both.png")
    crops = crops_named_by(lambda: sweepkit.read_screenshot(both))
    texts = [sweepkit.read_screenshot(both, crop=crop).to_text() for crop in crops]
    assert texts == [text_of(IN_PLAY), text_of(LOST)]
    status, out, err = shell("solve", "both.png")
    assert (status, out, err.count("--crop ")) == (1, "", 2)
    assert sweepkit.read_screenshot(both, crop=(0, 0, 400, 999)).to_text() == text_of(IN_PLAY)
    right = sweepkit.read_screenshot(both, crop=(460, 90, 270, 180), rows=6, cols=9)
    assert (right.to_text(), right.box[0]) == (text_of(LOST), pytest.approx(460, abs=2))
    assert shell("convert", "both.png", "--to=position", "--crop=420,0,420,330")[1] == text_of(LOST)
    assert shell("solve", "both.png", "--crop=1,2,3")[0] == 2
    assert (
        code_of(lambda: sweepkit.read_screenshot(both, crop=(900, 0, 9, 9))) == "crop-off-picture"
    )
    assert code_of(lambda: sweepkit.read_screenshot(both, rows=300)) == "screenshot-side"


def test_rows_and_cols_settle_the_size():
    shot = sweepkit.read_screenshot(plain_picture(), rows=6, cols=8)
    assert (shot.position.rows, shot.position.cols) == (6, 8)


def test_the_answer_is_drawn_over_the_picture(shell, tmp_path):
    picture = plain_picture(counter=MINES - 1)
    picture.save(tmp_path / "shot.png")
    assert shell("solve", "shot.png", "-o", "answer.png") == (0, "", "")
    shot = pickle.loads(pickle.dumps(sweepkit.read_screenshot(picture)))
    solution = sweepkit.solve(shot.position)
    answer = np.asarray(Image.open(tmp_path / "answer.png"))
    assert (
        np.abs(answer - np.asarray(Image.open(io.BytesIO(shot.overlay(solution))), int)).mean() < 1
    )

    changed = (answer != np.asarray(picture)).any(2)
    x, y, width, height = BOX
    assert changed.sum() == changed[y : y + height, x : x + width].sum()
    cells = changed[y : y + height, x : x + width].reshape(6, 30, 9, 30).mean((1, 3)) > 0.5
    assert solution.safe
    assert all(cells[cell] for cell in solution.safe)
    assert all(IN_PLAY[row][col] == "?" for row, col in np.argwhere(cells))
    assert code_of(lambda: shot.overlay(sweepkit.solve("?1"))) == "not-this-screenshot"
