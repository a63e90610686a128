"""Flags, mines and crosses of many designs, each with a clear ground."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter

from .colours import BLACK, RED, WHITE, Colour, any_colour, distance, from_hsv, legible, mix, vivid
from .typefaces import Point, cropped, font_at, printed

SIDE = 64


@dataclass(frozen=True)
class Fonts:
    """The files to draw with. An icon is a file and a character of it."""

    text: Sequence[Path]
    flags: Sequence[tuple[Path, str]] = ()
    mines: Sequence[tuple[Path, str]] = ()
    thin: Sequence[Path] = ()  # Text in these needs large cells.


def inked(mask: Image.Image, colour: Colour) -> Image.Image:
    icon = Image.new("RGBA", mask.size, colour)
    icon.putalpha(mask)
    return icon


@cache
def emoji(path: Path, character: str) -> Image.Image:
    icon = Image.new("RGBA", (150, 150))
    ImageDraw.Draw(icon).text((0, 0), character, font=font_at(path, 109), embedded_color=True)
    return cropped(icon.reduce(2))


def from_font(icon: tuple[Path, str], colour: Colour) -> Image.Image:
    return emoji(*icon) if "Emoji" in icon[0].name else inked(printed(*icon, 0), colour)


class Sketch:
    """Draws in a unit square."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (SIDE, SIDE))
        self.draw = ImageDraw.Draw(self.image)

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        self.draw.polygon([(SIDE * x, SIDE * y) for x, y in points], colour)

    def line(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        self.draw.line([(SIDE * x, SIDE * y) for x, y in points], colour, round(SIDE * width))

    def disc(self, x: float, y: float, radius: float, colour: Colour, flat: float = 1) -> None:
        box = (x - radius, y - radius * flat, x + radius, y + radius * flat)
        self.draw.ellipse([SIDE * edge for edge in box], colour)


def finished(rng: Random, icon: Image.Image) -> Image.Image:
    """Perhaps with shading, an outline or a shadow."""
    if rng.random() < 0.35:
        ramp = Image.linear_gradient("L").rotate(rng.choice([0, 90, 180, 270]))
        strength = rng.uniform(0.2, 0.7)
        ramp = ramp.resize(icon.size).point(lambda level: level * strength)
        shaded = Image.composite(
            Image.new("RGBA", icon.size, rng.choice([BLACK, WHITE])), icon, ramp
        )
        shaded.putalpha(icon.getchannel("A"))
        icon = shaded
    if rng.random() < 0.25:
        icon = icon.crop((-6, -6, icon.width + 6, icon.height + 6))
        alpha = icon.getchannel("A")
        shadow = alpha.rotate(0, translate=(2, 3)).filter(ImageFilter.BoxBlur(2))
        under = shadow if rng.random() < 0.5 else alpha.filter(ImageFilter.MaxFilter(5))
        icon = Image.alpha_composite(inked(under, rng.choice([BLACK, BLACK, WHITE])), icon)
    return cropped(icon)


def cloth(rng: Random, pole: float) -> list[Point]:
    tip = min(1, pole + rng.uniform(0.4, 0.8))
    top, drop = rng.uniform(0, 0.08), rng.uniform(0.42, 0.68)
    wave, bend = rng.choice([0, rng.uniform(0.02, 0.08)]), rng.uniform(4, 8)
    kind = rng.choice(["pennant", "pennant", "pennant", "square", "square", "swallowtail"])
    point = rng.choice([0.5, 0.5, rng.uniform(0.2, 1)])
    upper, lower = [], []
    for step in range(9):
        along = step / 8
        taper = along if kind == "pennant" else 0
        x, sway = pole + (tip - pole) * along, wave * (1 + math.sin(bend * along))
        upper.append((x, top + sway + taper * point * (drop - top)))
        lower.append((x, drop + sway - taper * (1 - point) * (drop - top)))
    notch = [(tip - 0.2, (top + drop) / 2 + wave)] if kind == "swallowtail" else []
    return upper + notch + lower[::-1]


def flag(rng: Random, fonts: Fonts, ground: Colour) -> Image.Image:
    wanted = rng.choice([RED, RED, from_hsv(rng.uniform(-0.05, 0.15), 0.9, 0.9), any_colour(rng)])
    colour = legible(rng, wanted, ground, 45)
    if rng.random() < 0.07:
        return inked(printed(rng.choice(fonts.text), "F", rng.choice([0, 0, 1])), colour)
    if fonts.flags and rng.random() < 0.2:
        return from_font(rng.choice(fonts.flags), colour)
    wood = rng.choice([colour, colour, BLACK, BLACK, WHITE, any_colour(rng)])
    sketch = Sketch()
    pole, foot = rng.uniform(0.15, 0.45), rng.uniform(0.18, 0.45)
    width = rng.uniform(0.03, 0.13)
    sketch.line([(pole, 0.02), (pole, 1)], wood, width)
    stand = pole + rng.choice([0, 0.05])
    match rng.choice(["none", "none", "steps", "steps", "slab", "mound", "cone"]):
        case "steps":
            sketch.line([(stand - foot, 0.92), (stand + foot, 0.92)], wood, rng.uniform(0.1, 0.2))
            sketch.line([(stand - foot / 2, 0.8), (stand + foot / 2, 0.8)], wood, 0.12)
        case "slab":
            sketch.line([(pole - foot / 2, 0.95), (pole + foot / 2, 0.95)], wood, 0.1)
        case "mound":
            sketch.disc(pole, 0.9, foot * 0.8, wood, 0.3)
        case "cone":
            sketch.polygon([(pole - foot, 1), (pole, 0.72), (pole + foot, 1)], wood)
    outline = cloth(rng, pole - width / 2)
    sketch.polygon(outline, colour)
    if rng.random() < 0.25:
        fold = [point for point in outline if point[0] < pole + 0.25]
        sketch.polygon(fold, mix(colour, rng.choice([BLACK, WHITE]), rng.uniform(0.2, 0.7)))
    if rng.random() < 0.15:
        sketch.line([*outline, outline[0]], wood, 0.04)
    icon = sketch.image
    if rng.random() < 0.2:
        icon = icon.rotate(rng.uniform(-20, 20), Image.Resampling.BILINEAR, expand=True)
    if rng.random() < 0.45:
        icon = icon.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    return finished(rng, cropped(icon))


def mine(rng: Random, fonts: Fonts, ground: Colour) -> Image.Image:
    wanted = rng.choice([BLACK, BLACK, (40, 40, 45), WHITE, any_colour(rng), vivid(rng)])
    colour = legible(rng, wanted, ground, 45)
    if fonts.mines and rng.random() < 0.2:
        return from_font(rng.choice(fonts.mines), colour)
    sketch = Sketch()
    radius, width = rng.uniform(0.24, 0.42), rng.uniform(0.03, 0.16)
    spikes = rng.choice([0, 4, 6, 8, 8, 8, 8, 10, 12])
    tip = rng.choice(["line", "line", "line", "point", "knob"])
    turn = rng.choice([0, 0, rng.random()])
    short, spread = rng.choice([1, rng.uniform(0.8, 1)]), rng.choice([1, 1, 1, 1, 0.6])
    for spike in range(spikes):
        angle = 2 * math.pi * (spread * (spike + turn) / spikes + 0.48)
        x, y = math.cos(angle), math.sin(angle)
        reach = 0.5 * (short if spike % 2 else 1)
        end = (0.5 + reach * x, 0.5 + reach * y)
        if tip == "point":
            sketch.polygon([(0.5 - y / 4, 0.5 + x / 4), end, (0.5 + y / 4, 0.5 - x / 4)], colour)
        else:
            sketch.line([(0.5, 0.5), end], colour, width)
        if tip == "knob":
            sketch.disc(0.5 + 0.4 * x, 0.5 + 0.4 * y, 0.09, colour)
    if spikes == 0 and rng.random() < 0.5:
        sketch.line([(0.5, 0.5), (0.78, 0.15), (0.9, 0.1)], colour, 0.1)
        sketch.disc(0.9, 0.1, 0.08, rng.choice([colour, (255, 170, 0)]))
    sketch.disc(0.5, 0.5, radius, colour)
    gleam, offset = rng.uniform(0.05, 0.13), rng.uniform(0, 0.14)
    if rng.random() < 0.15:
        sketch.line([(0.5 - radius, 0.55), (0.5 + radius, 0.55)], mix(colour, WHITE, 0.3), 0.04)
    match rng.choice(["none", "spot", "spot", "sheen", "sheen", "hub"]):
        case "spot":
            sketch.disc(0.4, 0.4, gleam, WHITE)
        case "sheen":
            for step in range(1, 7):
                light = mix(colour, WHITE, (step / 7) ** 2)
                sketch.disc(0.5 - offset, 0.5 - offset, radius * (0.7 - step / 10), light)
        case "hub":
            sketch.disc(0.5, 0.5, gleam, any_colour(rng))
    return finished(rng, cropped(sketch.image))


def dots(rng: Random, colour: Colour) -> Image.Image:
    """A hint as a die shows it, which the reader must not take for a digit or a mine."""
    sketch = Sketch()
    count, turn, radius = rng.randint(1, 6), rng.choice([0, 0.25, 0.5]), rng.uniform(0.1, 0.2)
    reach = 0.3 if count > 1 else 0
    for dot in range(count):
        angle = 2 * math.pi * (dot + turn) / count
        sketch.disc(0.5 + reach * math.cos(angle), 0.5 + reach * math.sin(angle), radius, colour)
    return sketch.image


def cross(rng: Random, ground: Colour, under: Colour) -> Image.Image:
    sketch = Sketch()
    colour = legible(rng, rng.choice([RED, RED, RED, (170, 0, 0), any_colour(rng)]), ground, 90)
    while distance(colour, under) < 90:
        colour = legible(rng, vivid(rng), ground, 90)
    width = rng.uniform(0.1, 0.22)
    sketch.line([(0.08, 0.08), (0.92, 0.92)], colour, width)
    sketch.line([(0.08, 0.92), (0.92, 0.08)], colour, width)
    return sketch.image
