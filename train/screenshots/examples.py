"""Scenes cut into what the networks see, with the answers that they should give."""

import math
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from . import damage, scenes
from .clutter import Box
from .icons import Fonts
from .scene import Scene
from .skins import COVERED

# These must agree with grid_scores.cpp, frame.cpp and symbols.h in src/screenshot.
GRID_SIDE = 8
FRAME_SIDE = 16
FRAME_CELLS = 3
SYMBOL_SIDE = 24
SYMBOLS = "_12345678F*XQo9/a"

WINDOW = 14  # Cells a side that the grid's network learns from at once.
SPECIMEN = "00???112233445678FF*!XQ%adto9/"
SAME_SYMBOL = str.maketrans("0?!%dt", "__*aaa")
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


def square_of(picture: Image.Image, box: Box, side: int) -> Bytes:
    """Its fourth channel is 1 where a pixel's middle lies off the picture."""
    middles = [
        box[axis] + (np.arange(side) + 0.5) * (box[axis + 2] - box[axis]) / side for axis in (0, 1)
    ]
    across, down = (
        (at < 0) | (at >= length) for at, length in zip(middles, picture.size, strict=True)
    )
    return np.dstack([resampled(picture, box, (side, side)), across[None, :] | down[:, None]])


def symbol_examples(rng: Random, fonts: Fonts) -> tuple[Bytes, Bytes]:
    """The cells of one skin, a little out of place, and their places in SYMBOLS."""
    rows, cols = 5, 6
    scene = scenes.specimen(rng, fonts, SPECIMEN, cols)
    width, height = scene.cell
    x, y = rng.gauss(0, 0.035) * width, rng.gauss(0, 0.035) * height
    box = (x, y, x + cols * width, y + rows * height)
    pixels = resampled(scene.picture, box, (cols * SYMBOL_SIDE, rows * SYMBOL_SIDE))
    cells = pixels.reshape(rows, SYMBOL_SIDE, cols, SYMBOL_SIDE, 3).swapaxes(1, 2)
    letters = "".join(scene.rows).translate(SAME_SYMBOL)
    answers = np.array([SYMBOLS.index(letter) for letter in letters], np.uint8)
    return cells.reshape(-1, SYMBOL_SIDE, SYMBOL_SIDE, 3), answers


def grid_answers(
    scene: Scene, places: list[NDArray[np.float64]], seen: Floats, is_aligned: bool
) -> Floats:
    """By cell: whether it is on the board, whether it is covered, and whether it is in full view.

    Each is -1 where it does not count. Then comes how far the cell is off a true one's centre,
    across and down.
    """
    across, down = np.meshgrid(*places)
    letters = np.array([list(row) for row in scene.rows])
    height, width = letters.shape
    inside = (across >= 0) & (across < width) & (down >= 0) & (down < height)
    nearest = (down.clip(0, height - 1).astype(int), across.clip(0, width - 1).astype(int))
    letter, hidden = letters[nearest], scene.share_hidden()[nearest]

    on_board = inside & (hidden < 0.7) & (seen > 0.05)
    answers = np.full((WINDOW, WINDOW, 5), -1, np.float32)
    answers[..., 0] = np.where(on_board & ((seen < 0.35) | (hidden > 0.35)), -1, on_board)
    if scene.other_board:
        # Which of two games a cell belongs to is not for the network to say.
        x, y = scene.box[0] + across * scene.cell[0], scene.box[1] + down * scene.cell[1]
        left, top, right, bottom = scene.other_board
        is_apart = np.maximum(
            abs(across - width / 2) - width / 2, abs(down - height / 2) - height / 2
        )
        answers[(x > left) & (x < right) & (y > top) & (y < bottom) & (is_apart > 1), 0] = -1
    if is_aligned:
        is_clear = inside & (seen > 0.6) & (hidden < 0.02)
        has_tile = is_clear & ~np.isin(letter, list("*!X"))
        answers[..., 1] = np.where(has_tile, np.isin(letter, list(COVERED)), -1)
        answers[..., 2] = np.where(is_clear | (inside & (hidden > 0.15)), is_clear, -1)
    answers[..., 3], answers[..., 4] = across % 1 - 0.5, down % 1 - 0.5
    return answers


def grid_example(rng: Random, scene: Scene) -> tuple[Bytes, Floats]:
    """A window on a scene, whose cells may have the wrong size or place, and its answers."""
    cell = scene.cell if scene.rows else (rng.uniform(12, 40),) * 2
    is_right = bool(scene.rows) and rng.random() < 0.8
    is_aligned = rng.random() < 0.7
    factors = [1 + rng.gauss(0, 0.003 if is_aligned else 0.01) for _ in range(2)]
    if not is_right:
        wrong = rng.choice([*WRONG_PERIODS, rng.uniform(0.4, 0.85), rng.uniform(1.18, 2.5)])
        factors = rng.choice([[wrong, wrong]] * 3 + [[wrong, 1], [1, wrong]])

    box, places, shares = [], [], []
    for axis in range(2):
        cells = (scene.box[axis + 2] - scene.box[axis]) / cell[axis]
        middle = cells / 2 + rng.uniform(-1, 1) * max(2, cells / 2 - 1)
        middle = round(middle) + rng.gauss(0, 0.03) if is_aligned else middle
        edges = middle + (np.arange(WINDOW + 1, dtype=np.float32) - WINDOW / 2) * factors[axis]
        pixels = scene.box[axis] + edges * cell[axis]
        box.append((float(pixels[0]), float(pixels[-1])))
        places.append((edges[1:] + edges[:-1]) / 2)
        shares.append(np.diff(pixels.clip(0, scene.picture.size[axis])) / np.diff(pixels))
    corners = (box[0][0], box[1][0], box[0][1], box[1][1])
    window = square_of(scene.picture, corners, WINDOW * GRID_SIDE)
    if is_right:
        return window, grid_answers(scene, places, np.minimum(*np.meshgrid(*shares)), is_aligned)
    answers = np.full((WINDOW, WINDOW, 5), -1, np.float32)
    answers[..., 0] = 0
    return window, answers


def grid_examples(rng: Random, fonts: Fonts) -> tuple[Bytes, Floats]:
    if rng.random() < 0.06:
        scene = scenes.no_board(rng, fonts, (rng.randint(200, 500), rng.randint(200, 500)))
    else:
        scene = scenes.screenshot(
            rng,
            fonts,
            rng.randint(5, 15),
            rng.randint(5, 15),
            rng.choice([0, 0.5, 2, 4, 4, 4, 5, 5]),
            annotated=rng.random() < 0.15,
            covered=rng.random() < 0.3,
            over_another=rng.random() < 0.06,
        )
        if rng.random() < 0.15:
            damage.cut(rng, scene)
    windows, answers = zip(*(grid_example(rng, scene) for _ in range(3)), strict=True)
    return np.stack(windows), np.stack(answers)


def lines_lost(rng: Random, scene: Scene) -> list[int]:
    """How many lines the reader may miss on the left, the top, the right and the bottom."""
    in_view = scene.share_in((0, 0, *scene.picture.size)) > rng.uniform(0.6, 0.8)
    is_seen = in_view & (scene.share_hidden() < rng.uniform(0.3, 0.7))
    lost = [0] * 4
    while min(is_seen.shape) > 2:
        outermost = [is_seen[:, 0], is_seen[0], is_seen[:, -1], is_seen[-1]]
        side = min(range(4), key=lambda some: outermost[some].mean())
        if outermost[side].mean() >= 0.5 and rng.random() < 0.9:
            break
        side = side if outermost[side].mean() < 0.5 else rng.randrange(4)
        is_seen = np.delete(is_seen, 0 if side < 2 else -1, 1 - side % 2)
        lost[side] += 1
    return lost


def view_of_side(picture: Image.Image, box: Box, cell: tuple[float, float], side: int) -> Bytes:
    """Squares at a side's two corners, and under them two from between those.

    Each has the outside of the board at its top, and its nearer corner on its left.
    """
    along, squares = 1 - side % 2, []
    for share in (0, 1, 1 / 3, 2 / 3):
        middle = [box[side]] * 2
        middle[along] = box[along] + share * (box[along + 2] - box[along])
        (x, y), (wide, high) = middle, (FRAME_CELLS / 2 * length for length in cell)
        square = square_of(
            picture, (x - wide, y - high, x + wide, y + high), FRAME_CELLS * FRAME_SIDE
        )
        square = square.swapaxes(0, 1) if along == 1 else square
        squares.append(square[:: 1 if side < 2 else -1, :: 1 if share < 0.5 else -1])
    return np.vstack([np.hstack(squares[:2]), np.hstack(squares[2:])])


def frame_examples(rng: Random, fonts: Fonts) -> tuple[Bytes, Floats]:
    """The sides of what can be seen of a board, and whether the board ends at each."""
    mishap = rng.choice(["covered"] * 7 + ["cut", "cut", "none"])
    scene = scenes.screenshot(
        rng,
        fonts,
        rng.randint(6, 10),
        rng.randint(6, 10),
        rng.choice([0.3, 1, 2, 3, 4, 4, 4]),
        covered=mishap == "covered",
        over_another=rng.random() < 0.03,
    )
    if mishap == "cut":
        damage.cut(rng, scene)
    lost = lines_lost(rng, scene)
    left, top, right, bottom = (
        at + scene.cell[side % 2] * (lost[side] * (1 if side < 2 else -1) + rng.gauss(0, 0.035))
        for side, at in enumerate(scene.box)
    )
    box = (left, top, right, bottom)
    views = [view_of_side(scene.picture, box, scene.cell, side) for side in range(4)]
    return np.stack(views), np.array([lines == 0 for lines in lost], np.float32)
