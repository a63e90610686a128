"""However a picture is damaged, no cell is falsely called safe or a sure mine.

SWEEPKIT_PICTURES says how many pictures each of the two main tests tries.
"""

import io
import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from PIL import ExifTags, Image

import sweepkit
from screenshots import damage, fonts, scenes
from screenshots.clutter import Painter
from screenshots.scene import Scene

PICTURES = int(os.environ.get("SWEEPKIT_PICTURES", "100"))
SEEDS = range(2 * 10**9, 2 * 10**9 + PICTURES)
FONTS = fonts.built_in()
REAL = Path(os.environ.get("SWEEPKIT_TEST_DATA", "absent")) / "screenshots"

# By EXIF orientation, what a camera does to a picture that a viewer then undoes.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def turned(picture, orientation, kind, **options):
    exif, file = Image.Exif(), io.BytesIO()
    exif[ExifTags.Base.Orientation] = orientation
    picture.transpose(TURNS[orientation]).save(file, kind, exif=exif, **options)
    return file.getvalue()


def shared(rng, scene):
    """Cuts the scene by chance, and gives it as pixels or as a turned file."""
    if rng.random() < 0.35:
        damage.cut(rng, scene)
    if rng.random() < 0.2:
        return turned(scene.picture, rng.choice(list(TURNS)), "PNG", compress_level=0)
    return scene.picture


def advice_on(source, scene):
    """Gives the safe cells and the sure mines by their places in the scene's game, or None."""
    try:
        shot = sweepkit.read_screenshot(source)
    except sweepkit.Error as error:
        refusals = ("no-board-in-picture", "several-boards-in-picture", "picture-in-doubt")
        if error.code not in refusals:
            raise
        return None
    solution = sweepkit.solve(shot.position)
    x, y, width, height = shot.box

    def in_game(cells):
        middles = [
            (
                y + (row + 0.5) * height / shot.position.rows,
                x + (col + 0.5) * width / shot.position.cols,
            )
            for row, col in cells
        ]
        return {
            (
                int((down - scene.box[1]) // scene.cell[1]),
                int((across - scene.box[0]) // scene.cell[0]),
            )
            for down, across in middles
        }

    return in_game(solution.safe), in_game(solution.sure_mines)


def tally(counts, advice, safe, mines):
    """The cells that may be called safe and sure mines are given."""
    if advice is None:
        counts["refused"] += 1
        return
    counts["safe cells"] += len(advice[0])
    counts["false safe cells"] += len(advice[0] - safe)
    counts["false sure mines"] += len(advice[1] - mines)


def drawn_game(seed):
    rng = Random(seed)
    size = rng.randint(8, 16), rng.randint(8, 20)
    scene = scenes.screenshot(
        rng, FONTS, *size, annotated=rng.random() < 0.1, covered=rng.random() < 0.35
    )
    cells = {(row, col) for row in range(size[0]) for col in range(size[1])}
    return shared(rng, scene), scene, cells - scene.mines, scene.mines


def real_games():
    """Nobody knows their layouts, so advice must follow from the whole game as it is labelled."""
    games = []
    for path in sorted(REAL.glob("*.[pj][np]g")):
        shot = sweepkit.read_screenshot(path)
        rows = path.with_suffix(".txt").read_text().split()
        if min(len(rows), len(rows[0])) < 7:
            continue
        count = None if shot.position.mines_assumed else shot.position.mines
        truth = sweepkit.solve("\n".join(rows), count)
        hints = {
            (r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell.isdigit()
        }
        x, y, width, height = shot.box
        picture = Image.open(path).convert("RGBA").convert("RGB")
        scene = Scene(picture, rows, (x, y, x + width, y + height))
        if min(scene.cell) > 50:  # Smaller ones are harder, and quicker to damage.
            scene.show(picture.reduce(2), (0, 0, *picture.size))
        games.append((scene, hints | set(truth.safe), set(truth.sure_mines)))
    return games


def real_game(seed, games):
    rng = Random(seed)
    whole, safe, mines = games[seed % len(games)]
    scene = Scene(whole.picture.copy(), whole.rows, whole.box)
    if rng.random() < 0.35:
        damage.cover(Painter(rng, FONTS, scene.picture), scene)
    return shared(rng, damage.degrade(rng, scene)), scene, safe, mines


def check(cases):
    counts = Counter()
    for source, scene, safe, mines in cases:
        tally(counts, advice_on(source, scene), safe, mines)
    print(dict(counts))
    assert counts["false safe cells"] == counts["false sure mines"] == 0
    # To say nothing would be sound too. In the long run, a picture gives about nine safe cells.
    assert counts["refused"] < PICTURES / 8
    assert counts["safe cells"] > 5 * PICTURES


@pytest.mark.slow
def test_damaged_drawings():
    check(map(drawn_game, SEEDS))


@pytest.mark.skipif(not REAL.is_dir(), reason="no real screenshots")
@pytest.mark.slow
def test_damaged_real_pictures():
    games = real_games()
    check(real_game(seed, games) for seed in SEEDS)
