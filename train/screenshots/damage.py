"""What befalls a screenshot: it is covered, cut, scaled, dithered and compressed."""

import io
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from .clutter import Box, Painter
from .scene import Scene

FILTERS = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16 - 0.47


def line_through(rng: Random, scene: Scene, side: int) -> int:
    """A pixel up to halfway in from the left, top, right or bottom, often between two cells."""
    cell = scene.cell[side % 2]
    cells = (scene.box[side % 2 + 2] - scene.box[side % 2]) / cell
    depth: float = 0.3 + (cells / 2 - 1) * rng.random() ** 1.5
    if rng.random() < 0.35:
        depth = max(1, round(depth)) + rng.choice([0, rng.gauss(0, 0.1)])
    return round(scene.box[side] + depth * cell * (1 if side < 2 else -1))


def place_of_cover(rng: Random, scene: Scene) -> Box:
    """Over a whole side or a corner, or in the board's midst, as a menu or a note is."""
    unit = min(scene.cell)
    if rng.random() < 0.25:
        x, y = (rng.uniform(scene.box[axis] - unit, scene.box[axis + 2] - unit) for axis in (0, 1))
        return x // 1, y // 1, x + unit * rng.uniform(1.2, 6), y + unit * rng.uniform(1, 4)
    box = [
        round(
            at
            + unit
            * rng.choice([rng.uniform(0.3, 3), rng.uniform(0.3, 3), 20])
            * (-1 if side < 2 else 1)
        )
        for side, at in enumerate(scene.box)
    ]
    first = rng.randrange(4)
    for side in [first] if rng.random() < 0.65 else [first, (first + 1) % 4]:
        box[(side + 2) % 4] = line_through(rng, scene, side)
    return box[0], box[1], box[2], box[3]


def cover(painter: Painter, scene: Scene) -> None:
    """Lays another window over a part of the board."""
    left, top, right, bottom = place_of_cover(painter.rng, scene)
    width, height = scene.picture.size
    box = (max(left, -8), max(top, -8), min(right, width + 8), min(bottom, height + 8))
    painter.window(box, min(scene.cell))
    scene.covers.append(box)


def cut(rng: Random, scene: Scene) -> None:
    """Keeps a part of the board, as a player who wants help with one corner does."""
    view: list[float] = [0, 0, *scene.picture.size]
    for side in rng.sample(range(4), rng.choice([1, 1, 2, 2, 3, 4])):
        view[side] = line_through(rng, scene, side)
    part = (view[0], view[1], view[2], view[3])
    scene.show(scene.picture.crop(part), part)


def scale(rng: Random, scene: Scene) -> None:
    side = min(scene.cell) if scene.rows else 20
    factor = rng.uniform(max(0.6, 13 / side), 1.6 if side < 30 else 1.1)
    width, height = scene.picture.size
    size = (round(width * factor), round(height * factor))
    method = rng.choice(FILTERS + [Image.Resampling.NEAREST] * (factor > 1))
    scene.show(scene.picture.resize(size, method), (0, 0, width, height))


def dither(rng: Random, scene: Scene) -> None:
    """Keeps few colours, in one of the ways that makers of GIFs do."""
    picture = scene.picture
    method = rng.choice(["diffused", "diffused", "ordered", "banded", "fixed"])
    if method == "fixed":
        scene.picture = picture.convert("P").convert("RGB")
        return
    palette = picture.quantize(rng.choice([32, 64, 128, 256]), Image.Quantize.FASTOCTREE)
    if method == "ordered":
        pattern = BAYER[np.ix_(np.arange(picture.height) % 4, np.arange(picture.width) % 4)]
        noisy = np.asarray(picture) + (pattern * rng.uniform(6, 24)).astype(np.int16)[..., None]
        picture = Image.fromarray(noisy.clip(0, 255).astype(np.uint8))
    spread = Image.Dither.FLOYDSTEINBERG if method == "diffused" else Image.Dither.NONE
    scene.picture = picture.quantize(palette=palette, dither=spread).convert("RGB")


def compress(rng: Random, scene: Scene) -> None:
    file = io.BytesIO()
    scene.picture.save(file, "JPEG", quality=rng.randint(50, 95), subsampling=rng.choice([0, 2, 2]))
    scene.picture = Image.open(file).convert("RGB")


def degrade(rng: Random, scene: Scene) -> Scene:
    """Does by chance what sharing a picture does."""
    if rng.random() < 0.55:
        scale(rng, scene)
    if rng.random() < 0.04:
        scene.picture = scene.picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 0.9)))
    if rng.random() < 0.42:
        rng.choice([compress, compress, dither])(rng, scene)
    return scene
