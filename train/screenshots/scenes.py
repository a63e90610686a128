"""Whole screenshots of random games in random skins, with the truth about each."""

import io
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from . import games
from .clutter import Box, Painter, grown
from .colours import any_colour, apart, shade
from .icons import Fonts
from .skins import Skin

FILTERS = [Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.LANCZOS]


@dataclass
class Scene:
    picture: Image.Image
    rows: list[str]  # Empty where there is no board.
    box: Box
    mines: int = 0
    counter: str = ""  # What shows the number of mines, if anything does: lamps or text.
    kind: str = ""

    @property
    def cell(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return (right - left) / len(self.rows[0]), (bottom - top) / len(self.rows)

    @property
    def position(self) -> str:
        """As `convert --to position` should print it."""
        return "".join(row + "\n" for row in self.rows).translate(str.maketrans("Q%!", "??*"))


def random_skin(rng: Random, fonts: Fonts, largest: int = 56) -> Skin:
    side = round(13 * (largest / 13) ** rng.random() ** 0.8)
    other = round(side * rng.uniform(1, 1.45)) if rng.random() < 0.1 else side
    return Skin(rng, fonts, rng.choice([(side, other), (other, side)]))


def draw_header(painter: Painter, skin: Skin, scene: Scene, bottom: float) -> None:
    rng, unit = painter.rng, min(skin.cell)
    left, _, right, _ = scene.box
    height = max(20, unit * rng.uniform(0.9, 1.6))
    box = (left, bottom - height * 1.4, right, bottom)
    middle = (box[1] + box[3]) / 2
    flags = sum(row.count("F") + row.count("X") for row in scene.rows)
    style = rng.choice(["lamps", "lamps", "text", "text", "buttons"])
    if style == "lamps" and right - left > 5.5 * height:
        painter.bevel(grown(box, unit / 8), unit / 8, skin.page, -60)
        painter.lamps(left + unit / 4, middle - height / 2, height, scene.mines - flags)
        painter.lamps(
            right - unit / 4 - 1.71 * height, middle - height / 2, height, rng.randrange(999)
        )
        painter.face((left + right) / 2, middle, height, skin.page)
        scene.counter = style
    elif style == "text":
        painter.draw.rectangle(box, rng.choice([skin.page, any_colour(rng)]))
        size = max(14, height * rng.uniform(0.4, 0.6))
        x = left + (right - left) * rng.uniform(0, 0.15)
        icon = rng.choice([skin.flag, skin.mine]).copy()
        icon.thumbnail((size * 1.1, size * 1.1))
        painter.picture.paste(icon, (round(x), round(middle - icon.height / 2)), icon)
        count = rng.choice([f"{flags}/{scene.mines}", str(scene.mines - flags)])
        painter.text(x + size * 1.6, middle, count, size)
        if right - x > 10 * size:
            painter.text(
                right - 4, middle, f"{rng.randrange(20):02}:{rng.randrange(60):02}", size, "rm"
            )
        scene.counter = style
    else:
        painter.button(box, rng.choice([skin.open, any_colour(rng)]))


def draw_window(painter: Painter, skin: Skin, scene: Scene) -> None:
    rng, unit = painter.rng, min(skin.cell)
    pad = unit * rng.choice([0.2, rng.uniform(0.2, 1), rng.uniform(0.2, 4)])
    left, top, right, bottom = grown(scene.box, pad)
    header = rng.random() < 0.75
    window = (left, top - header * unit * 2.6, right + rng.choice([0, 0, 4]) * unit, bottom)
    painter.bevel(window, rng.randint(1, 4), skin.page, rng.choice([0, 60]))
    if rng.random() < 0.15 and skin.page != skin.open:
        painter.wallpaper(window)
    if header:
        draw_header(painter, skin, scene, scene.box[1] - min(pad, unit) * rng.uniform(0.8, 1))
        if rng.random() < 0.6:
            painter.button((left, window[1] - unit, window[2], window[1]), any_colour(rng))
    rim = max(1, unit * rng.uniform(0.03, 0.2))
    match rng.choice(["sunken", "sunken", "line", "none", "none", "axes", "bars"]):
        case "sunken":
            painter.bevel(grown(scene.box, rim), rim, skin.page, -60)
        case "line":
            colour = rng.choice([skin.open_style.ground, apart(rng, skin.page, 30, 150)])
            painter.draw.rectangle(grown(scene.box, rim), colour)
        case "axes":
            draw_axes(painter, skin, scene)
        case "bars":
            near, far = rim, rim + unit * rng.uniform(0.7, 1.3)
            left, top, right, bottom = scene.box
            colour = rng.choice([skin.open, skin.covered, shade(skin.page, 30)])
            painter.button((left, bottom + near, right, bottom + far), colour)
            for x in (left - far, right + near) if rng.random() < 0.5 else ():
                painter.draw.rounded_rectangle(
                    (x, top, x + far - near, bottom), 3, colour, (0, 0, 0)
                )
                for step in range(rng.randint(0, len(scene.rows))):
                    painter.text(x + 3, top + (step + 1) * unit * 0.8, painter.words(1), unit / 2)


def draw_axes(painter: Painter, skin: Skin, scene: Scene) -> None:
    (width, height), (left, top, _, _) = skin.cell, scene.box
    first, size = painter.rng.randrange(2), min(skin.cell) * painter.rng.uniform(0.35, 0.7)
    ink, away = painter.ink_at(left - 2, top - 2), painter.rng.uniform(0.35, 0.6)
    for col in range(len(scene.rows[0])):
        painter.text(
            left + (col + 0.5) * width, top - height * away, str(col + first), size, "mm", ink
        )
    for row in range(len(scene.rows)):
        painter.text(
            left - width * away, top + (row + 0.5) * height, str(row + first), size, "mm", ink
        )


def relight(rng: Random, board: Image.Image) -> Image.Image:
    """Some skins grow lighter from one corner to the other."""
    corners = np.array([[rng.uniform(-35, 35) for _ in range(2)] for _ in range(2)], np.float32)
    light = np.asarray(Image.fromarray(corners).resize(board.size, Image.Resampling.BILINEAR))
    return Image.fromarray((np.asarray(board) + light[..., None]).clip(0, 255).astype(np.uint8))


def degrade(rng: Random, scene: Scene) -> Scene:
    """Scales by any fraction and compresses, as sharing a picture does."""
    picture = scene.picture
    if rng.random() < 0.55:
        side = min(scene.cell) if scene.rows else 20
        scale = rng.uniform(max(0.6, 14 / side), 1.6 if side < 30 else 1.1)
        size = (round(picture.width * scale), round(picture.height * scale))
        across, down = size[0] / picture.width, size[1] / picture.height
        picture = picture.resize(
            size, rng.choice(FILTERS + [Image.Resampling.NEAREST] * (scale > 1))
        )
        left, top, right, bottom = scene.box
        scene.box = (left * across, top * down, right * across, bottom * down)
    if rng.random() < 0.04:
        picture = picture.filter(ImageFilter.GaussianBlur(rng.uniform(0.4, 0.9)))
    if rng.random() < 0.3:
        file = io.BytesIO()
        picture.save(file, "JPEG", quality=rng.randint(50, 95), subsampling=rng.choice([0, 2, 2]))
        picture = Image.open(file).convert("RGB")
    scene.picture = picture
    return scene


def annotate(painter: Painter, skin: Skin, scene: Scene, count: int) -> None:
    width, height = skin.cell
    for _ in range(count):
        x = scene.box[0] + painter.rng.randrange(len(scene.rows[0])) * width
        y = scene.box[1] + painter.rng.randrange(len(scene.rows)) * height
        painter.annotate((x, y, x + width, y + height))


def screenshot(
    rng: Random, fonts: Fonts, rows: int, cols: int, margin: float = 5, annotated: bool = False
) -> Scene:
    """A game amid up to `margin` cells of other things."""
    skin = random_skin(rng, fonts, min(56, max(20, 900 // max(rows, cols))))
    position, mines = games.play(rng, rows, cols)
    board, unit = skin.draw(position), min(skin.cell)
    if rng.random() < 0.15 and skin.page != skin.open:
        board = relight(rng, board)
    left, top, right, bottom = (round(unit * margin * rng.random() ** 0.7) for _ in range(4))
    picture = Image.new("RGB", (left + board.width + right, top + board.height + bottom))
    picture.paste(rng.choice([skin.page, any_colour(rng)]), (0, 0, *picture.size))
    box = (left, top, left + board.width, top + board.height)
    scene = Scene(picture, position, box, mines, kind=skin.kind)
    painter = Painter(rng, fonts, picture)
    for _ in range(round(rng.uniform(0, 1.6) * margin)):
        painter.anything(unit)
    draw_window(painter, skin, scene)
    picture.paste(board, (left, top))
    if top < 3.5 * unit:
        scene.counter = ""
    annotate(painter, skin, scene, rng.randint(1, 5) * annotated)
    return degrade(rng, scene)


def cut_through(rng: Random, scene: Scene) -> Scene:
    """Keeps a part of the board, as a player who wants help with one corner does."""
    (width, height), (left, top, right, bottom) = scene.cell, scene.box
    x, y = (max(0, round(at + rng.uniform(-1, 1.5) * width)) for at in (left, top))
    far_x = min(scene.picture.width, round(right - rng.uniform(-1, 1.5) * width))
    far_y = min(scene.picture.height, round(bottom - rng.uniform(-1, 1.5) * height))
    scene.picture = scene.picture.crop((x, y, far_x, far_y))
    scene.box = (left - x, top - y, right - x, bottom - y)
    return scene


def no_board(rng: Random, fonts: Fonts, size: tuple[int, int]) -> Scene:
    picture = Image.new("RGB", size, any_colour(rng))
    painter, unit = Painter(rng, fonts, picture), rng.uniform(14, 40)
    for _ in range(rng.randint(5, 25)):
        painter.anything(unit)
    return degrade(rng, Scene(picture, [], (0, 0, *size)))


def specimen(rng: Random, fonts: Fonts, letters: str) -> Scene:
    """Each of 25 letters once, in no order that a game could have."""
    skin = random_skin(rng, fonts, 48)
    shuffled = "".join(rng.sample(letters, len(letters)))
    rows = [shuffled[start : start + 5] for start in range(0, 25, 5)]
    board = skin.draw(rows)
    scene = Scene(board, rows, (0, 0, *board.size), kind=skin.kind)
    annotate(Painter(rng, fonts, board), skin, scene, rng.choice([0, 0, 2, 4, 8]))
    return degrade(rng, scene)
