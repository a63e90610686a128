"""A Gymnasium environment, on the boards that `sweepkit.play` plays. It needs `sweepkit[gym]`.

Importing it registers `sweepkit/Minesweeper-v0`.
"""

from __future__ import annotations

import dataclasses
from typing import Any

import gymnasium
import numpy
from numpy.typing import NDArray

from . import _arguments
from ._commands import play
from ._game import Game
from ._play import boards_of
from ._solve import Position

View = NDArray[numpy.int8]


class MinesweeperEnv(gymnasium.Env[View, numpy.int64]):
    """An action opens the cell `row * cols + col`. The reward is 1 for a win, and otherwise 0.

    The observation has each open cell's hint, and -1 for a covered one. The start is open already.
    `request` is the size and the other conditions of `sweepkit.generate`, by default beginner.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012

    def __init__(self, render_mode: str | None = None, **request: Any) -> None:
        if render_mode not in (None, "ansi"):
            raise _arguments.wrong_value("render_mode", render_mode, "ansi or None")
        if "rows" not in request:
            request.setdefault("level", "beginner")
        self.render_mode = render_mode
        self._request = play(count=0, **request).request
        self._next_board = 0
        self._game: Game | None = None
        shape = (self._request.rows, self._request.cols)
        self.observation_space = gymnasium.spaces.Box(Position.COVERED, 8, shape, numpy.int8)
        self.action_space = gymnasium.spaces.Discrete(shape[0] * shape[1])

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[View, dict[str, Any]]:
        """Begin the seed's first board, or with no seed the next, or `options["board"]`."""
        super().reset(seed=seed)
        if seed is not None:
            self._request = dataclasses.replace(self._request, seed=seed)
            self._next_board = 0
        number = (options or {}).get("board", self._next_board)
        self._game = Game(boards_of(self._request, number, 1)[0])
        self._next_board = number + 1
        assert self._request.start is not None
        self._game.left(*self._request.start)
        return self._observed()

    def step(self, action: Any) -> tuple[View, float, bool, bool, dict[str, Any]]:
        """Open a cell. One that is open already changes nothing."""
        cols = self._request.cols
        cell = _arguments.whole("action", action, 0, self._request.rows * cols - 1)
        game = self._current()
        game.left(*divmod(cell, cols))
        view, info = self._observed()
        return view, float(game.status == "won"), game.status != "playing", False, info

    def render(self) -> Any:
        """Give the view as text."""
        return Position(self._current()).to_text() if self.render_mode else None

    def _current(self) -> Game:
        if self._game is None:
            raise gymnasium.error.ResetNeeded("reset() comes first")
        return self._game

    def _observed(self) -> tuple[View, dict[str, Any]]:
        view = numpy.array(Position(self._current()).cells, numpy.int8)
        covered = (view == Position.COVERED).astype(numpy.int8).ravel()
        return view, {"mines": self._request.mines, "action_mask": covered}


gymnasium.register("sweepkit/Minesweeper-v0", entry_point=f"{__name__}:MinesweeperEnv")
