"""The empty tiles of a skin: bevelled, gapped, glossy, chequered or with no border at all."""

from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from .colours import BLACK, WHITE, Colour, any_colour, apart, mix, shade

Size = tuple[int, int]


@dataclass(frozen=True)
class TileStyle:
    """Lengths are shares of the cell's side."""

    ground: Colour  # What the gaps and the corners show.
    gap: float = 0
    centred: bool = True  # Or else the whole gap is above and on the left.
    radius: float = 0
    bevel: float = 0
    light: float = 0  # Of the upper left bevel. Below 0, the tile is sunken.
    dark: float = 0
    ledge: float = 0  # A darker foot, as a button has.
    outline: float = 0  # The lightness of a line around the face.
    outline_inset: float = 0
    slope: tuple[float, float, float] = (0, 0, 0)  # Lightness across, down and outwards.
    glow: float = 0  # The lightness of a round spot in the middle.
    grain: float = 0

    def draw(self, size: Size, colour: Colour) -> Image.Image:
        zoom = 3 if max(size) < 40 else 2
        width, height = size[0] * zoom, size[1] * zoom
        side = min(width, height)
        gap = zoom * max(1, round(self.gap * min(size))) if self.gap else 0
        before = gap // zoom // 2 * zoom if self.centred else gap
        box = (before, before, width - 1 - (gap - before), height - 1 - (gap - before))
        face = self.lit(Image.new("RGB", (width, height), colour))
        self.trim(ImageDraw.Draw(face), box, colour, side, zoom)
        mask = Image.new("L", face.size)
        ImageDraw.Draw(mask).rounded_rectangle(box, round(self.radius * side), 255)
        return Image.composite(face, Image.new("RGB", face.size, self.ground), mask).reduce(zoom)

    def lit(self, face: Image.Image) -> Image.Image:
        if not any((*self.slope, self.glow, self.grain)):
            return face
        x = np.linspace(-1, 1, face.width, dtype=np.float32)[None, :]
        y = np.linspace(-1, 1, face.height, dtype=np.float32)[:, None]
        light = self.slope[0] * x + self.slope[1] * y + self.slope[2] * (x**4 + y**4)
        light += self.glow * np.exp(-2.5 * (x**2 + y**2))
        grain = np.random.default_rng(round(1000 * self.grain)).normal(0, self.grain, (7, 7))
        light += np.asarray(Image.fromarray(grain.astype(np.float32)).resize(face.size))
        return Image.fromarray((np.asarray(face) + light[..., None]).clip(0, 255).astype(np.uint8))

    def trim(
        self,
        draw: ImageDraw.ImageDraw,
        box: tuple[int, int, int, int],
        colour: Colour,
        side: int,
        zoom: int,
    ) -> None:
        left, top, right, bottom = box
        if self.bevel:
            rim = max(zoom, round(self.bevel * side)) - 1
            seam = [
                (right, top),
                (right - rim, top + rim),
                (left + rim, bottom - rim),
                (left, bottom),
            ]
            upper = [*seam[:2], (left + rim, top + rim), *seam[2:], (left, top)]
            lower = [*seam[:2], (right - rim, bottom - rim), *seam[2:], (right, bottom)]
            draw.polygon(upper, shade(colour, self.light))
            draw.polygon(lower, shade(colour, -self.dark))
        if self.ledge:
            draw.rectangle((left, bottom - self.ledge * side, right, bottom), shade(colour, -45))
        if self.outline:
            inset = round(self.outline_inset * side)
            inner = (left + inset, top + inset, right - inset, bottom - inset)
            line = shade(colour, self.outline)
            draw.rounded_rectangle(
                inner, round(self.radius * side), None, line, max(zoom, side // 25)
            )


def bevelled(rng: Random, ground: Colour) -> TileStyle:
    strength = rng.uniform(20, 75)
    return TileStyle(
        ground,
        gap=rng.choice([0, 0, 0, 0.03]),
        bevel=rng.uniform(0.05, 0.18),
        light=strength * rng.uniform(0.6, 1.3),
        dark=strength,
    )


def lined(rng: Random, ground: Colour) -> TileStyle:
    return TileStyle(ground, gap=rng.uniform(0.01, 0.09), centred=rng.random() < 0.4)


def gapped(rng: Random, ground: Colour) -> TileStyle:
    return TileStyle(
        ground,
        gap=rng.uniform(0.03, 0.2),
        radius=rng.choice([0, rng.uniform(0.03, 0.12), rng.uniform(0.03, 0.3)]),
        ledge=rng.choice([0, 0, 0, 0, 0.1]),
        outline=rng.choice([0, 0, 0, rng.uniform(-70, 50)]),
    )


def glossy(rng: Random, ground: Colour, strength: float) -> TileStyle:
    across, down, outwards = (rng.choice([0, rng.uniform(-30, 30)]) * strength for _ in range(3))
    return TileStyle(
        ground,
        gap=rng.uniform(0.02, 0.16),
        radius=rng.choice([0, rng.uniform(0.03, 0.15)]),
        bevel=rng.choice([0, rng.uniform(0.03, 0.1)]),
        light=rng.uniform(10, 50) * strength,
        dark=rng.uniform(10, 50) * strength,
        outline=rng.choice([0, rng.uniform(-45, 45)]) * strength,
        outline_inset=rng.uniform(0, 0.12),
        slope=(across, down, outwards),
        glow=rng.choice([0, 0, rng.uniform(-20, 50)]) * strength,
        grain=rng.choice([0, rng.uniform(1, 10)]) * abs(strength),
    )


def line_colour(rng: Random, open_colour: Colour, page: Colour) -> Colour:
    dark = mix(open_colour, BLACK, rng.uniform(0.5, 1))
    return rng.choice(
        [page, page, apart(rng, open_colour, 10, 80), dark, rng.choice([WHITE, any_colour(rng)])]
    )
