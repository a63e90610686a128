"""Fits the efficient player's network from nothing: python -m efficiency FILE.

Each round plays games with the network so far. In the first rounds the exact search prices some of
their options, which is quick and has little noise, but sets no value on what a move tells. In the
later ones the options are played out, and the network learns their differences.
"""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import _efficient_games
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# These are as in src/solve/efficiency/click_network.h.
SIDE, CELL_FEATURES, MOVE_FEATURES, WIDE, UNITS = 7, 8, 8, 96, 32
INPUTS = SIDE * SIDE * CELL_FEATURES + MOVE_FEATURES
STEPS_A_UNIT = 2048

# Each round's new games, and its steps of learning.
SEARCHED_ROUNDS = [(1500, 700), (5000, 4000), (9000, 19000)]
PLAYED_OUT_ROUNDS = [(8000, 1500), (8000, 2500), (8000, 3500), *[(14000, 3000)] * 2, (14000, 7000)]
COMPARED = 4  # As in games.cpp.
BATCH = 1024
THREADS = 2


def symmetries() -> list[Tensor]:
    """The order of the inputs under each rotation and reflection."""
    cells = torch.arange(INPUTS - MOVE_FEATURES).reshape(SIDE, SIDE, CELL_FEATURES)
    rest = torch.arange(INPUTS - MOVE_FEATURES, INPUTS)
    turned = [side.rot90(turns) for side in (cells, cells.flip(0)) for turns in range(4)]
    return [torch.cat([some.flatten(), rest]) for some in turned]


def draw(examples: Tensor, count: int, order: Tensor) -> tuple[Tensor, Tensor]:
    """Give the inputs and the clicks of some random examples, or groups of them."""
    batch = examples[torch.randint(len(examples), (count,))]
    return batch.index_select(-1, order) / 32, batch[..., -1].float()


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.first, self.second = nn.Linear(INPUTS, WIDE), nn.Linear(WIDE, UNITS)
        self.waste, self.cost = nn.Linear(UNITS, 1), nn.Linear(UNITS, 1)
        self.bonus = nn.Linear(MOVE_FEATURES, 1)

    def units(self, inputs: Tensor) -> Tensor:
        return functional.relu(self.second(functional.relu(self.first(inputs))))

    def wastes(self, inputs: Tensor) -> Tensor:
        return torch.squeeze(self.waste(self.units(inputs)), -1)

    def costs(self, inputs: Tensor) -> Tensor:
        bonuses = self.bonus(inputs[..., -MOVE_FEATURES:])
        return torch.squeeze(self.cost(self.units(inputs)) - bonuses, -1)

    def take_waste_for_cost(self) -> None:
        """Until games are played out, a move gains a little for what it may tell."""
        self.cost.load_state_dict(self.waste.state_dict())
        self.bonus.weight.data = torch.tensor([[0.1, 0.1, 0.05, -0.1, 0.05, 0.25, 0, 0]])

    def weights(self) -> Tensor:
        layers = (self.first, self.second, self.waste, self.cost, self.bonus)
        parts = [part for layer in layers for part in (layer.weight.T.flatten(), layer.bias)]
        return torch.cat(parts).detach()

    def stored(self) -> bytes:
        steps = (STEPS_A_UNIT * self.weights()).round().clamp(-32768, 32767)
        return bytes(steps.numpy().astype(np.dtype("<i2")).tobytes())


class Fitting:
    def __init__(self) -> None:
        self.network = Network()
        self.network.take_waste_for_cost()
        self.searched = torch.empty(0, INPUTS + 1, dtype=torch.uint8)
        self.played_out = torch.empty(0, COMPARED, INPUTS + 1, dtype=torch.uint8)
        self.games = 0

    def gather(self, games: int, plays_out: bool) -> Tensor:
        weights = self.network.weights().numpy().tobytes()
        firsts = range(self.games, self.games + games, 100)
        self.games += games
        with ThreadPoolExecutor(THREADS) as players:
            results = list(
                players.map(
                    lambda first: _efficient_games.play(weights, first, 100, plays_out), firsts
                )
            )
        print(f"{sum(clicks for clicks, _ in results) / games:.2f} clicks a game", file=sys.stderr)
        data = bytearray().join(examples for _, examples in results)
        return torch.frombuffer(data, dtype=torch.uint8).reshape(-1, INPUTS + 1)

    def loss(self, order: Tensor) -> Tensor:
        inputs, wastes = draw(self.searched, BATCH, order)
        loss = functional.mse_loss(self.network.wastes(inputs), wastes)
        if len(self.played_out) == 0:
            return loss
        inputs, clicks = draw(self.played_out, BATCH // COMPARED, order)
        misses = self.network.costs(inputs) - clicks
        return loss + (misses - misses.mean(1, keepdim=True)).square().mean()

    def learn(self, steps: int, rate: float) -> None:
        orders = symmetries()
        optimiser = torch.optim.AdamW(self.network.parameters(), weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps)
        for step in range(steps):
            optimiser.zero_grad()
            torch.autograd.backward(self.loss(orders[step % len(orders)]))
            optimiser.step()
            schedule.step()

    def search(self, games: int, steps: int) -> None:
        self.searched = torch.cat([self.searched, self.gather(games, plays_out=False)])
        self.learn(steps, 4e-3)
        self.network.take_waste_for_cost()

    def play_out(self, games: int, steps: int) -> None:
        groups = self.gather(games, plays_out=True).reshape(-1, COMPARED, INPUTS + 1)
        self.played_out = torch.cat([self.played_out, groups])
        self.learn(steps, 1.5e-3)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    torch.set_num_threads(THREADS)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    fitting = Fitting()
    for games, steps in SEARCHED_ROUNDS:
        fitting.search(games, steps)
    for games, steps in PLAYED_OUT_ROUNDS:
        fitting.play_out(games, steps)
    file.write_bytes(fitting.network.stored())


if __name__ == "__main__":
    main()
