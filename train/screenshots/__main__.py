"""Fits a network to pictures that it draws: python -m screenshots grid|frame|symbols FILE."""

import argparse
import math
import os
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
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

Examples = tuple[NDArray[Any], NDArray[Any]]


def shuffled_colours(pixels: Tensor) -> Tensor:
    """No hue means the same in every skin, so one batch in three has them changed."""
    if torch.rand(1) > 1 / 3:
        return pixels
    channels = pixels.unbind(-1)
    return torch.stack([*(channels[i] for i in torch.randperm(3).tolist()), *channels[3:]], -1)


def grid_loss(network: networks.Network, pixels: Tensor, answers: Tensor) -> Tensor:
    facts, offsets = answers[..., :3], answers[..., 3:]
    if torch.rand(1) < 0.3:
        pixels, facts, offsets = (
            part.transpose(1, 2) for part in (pixels, facts, offsets.flip(-1))
        )
    guesses = network(networks.grid_features(shuffled_colours(pixels)))
    yes_or_no = functional.binary_cross_entropy_with_logits(
        guesses[..., :3], facts.clamp(min=0), reduction="none"
    )
    angles = 2 * math.pi * offsets
    misses = guesses[..., 3:7] - torch.cat([angles.cos(), angles.sin()], -1)
    phase = (misses.square().sum(-1) + 0.01).sqrt() * (facts[..., 0] == 1)
    return ((yes_or_no * (facts >= 0)).sum(-1) + 0.3 * phase).mean()


def frame_loss(network: networks.Network, pixels: Tensor, answers: Tensor) -> Tensor:
    if torch.rand(1) < 0.5:  # The side is then seen from its other end.
        pixels = pixels.roll(pixels.shape[2] // 2, 2)
    guesses = network(networks.grid_features(shuffled_colours(pixels)))
    return functional.binary_cross_entropy_with_logits(guesses[:, 0, 0, 0], answers)


def symbol_loss(network: networks.Network, pixels: Tensor, answers: Tensor) -> Tensor:
    guesses = network(networks.symbol_features(shuffled_colours(pixels)))
    return functional.cross_entropy(guesses[:, 0, 0, : len(examples.SYMBOLS)], answers.long())


@dataclass
class Course:
    network: Callable[[], networks.Network]
    draw: Callable[[Random, Fonts], Examples]
    loss: Callable[[networks.Network, Tensor, Tensor], Tensor]
    scenes_a_round: int
    batch: int


COURSES = {
    "grid": Course(networks.grid_network, examples.grid_examples, grid_loss, 1000, 16),
    "frame": Course(networks.frame_network, examples.frame_examples, frame_loss, 1000, 32),
    "symbols": Course(networks.symbol_network, examples.symbol_examples, symbol_loss, 1500, 128),
}
ROUNDS = 56
# Drawing a picture takes about as long as learning from it once.
PASSES = 3
SCENES_A_TASK = 50


def joined(drawn: list[Examples]) -> Examples:
    pixels, answers = zip(*drawn, strict=True)
    return np.concatenate(pixels), np.concatenate(answers)


def draw_some(course: Course, first: int) -> Examples:
    seeds = range(first, first + SCENES_A_TASK)
    return joined([course.draw(Random(seed), fonts.installed()) for seed in seeds])


def drawn_rounds(course: Course, first: int) -> Iterator[Examples]:
    """Other processes draw the next round while this one learns from the last."""
    with ProcessPoolExecutor(initializer=os.nice, initargs=(10,)) as pool:

        def begin(number: int) -> Iterator[Examples]:
            start = number * course.scenes_a_round
            seeds = range(start, start + course.scenes_a_round * (number < ROUNDS), SCENES_A_TASK)
            return pool.map(partial(draw_some, course), seeds)

        coming = begin(first)
        for number in range(first, ROUNDS):
            ready, coming = coming, begin(number + 1)
            yield joined(list(ready))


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
    first = schedule.last_epoch // steps
    for number, drawn in enumerate(drawn_rounds(course, first), first):
        pixels, labels = (torch.from_numpy(part) for part in drawn)
        torch.manual_seed(number)
        total = 0.0
        for batch in shuffled_batches(len(pixels), course.batch):
            loss = course.loss(network, pixels[batch], labels[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        torch.save([part.state_dict() for part in parts], checkpoint)
        progress = f"round {number + 1} of {ROUNDS}, loss {total / steps:.4f}"
        print(f"{checkpoint.stem}: {progress}", file=sys.stderr)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=COURSES)
    parser.add_argument("file", type=Path)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    checkpoint = arguments.file.with_suffix(".checkpoint")
    network = fit(COURSES[arguments.network], checkpoint)
    arguments.file.write_bytes(network.stored())
    checkpoint.unlink()


if __name__ == "__main__":
    main()
