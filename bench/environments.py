"""Time the Gymnasium environments beside Jumanji's, and `dataset`, for `make bench`."""

import os
from collections.abc import Callable
from importlib import metadata
from typing import Any

import gymnasium
import jax
import numpy as np
from jumanji.environments import Minesweeper
from jumanji.environments.logic.minesweeper.generator import UniformSamplingGenerator
from jumanji.wrappers import AutoResetWrapper, VmapAutoResetWrapper, VmapWrapper
from timing import median_seconds, verdict

import sweepkit

ID = "sweepkit.gym:sweepkit/Minesweeper-v0"
# The size, how many games are side by side, and the steps of a run.
SIZES = [((16, 30, 99), 1024, 300), ((9, 9, 10), 1024, 300), ((100, 100, 2000), 64, 100)]


def good_actions(games: Any, mines: int, steps: int) -> Any:
    """Record a player that opens the safest cell, and check that a safe one never loses."""
    views, _ = games.reset(seed=1)
    actions = []
    for _ in range(steps):
        risks = sweepkit.solve(views, mines=mines).probabilities.reshape(len(views), -1)
        risks = np.nan_to_num(risks, nan=2)
        actions.append(risks.argmin(axis=1))
        views, _, ended, _, info = games.step(actions[-1])
        if (ended & ~info["is_success"] & (risks.min(axis=1) == 0)).any():
            raise SystemExit("wrong answer: a safe cell lost")
    return actions


def ours(games: Any, actions: Any) -> Callable[[], None]:
    """Give a run of those actions. Its time includes the reset."""

    def run() -> None:
        games.reset(seed=1)
        for some in actions:
            games.step(some)

    return run


def jumanjis(size: tuple[int, int, int], count: int, steps: int) -> list[Callable[[], object]]:
    """Give runs of random actions in a compiled loop, with each of its two ways to reset."""
    plain = Minesweeper(generator=UniformSamplingGenerator(*size))
    actions = np.random.default_rng(1).integers(size[:2], size=(steps, count, 2), dtype=np.int32)

    def run_of(games: Any) -> Callable[[], object]:
        state, _ = jax.jit(games.reset)(jax.random.split(jax.random.PRNGKey(1), count))
        loop = jax.jit(lambda first: jax.lax.scan(games.step, first, actions))
        jax.block_until_ready(loop(state))
        return lambda: jax.block_until_ready(loop(state))

    return [run_of(VmapWrapper(AutoResetWrapper(plain))), run_of(VmapAutoResetWrapper(plain))]


def print_vector_rows(size: tuple[int, int, int], count: int, steps: int) -> None:
    """Time both kinds of actions against the better of Jumanji's runs."""
    rows, cols, mines = size
    games = gymnasium.make_vec(ID, count, rows=rows, cols=cols, mines=mines, threads=1)
    random = np.random.default_rng(1).integers(rows * cols, size=(steps, count))
    runs = [ours(games, random), ours(games, good_actions(games, mines, steps))]
    their_steps = 4
    by_chance, by_skill, *peer = median_seconds([*runs, *jumanjis(size, count, their_steps)], 5)
    theirs = count * their_steps / min(peer)
    for player, seconds in (("random actions", by_chance), ("a good player's", by_skill)):
        rate = count * steps / seconds
        end = verdict("300x" if size == SIZES[0][0] else "", rate >= 300 * theirs)
        work = f"{count} games of {rows}x{cols}/{mines}, {player}"
        print(f"| {work} | {rate:,.0f} | {theirs:,.0f} | {rate / theirs:.0f}x | {end} |")


def print_single_rows() -> None:
    """Time `gymnasium.make`, with the wrappers that it adds."""
    steps = 20_000
    random = np.random.default_rng(1).integers(480, size=steps).tolist()
    recorded = good_actions(gymnasium.make_vec(ID, 1, level="expert"), 99, steps)
    single = gymnasium.make(ID, level="expert")

    def run(actions: list[int]) -> None:
        single.reset(seed=1)
        has_ended = False
        for action in actions:
            if has_ended:  # This counts as a step, as it does in the vector.
                single.reset()
            has_ended = not has_ended and single.step(action)[2]

    good = [int(some[0]) for some in recorded]
    times = median_seconds([lambda: run(random), lambda: run(good)])
    for player, seconds in zip(("random actions", "a good player's"), times, strict=True):
        end = verdict("500,000", steps / seconds >= 500_000)
        print(f"| one expert game, {player} | {steps / seconds:,.0f} | | | {end} |")


def print_dataset_rows() -> None:
    """Time the labelled positions, on all cores."""
    print("\n| Labelled expert positions, on all cores | A second | Target | |\n|---|--:|--:|---|")
    for work, count, best in (("without best moves", 100_000, False), ("with them", 2048, True)):

        def run(count: int = count, best: bool = best) -> None:
            sweepkit.dataset("expert", count=count, seed=1, best=best)

        rate = count / median_seconds([run], 3)[0]
        print(f"| {work} | {rate:,.0f} | {verdict('' if best else '100,000', rate >= 100_000)} |")


def main() -> None:
    """Print both tables. Steps are timed on one core, where the system can see to that."""
    print_dataset_rows()
    if hasattr(os, "sched_setaffinity"):  # JAX starts its threads later, and they inherit this.
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    peer = f"Jumanji {metadata.version('jumanji')}"
    print(f"\n| Steps a second, on one core | sweepkit | {peer} | Ratio | Target | |")
    print("|---|--:|--:|--:|--:|---|")
    for size, count, steps in SIZES:
        print_vector_rows(size, count, steps)
    print_single_rows()


if __name__ == "__main__":
    main()
