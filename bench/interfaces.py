"""Time every command through every interface, as a ratio to C++, for `make bench`.

The argument, if there is one, picks the commands whose names have it.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import warnings
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from timing import seconds_of_a_call, time_text

import sweepkit

ROOT = Path(__file__).parent.parent
INTERFACES = ("program", "C", "Python", "JavaScript")
# In a process as grown as Python's, glibc keeps the memory that a call frees. So must the others.
KEEPING_MEMORY = {
    **os.environ,
    "MALLOC_MMAP_THRESHOLD_": "33554432",
    "MALLOC_TRIM_THRESHOLD_": "268435456",
}
Call = Callable[[], float]


class Case(NamedTuple):
    """Some calls of one command, on one thread."""

    work: str
    input: str
    calls: Sequence[Sequence[str]]
    """The files of each."""
    options: dict[str, Any]
    answer: str = ""
    """A member of the first record, or the `count` of the records, or the output's `bytes`."""
    most_in_javascript: float = math.inf
    """Its target there, in seconds."""

    @property
    def command(self) -> str:
        """The name of the command."""
        return "stats" if self.work == "zini" else self.work


def mid_game(board: sweepkit.Board, rounds: int) -> sweepkit.Position:
    """Open the safe cells some times over."""
    game = sweepkit.Game(board)
    assert board.start is not None
    game.left(*board.start)
    for _ in range(rounds):
        for cell in sweepkit.solve(game).safe:
            game.left(*cell)
    return sweepkit.Position(game)


def make_cases(folder: Path) -> list[Case]:
    """Write the inputs, and list the cases."""

    def files(name: str, texts: Iterable[str | None]) -> list[list[str]]:
        paths = [(folder / f"{name}{i}", text) for i, text in enumerate(texts)]
        return [[str(path)] for path, text in paths if path.write_text(text or "")]

    def boards(count: int, side: int, mines: int, **more: Any) -> sweepkit.Boards:
        return sweepkit.generate(rows=side, cols=side, mines=mines, count=count, seed=2, **more)

    expert = files("expert", map(str, sweepkit.generate("expert", count=20, seed=1)))
    large = files("large", map(str, boards(2, 1000, 206_000)))
    middling = files("middling", map(str, boards(2, 100, 2060)))
    dense = files("dense", map(str, boards(3, 24, 140)))
    fair = sweepkit.generate("expert", count=20, seed=3, no_guess=True)
    positions = files("position", (mid_game(board, 10).to_text() for board in fair))
    fair = boards(2, 100, 1700, no_guess=True)
    wide = files("wide", (mid_game(board, 60).to_text() for board in fair))
    played = (sweepkit.play("expert", seed=4, first=i, replay=True) for i in range(60))
    games = files("game", (result.replay for result in played))
    all_games = [[path for (path,) in games]]
    pairs = sorted(sweepkit.testset("uva10189"), key=lambda pair: len(pair["input"]))
    small_pair, large_pair = (
        [[path for (path,) in files(f"pair{i}-", (pairs[i]["input"], pairs[i]["answer"]))]]
        for i in (0, -1)
    )
    one = {"threads": 1}
    seeded = {"level": "expert", "seed": 5, **one}
    cases = [
        Case("3bv", "expert", expert, {}, most_in_javascript=2e-6),
        Case("3bv", "1000x1000", large, {}, most_in_javascript=2e-3),
        Case("hints", "expert", expert, {}, most_in_javascript=2e-6),
        Case("hints", "1000x1000", large, {}),
        Case("zini", "expert", expert, {"fields": ["zini"]}, "zini"),
        Case("solve", "expert", positions, {"mines": 99}, "safe", 60e-6),
        Case("solve", "100x100", wide, {"mines": 1700}, "safe"),
        Case("clicks", "expert", expert, {}, "clicks"),
        Case("clicks", "24x24/140", dense, {}, "clicks"),
        Case("show", "expert", expert, {"to": "svg"}, "bytes"),
        Case("show", "100x100", middling, {"to": "svg"}, "bytes"),
        Case("convert", "expert", expert, {"to": "matrix"}, "bytes"),
        Case("convert", "1000x1000", large, {"to": "matrix"}, "bytes"),
        Case("check", "a small test", small_pair, {"problem": "uva10189"}, "verdict"),
        Case("check", "a large test", large_pair, {"problem": "uva10189"}, "verdict"),
        Case("testset", "9x9", [[]], {"problem": "underscore"}, "count"),
        Case("testset", "100x100", [[]], {"problem": "uva10189"}, "count"),
    ]
    for work, answer in (
        ("stats", "bbbv"),
        ("review", "guesses"),
        ("summary", "levels"),
        ("coach", "games"),
        ("duplicates", "count"),
    ):
        cases.append(Case(work, "a game", games[:10], one, answer))
        cases.append(Case(work, "60 games", all_games, one, answer))
    for work, answer, counts in (
        ("generate", "", (1, 10_000)),
        ("sample", "mean", (100, 1_000_000)),
        ("play", "guesses", (1, 50)),
    ):
        for count in counts:
            cases.append(Case(work, f"{count:,} expert", [[]], {**seeded, "count": count}, answer))
    for count in (1, 30):
        options = {"seed": 5, "count": count, **one}
        cases.append(Case("puzzle", f"{count} of 10x10", [[]], options, "mines"))
    return cases


def answer_in(result: Any, name: str) -> float:
    """Take a case's answer from what a function returned, or from the program's JSON."""
    if name in ("bytes", "count"):
        return len(result)
    first = result[0] if isinstance(result, list) else result
    value = first[name] if isinstance(first, dict) else getattr(first, name)
    return len(value) if isinstance(value, (list, str)) else float(value)


def python_call(case: Case, paths: Sequence[str]) -> Call:
    """Give the call as a user of the package would make it."""
    files = [Path(path).read_bytes() for path in paths]
    options = dict(case.options)
    if case.work in ("3bv", "hints", "zini"):
        cells = np.array(sweepkit.Board(files[0]))
        if case.work == "zini":
            return lambda: sweepkit.Board(cells).zini or 0
        if case.work == "hints":
            return lambda: int(sweepkit.hints(cells)[-1, -1])
        return lambda: sweepkit.bbbv(cells)
    if case.work == "generate":
        return lambda: sweepkit.bbbv(sweepkit.generate(**options)[-1])
    inputs: list[Any] = [files] if len(files) > 1 else files
    if case.work == "solve":
        inputs = [sweepkit.Position(files[0], options.pop("mines"))]
    if "problem" in options:
        inputs = [options.pop("problem"), *files]
    function = getattr(sweepkit, case.command)
    return lambda: answer_in(function(*inputs, **options), case.answer)


def program_call(case: Case, paths: Sequence[str]) -> Call:
    """Give a run of the program. Only the first keeps its output."""
    options = dict(case.options)
    words = [str(ROOT / "build/sweepkit"), case.command]
    words += [options.pop("problem")] if "problem" in options else []
    if case.work == "testset":
        options["output"] = str(ROOT / "build/bench/testset.zip")
    if case.answer not in ("", "bytes"):
        options["format"] = "json"
    for name, value in options.items():
        words += [f"--{name}", ",".join(value) if isinstance(value, list) else str(value)]
    words += paths
    output = subprocess.run(words, capture_output=True, check=True).stdout
    if case.work == "hints":
        answer = float(sweepkit.hints(sweepkit.Board(output))[-1][-1])
    elif case.work == "generate":
        answer = sweepkit.bbbv(sweepkit.Board(output.split(b"\n\n")[-1]))
    elif case.work == "3bv":
        answer = float(output)
    else:
        answer = answer_in(output if case.answer == "bytes" else json.loads(output), case.answer)

    def run() -> float:
        subprocess.run(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return answer

    return run


def measure(case: Case) -> dict[str, float]:
    """Give the seconds of a call through each interface that has it, once all agree."""
    task = json.dumps({**case._asdict(), "command": case.command, "most_in_javascript": None})
    found: dict[str, Any] = {}
    for words in (["build/bench/sweepkit_interfaces"], ["node", "web/bench/interfaces.mjs"]):
        printed = subprocess.check_output(words, input=task.encode(), cwd=ROOT, env=KEEPING_MEMORY)
        found |= json.loads(printed)
    for name, call_of in (("program", program_call), ("Python", python_call)):
        calls = [call_of(case, paths) for paths in case.calls]
        found[name] = (seconds_of_a_call(calls), sum(call() for call in calls))
    found = {name: result for name, result in found.items() if result is not None}
    if len({round(answer, 6) for _, answer in found.values()}) != 1:
        raise SystemExit(f"wrong answer: {case.work} on {case.input}: {found}")
    return {name: seconds for name, (seconds, _) in found.items()}


def main() -> None:
    """Print the table."""
    warnings.simplefilter("ignore")
    print(f"\n| Command | Input | C++ | {' | '.join(INTERFACES)} | Targets missed |")
    print("|---|---|--:|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for case in make_cases(Path(folder)):
            if sys.argv[1:] and sys.argv[1] not in case.work:
                continue
            seconds = measure(case)
            bare = seconds["C++"]
            most = {
                "Python": 1.5 * bare + 5e-6,
                "JavaScript": 2.5 * bare if case.work == "clicks" else case.most_in_javascript,
            }
            ratios = [f"{seconds[x] / bare:,.1f}x" if x in seconds else "" for x in INTERFACES]
            missed = ", ".join(name for name in most if seconds.get(name, 0) > most[name])
            cells = [f"`{case.work}`", case.input, time_text(bare), *ratios, missed]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
