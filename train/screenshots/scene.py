"""A picture of a game, with the truth about it."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .clutter import Box
from .games import Cell


@dataclass
class Scene:
    picture: Image.Image
    rows: list[str]  # Empty where there is no board.
    box: Box  # It reaches past the picture where that cuts the board.
    mines: frozenset[Cell] = frozenset()
    covers: list[Box] = field(default_factory=list)  # The windows that lie over the board.
    other_board: Box | None = None
    kind: str = ""

    @property
    def cell(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return (right - left) / len(self.rows[0]), (bottom - top) / len(self.rows)

    @property
    def position(self) -> str:
        """As `convert --to position` should print it."""
        return "".join(row + "\n" for row in self.rows).translate(str.maketrans("Q%!", "??*"))

    def show(self, picture: Image.Image, view: Box) -> None:
        """Takes a new picture, which shows that part of the old one."""
        across, down = picture.width / (view[2] - view[0]), picture.height / (view[3] - view[1])

        def moved(box: Box) -> Box:
            left, right = ((x - view[0]) * across for x in box[::2])
            top, bottom = ((y - view[1]) * down for y in box[1::2])
            return left, top, right, bottom

        self.picture, self.box = picture, moved(self.box)
        self.covers = [moved(cover) for cover in self.covers]
        self.other_board = self.other_board and moved(self.other_board)

    def share_in(self, box: Box) -> NDArray[np.float64]:
        """How much of each cell lies in the box."""
        across = np.linspace(self.box[0], self.box[2], len(self.rows[0]) + 1)
        down = np.linspace(self.box[1], self.box[3], len(self.rows) + 1)
        width, height = self.cell
        return np.outer(
            np.diff(down.clip(box[1], box[3])) / height,
            np.diff(across.clip(box[0], box[2])) / width,
        )

    def share_hidden(self) -> NDArray[np.float64]:
        """How much of each cell lies under a window."""
        hidden = np.zeros((len(self.rows), len(self.rows[0])))
        for cover in self.covers:
            hidden = np.maximum(hidden, self.share_in(cover))
        return hidden
