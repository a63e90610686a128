"""The player's two networks, as src/solve/best/network.cpp runs them."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

CELL_FEATURES, BOARD_FEATURES, UNITS = 42, 27, 32
NEIGHBOUR_WEIGHT = 0.25
POOL_WEIGHTS = (0.5, 0.0625)  # Of the safe cells, and of the unknown ones.
STEPS_A_UNIT = 2048  # A file has each weight as a whole number of steps.


class Batch(NamedTuple):
    """Many positions with their cells laid end to end, and many rankings likewise."""

    cells: Tensor  # The features of each cell.
    neighbours: Tensor  # Pairs of places in `cells`.
    group_starts: Tensor  # Where each position's safe cells begin, and where its unknown ones do.
    boards: Tensor  # The features of each position.
    ceilings: Tensor  # Its chance of surviving the 50/50s.
    chances: Tensor  # The better estimate of its chance, which is to be learnt.
    weights: Tensor  # How much it counts. For the outcome of a guess, that is the outcome's chance.
    outcomes: Tensor  # Pairs of a position and the guess that may lead to it.
    comparison_of_guess: Tensor
    ranked: Tensor  # The features of each cell of a ranking.
    worths: Tensor  # What such a cell is worth, which is to be learnt.
    ranking_of_cell: Tensor

    @staticmethod
    def of(arrays: tuple[bytes, ...]) -> "Batch":
        """Takes the arrays that self_play.cpp gives."""
        real, whole = np.dtype(np.float32), np.dtype(np.int64)
        pair = np.dtype((whole, 2))
        cell, board, guess = (
            np.dtype((real, size))
            for size in (CELL_FEATURES, BOARD_FEATURES, BOARD_FEATURES + CELL_FEATURES)
        )
        kinds = [cell, pair, whole, board, real, real, real, pair, whole, guess, real, whole]
        parts = zip(arrays, kinds, strict=True)
        return Batch(*(torch.tensor(np.frombuffer(part, kind)) for part, kind in parts))


class Networks(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        # The layers stand in the order of the file.
        self.cell = nn.Linear(CELL_FEATURES, UNITS)
        self.neighbours = nn.ModuleList(nn.Linear(2 * UNITS, UNITS) for _ in range(2))
        self.board = nn.Linear(4 * UNITS + BOARD_FEATURES, UNITS)
        self.second_board = nn.Linear(UNITS, UNITS)
        self.guess = nn.Linear(BOARD_FEATURES + CELL_FEATURES, UNITS)
        self.chance = nn.Linear(UNITS, 1)
        self.rank = nn.Linear(UNITS, 1)
        for weights in self.parameters():
            nn.init.uniform_(weights, -0.15, 0.15)
        # Each later layer begins by passing its inputs on, which lets the first ones learn at once.
        for layer in (*self.neighbours, self.second_board):
            layer.weight.data.diagonal().add_(0.7)

    def chances(self, batch: Batch) -> Tensor:
        """The chance that each position is won."""
        sources, targets = torch.cat([batch.neighbours, batch.neighbours.flip(1)]).T.contiguous()
        units = self.cell(batch.cells).relu_()
        for layer in self.neighbours:
            places = targets[:, None].expand(-1, UNITS)
            near = torch.zeros_like(units).scatter_add_(0, places, units.index_select(0, sources))
            own_weights, near_weights = layer.weight.T.chunk(2)
            units = layer.bias.addmm(units, own_weights)
            units = units.addmm_(near, near_weights, alpha=NEIGHBOUR_WEIGHT).relu_()
        every_cell = torch.arange(len(units))
        sums, greatest = (
            functional.embedding_bag(every_cell, units, batch.group_starts, mode=mode).view(
                -1, 2, UNITS
            )
            for mode in ("sum", "max")
        )
        pooled = torch.cat([sums * torch.tensor(POOL_WEIGHTS)[:, None], greatest], 2).flatten(1)
        board = self.board(torch.cat([pooled, batch.boards], 1)).relu_()
        odds = self.chance(self.second_board(board).relu_()).squeeze(1)
        # The library's sigmoid does without exp(), which differs between machines.
        return batch.ceilings / (1 + (1 - odds.clamp(-30, 30) / 256) ** 256)

    def worths(self, batch: Batch) -> Tensor:
        """What a safe click on each ranked cell is worth beside the others, as a factor near 1."""
        return 1 + self.rank(self.guess(batch.ranked).relu_()).squeeze(1) / 16

    def stored(self) -> bytes:
        """The file of weights: for each layer, a row for each input and then a row of biases."""
        rows = torch.cat([weights.detach().t().flatten() for weights in self.parameters()])
        steps = (rows * STEPS_A_UNIT).round().clamp(-32767, 32767)
        return bytes(steps.numpy().astype("<i2").tobytes())
