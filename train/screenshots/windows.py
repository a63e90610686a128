"""A game's own window: the frame round its board, and its counters."""

from .clutter import Box, Painter, grown
from .colours import any_colour, apart, shade
from .scene import Scene
from .skins import Skin


def flags_of(scene: Scene) -> int:
    return sum(row.count("F") + row.count("X") for row in scene.rows)


def draw_header(painter: Painter, skin: Skin, scene: Scene, bottom: float) -> float:
    """Gives its top."""
    rng, unit = painter.rng, min(skin.cell)
    left, _, right, _ = scene.box
    height = max(20, unit * rng.uniform(0.9, 1.6))
    box = (left, bottom - height * 1.4, right - 1, bottom)
    middle = (box[1] + box[3]) / 2
    flags, mines = flags_of(scene), len(scene.mines)
    style = rng.choice(["segments", "segments", "text", "text", "buttons"])
    if style == "segments" and right - left > 5.5 * height:
        painter.bevel(box, unit / 8, skin.page, -60)
        glow = rng.choice([250, 250, rng.randint(120, 250)])
        painter.seven_segment(left + unit / 4, middle - height / 2, height, mines - flags, glow)
        timer = right - unit / 4 - 1.71 * height
        painter.seven_segment(timer, middle - height / 2, height, rng.randrange(999), glow)
        painter.face((left + right) / 2, middle, height, skin.page)
    elif style == "text":
        painter.draw.rectangle(box, rng.choice([skin.page, any_colour(rng)]))
        size = max(14, height * rng.uniform(0.4, 0.6))
        x = left + (right - left) * rng.uniform(0, 0.15)
        icon = rng.choice([skin.flag, skin.mine]).copy()
        icon.thumbnail((size * 1.1, size * 1.1))
        painter.picture.paste(icon, (round(x), round(middle - icon.height / 2)), icon)
        painter.text(
            x + size * 1.6, middle, rng.choice([f"{flags}/{mines}", f"{mines - flags}"]), size
        )
        if right - x > 10 * size:
            time = f"{rng.randrange(20):02}:{rng.randrange(60):02}"
            painter.text(right - 4, middle, time, size, "rm")
    else:
        painter.button(box, rng.choice([skin.open, any_colour(rng)]))
    return box[1]


def draw_status_bar(painter: Painter, scene: Scene, top: float, window: Box) -> None:
    rng = painter.rng
    height = rng.uniform(20, 30)
    painter.draw.rectangle((window[0], top, window[2] - 1, top + height), any_colour(rng))
    words = rng.choice([f"Marked: {flags_of(scene)} / {len(scene.mines)}", painter.words(14)])
    painter.text(window[0] + 5, top + height / 2, words, height * 0.6)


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


def draw_bars(painter: Painter, skin: Skin, scene: Scene, near: float) -> None:
    """Buttons as long as the board's sides, which could pass for one more row of it."""
    rng, unit = painter.rng, min(skin.cell)
    far = near + unit * rng.uniform(0.7, 1.3)
    left, top, right, bottom = scene.box
    colour = rng.choice([skin.open, skin.covered, shade(skin.page, 30)])
    painter.button((left, bottom + near, right, bottom + far), colour)
    for x in (left - far, right + near) if rng.random() < 0.5 else ():
        painter.draw.rounded_rectangle((x, top, x + far - near, bottom), 3, colour, (0, 0, 0))
        for step in range(rng.randint(0, len(scene.rows))):
            painter.text(x + 3, top + (step + 1) * unit * 0.8, painter.words(1), unit / 2)


def draw_frame(painter: Painter, skin: Skin, scene: Scene) -> None:
    rng = painter.rng
    if skin.kind == "borderless" and rng.random() < 0.7:
        return
    rim = round(max(1, min(skin.cell) * rng.uniform(0.03, 0.22)))
    left, top, right, bottom = scene.box
    # Some games close the lines of their cells with one more.
    right, bottom = (at - rng.choice([1, 1, 1, 0]) for at in (right, bottom))
    frame = grown((left, top, right, bottom), rim)
    match rng.choice(["sunken"] * 3 + ["raised", "line", "line", "none", "none", "axes", "bars"]):
        case "sunken":
            painter.bevel(frame, rim, skin.page, -rng.uniform(25, 70))
        case "raised":
            painter.bevel(frame, rim, skin.page, rng.uniform(25, 70))
        case "line":
            colour = rng.choice([skin.open_style.ground, apart(rng, skin.page, 30, 150)])
            painter.draw.rectangle(frame, colour)
        case "axes":
            draw_axes(painter, skin, scene)
        case "bars":
            draw_bars(painter, skin, scene, rim)


def draw_bare_window(painter: Painter, skin: Skin, scene: Scene) -> None:
    """The board fills its window's width, and touches the bars above and below it."""
    rng = painter.rng
    left, top, right, bottom = scene.box
    if rng.random() < 0.5:
        top = draw_header(painter, skin, scene, top - 1)
    if rng.random() < 0.5:
        painter.button((left, top - rng.uniform(20, 34), right - 1, top - 1), any_colour(rng))
    if rng.random() < 0.3:
        draw_status_bar(painter, scene, bottom, scene.box)


def draw_window(painter: Painter, skin: Skin, scene: Scene) -> None:
    """Draws all but the cells."""
    rng, unit = painter.rng, min(skin.cell)
    if rng.random() < 0.18 and skin.page != skin.open:
        draw_bare_window(painter, skin, scene)
        return
    pad = unit * rng.choice([0.2, rng.uniform(0.2, 1), rng.uniform(0.2, 1), rng.uniform(0.2, 4)])
    pads = [pad * rng.choice([1, 1, 1, 1, rng.uniform(0.6, 3)]) for _ in range(4)]
    left, top, right, bottom = scene.box
    header = rng.random() < 0.75
    window = (
        left - pads[0],
        top - pads[1] - header * unit * 2.6,
        right + pads[2] + rng.choice([0, 0, 4]) * unit,
        bottom + pads[3],
    )
    painter.bevel(window, rng.randint(1, 4), skin.page, rng.choice([0, 0, 60]))
    if rng.random() < 0.15 and skin.page != skin.open:
        painter.wallpaper(window)
    if header:
        draw_header(painter, skin, scene, top - min(pad, unit) * rng.uniform(0.7, 1))
        if rng.random() < 0.6:
            painter.button((window[0], window[1] - unit, window[2], window[1]), any_colour(rng))
    elif rng.random() < 0.5:
        draw_status_bar(painter, scene, window[3], window)
    draw_frame(painter, skin, scene)
