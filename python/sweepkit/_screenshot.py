"""What was read from a picture of a game."""

from __future__ import annotations

import dataclasses
from typing import Literal

from . import _core, _pixels, _sources
from ._arguments import Box, Cell
from ._records import NoteRecord, Reading
from ._solve import Position, Solution, wrap_position
from ._sources import ArrayLike, Source


@dataclasses.dataclass(frozen=True, repr=False)
class Screenshot:
    """A position, and how sure its reading is. `read_screenshot` makes one."""

    position: Position
    """It keeps the picture's doubts, so that `solve` says only what holds despite them."""
    mines_from: Literal["counter", "writing", "level"] | None
    """Where its mine count comes from: red segments, text such as 3/40, or the board's size."""
    doubtful: list[Cell]
    warnings: list[NoteRecord]
    """What may be misread. Each has its `text`, and the `code` and `values` that make that."""
    box: tuple[float, float, float, float]
    """The board's x, y, width and height, in pixels."""
    _rows: list[str]
    _picture: bytes | tuple[int, int, bytes] = dataclasses.field(compare=False)

    def to_text(self) -> str:
        """Write what was read as `convert --to position` does, with X for a crossed-out flag."""
        return "".join(row + "\n" for row in self._rows)

    def overlay(self, solution: Solution) -> bytes:
        """Draw a solution of the position over the picture, as a PNG file."""
        picture = _input_of(self._picture)
        return solution._result.overlay(picture, self._rows, self.box, self.doubtful)

    def __repr__(self) -> str:
        size = f"{self.position.rows}x{self.position.cols}"
        return f"<Screenshot {size}, {len(self.doubtful)} doubtful>"


def _input_of(picture: bytes | tuple[int, int, bytes]) -> _core.Input:
    if isinstance(picture, bytes):
        return _core.input_of_bytes(picture, b"<bytes>")
    return _core.input_of_pixels(*picture)


def read_screenshot(
    picture: Source | ArrayLike,
    *,
    crop: Box | None = None,
    rows: int | None = None,
    cols: int | None = None,
) -> Screenshot:
    """Read the position in a picture of a game.

    It is the path or the bytes of a PNG, JPEG, WebP, GIF or BMP; a Pillow image; or a uint8 array
    of grey, RGB or RGBA pixels. Where the board is not found, give the `crop` to look in, as x, y,
    width and height, or its `rows` and `cols`.
    """
    reading = Reading(format="screenshot", crop=crop, rows=rows, cols=cols)
    kept: bytes | tuple[int, int, bytes]
    if _sources.is_source(picture):
        found, kept, _ = _sources.load(picture, reading)
    else:
        width, height, content = _pixels.pixels_of(picture)
        kept = (width, height, content)
        found = _sources.with_reading(_input_of(kept), reading)
    position, record = _core.read_position(found, None, None)
    assert record is not None
    x, y, across, down = record["box"]
    return Screenshot(
        wrap_position(position),
        record["mines_from"],
        [(row, col) for row, col in record["doubtful"]],
        record["warnings"],
        (x, y, across, down),
        record["position"],
        kept,
    )
