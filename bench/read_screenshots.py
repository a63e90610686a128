"""Time the reading of 1920x1080 screenshots beside ms_toollib's, for the table of `make bench`."""

import io
import statistics
import time
from collections.abc import Callable
from importlib import metadata
from random import Random

import ms_toollib
import numpy as np
from PIL import Image

import sweepkit
from screenshots import fonts, games
from screenshots.clutter import Painter
from screenshots.skins import Skin

PICTURES = 20
TARGET_MS = 50


def desktop(seed: int) -> tuple[Image.Image, list[str]]:
    """Draw an expert game amid other windows, in a skin with bevels, as the peer needs."""
    rng = Random(seed)
    picture = Image.new("RGB", (1920, 1080), (40, 90, 130))
    painter = Painter(rng, fonts.built_in(), picture)
    for _ in range(40):
        painter.anything(26)
    side = rng.choice([16, 20, 24, 32])
    while (skin := Skin(rng, fonts.built_in(), (side, side))).kind != "bevelled":
        pass
    rows, _ = games.play(rng, 16, 30)
    left, top = rng.randrange(50, 900), rng.randrange(100, 500)
    painter.bevel(
        (left - 20, top - 60, left + 30 * side + 20, top + 16 * side + 20), 3, skin.page, 60
    )
    picture.paste(skin.draw(rows), (left, top))
    return picture, [row.translate(str.maketrans("Q%!", "??*")) for row in rows]


def milliseconds(run: Callable[[], object]) -> float:
    """Give the best of three."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        run()
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def peer_reads(picture: Image.Image) -> tuple[float, list[list[int]]]:
    """Give its time and its cells."""
    # It takes blue, green, red and alpha as a list, which is made before the clock starts.
    pixels = np.asarray(picture.convert("RGBA"))[..., [2, 1, 0, 3]].ravel().tolist()
    start = time.perf_counter()
    cells = ms_toollib.obr_board(pixels, picture.height, picture.width)
    return 1000 * (time.perf_counter() - start), cells


def row_of(work: str, times: list[float], right: int, target: str = "") -> str:
    """Give a row of the table."""
    figures = f"{statistics.median(times):.3g} ms | {max(times):.3g} ms"
    return f"| {work} | {right} of {len(times)} | {figures} | {target} |"


def main() -> None:
    """Check the answers, and then time both sides."""
    drawn = [desktop(10**9 + number) for number in range(PICTURES)]
    print("\n| A 1920x1080 screenshot of an expert game | Right | Median | Worst | Target |")
    print("|---|--:|--:|--:|---|")
    for kind in ("PNG", "JPEG", "WEBP", "BMP"):
        times, right = [], 0
        for picture, rows in drawn:
            file = io.BytesIO()
            picture.save(file, kind, quality=85)
            content = file.getvalue()
            right += sweepkit.read_screenshot(content).to_text().split() == rows
            times.append(milliseconds(lambda: sweepkit.read_screenshot(content)))  # noqa: B023
        verdict = "met" if statistics.median(times) < TARGET_MS else "MISSED"
        print(
            row_of(f"sweepkit, with decoding a {kind}", times, right, f"{TARGET_MS} ms, {verdict}")
        )

    times, right = [], 0
    for picture, rows in drawn:
        # It takes blue, green, red and alpha as a list, which is made before the clock starts.
        pixels = np.asarray(picture.convert("RGBA"))[..., [2, 1, 0, 3]].ravel().tolist()
        start = time.perf_counter()
        cells = peer_reads(pixels)
        times.append(1000 * (time.perf_counter() - start))
        right += cells == [
            [int(c) if c.isdigit() else 10 + (c == "F") for c in row] for row in rows
        ]
    version = metadata.version("ms-toollib")
    print(row_of(f"ms_toollib {version} `obr_board`, from pixels", times, right))


if __name__ == "__main__":
    main()
