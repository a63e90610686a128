"""Random colours for skins."""

import colorsys
from random import Random

Colour = tuple[int, int, int]
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
RED: Colour = (235, 20, 20)


def from_hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = colorsys.hsv_to_rgb(hue % 1, saturation, value)
    return round(255 * red), round(255 * green), round(255 * blue)


def any_colour(rng: Random) -> Colour:
    """Greys and pale colours are the most common, as they are on screens."""
    saturation = rng.choice([0, 0, rng.uniform(0, 0.2), rng.uniform(0, 0.5), rng.random()])
    value = rng.choice([rng.uniform(0.05, 0.4), rng.uniform(0.6, 1), rng.uniform(0.4, 1)])
    return from_hsv(rng.random(), saturation, value)


def vivid(rng: Random) -> Colour:
    return from_hsv(rng.random(), rng.uniform(0.6, 1), rng.uniform(0.5, 1))


def shade(colour: Colour, amount: float) -> Colour:
    red, green, blue = (max(0, min(255, round(part + amount))) for part in colour)
    return red, green, blue


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def distance(first: Colour, second: Colour) -> int:
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


def apart(rng: Random, colour: Colour, least: float, most: float) -> Colour:
    """Lighter or darker by an amount whose logarithm is uniform."""
    amount = least * (most / least) ** rng.random()
    ways = [way for way in (amount, -amount) if 0 <= sum(colour) / 3 + way <= 255]
    return shade(colour, rng.choice(ways or [amount if sum(colour) < 380 else -amount]))


def legible(rng: Random, wanted: Colour, ground: Colour, least: int = 60) -> Colour:
    """The wanted colour, or else one that can be seen on the ground."""
    while distance(wanted, ground) < least:
        wanted = rng.choice([vivid(rng), BLACK, WHITE])
    return wanted
