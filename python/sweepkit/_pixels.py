"""Pictures that are decoded already: arrays, and Pillow's images."""

from __future__ import annotations

import importlib
from typing import Any, NamedTuple

from . import _arguments, _core


class Pixels(NamedTuple):
    """Row by row, with 1, 3 or 4 bytes each."""

    width: int
    height: int
    content: bytes

    def input(self) -> _core.Input:
        """Give them to the library."""
        return _core.input_of_pixels(*self)


def _is_image(value: Any) -> bool:
    return hasattr(value, "getbands") and hasattr(value, "convert")


def is_picture(value: Any) -> bool:
    """Tell a picture from cells, of which none has a number as high as a pixel's."""
    if _is_image(value):
        return True
    shape: tuple[int, ...] = getattr(value, "shape", ())
    return (
        len(shape) == 3
        and shape[2] in (3, 4)
        and getattr(value, "dtype", None) == "uint8"
        and bool(value.max(initial=0) > _arguments.HIGHEST_CELL)
    )


def pixels_of(value: Any) -> Pixels:
    """Take an image, or an array of bytes of the shape (height, width), or with 3 or 4 after."""
    if _is_image(value):
        # Whoever has an image of Pillow's has Pillow.
        image = importlib.import_module("PIL.ImageOps").exif_transpose(value)
        return Pixels(image.width, image.height, image.convert("RGBA").tobytes())
    if getattr(value, "dtype", None) != "uint8" or value.ndim not in (2, 3):
        expected = "a path, bytes, an image, or a uint8 array of grey, RGB or RGBA pixels"
        raise _arguments.wrong_type("the picture", value, expected)
    return Pixels(value.shape[1], value.shape[0], value.tobytes())
