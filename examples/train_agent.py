"""Train a small network to play beginner boards, and compare it with sweepkit's own player.

    pip install ".[train]"
    python examples/train_agent.py

It takes about four minutes on two cores. The reward is the exact chance that a click was safe,
so one click already tells the network how good it was, and no luck is in that.
"""

from __future__ import annotations

import argparse
from typing import Any

import numpy
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

import sweepkit
from sweepkit.gym import MinesweeperEnv

CHANNELS = 24


class CellScores(BaseFeaturesExtractor):
    """Scores each cell by those round it, so what is learnt in one place holds in all."""

    def __init__(self, space: Any) -> None:
        planes, rows, cols = space.shape
        super().__init__(space, rows * cols)
        layers = []
        for inputs in (planes, CHANNELS, CHANNELS, CHANNELS):
            layers += [torch.nn.Conv2d(inputs, CHANNELS, 3, padding=1), torch.nn.ReLU()]
        self.layers = torch.nn.Sequential(*layers, torch.nn.Conv2d(CHANNELS, 1, 1))

    def forward(self, planes: torch.Tensor) -> torch.Tensor:
        """Give a row of scores for each observation."""
        return self.layers(planes.contiguous(memory_format=torch.channels_last)).flatten(1)


class CellPolicy(MaskableActorCriticPolicy):
    """Takes the scores of the cells as they are, where the usual policy would mix them."""

    def __init__(self, *spaces: Any, **options: Any) -> None:
        own = {"features_extractor_class": CellScores, "net_arch": {"pi": [], "vf": [16]}}
        super().__init__(*spaces, **options, **own)
        self.action_net = torch.nn.Identity()


def trained(level: str, steps: int) -> MaskablePPO:
    """Learn from the boards of the seeds 1000 to 1063."""
    games = make_vec_env(lambda: MinesweeperEnv(level=level, reward="safety", one_hot=True), 64)
    agent = MaskablePPO(
        CellPolicy,
        games,
        gamma=0,
        n_steps=16,
        batch_size=256,
        n_epochs=1,
        learning_rate=lambda share_left: 3e-3 * share_left,
        ent_coef=0.03,
        vf_coef=0.1,
        seed=1000,
    )
    return agent.learn(steps)


def main() -> None:
    """Train, and then let both play boards that the network has not seen."""
    parser = argparse.ArgumentParser(description="Train a network to play Minesweeper.")
    parser.add_argument("--level", default="beginner")
    parser.add_argument("--steps", type=int, default=1_000_000, help="clicks to learn from")
    parser.add_argument("--games", type=int, default=2000, help="boards to compare on")
    arguments = parser.parse_args()
    agent = trained(arguments.level, arguments.steps)

    def bot(view: sweepkit.Position) -> tuple[int, int]:
        cells = numpy.array(view.cells)
        planes = numpy.eye(10, dtype=numpy.int8)[cells].transpose(2, 0, 1)
        action, _ = agent.predict(planes, action_masks=(cells < 0).ravel(), deterministic=True)
        return divmod(int(action), view.cols)

    result = sweepkit.play(arguments.level, seed=1, count=arguments.games, bot=bot)
    for name, games in (("the network", result), ("sweepkit", result.ours)):
        assert games is not None
        print(f"{name:12} wins {games.win_rate:.1%} ({games.low:.1%} to {games.high:.1%})")


if __name__ == "__main__":
    main()
