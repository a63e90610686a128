"""Positions from games, with their exact labels, as NumPy's arrays."""

from __future__ import annotations

import dataclasses
from typing import Any, Literal

from . import _arguments, _core
from ._arguments import Progress
from ._commands import play
from ._errors import error
from ._random_boards import Request


@dataclasses.dataclass(frozen=True, repr=False, eq=False)
class Dataset:
    """Arrays, with a position along the first axis. Consecutive parts add up with `+`."""

    request: Request
    first: int
    effort: str | None
    """That of the best moves, or None if there are none."""
    positions: Any
    """A hint for each open cell, and -1 for a covered one."""
    layouts: Any
    """True for each mine."""
    probabilities: Any
    """The exact chance of a mine, by what is in view. It is NaN for an open cell."""
    boards: Any
    """The number of the seed's board that it is from. To split for testing, keep a board whole."""
    best: Any = None
    """A row and a column, or -1 and -1 where the start has won the game."""
    win_probability: Any = None
    """With best play from here on. It is NaN past expert's size, or a density of 25%."""
    exact: Any = None
    """Whether the move and its chance are proved. Otherwise they are our player's estimates."""

    @property
    def seed(self) -> int:
        """The one that was given, or else picked."""
        return self.request.seed

    def arrays(self) -> dict[str, Any]:
        """Give those that it has by name, as `numpy.savez` takes them."""
        return {name: value for name, value in vars(self).items() if hasattr(value, "dtype")}

    def __len__(self) -> int:
        return len(self.boards)

    def _place(self) -> tuple[object, ...]:
        return self.request, self.effort, self.first

    def __eq__(self, other: object) -> bool:
        import numpy  # A Dataset has its arrays.

        if not isinstance(other, Dataset):
            return NotImplemented
        return self._place() == other._place() and all(
            numpy.array_equal(array, getattr(other, name), equal_nan=True)
            for name, array in self.arrays().items()
        )

    def __add__(self, other: Dataset) -> Dataset:
        import numpy  # A Dataset has its arrays.

        if not isinstance(other, Dataset):
            return NotImplemented
        end = self.first + len(self)
        if other._place() != (self.request, self.effort, end):
            raise error("datasets-apart", first=end)
        joined: dict[str, Any] = {
            name: numpy.concatenate([array, getattr(other, name)])
            for name, array in self.arrays().items()
        }
        return dataclasses.replace(self, **joined)

    def __repr__(self) -> str:
        size = f"{self.request.rows}x{self.request.cols}/{self.request.mines}"
        return f"<Dataset of {len(self)} positions, {size}, seed {self.seed}>"


def dataset(
    level: str | None = None,
    *,
    count: float = 1000,
    seed: int | None = None,
    first: int = 0,
    best: bool = True,
    effort: Literal["quick", "best"] = "best",
    threads: int = 0,
    progress: Progress = None,
    **request: Any,
) -> Dataset:
    """Collect positions from games, with their layouts, exact probabilities and best moves.

    The player opens all the safe cells at once, and where there is none the safest cell. It needs
    NumPy.

    level: A standard size, in place of `rows`, `cols` and `mines`.
    count: How many positions, such as 5 or 1e6.
    seed: From 0 to 2^64 - 1; without it, one is picked.
    first: Begin at the seed's position of this number.
    best: Find the best moves too, which takes far longer than all the rest.
    effort: How hard to look for them: quick, or best.
    threads: The most threads to use, or 0 for one a core. No result depends on them.
    progress: Hears what is done and the total. Returning False ends the work.
    request: The size, the start and the other conditions of `generate`.
    """
    import numpy  # The rest of the package does without it.

    asked = play(level, count=0, seed=seed, effort=effort, **request).request
    count, first = _arguments.whole("count", count), _arguments.whole("first", first)
    shape = (count, asked.rows, asked.cols)
    arrays: list[Any] = [numpy.empty(shape, kind) for kind in (numpy.int8, numpy.bool_, float)]
    arrays.append(numpy.empty(count, numpy.int64))
    moves = [((count, 2), "int64"), ((count,), "float64"), ((count,), "bool")]
    arrays += [numpy.empty(*some) if best else None for some in moves]
    how = (_arguments.threads(threads), effort if best else "")
    _core.label_positions(
        asked._raw(), first, count, *how, tuple(arrays), _arguments.progress(progress)
    )
    return Dataset(asked, first, effort if best else None, *arrays)
