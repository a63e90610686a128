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
    scenes: int
    batch: int
    epochs: int


COURSES = {
    "grid": Course(networks.grid_network, examples.grid_examples, grid_loss, 24_000, 16, 8),
    "symbols": Course(
        networks.symbol_network, examples.symbol_examples, symbol_loss, 48_000, 128, 8
    ),
}


def draw_examples(course: Course) -> tuple[Tensor, Tensor]:
    installed = fonts.installed()
    drawn = [course.draw(Random(seed), installed) for seed in range(course.scenes)]
    pixels, answers = (torch.from_numpy(np.concatenate(part)) for part in zip(*drawn, strict=True))
    return pixels, answers


def fit(course: Course, pixels: Tensor, answers: Tensor, checkpoint: Path) -> networks.Network:
    """A run that was stopped goes on from its last whole epoch."""
    torch.manual_seed(0)
    network = course.network()
    steps = len(pixels) // course.batch
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, total_steps=steps * course.epochs, pct_start=0.1
    )
    parts: list[Any] = [network, optimiser, schedule]
    if checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)
    for epoch in range(schedule.last_epoch // steps, course.epochs):
        torch.manual_seed(epoch)
        total = 0.0
        for batch in torch.randperm(len(pixels)).split(course.batch)[:steps]:
            loss = course.loss(network, pixels[batch], answers[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        torch.save([part.state_dict() for part in parts], checkpoint)
        print(f"epoch {epoch + 1} of {course.epochs}: loss {total / steps:.4f}", file=sys.stderr)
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
    arguments.file.write_bytes(fit(course, *draw_examples(course), checkpoint).stored())
    checkpoint.unlink()


if __name__ == "__main__":
    main()
