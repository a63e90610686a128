"""Gymnasium environments, on the boards that `sweepkit.play` plays. They need `sweepkit[gym]`.

Importing this registers `sweepkit/Minesweeper-v0`, for `gymnasium.make` and `gymnasium.make_vec`.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal, TypeAlias

import gymnasium
import numpy
from gymnasium.utils import seeding
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from . import _arguments, _core
from ._commands import play
from ._errors import error
from ._random_boards import Request
from ._solve import Position

View: TypeAlias = NDArray[numpy.int8]
Flags: TypeAlias = NDArray[numpy.bool_]
Info: TypeAlias = dict[str, Any]
Reward: TypeAlias = Literal["win", "progress", "safety"]

_RENDER_MODES = ["ansi", "rgb_array"]
_ONE_HOT_PLANES = 10
_SEEDS = 2**64


class _Games:
    """The library's games, with what both environments ask of them."""

    def __init__(
        self,
        request: Request,
        count: int,
        reward: str,
        one_hot: bool,
        autoreset: bool,
        max_steps: int | None,
        threads: int,
    ) -> None:
        self._made_of = (request, count, reward, one_hot, autoreset, max_steps, threads)
        steps = 0 if max_steps is None else _arguments.whole("max_episode_steps", max_steps, 1)
        how = (_arguments.text("reward", reward), bool(one_hot), autoreset, steps)
        self.core = _core.Environment(request._raw(), count, *how, _arguments.threads(threads))
        self.count, self.mines, self.cells = count, request.mines, request.rows * request.cols
        self.shape: tuple[int, ...] = (request.rows, request.cols)
        if one_hot:
            self.shape = (_ONE_HOT_PLANES, *self.shape)
        self.values = (0, 1) if one_hot else (Position.COVERED, 8)
        self.is_begun = False
        self._generator: numpy.random.Generator | None = None

    def follow(self, environment: gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any]) -> int | None:
        """Give the seed that `np_random` stands for, if that is new since the last call."""
        generator = environment.np_random
        if generator is self._generator:
            return None
        self._generator = generator
        seed = environment.np_random_seed
        # Gymnasium knows no seed of a generator that was assigned.
        return int(generator.integers(2**63)) if seed is None or seed < 0 else seed

    def check_begun(self) -> None:
        if not self.is_begun:
            raise gymnasium.error.ResetNeeded("reset() comes first")

    def masks(self) -> Flags:
        self.check_begun()
        masks = numpy.empty((self.count, self.cells), numpy.bool_)
        self.core.observe(_core.StepArrays((None, masks, None, None, None, None)))
        return masks

    def frame(self, game: int, render_mode: str | None) -> Any:
        self.check_begun()
        position = self.core.position(game)
        if render_mode == "ansi":
            return position.write()
        width, pixels = position.pixels()
        return numpy.frombuffer(pixels, numpy.uint8).reshape(-1, width, 3)

    def __getstate__(self) -> tuple[Any, ...]:
        episodes = [self.core.state(game) for game in range(self.count if self.is_begun else 0)]
        return self._made_of, episodes, self._generator if self.is_begun else None

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        made_of, episodes, generator = state
        _Games.__init__(self, *made_of)
        for game, episode in enumerate(episodes):
            self.core.set_state(game, episode)
        self.is_begun, self._generator = bool(episodes), generator


def _request_of(render_mode: str | None, conditions: dict[str, Any]) -> Request:
    if render_mode is not None and render_mode not in _RENDER_MODES:
        raise _arguments.wrong_value("render_mode", render_mode, "ansi, rgb_array or None")
    level: dict[str, Any] = {} if "rows" in conditions else {"level": "beginner"}
    return play(count=0, **level | conditions).request


def _seed_of(seed: object) -> int | None:
    """Take a seed as large as Gymnasium's own, which have 128 bits."""
    return None if seed is None else _arguments.whole("seed", seed, 0, 2**256)


def _board_of(options: Info | None) -> int | None:
    board = options.get("board") if options else None
    return None if board is None else _arguments.whole("board", board, 0, 2**62)


class MinesweeperEnv(gymnasium.Env[View, numpy.int64]):
    """One game. An action opens the cell `row * cols + col`, and the start is open already.

    reward: `win` is 1 for a win. `progress` is the share of the safe cells that a click opens.
        `safety` is the exact chance that the click was safe.
    one_hot: Observe ten planes, for the hints 0 to 8 and for covered, in place of one plane with
        each open cell's hint and -1 for a covered one.
    request: The size, the seed and the other conditions of `sweepkit.generate`, by default
        beginner.

    A click on an open cell changes nothing and earns nothing. A game is truncated after as many
    steps as it has cells.
    """

    metadata: Info = {"render_modes": _RENDER_MODES, "render_fps": 4}  # noqa: RUF012

    def __init__(
        self,
        render_mode: str | None = None,
        *,
        reward: Reward = "win",
        one_hot: bool = False,
        **request: Any,
    ) -> None:
        self.render_mode = render_mode
        asked = _request_of(render_mode, request)
        self._games = games = _Games(asked, 1, reward, one_hot, False, None, 1)
        self.observation_space = gymnasium.spaces.Box(*games.values, games.shape, numpy.int8)
        self.action_space = gymnasium.spaces.Discrete(games.cells)
        if request.get("seed") is not None:
            self._np_random, self._np_random_seed = seeding.np_random(asked.seed)
        self._make_arrays()

    def _make_arrays(self) -> None:
        # To copy these after each step is quicker than to hand the library new ones.
        self._view = numpy.empty(self._games.shape, numpy.int8)
        self._mask = numpy.empty(self._games.cells, numpy.int8)
        self._arrays = _core.StepArrays((self._view, self._mask, None, None, None, None))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[View, Info]:
        """Begin the seed's first board, or with no seed the next, or `options["board"]`."""
        games, board = self._games, _board_of(options)
        if seed is not None:
            super().reset(seed=_seed_of(seed))
        if (seed := games.follow(self)) is not None:
            games.core.set_seed(0, seed % _SEEDS)
        if board is not None:
            games.core.set_next_board(0, board)
        games.core.reset(self._arrays, b"")
        games.is_begun = True
        return self._view.copy(), self._info(False)

    def step(self, action: Any) -> tuple[View, float, bool, bool, Info]:
        """Open a cell."""
        games = self._games
        if not games.is_begun:
            games.check_begun()
        cell = _arguments.whole("action", action, 0, games.cells - 1)
        reward, terminated, truncated, won = games.core.step_one(cell, self._arrays)
        return self._view.copy(), reward, terminated, truncated, self._info(won)

    def _info(self, won: bool) -> Info:
        return {"mines": self._games.mines, "action_mask": self._mask.copy(), "is_success": won}

    def action_masks(self) -> Flags:
        """Tell which cells are covered, as MaskablePPO asks."""
        masks: Flags = self._games.masks()[0]
        return masks

    def render(self) -> Any:
        """Give the view as text or as pixels, with the mine if one was hit."""
        return self._games.frame(0, self.render_mode) if self.render_mode else None

    def __getstate__(self) -> Info:
        return {**vars(self), "_view": None, "_mask": None, "_arrays": None}

    def __setstate__(self, state: Info) -> None:
        vars(self).update(state)
        if "_games" not in state:
            self._take_over(*map(vars(self).pop, ("_request", "_next_board", "_game")))
        self._make_arrays()

    def _take_over(self, request: Request, next_board: int, game: Any) -> None:
        """Migrate the first form of the pickle, which holds a Game."""
        self._games = _Games(request, 1, "win", False, False, None, 1)
        if game is None:
            self._np_random, self._np_random_seed = seeding.np_random(request.seed)
            return
        opened = list(dict.fromkeys(move.row * request.cols + move.col for move in game.moves))
        self._games.core.set_state(0, (request.seed, next_board - 1, len(opened) - 1, opened))
        self._games.follow(self)
        self._games.is_begun = True


class MinesweeperVectorEnv(VectorEnv[View, NDArray[numpy.int64], Any]):
    """Many games, which all step in one call of the library, without the GIL.

    With the seed N, game i plays as a MinesweeperEnv with the seed N + i does.

    autoreset_mode: When a game that has ended begins its next board, as in Gymnasium.
    max_episode_steps: When a game is truncated, by default after as many steps as it has cells.
    threads: The most threads to use, or 0 for one a core. No result depends on them.

    The other arguments are those of MinesweeperEnv.
    """

    metadata: Info = {  # noqa: RUF012
        **MinesweeperEnv.metadata,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        *,
        reward: Reward = "win",
        one_hot: bool = False,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        threads: int = 0,
        **request: Any,
    ) -> None:
        self.num_envs = count = _arguments.whole("num_envs", num_envs, 1)
        self.render_mode = render_mode
        mode = AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": mode}
        asked = _request_of(render_mode, request)
        how = (reward, one_hot, mode is AutoresetMode.NEXT_STEP, max_episode_steps, threads)
        self._games = games = _Games(asked, count, *how)
        self.single_observation_space = gymnasium.spaces.Box(*games.values, games.shape, numpy.int8)
        self.single_action_space = gymnasium.spaces.Discrete(games.cells)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        if request.get("seed") is not None:
            self._np_random, self._np_random_seed = seeding.np_random(asked.seed)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[View, Info]:
        """Begin each game's next board, or with a seed, or one for each game, its first.

        `options["reset_mask"]` picks some games, and `options["board"]` a board's number.
        """
        games, board = self._games, _board_of(options)
        which = numpy.ones(self.num_envs, numpy.bool_)
        if options and "reset_mask" in options:
            which = self._one_each("reset_mask", options["reset_mask"], "b", "bools")
        if not which.all():
            games.check_begun()
        own_seeds: list[int | None] = [None] * self.num_envs
        if numpy.ndim(seed) == 0:  # type: ignore[arg-type]
            super().reset(seed=_seed_of(seed))
        else:
            own_seeds = [_seed_of(some) for some in _arguments.items("seed", seed, "a list")]
            if len(own_seeds) != self.num_envs:
                raise _arguments.wrong_value("seed", seed, "one number, or one for each game")
        first_seed = games.follow(self)
        for game in numpy.flatnonzero(which).tolist():
            own = own_seeds[game]
            if own is None and first_seed is not None:
                own = first_seed + game
            if own is not None:
                games.core.set_seed(game, own % _SEEDS)
            if board is not None:
                games.core.set_next_board(game, board)
        return self._begin(which)

    def step(self, actions: Any) -> tuple[View, NDArray[numpy.float64], Flags, Flags, Info]:
        """Open a cell in each game. If any action is refused, no game changes."""
        self._games.check_begun()
        cells = self._one_each("actions", actions, "iu", "whole numbers")
        views, masks = self._new_planes()
        rewards = numpy.empty(self.num_envs)
        terminated, truncated, won = numpy.empty((3, self.num_envs), numpy.bool_)
        arrays = _core.StepArrays((views, masks, rewards, terminated, truncated, won))
        self._games.core.step(numpy.ascontiguousarray(cells, numpy.int64), arrays)
        info = self._info(masks, won, numpy.ones(self.num_envs, numpy.bool_))
        if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP:
            views, info = self._begin_ended(terminated | truncated, views, info)
        return views, rewards, terminated, truncated, info

    def action_masks(self) -> Flags:
        """Tell which cells of each game are covered."""
        return self._games.masks()

    def render(self) -> Any:
        """Give a frame of each game, as MinesweeperEnv does."""
        if self.render_mode is None:
            return None
        return tuple(self._games.frame(game, self.render_mode) for game in range(self.num_envs))

    def _one_each(self, name: str, values: Any, kinds: str, expected: str) -> NDArray[Any]:
        array = numpy.asarray(values)
        if array.dtype.kind not in kinds:
            raise error("array-type", name=name, type=str(array.dtype), expected=expected)
        if array.shape != (self.num_envs,):
            raise error("shape-of-games", name=name, shape=str(array.shape), games=self.num_envs)
        return array

    def _new_planes(self) -> tuple[View, View]:
        views = numpy.empty((self.num_envs, *self._games.shape), numpy.int8)
        return views, numpy.empty((self.num_envs, self._games.cells), numpy.int8)

    def _info(self, masks: View, won: Flags, which: Flags) -> Info:
        mines = numpy.full(self.num_envs, self._games.mines)
        info = {"mines": mines, "action_mask": masks, "is_success": won}
        return info | {f"_{name}": which.copy() for name in info}

    def _begin(self, which: Flags) -> tuple[View, Info]:
        views, masks = self._new_planes()
        won = numpy.empty(self.num_envs, numpy.bool_)
        self._games.core.reset(
            _core.StepArrays((views, masks, None, None, None, won)), which.tobytes()
        )
        self._games.is_begun = True
        return views, self._info(masks, won, numpy.ones_like(which))

    def _begin_ended(self, ended: Flags, views: View, info: Info) -> tuple[View, Info]:
        if not ended.any():
            return views, info
        last_views = numpy.full(self.num_envs, None, object)
        for game in numpy.flatnonzero(ended).tolist():
            last_views[game] = views[game].copy()
        last_info = self._info(info["action_mask"], info["is_success"], ended)
        views, info = self._begin(ended)
        last = {"final_obs": last_views, "final_info": last_info}
        return views, info | last | {f"_{name}": ended.copy() for name in last}


gymnasium.register(
    "sweepkit/Minesweeper-v0",
    entry_point=f"{__name__}:MinesweeperEnv",
    vector_entry_point=f"{__name__}:MinesweeperVectorEnv",
)
