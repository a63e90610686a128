"""Scenes cut into what the networks see, with the answers that they should give."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import scenes
from .clutter import Box
from .icons import Fonts
from .scenes import Scene
from .skins import COVERED

# These must agree with src/screenshot/grid_scores.cpp and symbols.h.
GRID_SIDE = 8
SYMBOL_SIDE = 24
SYMBOLS = "_12345678F*XQo9/"

WINDOW = 14  # Cells a side that the grid's network learns from at once.
SPECIMEN = "00??11223345678FF*!XQ%o9/"
SAME_SYMBOL = str.maketrans("0?!%a", "__*QQ")
WRONG_PERIODS = [2, 2, 2, 3, 1 / 2, 1 / 2, 1 / 3, 3 / 2, 2 / 3, 4 / 3, 3 / 4]

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]


def resampled(picture: Image.Image, box: Box, size: tuple[int, int]) -> Bytes:
    """What lies off the picture is black."""
    left, top = math.floor(box[0]) - 2, math.floor(box[1]) - 2
    part = picture.crop((left, top, math.ceil(box[2]) + 2, math.ceil(box[3]) + 2))
    inner = (box[0] - left, box[1] - top, box[2] - left, box[3] - top)
    # These are nearest to the mean over each new pixel's area, which the reader takes.
    method = Image.Resampling.HAMMING if part.width > size[0] else Image.Resampling.BILINEAR
    return np.asarray(part.resize(size, method, inner))


def symbol_examples(rng: Random, fonts: Fonts) -> tuple[Bytes, Bytes]:
    """The cells of one skin, a little out of place, and their places in SYMBOLS."""
    scene = scenes.specimen(rng, fonts, SPECIMEN.replace("%", rng.choice("%a")))
    width, height = scene.cell
    x, y = rng.gauss(0, 0.035) * width, rng.gauss(0, 0.035) * height
    box = (x, y, x + 5 * width, y + 5 * height)
    pixels = resampled(scene.picture, box, (5 * SYMBOL_SIDE,) * 2)
    cells = pixels.reshape(5, SYMBOL_SIDE, 5, SYMBOL_SIDE, 3).swapaxes(1, 2)
    letters = "".join(scene.rows).translate(SAME_SYMBOL)
    answers = np.array([SYMBOLS.index(letter) for letter in letters], np.uint8)
    return cells.reshape(25, SYMBOL_SIDE, SYMBOL_SIDE, 3), answers


def grid_example(rng: Random, scene: Scene) -> tuple[Bytes, Floats]:
    """A window on a scene, and its answers by cell.

    They are whether it is on the board and whether it is covered, each -1 where it does not count,
    and how far it is off a cell's centre, across and down.
    """
    cell = scene.cell if scene.rows else (rng.uniform(12, 40),) * 2
    is_right = bool(scene.rows) and rng.random() < 0.8
    is_aligned = rng.random() < 0.65
    factors = [1 + rng.gauss(0, 0.003 if is_aligned else 0.01) for _ in range(2)]
    if not is_right:
        wrong = rng.choice([*WRONG_PERIODS, rng.uniform(0.4, 0.85), rng.uniform(1.18, 2.5)])
        factors = rng.choice([[wrong, wrong]] * 3 + [[wrong, 1], [1, wrong]])

    box, places, shares = [], [], []
    for axis in range(2):
        cells = (scene.box[axis + 2] - scene.box[axis]) / cell[axis]
        middle = cells / 2 + rng.uniform(-1, 1) * max(2, cells / 2 - 1)
        middle = round(middle) + rng.gauss(0, 0.03) if is_aligned else middle
        edges = middle + (np.arange(WINDOW + 1) - WINDOW / 2) * factors[axis]
        pixels = scene.box[axis] + edges * cell[axis]
        box.append((pixels[0], pixels[-1]))
        places.append((edges[1:] + edges[:-1]) / 2)
        shares.append(np.diff(pixels.clip(0, scene.picture.size[axis])) / np.diff(pixels))
    corners = (box[0][0], box[1][0], box[0][1], box[1][1])
    window = resampled(scene.picture, corners, (WINDOW * GRID_SIDE,) * 2)

    answers = np.zeros((WINDOW, WINDOW, 4), np.float32)
    answers[..., 1] = -1
    if is_right:
        across, down = np.meshgrid(*places)
        seen = np.minimum(*np.meshgrid(*shares))
        letters = np.array([list(row) for row in scene.rows])
        on_board = (across >= 0) & (across < letters.shape[1]) & (down >= 0) & (down < len(letters))
        answers[..., 0] = np.where(seen > 0.35, on_board, -1.0 * (on_board & (seen > 0.05)))
        rows, cols = down.clip(0, len(letters) - 1), across.clip(0, letters.shape[1] - 1)
        letter = letters[rows.astype(int), cols.astype(int)]
        counts = on_board & (seen > 0.6) & is_aligned & ~np.isin(letter, list("*!X"))
        answers[..., 1] = np.where(counts, np.isin(letter, list(COVERED)), -1)
        answers[..., 2], answers[..., 3] = across % 1 - 0.5, down % 1 - 0.5
    return window, answers


def grid_examples(rng: Random, fonts: Fonts) -> tuple[Bytes, Floats]:
    if rng.random() < 0.06:
        scene = scenes.no_board(rng, fonts, (rng.randint(200, 500), rng.randint(200, 500)))
    else:
        rows, cols = rng.randint(5, 15), rng.randint(5, 15)
        margin = rng.choice([0, 0.5, 2, 4, 4, 4, 5, 5])
        scene = scenes.screenshot(rng, fonts, rows, cols, margin, rng.random() < 0.15)
        if rng.random() < 0.12:
            scene = scenes.cut_through(rng, scene)
    windows, answers = zip(*(grid_example(rng, scene) for _ in range(2)), strict=True)
    return np.stack(windows), np.stack(answers)
