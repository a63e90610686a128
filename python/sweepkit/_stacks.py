"""Many positions of one size, as an array of the shape (n, rows, cols)."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from . import _arguments, _core, _sources
from ._arguments import Progress
from ._errors import error
from ._solve import OTHER_NUMBERS, Position


class Solutions(NamedTuple):
    """Arrays, with a position along the first axis."""

    probabilities: Any
    """Of a mine. It is NaN where a Solution has None."""
    safe: Any
    """True for each safe cell."""
    sure_mines: Any
    best: Any = None
    """If `best` asked for them, a row and a column each, or -1 and -1 for a game that is won."""
    win_probability: Any = None
    exact: Any = None


def is_stack(value: Any) -> bool:
    """Tell whether it is an array of three dimensions."""
    if isinstance(value, (Position, list)) or getattr(value, "ndim", 3) != 3:
        return False
    array = _sources.as_array(_sources.covered(value))
    return array is not None and array.ndim == 3


def _cells_of(array: Any) -> Any:
    import numpy  # The caller has an array.

    if array.dtype.kind not in "biuf":
        raise _arguments.wrong_type("the position", array, "an array of numbers")
    for index, row, col in numpy.argwhere(~numpy.isin(array, range(-9, 20)))[:1].tolist():
        values = {"row": row, "col": col, "value": float(array[index, row, col])}
        raise error("in-array", index=index, cause={"code": "not-a-small-number", "values": values})
    cells = array.astype(numpy.int8, order="C")
    for theirs, ours in OTHER_NUMBERS.items():
        cells[cells == theirs] = ours
    return cells


def _counts_of(mines: Any, count: int) -> list[int | None]:
    if mines is None or not hasattr(mines, "__len__"):
        return [None if mines is None else _arguments.whole("mines", mines)] * count
    if len(mines) != count:
        raise _arguments.wrong_value("mines", mines, "one number, or one for each position")
    return [_arguments.whole("mines", some) for some in mines]


def solve(
    stack: Any, mines: Any, options: dict[str, Any], threads: int, progress: Progress
) -> Solutions:
    """Solve each position, on several threads."""
    import numpy  # The caller has an array.

    if "explain" in options or "next" in options:
        raise _arguments.wrong_type("the position", stack, "one position, as steps are no array")
    if options["goal"] != "win" or "no_flags" in options:
        raise _arguments.wrong_type("the position", stack, "one position, for efficiency")
    cells = _cells_of(numpy.asarray(_sources.covered(stack)))
    count, rows, cols = cells.shape
    counts = _counts_of(mines, count)
    limits = _arguments.limits(options["time_limit"], options["memory_limit"])
    effort = options["effort"] if "best" in options else ""
    tell = _arguments.progress(progress)
    at_once = 4 if effort else max(1, (1 << 15) // max(rows * cols, 1))

    def solve_from(first: int) -> bytes:
        part = slice(first, first + at_once)
        how = ("trust_flags" in options, effort, limits)
        return _core.solve_each(cells[part].tobytes(), rows, cols, counts[part], first, *how)

    table = numpy.empty((count, rows * cols + 4))
    pool = ThreadPoolExecutor(_arguments.threads(threads) or os.cpu_count())
    try:
        firsts = range(0, count, at_once)
        for first, part in zip(firsts, pool.map(solve_from, firsts), strict=True):
            table[first : first + at_once] = numpy.frombuffer(part).reshape(-1, table.shape[1])
            if tell is not None and tell(min(first + at_once, count), count) is False:
                raise error("cancelled")
    finally:
        pool.shutdown(cancel_futures=True)
    chances, moves = table[:, :-4].reshape(cells.shape), table[:, -4:]
    found = Solutions(chances, chances == 0, chances == 1)
    if not effort:
        return found
    best = moves[:, :2].astype(numpy.int64)
    return found._replace(best=best, win_probability=moves[:, 2], exact=moves[:, 3] == 1)
