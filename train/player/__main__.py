"""Fits the player's networks from nothing: python -m player FILE.

Each round plays some games, and then learns from the examples of the latest rounds. examples.cpp
says how a game gives examples.
"""

import argparse
import copy
import sys
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import _self_play
import torch
from torch import Tensor
from torch.nn import functional

from .networks import Batch, Networks


@dataclass
class Stage:
    rounds: int
    games_a_round: int
    steps_a_round: int
    first_rate: float  # Of learning.
    last_rate: float
    outlook_weight: float  # Outlooks are mostly the board's luck, so they count for less.
    with_comparisons: bool

    def rate_in(self, number: int) -> float:
        left = 1 - number / self.rounds
        return self.last_rate + (self.first_rate - self.last_rate) * left**2


STAGES = [Stage(80, 2000, 200, 2e-3, 1e-3, 1, False), Stage(330, 4800, 230, 1e-3, 2e-5, 0.4, True)]
BATCH = 24


def group_means(values: Tensor, groups: Tensor) -> Tensor:
    """The mean of each value's group, as a constant."""
    return (torch.bincount(groups, values.detach()) / torch.bincount(groups))[groups]


def huber(misses: Tensor, delta: float) -> Tensor:
    return functional.huber_loss(misses, torch.zeros_like(misses), "sum", delta)


def chance_loss(chances: Tensor, batch: Batch) -> Tensor:
    """The cross-entropy, with a little room above 1 so that it stays finite."""
    due = batch.chances.clamp(0, 1)
    entropies = -due * chances.log() - (1.001 - due) * (1.001 - chances).log()
    return (batch.weights * entropies).sum()


def comparison_loss(chances: Tensor, batch: Batch) -> Tensor:
    """The guesses of a position share most of their error, but only the rest decides a move."""
    positions, guesses = batch.outcomes.T
    parts = (batch.weights * (chances - batch.chances))[positions]
    errors = torch.zeros(len(batch.comparison_of_guess)).index_add(0, guesses, parts)
    return huber(errors - group_means(errors, batch.comparison_of_guess), 0.015)


def ranking_loss(worths: Tensor, batch: Batch) -> Tensor:
    """Only the order matters, so most of an error that all the cells share is forgiven."""
    shared = 0.95 * (group_means(worths, batch.ranking_of_cell) - 1)
    return huber(worths - batch.worths - shared, 0.03)


def loss_of(networks: Networks, batch: Batch) -> Tensor:
    """Errors between guesses are about a tenth of those of chances, so they weigh more."""
    chances = networks.chances(batch)
    between_guesses = 80 * comparison_loss(chances, batch)
    ranking = 16 * ranking_loss(networks.worths(batch), batch)
    return chance_loss(chances, batch) + between_guesses + ranking


class Fitting:
    def __init__(self) -> None:
        self.networks = Networks()
        # The average of the latest steps is less noisy, so it plays the games and is saved.
        self.average = copy.deepcopy(self.networks).requires_grad_(False)
        self.optimiser = torch.optim.AdamW(
            self.networks.parameters(), betas=(0.9, 0.995), eps=1e-6, weight_decay=0.01, fused=True
        )
        self.games = 0

    def learn(self, batch: Batch) -> float:
        loss = loss_of(self.networks, batch)
        self.optimiser.zero_grad()
        torch.autograd.backward(loss)
        self.optimiser.step()
        for mean, latest in zip(self.average.parameters(), self.networks.parameters(), strict=True):
            mean.lerp_(latest.detach(), 0.01)
        return float(loss.detach())

    def begin_round(self, stage: Stage, players: Executor) -> Future[object]:
        first, self.games = self.games, self.games + stage.games_a_round
        games = (first, stage.games_a_round, stage.with_comparisons)
        return players.submit(_self_play.play_round, self.average.stored(), *games)

    def run(self, stage: Stage, file: Path) -> None:
        """Other threads play the next round while this one learns from the last."""
        memory = _self_play.Memory()
        with ThreadPoolExecutor(1) as players:
            coming = self.begin_round(stage, players)
            for number in range(stage.rounds):
                memory.add(coming.result())
                coming = self.begin_round(stage, players)
                self.optimiser.param_groups[0]["lr"] = stage.rate_in(number)
                loss = sum(
                    self.learn(Batch.of(memory.batch(BATCH, stage.outlook_weight)))
                    for _ in range(stage.steps_a_round)
                )
                file.write_bytes(self.average.stored())
                progress = f"{number + 1} of {stage.rounds}, loss {loss / stage.steps_a_round:.2f}"
                print(f"Round {progress}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    file = parser.parse_args().file
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    fitting = Fitting()
    for stage in STAGES:
        fitting.run(stage, file)


if __name__ == "__main__":
    main()
