"""What surrounds a board on a screen, and what people draw over it."""

import math
import string
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from .colours import BLACK, WHITE, Colour, any_colour, apart, legible, shade, vivid
from .icons import Fonts
from .typefaces import font_at

Box = tuple[float, float, float, float]
SEGMENTS = ["abcdef", "bc", "abdeg", "abcdg", "bcfg", "acdfg", "acdefg", "abc", "abcdefg", "abcdfg"]


class Painter:
    def __init__(self, rng: Random, fonts: Fonts, picture: Image.Image) -> None:
        self.rng, self.fonts, self.picture = rng, fonts, picture
        self.font = rng.choice(fonts.text)
        self.draw = ImageDraw.Draw(picture)

    def colour_at(self, x: float, y: float) -> Colour:
        spot = self.picture.crop((round(x), round(y), round(x) + 1, round(y) + 1)).tobytes()
        return spot[0], spot[1], spot[2]

    def ink_at(self, x: float, y: float) -> Colour:
        wanted = self.rng.choice([BLACK, WHITE, any_colour(self.rng)])
        return legible(self.rng, wanted, self.colour_at(x, y), 90)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        anchor: str = "lm",
        ink: Colour | None = None,
    ) -> None:
        font = font_at(self.font, max(7, round(size)))
        self.draw.text((x, y), text, ink or self.ink_at(x, y), font, anchor)

    def words(self, letters: int) -> str:
        alphabet = self.rng.choice([string.ascii_letters, string.ascii_lowercase, "0123456789:./"])
        return "".join(self.rng.choices(alphabet + " " * (len(alphabet) // 6), k=max(1, letters)))

    def bevel(self, box: Box, width: float, colour: Colour, light: float) -> None:
        left, top, right, bottom = box
        self.draw.rectangle(box, shade(colour, -light))
        seam = [(right, top), (right - width, top + width), (left + width, bottom - width)]
        self.draw.polygon([*seam, (left, bottom), (left, top)], shade(colour, light))
        if min(right - left, bottom - top) > 2 * width:
            self.draw.rectangle(grown(box, -width), colour)

    def button(self, box: Box, colour: Colour) -> None:
        height = box[3] - box[1]
        if self.rng.random() < 0.4:
            self.bevel(box, max(1, height / 12), colour, 55)
        else:
            outline = self.rng.choice([None, apart(self.rng, colour, 20, 100)])
            self.draw.rounded_rectangle(box, self.rng.randint(0, int(height / 4)), colour, outline)
        label = self.words(min(12, int((box[2] - box[0]) / height)))
        self.text((box[0] + box[2]) / 2, (box[1] + box[3]) / 2, label, min(40, height / 2), "mm")

    def seven_segment(
        self, x: float, y: float, height: float, number: int, glow: int = 250
    ) -> None:
        """A counter of three digits, each of seven red segments."""
        pitch, pen = 0.57 * height, self.rng.uniform(0.09, 0.15) * height
        unlit = (round(glow * self.rng.uniform(0, 0.36)), 0, 0)
        self.draw.rectangle((x, y, x + 3 * pitch, y + height), BLACK)
        for place, digit in enumerate(f"{number:03}"[-3:]):
            left, right = x + (place + 0.1) * pitch + pen / 2, x + (place + 0.88) * pitch - pen / 2
            top, middle, bottom = y + pen, y + height / 2, y + height - pen
            ends = {
                "a": (left, top, right, top), "b": (right, top, right, middle),
                "c": (right, middle, right, bottom), "d": (left, bottom, right, bottom),
                "e": (left, middle, left, bottom), "f": (left, top, left, middle),
                "g": (left, middle, right, middle),
            }  # fmt: skip
            lit = "g" if digit == "-" else SEGMENTS[int(digit)]
            for name in sorted(ends, key=lit.__contains__):
                x0, y0, x1, y1 = ends[name]
                dx, dy = (pen / 2, 0) if y0 == y1 else (0, pen / 2)
                start = [(x0 + dx - dy, y0 + dy - dx), (x0, y0), (x0 + dx + dy, y0 + dy + dx)]
                end = [(x1 - dx + dy, y1 - dy + dx), (x1, y1), (x1 - dx - dy, y1 - dy - dx)]
                self.draw.polygon(start + end, (glow, 10, 10) if name in lit else unlit)

    def face(self, x: float, y: float, side: float, colour: Colour) -> None:
        box = (x - side / 2, y - side / 2, x + side / 2, y + side / 2)
        self.bevel(box, side / 12, colour, 60)
        self.draw.ellipse(grown(box, -side / 6), (255, 225, 0), BLACK)
        self.draw.arc(grown(box, -side / 3.3), 20, 160, BLACK, max(1, int(side / 20)))

    def table(self, box: Box, across: float, down: float) -> None:
        colour, filled = any_colour(self.rng), self.rng.random()
        line = apart(self.rng, colour, 20, 120)
        for row in range(min(14, int((box[3] - box[1]) / down))):
            for col in range(min(6, int((box[2] - box[0]) / across))):
                x, y = box[0] + col * across, box[1] + row * down
                self.draw.rectangle((x, y, x + across, y + down), colour, line)
                if self.rng.random() < filled / 2:
                    self.text(x + 3, y + down / 2, self.words(int(across / down)), down * 0.6)

    def wallpaper(self, box: Box) -> None:
        spots = np.random.default_rng(self.rng.getrandbits(32))
        shape = (self.rng.randint(2, 30), self.rng.randint(2, 30), 3)
        noise = spots.normal(any_colour(self.rng), self.rng.uniform(3, 50), shape)
        size = (round(box[2] - box[0]) + 1, round(box[3] - box[1]) + 1)
        paper = Image.fromarray(noise.clip(0, 255).astype(np.uint8))
        self.picture.paste(
            paper.resize(size, Image.Resampling.BILINEAR), (int(box[0]), int(box[1]))
        )

    def anything(self, unit: float) -> None:
        """A panel, buttons, text, a table or a picture, of about `unit` pixels a line."""
        rng = self.rng
        x, y = rng.uniform(-unit, self.picture.width), rng.uniform(-unit, self.picture.height)
        box = (x, y, x + unit * rng.uniform(2, 14), y + unit * rng.uniform(1, 10))
        line, colour = max(10, unit * rng.uniform(0.5, 1.3)), any_colour(rng)
        match rng.choice(["panel", "bar", "buttons", "icons", "text", "text", "table", "picture"]):
            case "panel":
                self.bevel(box, rng.randint(1, 4), colour, rng.uniform(-60, 60))
            case "bar":
                self.draw.rectangle((0, y, self.picture.width, y + line * 1.5), colour)
                self.text(x / 4, y + line * 0.75, self.words(24), min(30, line * 0.7))
            case "buttons":
                for step in range(rng.randint(1, 4)):
                    top = y + step * line * 1.5
                    self.button((x, top, x + line * 4, top + line * 1.2), colour)
            case "icons":
                for step in range(rng.randint(1, 6)):
                    left = x + step * line * 1.3
                    self.button((left, y, left + line, y + line), colour)
            case "text":
                for step in range(rng.randint(1, 5)):
                    self.text(
                        x, y + step * line, self.words(rng.randint(4, 20)), min(30, line * 0.7)
                    )
            case "table":
                self.table(box, line * rng.uniform(2, 5), line)
            case _:
                self.wallpaper(box)

    def window(self, box: Box, unit: float) -> None:
        """Another program's, or a bar, a menu or a bare patch. It hides all that was there."""
        rng = self.rng
        left, top, right, bottom = map(round, box)
        colour = rng.choice([any_colour(rng), any_colour(rng), WHITE, self.colour_at(left, top)])
        inner = Painter(rng, self.fonts, Image.new("RGB", (right - left, bottom - top), colour))
        for _ in range(rng.choice([0, 0, 1, 3, 6])):
            inner.anything(unit)
        whole = (0, 0, right - left - 1, bottom - top - 1)
        if rng.random() < 0.3:
            inner.button((*whole[:3], min(whole[3], unit * rng.uniform(0.7, 2))), any_colour(rng))
        # A window in the colour of what it lies on has a border, or nobody could see it.
        if rng.random() < 0.5 or colour == self.colour_at(left, top):
            inner.draw.rectangle(whole, None, apart(rng, colour, 30, 150), rng.choice([1, 1, 2, 4]))
        self.picture.paste(inner.picture, (left, top))

    def annotate(self, cell: Box) -> None:
        """A box, a ring, an arrow, a tint or a pointer on a cell."""
        rng, colour = self.rng, vivid(self.rng)
        side = cell[2] - cell[0]
        pen = max(1, round(side * rng.uniform(0.04, 0.11)))
        x, y = cell[0] + side * rng.random(), cell[1] + side * rng.random()
        match rng.choice(["box", "ring", "arrow", "arrow", "tint", "tint", "pointer"]):
            case "box":
                self.draw.rounded_rectangle(
                    grown(cell, pen * rng.uniform(-1, 1)), pen * 2, None, colour, pen
                )
            case "ring":
                self.draw.ellipse(grown(cell, side * rng.uniform(-0.12, 0.2)), None, colour, pen)
            case "arrow":
                angle, colour = rng.uniform(0, 2 * math.pi), rng.choice([colour, BLACK])
                for turn, length in ((0, rng.uniform(0.6, 1.5)), (0.6, 0.25), (-0.6, 0.25)):
                    way = (math.cos(angle + turn), math.sin(angle + turn))
                    tail = (x + side * length * way[0], y + side * length * way[1])
                    self.draw.line([(x, y), tail], colour, pen)
            case "tint":
                glaze = (*rng.choice([colour, colour, BLACK]), rng.randint(50, 140))
                inner = grown(cell, -side * rng.choice([0, rng.uniform(0, 0.18)]))
                ImageDraw.Draw(self.picture, "RGBA").rectangle(inner, glaze)
            case _:
                size = min(side * rng.uniform(0.5, 0.9), 22)
                tip = [(0, 0), (0, 1), (0.3, 0.75), (0.7, 0.7)]
                self.draw.polygon([(x + size * a, y + size * b) for a, b in tip], WHITE, BLACK)


def grown(box: Box, margin: float) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin
