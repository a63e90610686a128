"""Time the reading of 1920x1080 screenshots beside ms_toollib's, for the table of `make bench`.

The argument is the Cargo.toml of a crate that depends on ms_toollib.
"""

import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from importlib import metadata
from pathlib import Path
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


def peer_model(manifest: str) -> Path:
    """Find the peer's network, which its crate has and its wheel lacks."""
    command = ["cargo", "metadata", "--format-version=1", "--manifest-path", manifest]
    packages = json.loads(subprocess.check_output(command))["packages"]
    crate = next(package for package in packages if package["name"] == "ms_toollib")
    return Path(crate["manifest_path"]).with_name("params.onnx")


def peer_reads(picture: Image.Image) -> tuple[float, list[list[int]]]:
    """Give its time and its cells."""
    # It takes blue, green, red and alpha as a list, which is made before the clock starts.
    pixels = np.asarray(picture.convert("RGBA"))[..., [2, 1, 0, 3]].ravel().tolist()
    start = time.perf_counter()
    cells = ms_toollib.obr_board(pixels, picture.height, picture.width)
    return 1000 * (time.perf_counter() - start), cells


def row_of(work: str, times: list[float], right: int, target: str = "") -> str:
    """Give a row of the table."""
    figures = f"{statistics.median(times):.0f} ms | {max(times):.0f} ms"
    return f"| {work} | {right} of {PICTURES} | {figures} | {target} |"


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
    # It looks for its network in the current folder, and ends its process on some pictures.
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(peer_model(sys.argv[1]), folder)
        for picture, rows in drawn:
            # It need not tell a flag from a covered cell.
            due = [[int(c) if c.isdigit() else 10 for c in row] for row in rows]
            with (
                ProcessPoolExecutor(1, initializer=os.chdir, initargs=(folder,)) as process,
                suppress(BrokenExecutor),
            ):
                taken, cells = process.submit(peer_reads, picture).result()
                times.append(taken)
                right += [[min(cell, 10) for cell in row] for row in cells] == due
    version = metadata.version("ms-toollib")
    print(row_of(f"ms_toollib {version} `obr_board`, from pixels", times, right))


if __name__ == "__main__":
    main()
