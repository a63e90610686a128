"""What the benchmarks in Python share."""

import statistics
import time
from collections.abc import Callable, Sequence


def median_seconds(runs: Sequence[Callable[[], object]], rounds: int = 7) -> list[float]:
    """Give each run's median. They take turns, so that all meet the same changes in load."""
    seconds: list[list[float]] = [[] for _ in runs]
    for _ in range(rounds):
        for run, times in zip(runs, seconds, strict=True):
            start = time.perf_counter()
            run()
            times.append(time.perf_counter() - start)
    return [statistics.median(times) for times in seconds]


def verdict(target: str, is_met: bool) -> str:
    """Give the last two cells of a row."""
    return f"{target} | {'met' if is_met else 'MISSED'}" if target else "|"
