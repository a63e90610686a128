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


def seconds_of_a_call(calls: Sequence[Callable[[], object]]) -> float:
    """Give the median of five rounds, in each of which the calls are made in turn for 40 ms."""
    times = []
    for _ in range(5):
        start, made = time.perf_counter(), 0
        while time.perf_counter() - start < 0.04:
            for call in calls:
                call()
            made += len(calls)
        times.append((time.perf_counter() - start) / made)
    return statistics.median(times)


def time_text(seconds: float) -> str:
    """Give a time to three figures."""
    scale, unit = (1e6, "µs") if seconds < 1e-3 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{seconds * scale:.3g} {unit}"
