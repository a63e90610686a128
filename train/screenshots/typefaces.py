"""Characters as masks: from font files, and the blocky digits that games draw for themselves."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

HEIGHT = 48
Point = tuple[float, float]


@cache
def font_at(path: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


def cropped(image: Image.Image) -> Image.Image:
    return image.crop(image.getbbox())


@cache
def printed(path: Path, text: str, stroke: int) -> Image.Image:
    mask = Image.new("L", (HEIGHT * (2 + len(text)), 3 * HEIGHT))
    font = font_at(path, 64)
    ImageDraw.Draw(mask).text((20, 20), text, 255, font, stroke_width=stroke, stroke_fill=255)
    return cropped(mask)


def strokes_of_digits(rng: Random) -> dict[str, list[list[Point]]]:
    """Lines through a unit square, with corners that are cut off more or less."""
    cut = rng.choice([0, rng.uniform(0.05, 0.25)])
    low = 0.7 * cut
    waist = rng.uniform(0.42, 0.52)
    bar = rng.uniform(0.45, 0.7)
    stem = rng.choice([1, 0.8, 0.7])
    top: list[Point] = [(0, low), (cut, 0), (1 - cut, 0), (1, low)]
    bottom: list[Point] = [(1, 1 - low), (1 - cut, 1), (cut, 1), (0, 1 - low)]
    belly: list[Point] = [(1 - cut, waist), (1, waist + low), (1, 1 - low), (1 - cut, 1)]
    head: list[Point] = [(1, waist - low), (1 - cut, waist), (cut, waist), (0, waist - low)]
    six: list[Point] = [(0.85, 0), (cut, 0), (0, low), *bottom[::-1], *belly[1::-1], (0, waist)]
    one: list[list[Point]] = [[(0.5, 0), (0.5, 1)]]
    if rng.random() < 0.85:
        one.append([(0.5, 0), (rng.uniform(0.1, 0.25), rng.choice([0, 0.15, 0.25]))])
        if rng.random() < 0.75:
            one.append([(0.1, 1), (0.9, 1)])
    slope: list[Point] = rng.choice(
        [[(1, 0.3), (0, 0.8)], [(1, 0.35), (0, 0.7)], [*head[:3], (0, waist + low)]]
    )
    hook: list[Point] = rng.choice([[(0, 0)], [(0, 0.2), *top[:2]]])
    leg: list[Point] = rng.choice(
        [[(1, 1)], [(1, 0.25), (0.4, 1)], [(1, 0.2), (0.5, 0.7), (0.5, 1)]]
    )
    return {
        "0": [[*top, *bottom, top[0]]],
        "1": one,
        "2": [[*hook, *top[2:], *slope, (0, 1), (1, 1)]],
        "3": [[(0, 0), *top[2:], *head[:2], (rng.uniform(0.1, 0.45), waist)], [*belly, (0, 1)]],
        "4": [[(rng.choice([0, 0.25, stem]), 0), (0, bar), (1, bar)], [(stem, 0), (stem, 1)]],
        "5": [[(1, 0), (0, 0), (0, waist), *belly, (0, 1)]],
        "6": [six],
        "7": [[(0, 0), (1, 0), *leg]],
        "8": [[*top, *head, top[0]], [*belly, *bottom[2:], (0, waist + low), (cut, waist)]],
        "9": [[(1 - x, 1 - y) for x, y in six]],
    }


def penned(strokes: list[list[Point]], pen: Point) -> Image.Image:
    """Drawn with a rectangular pen."""
    mask = Image.new("L", (HEIGHT + 1, HEIGHT + 1))
    draw = ImageDraw.Draw(mask)
    wide, high = pen[0] * HEIGHT, pen[1] * HEIGHT
    corners = [(0, 0), (wide, 0), (wide, high), (0, high), (0, 0)]
    for stroke in strokes:
        points = [(x * (HEIGHT - wide), y * (HEIGHT - high)) for x, y in stroke]
        for (x0, y0), (x1, y1) in pairwise(points):
            draw.rectangle((x0, y0, x0 + wide, y0 + high), 255)
            for (a, b), (c, d) in pairwise(corners):
                swept = [(x0 + a, y0 + b), (x0 + c, y0 + d), (x1 + c, y1 + d), (x1 + a, y1 + b)]
                draw.polygon(swept, 255)
    return cropped(mask)


class Typeface:
    def __init__(self, rng: Random, fonts: Sequence[Path], is_thin: bool) -> None:
        self.font = rng.choice(fonts)
        self.stroke = rng.choice([0, 0, 0, 0, 1, 2])
        self.strokes = strokes_of_digits(rng) if rng.random() < 0.3 else {}
        self.pen = (rng.uniform(0.15, 0.36), rng.uniform(0.11, 0.23))
        self.stretch = rng.choice([1, 1, rng.uniform(0.8, 1.35)])
        if self.strokes:
            self.stretch = rng.uniform(0.6, 1.1)
        self.pixel_rows = rng.randint(9, 14) if rng.random() < 0.15 else 0
        if is_thin:
            self.stroke = self.pixel_rows = 0
            self.pen = (rng.uniform(0.06, 0.12), rng.uniform(0.05, 0.08))

    def mask(self, text: str) -> Image.Image:
        """As high as HEIGHT."""
        if text in self.strokes:
            mask = penned(self.strokes[text], self.pen)
        else:
            mask = printed(self.font, text, self.stroke)
        width = max(1, round(mask.width * self.stretch * HEIGHT / mask.height))
        if self.pixel_rows:
            size = (max(1, round(width * self.pixel_rows / HEIGHT)), self.pixel_rows)
            small = mask.resize(size, Image.Resampling.BOX)
            limit = 0.45 * max(small.tobytes())
            small = small.point(lambda level: 255 * (level > limit))
            return small.resize((width, HEIGHT), Image.Resampling.NEAREST)
        return mask.resize((width, HEIGHT), Image.Resampling.BILINEAR)
