"""Fits a network to pictures that it draws: python -m screenshots grid|symbols FILE."""

import argparse
import math
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from . import examples, fonts, networks
from .icons import Fonts


def shuffled_colours(pixels: Tensor) -> Tensor:
    """No hue means the same in every skin, so one batch in three has them changed."""
    return pixels[..., torch.randperm(3)] if torch.rand(1) < 1 / 3 else pixels


def grid_loss(network: networks.Network, pixels: Tensor, answers: Tensor) -> Tensor:
    if torch.rand(1) < 0.3:
        pixels, answers = pixels.transpose(1, 2), answers.transpose(1, 2)[..., [0, 1, 3, 2]]
    guesses = network(networks.grid_features(shuffled_colours(pixels)))
    counts = answers[..., :2] >= 0
    yes_or_no = functional.binary_cross_entropy_with_logits(
        guesses[..., :2], answers[..., :2].clamp(min=0), reduction="none"
    )
    angles = 2 * math.pi * answers[..., 2:]
    misses = guesses[..., 2:6] - torch.cat([angles.cos(), angles.sin()], -1)
    on_board = answers[..., 0] == 1
    phase = (misses.square().sum(-1) + 0.01).sqrt() * on_board
    return ((yes_or_no * counts).sum(-1) + 0.3 * phase).mean()


def symbol_loss(network: networks.Network, pixels: Tensor, answers: Tensor) -> Tensor:
    guesses = network(networks.symbol_features(shuffled_colours(pixels)))
    return functional.cross_entropy(guesses.flatten(1), answers.long())


@dataclass
class Course:
    network: Callable[[], networks.Network]
    draw: Callable[[Random, Fonts], tuple[NDArray[Any], NDArray[Any]]]
    loss: Callable[[networks.Network, Tensor, Tensor], Tensor]
    scenes_a_round: int
    batch: int


COURSES = {
    "grid": Course(networks.grid_network, examples.grid_examples, grid_loss, 1000, 16),
    "symbols": Course(networks.symbol_network, examples.symbol_examples, symbol_loss, 2000, 128),
}
ROUNDS = 48
# Drawing a picture takes as long as learning from it a few times.
PASSES = 4


def draw_examples(course: Course, round_number: int) -> tuple[Tensor, Tensor]:
    installed = fonts.installed()
    first = round_number * course.scenes_a_round
    drawn = [course.draw(Random(first + i), installed) for i in range(course.scenes_a_round)]
    pixels, answers = (torch.from_numpy(np.concatenate(part)) for part in zip(*drawn, strict=True))
    return pixels, answers


def shuffled_batches(count: int, batch: int) -> Tensor:
    whole = count // batch * batch
    return torch.cat([torch.randperm(count)[:whole] for _ in range(PASSES)]).view(-1, batch)


def fit(course: Course, checkpoint: Path) -> networks.Network:
    """Each round learns from new pictures. A stopped run goes on from its last whole round."""
    torch.manual_seed(0)
    network = course.network()
    _, answers = course.draw(Random(0), fonts.installed())
    steps = len(shuffled_batches(course.scenes_a_round * len(answers), course.batch))
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, total_steps=steps * ROUNDS, pct_start=0.1
    )
    parts: list[Any] = [network, optimiser, schedule]
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)
    for round_number in range(schedule.last_epoch // steps, ROUNDS):
        pixels, labels = draw_examples(course, round_number)
        torch.manual_seed(round_number)
        total = 0.0
        for batch in shuffled_batches(len(pixels), course.batch):
            loss = course.loss(network, pixels[batch], labels[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        torch.save([part.state_dict() for part in parts], checkpoint)
        print(f"round {round_number + 1} of {ROUNDS}: loss {total / steps:.4f}", file=sys.stderr)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    course = COURSES[arguments.network]
    checkpoint = arguments.file.with_suffix(".checkpoint")
    arguments.file.write_bytes(fit(course, checkpoint).stored())
    checkpoint.unlink()


if __name__ == "__main__":
    main()
