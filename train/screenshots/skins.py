"""A random skin, and a position drawn in it."""

from dataclasses import replace
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from . import icons, tiles
from .colours import (
    BLACK,
    RED,
    WHITE,
    Colour,
    any_colour,
    apart,
    distance,
    from_hsv,
    legible,
    mix,
    shade,
    vivid,
)
from .icons import Fonts
from .tiles import Size, TileStyle
from .typefaces import Typeface

# A position's letters, then a question mark, a probability, the mine that went off, and
# a printed zero. Only a specimen has a nine, a slash, any letter, dots, and a digit on its side.
COVERED = "?FQ%"
HINT_COLOURS: list[Colour] = [
    (20, 40, 240), (10, 125, 20), (235, 25, 25), (10, 10, 125),
    (125, 10, 10), (10, 125, 125), (10, 10, 10), (115, 115, 115),
]  # fmt: skip
KINDS = [
    *["bevelled", "glossy"] * 5,
    *["gapped"] * 4,
    *["lined", "borderless"] * 3,
    *["chequered"] * 2,
    "printed",
]


class Skin:
    def __init__(self, rng: Random, fonts: Fonts, cell: Size) -> None:
        self.rng, self.fonts, self.cell = rng, fonts, cell
        self.kind = rng.choice(KINDS)
        self.page = any_colour(rng)
        self.open = any_colour(rng)
        self.covered = rng.choice([apart(rng, self.open, 25, 120), any_colour(rng), vivid(rng)])
        if distance(self.covered, self.open) < 25:
            self.covered = apart(rng, self.open, 25, 120)
        self.chequer = (0.0, 0.0)  # How much darker every other open and covered tile is.
        self.choose_tiles()
        self.prints_zeros = self.kind == "printed" or rng.random() < 0.05
        is_thin = bool(fonts.thin) and min(cell) > 30 and rng.random() < 0.2
        self.typeface = Typeface(rng, fonts.thin if is_thin else fonts.text, is_thin)
        least = max(0.3, 7.5 / min(cell))
        self.digit_size = rng.uniform(max(least, 0.55 * (rng.random() < 0.4)), 0.8)
        self.icon_size = rng.uniform(max(least, 0.45), 0.95)
        self.offset = (rng.gauss(0, 0.02), rng.gauss(0, 0.03))
        if rng.random() < 0.12:  # A careless game writes its hints anywhere in their cells.
            room = (1 - self.digit_size) / 2 - 0.05
            self.offset = (rng.uniform(-room, room) / 2, rng.uniform(-room, room))
            self.icon_size = min(self.icon_size, self.digit_size + 0.15)
        self.inks = rng.choice(["usual", "usual", "usual", "any", "one"])
        self.one_ink = rng.choice([BLACK, WHITE, (50, 50, 55), any_colour(rng)])
        self.tinted = rng.random() < 0.15
        self.haloed = rng.random() < 0.08
        self.faded = rng.uniform(0.08, 0.5) if rng.random() < 0.15 and not is_thin else 1
        self.flag_ground = rng.choice([self.covered] * 5 + [any_colour(rng), vivid(rng)])
        self.flag = icons.flag(rng, fonts, self.flag_ground)
        self.mine_ground = rng.choice([self.open, self.open, self.covered, vivid(rng)])
        self.mine = icons.mine(rng, fonts, self.mine_ground)
        self.grounds: dict[tuple[TileStyle, Colour], Image.Image] = {}
        self.marks: dict[str, Image.Image] = {}
        self.tints = {
            digit: mix(self.open, vivid(rng), rng.uniform(0.2, 0.8)) for digit in "12345678"
        }

    def choose_tiles(self) -> None:
        rng = self.rng
        lines = tiles.line_colour(rng, self.open, self.page)
        if distance(lines, self.covered) < 15 or distance(lines, self.open) < 8:
            lines = apart(rng, self.open, 15, 60)
        if self.kind == "bevelled":
            if rng.random() < 0.7:
                self.covered = shade(self.open, rng.choice([0, 0, rng.uniform(-15, 25)]))
                self.page = rng.choice([self.covered, self.page])
                lines = shade(self.open, -rng.uniform(15, 70))
            self.covered_style = tiles.bevelled(rng, lines)
            self.open_style = tiles.lined(rng, lines)
        elif self.kind == "glossy":
            if rng.random() < 0.3:
                self.covered = apart(rng, self.open, 15, 50)
            elif rng.random() < 0.3:  # Blue on a dark page, with white for the open cells.
                self.covered = from_hsv(rng.uniform(0.5, 0.66), rng.uniform(0.4, 0.9), 0.95)
                self.open = shade(WHITE, -rng.uniform(0, 40))
                self.page = lines = shade(BLACK, rng.uniform(0, 70))
            self.covered_style = tiles.glossy(rng, lines, 1)
            self.open_style = rng.choice(
                [tiles.lined(rng, lines), tiles.glossy(rng, lines, rng.choice([-0.35, 0.35]))]
            )
        elif self.kind == "printed":
            self.page = self.open = self.covered = rng.choice([WHITE, WHITE, self.open])
            ink = legible(rng, rng.choice([BLACK, BLACK, lines]), self.page)
            self.covered_style = self.open_style = tiles.lined(rng, ink)
        elif self.kind == "chequered":
            self.covered_style = self.open_style = TileStyle(lines)
            self.chequer = (rng.uniform(4, 20), rng.uniform(4, 16))
        elif self.kind == "borderless":
            self.covered_style = TileStyle(lines)
            self.choose_open_as_page()
        else:
            make = tiles.gapped if self.kind == "gapped" else tiles.lined
            self.covered_style = self.open_style = make(rng, lines)
        if self.kind in ("bevelled", "gapped") and rng.random() < 0.15:
            self.choose_open_as_page()
            self.covered_style = replace(self.covered_style, ground=self.page)
        if distance(self.covered, self.open) < 40 and self.kind == "borderless":
            self.covered = apart(rng, self.open, 50, 200)

    def choose_open_as_page(self) -> None:
        """Open cells are the page itself, with or without faint tiles on it."""
        self.page = self.open
        self.open_style = self.rng.choice([TileStyle(self.page), tiles.gapped(self.rng, self.page)])
        self.open_style = replace(self.open_style, ledge=0, outline=0)
        faint = sum(self.page) / 3 - sum(apart(self.rng, self.page, 2, 25)) / 3
        self.chequer = (self.rng.choice([faint] * 6 + [0]), 0)

    def ground(self, letter: str, is_odd: bool) -> tuple[TileStyle, Colour]:
        if letter in COVERED:
            colour = self.flag_ground if letter == "F" else self.covered
            return self.covered_style, shade(colour, -self.chequer[1] * is_odd)
        if letter in "*X!":
            style = self.covered_style if self.mine_ground == self.covered else self.open_style
            return style, legible(
                self.rng, RED, self.mine_ground
            ) if letter == "!" else self.mine_ground
        colour = self.tints.get(letter, self.open) if self.tinted else self.open
        return self.open_style, shade(colour, -self.chequer[0] * is_odd)

    def fitted(self, icon: Image.Image, size: float) -> Image.Image:
        scale = min(size * min(self.cell) / icon.height, 0.92 * self.cell[0] / icon.width)
        width, height = max(1, round(icon.width * scale)), max(1, round(icon.height * scale))
        small = icon.resize((width, height), Image.Resampling.HAMMING)
        layer = Image.new("RGBA", self.cell)
        left = round((self.cell[0] - width) / 2 + self.offset[0] * self.cell[0])
        layer.paste(
            small, (left, round((self.cell[1] - height) / 2 + self.offset[1] * self.cell[1]))
        )
        return layer

    def text(self, letter: str, ground: Colour) -> Image.Image:
        rng = self.rng
        wanted = self.one_ink if self.inks == "one" else vivid(rng)
        if self.inks == "usual" and letter in "12345678":
            wanted = HINT_COLOURS[int(letter) - 1]
            wanted = mix(wanted, WHITE if sum(ground) < 330 else vivid(rng), rng.uniform(0.1, 0.4))
        other = rng.choice("ACDEHKMNRTUVWYacdehkmnpruvwy+:#@&")
        percent, turned = str(rng.randint(10, 99)), rng.choice("123457")
        text = {"Q": "?", "%": percent, "o": "0", "a": other, "t": turned}.get(letter, letter)
        size = self.digit_size if letter != "%" else rng.uniform(0.25, 0.45)
        ink = legible(rng, wanted, ground)
        icon = icons.dots(rng, ink) if letter == "d" else icons.inked(self.typeface.mask(text), ink)
        if letter == "t":
            icon = icon.rotate(rng.choice([90, 270] + [180] * (text in "347")), expand=True)
        layer = self.fitted(icon, size)
        if self.haloed and min(self.cell) > 22:
            halo = layer.getchannel("A").filter(ImageFilter.MaxFilter(3))
            layer = Image.alpha_composite(
                icons.inked(halo, BLACK if sum(ink) > 300 else WHITE), layer
            )
        return layer

    def mark(self, letter: str, ground: Colour) -> Image.Image:
        if letter == "F":
            return self.fitted(self.flag, self.icon_size)
        if letter in "*!":
            return self.fitted(self.mine, self.icon_size)
        if letter != "X":
            return self.text(letter, ground)
        red, green, blue, _ = self.mine.resize((1, 1), Image.Resampling.BOX).tobytes()
        cross = icons.cross(self.rng, ground, (red, green, blue))
        cross = self.fitted(cross, min(0.95, max(0.6, self.icon_size * 1.1)))
        under = self.rng.choice(["*", "*", "*", "F", "F", ""])
        return Image.alpha_composite(self.mark(under, ground), cross) if under else cross

    def tile(self, letter: str, is_odd: bool, is_faded: bool) -> Image.Image:
        style, colour = self.ground(letter, is_odd)
        if (style, colour) not in self.grounds:
            self.grounds[style, colour] = style.draw(self.cell, colour)
        ground = self.grounds[style, colour]
        if letter in "0?":
            return ground
        if letter not in self.marks:
            self.marks[letter] = self.mark(letter, colour)
        tile = ground.copy()
        tile.paste(self.marks[letter], mask=self.marks[letter])
        if not is_faded:
            return tile
        contrast = max(1, *ImageChops.difference(ground, tile).tobytes())
        return Image.blend(ground, tile, min(1, max(self.faded, 14 / contrast)))

    def draw(self, rows: list[str]) -> Image.Image:
        width, height = self.cell
        board = Image.new("RGB", (width * len(rows[0]), height * len(rows)))
        made: dict[tuple[str, bool, bool], Image.Image] = {}
        for row, letters in enumerate(rows):
            for col, letter in enumerate(letters):
                is_faded = self.faded < 1 and letter.isdigit() and self.rng.random() < 0.5
                key = (letter, any(self.chequer) and (row + col) % 2 == 1, is_faded)
                if key not in made:
                    made[key] = self.tile(*key)
                board.paste(made[key], (col * width, row * height))
        if self.kind == "borderless":
            self.round_off(board, rows)
        elif self.rng.random() < {"chequered": 0.6, "printed": 0}.get(self.kind, 0.15):
            self.shadow(board, rows)
        return board

    def round_off(self, board: Image.Image, rows: list[str]) -> None:
        """Covered cells run together, with a margin and round corners towards all others."""
        width, height = self.cell
        gap, radius = self.rng.uniform(0, 0.07) * width, self.rng.uniform(0, 0.25) * width
        alone = TileStyle(self.page, gap=2 * gap / width, radius=radius / width)
        draw = ImageDraw.Draw(board)

        def joins(row: int, col: int) -> bool:
            return 0 <= row < len(rows) and 0 <= col < len(rows[0]) and rows[row][col] == "?"

        for row, letters in enumerate(rows):
            for col, letter in enumerate(letters):
                x, y = col * width, row * height
                if letter in "F*!X":
                    tile = alone.draw(self.cell, self.ground(letter, False)[1])
                    tile.paste(self.marks[letter], mask=self.marks[letter])
                    board.paste(tile, (x, y))
                ends = [not joins(row + r, col + c) for r, c in ((0, -1), (-1, 0), (0, 1), (1, 0))]
                if letter != "?" or not any(ends):
                    continue
                draw.rectangle((x, y, x + width - 1, y + height - 1), self.page)
                left, top, right, bottom = (round(gap) * end for end in ends)
                box = (x + left, y + top, x + width - 1 - right, y + height - 1 - bottom)
                a, b, c, d = (ends[i] and ends[(i + 1) % 4] for i in range(4))
                try:
                    draw.rounded_rectangle(box, int(radius), self.covered, corners=(a, b, c, d))
                except ValueError:  # Pillow refuses two corners that leave no side between them.
                    draw.rectangle(box, self.covered)

    def shadow(self, board: Image.Image, rows: list[str]) -> None:
        """Covered cells cast a line on the open ones, all round or downwards and to the right."""
        width, height = self.cell
        depth = max(1, round(self.rng.uniform(0.04, 0.14) * width))
        sides = self.rng.choice([4, 4, 2]) if self.kind == "chequered" else 2
        colour = shade(self.covered, -40) if sides == 4 else shade(self.open, -70)
        draw = ImageDraw.Draw(board)
        strips = [
            (0, -1, (0, 0, depth, height)),
            (-1, 0, (0, 0, width, depth)),
            (0, 1, (width - depth, 0, width, height)),
            (1, 0, (0, height - depth, width, height)),
        ][:sides]
        for row, letters in enumerate(rows):
            for col, letter in enumerate(letters):
                x, y = col * width, row * height
                for down, across, (left, top, right, bottom) in strips if letter.isdigit() else []:
                    inside = 0 <= row + down < len(rows) and 0 <= col + across < len(letters)
                    if inside and rows[row + down][col + across] in COVERED:
                        draw.rectangle((x + left, y + top, x + right - 1, y + bottom - 1), colour)
