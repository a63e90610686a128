"""Spread `sweepkit.sample`, `play` or `dataset` over a Dask cluster.

    python examples/dask_sample.py --count 1e9                              # on this machine
    python examples/dask_sample.py --count 1e11 --scheduler tcp://HOST:8786
    python examples/dask_sample.py --play best --count 1e6
    python examples/dask_sample.py --dataset expert.npz --count 1e5

A board depends only on the seed and its number. So the parts add up to exactly the result of one
process, and a part that is lost with its worker is simply made again. Each worker needs sweepkit.
"""

from __future__ import annotations

import argparse
import functools
import operator
from collections.abc import Callable

import numpy
from distributed import Client, Future

import sweepkit

Result = sweepkit.Sample | sweepkit.PlayResult | sweepkit.Dataset


def submit_parts(
    client: Client,
    level: str,
    count: int,
    seed: int,
    part_size: int,
    work: Callable[..., Result] = sweepkit.sample,
) -> list[Future[Result]]:
    """Start a task for each stretch of board numbers."""
    return [
        # One thread a task, as Dask runs a task on each core.
        client.submit(
            work,
            level,
            seed=seed,
            first=first,
            count=min(part_size, count - first),
            threads=1,
        )
        for first in range(0, count, part_size)
    ]


def add_up(parts: list[Future[Result]]) -> Result:
    """Wait for the parts, and join them in order."""
    whole: Result = functools.reduce(operator.add, (part.result() for part in parts))
    return whole


def positive(text: str) -> int:
    """Read a count such as 1e9."""
    if not 1 <= float(text) < 2**63:
        raise ValueError(text)
    return int(float(text))


def main() -> None:
    """Work on the cluster, and print the result."""
    parser = argparse.ArgumentParser(
        description="Spread sample, play or dataset over a Dask cluster."
    )
    parser.add_argument(
        "--scheduler", help="its address (default: start a cluster on this machine)"
    )
    parser.add_argument("--level", default="expert")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--play", choices=["quick", "best"], help="play the boards, at this effort")
    kind.add_argument("--dataset", metavar="FILE", help="label positions, and save them as .npz")
    parser.add_argument("--count", type=positive, help="boards or positions (default: ten tasks)")
    parser.add_argument("--part-size", type=positive, help="boards a task (default: 1e7, or 1000)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table")
    arguments = parser.parse_args()
    try:
        sweepkit.sample(arguments.level, seed=arguments.seed, count=0)
    except sweepkit.Error as error:
        parser.error(str(error))
    work: Callable[..., Result] = sweepkit.sample
    usual_size = 10_000_000
    if arguments.play:
        work, usual_size = functools.partial(sweepkit.play, effort=arguments.play), 1000
    if arguments.dataset:
        work, usual_size = sweepkit.dataset, 1024
    count, part_size = arguments.count or 10 * usual_size, arguments.part_size or usual_size
    local = {} if arguments.scheduler else {"host": "127.0.0.1", "dashboard_address": None}
    with Client(arguments.scheduler, **local) as client:  # type: ignore[no-untyped-call]
        parts = submit_parts(client, arguments.level, count, arguments.seed, part_size, work)
        whole = add_up(parts)
    if isinstance(whole, sweepkit.Dataset):
        numpy.savez_compressed(arguments.dataset, **whole.arrays())
    else:
        print(whole.to_text(arguments.format), end="")


if __name__ == "__main__":
    main()
