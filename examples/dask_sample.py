"""Spread `sweepkit.sample` over a Dask cluster.

    python examples/dask_sample.py --count 1e9                              # on this machine
    python examples/dask_sample.py --count 1e11 --scheduler tcp://HOST:8786

A board depends only on the seed and its number. So the parts add up to exactly the sample of one
process, and a part that is lost with its worker is simply made again. Each worker needs sweepkit.
"""

from __future__ import annotations

import argparse
import functools
import operator

from distributed import Client, Future

import sweepkit


def submit_parts(
    client: Client, level: str, count: int, seed: int, part_size: int
) -> list[Future[sweepkit.Sample]]:
    """Start a task for each stretch of board numbers."""
    return [
        # One thread a task, as Dask runs a task on each core.
        client.submit(
            sweepkit.sample,
            level,
            seed=seed,
            first=first,
            count=min(part_size, count - first),
            threads=1,
        )
        for first in range(0, count, part_size)
    ]


def add_up(parts: list[Future[sweepkit.Sample]]) -> sweepkit.Sample:
    """Wait for the parts, and join them in order."""
    whole: sweepkit.Sample = functools.reduce(operator.add, (part.result() for part in parts))
    return whole


def positive(text: str) -> int:
    """Read a count such as 1e9."""
    if not 1 <= float(text) < 2**63:
        raise ValueError(text)
    return int(float(text))


def main() -> None:
    """Sample on the cluster, and print the result."""
    parser = argparse.ArgumentParser(description="Spread sweepkit.sample over a Dask cluster.")
    parser.add_argument(
        "--scheduler", help="its address (default: start a cluster on this machine)"
    )
    parser.add_argument("--level", default="expert")
    parser.add_argument("--count", type=positive, default=100_000_000)
    parser.add_argument("--part-size", type=positive, default=10_000_000, help="boards a task")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table")
    arguments = parser.parse_args()
    try:
        sweepkit.sample(arguments.level, seed=arguments.seed, count=0)
    except sweepkit.Error as error:
        parser.error(str(error))
    local = {} if arguments.scheduler else {"host": "127.0.0.1", "dashboard_address": None}
    with Client(arguments.scheduler, **local) as client:  # type: ignore[no-untyped-call]
        parts = submit_parts(
            client, arguments.level, arguments.count, arguments.seed, arguments.part_size
        )
        print(add_up(parts).to_text(arguments.format), end="")


if __name__ == "__main__":
    main()
