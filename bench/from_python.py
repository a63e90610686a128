"""Time the Python package against ms_toollib's, and print rows for the table of `make bench`."""

from collections.abc import Callable
from importlib import metadata

import ms_toollib
import numpy as np
from timing import median_seconds, verdict

import sweepkit

BOARDS = 100_000


def main() -> None:
    """Check the answers, and then time both sides."""
    lists = [sweepkit.hints(board) for board in sweepkit.generate("expert", count=BOARDS, seed=1)]
    hints = np.array(lists, np.int8)
    mines = hints < 0
    wide = hints.astype(np.int64)
    contests: list[tuple[str, int, Callable[[], object]]] = [
        ("an expert board as nested lists", 5, lambda: [sweepkit.bbbv(board) for board in lists]),
        ("100,000 in a bool array", 100, lambda: sweepkit.bbbv(mines)),
        ("100,000 in an int8 array of hints", 100, lambda: sweepkit.bbbv(hints)),
        ("the same on one thread", 0, lambda: sweepkit.bbbv(hints, threads=1)),
        ("100,000 in an int64 array of hints (384 MB)", 0, lambda: sweepkit.bbbv(wide)),
    ]

    def peer() -> list[int]:
        return [ms_toollib.cal_bbbv(board) for board in lists]

    answers = peer()
    for work, _, run in contests:
        if not np.array_equal(np.asarray(run()), answers):
            raise SystemExit(f"wrong answer: {work}")

    seconds = median_seconds([peer] + [run for _, _, run in contests])
    theirs, *ours = (1e6 * some / BOARDS for some in seconds)
    against = f"ms_toollib {metadata.version('ms-toollib')} `cal_bbbv` on lists"
    print(f"\n| From Python, against {against} | sweepkit | The other | Ratio | Target | |")
    print("|---|--:|--:|--:|--:|---|")
    for (work, target, _), each in zip(contests, ours, strict=True):
        end = verdict(f"{target}x" if target else "", theirs / each >= target)
        print(f"| {work} | {each:.3g} µs | {theirs:.3g} µs | {theirs / each:.3g}x | {end} |")


if __name__ == "__main__":
    main()
