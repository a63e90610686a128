"""Whole screenshots of random games in random skins."""

from random import Random

import numpy as np
from PIL import Image

from . import damage, games
from .clutter import Painter
from .colours import any_colour
from .icons import Fonts
from .scene import Scene
from .skins import Skin
from .windows import draw_window


def random_skin(rng: Random, fonts: Fonts, largest: int = 56) -> Skin:
    side = round(13 * (largest / 13) ** rng.random() ** 0.8)
    other = round(side * rng.uniform(1, 1.6)) if rng.random() < 0.14 else side
    return Skin(rng, fonts, rng.choice([(side, other), (other, side)]))


def relight(rng: Random, board: Image.Image) -> Image.Image:
    """Some skins grow lighter from one corner to the other."""
    corners = np.array([[rng.uniform(-35, 35) for _ in range(2)] for _ in range(2)], np.float32)
    light = np.asarray(Image.fromarray(corners).resize(board.size, Image.Resampling.BILINEAR))
    return Image.fromarray((np.asarray(board) + light[..., None]).clip(0, 255).astype(np.uint8))


def annotate(painter: Painter, skin: Skin, scene: Scene, count: int) -> None:
    width, height = skin.cell
    for _ in range(count):
        x = scene.box[0] + painter.rng.randrange(len(scene.rows[0])) * width
        y = scene.box[1] + painter.rng.randrange(len(scene.rows)) * height
        painter.annotate((x, y, x + width, y + height))


def draw_game(painter: Painter, skin: Skin, size: games.Cell, left: int, top: int) -> Scene:
    """Draws a game of so many rows and columns in its window, with its first cell there."""
    rng = painter.rng
    is_puzzle = skin.prints_zeros and rng.random() < 0.4
    rows, mines = (games.puzzle if is_puzzle else games.play)(rng, *size)
    board = skin.draw([row.replace("0", "o") for row in rows] if skin.prints_zeros else rows)
    if rng.random() < 0.15 and skin.page != skin.open:
        board = relight(rng, board)
    box = (left, top, left + board.width, top + board.height)
    scene = Scene(painter.picture, rows, box, mines, kind=skin.kind)
    draw_window(painter, skin, scene)
    painter.picture.paste(board, (left, top))
    return scene


def screenshot(
    rng: Random,
    fonts: Fonts,
    rows: int,
    cols: int,
    margin: float = 5,
    *,
    annotated: bool = False,
    covered: bool = False,
    over_another: bool = False,
) -> Scene:
    """A game amid up to `margin` cells of other things, or over another game."""
    skin = random_skin(rng, fonts, min(56, max(20, 900 // max(rows, cols))))
    (width, height), unit = skin.cell, min(skin.cell)
    left, top, right, bottom = (round(unit * margin * rng.random() ** 0.7) for _ in range(4))
    size = (left + cols * width + right, top + rows * height + bottom)
    # On a phone, the game's page fills the screen.
    is_alone = rng.random() < (0.6 if skin.page == skin.open else 0.15)
    ground = skin.page if is_alone or rng.random() < 0.4 else any_colour(rng)
    painter = Painter(rng, fonts, Image.new("RGB", size, ground))
    for _ in range(0 if is_alone else round(rng.uniform(0, 1.6) * margin)):
        painter.anything(unit)
    other = None
    if over_another:
        x, y = (round(at + unit * rng.uniform(-6, 6)) for at in (left, top))
        other = draw_game(painter, skin, (rows, cols), x, y).box
    scene = draw_game(painter, skin, (rows, cols), left, top)
    scene.other_board = other
    annotate(painter, skin, scene, rng.randint(1, 5) * annotated)
    if covered:
        damage.cover(painter, scene)
    return damage.degrade(rng, scene)


def no_board(rng: Random, fonts: Fonts, size: tuple[int, int]) -> Scene:
    picture = Image.new("RGB", size, any_colour(rng))
    painter, unit = Painter(rng, fonts, picture), rng.uniform(14, 40)
    for _ in range(rng.randint(5, 25)):
        painter.anything(unit)
    return damage.degrade(rng, Scene(picture, [], (0, 0, *size)))


def specimen(rng: Random, fonts: Fonts, letters: str, cols: int) -> Scene:
    """Each of the letters once, in no order that a game could have."""
    skin = random_skin(rng, fonts, 56)
    shuffled = "".join(rng.sample(letters, len(letters)))
    rows = [shuffled[start : start + cols] for start in range(0, len(letters), cols)]
    board = skin.draw(rows)
    scene = Scene(board, rows, (0, 0, *board.size), kind=skin.kind)
    annotate(Painter(rng, fonts, board), skin, scene, rng.choice([0, 0, 2, 4, 8]))
    return damage.degrade(rng, scene)
