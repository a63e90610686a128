"""Threads, Ctrl-C, callbacks, pickles, stubs, and callers who get it wrong."""

import copy
import inspect
import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import sweepkit
from sweepkit._records import READING_NAMES

HARD = sweepkit.generate(rows=42, cols=42, mines=490, seed=1)[0]

# Each would take a minute or more.
LONG_CALLS = {
    "sample": lambda **more: sweepkit.sample("expert", count=1e12, **more),
    "generate": lambda **more: sweepkit.generate("expert", bbbv=20, **more),
    "repair": lambda **more: sweepkit.generate(
        rows=256, cols=256, mines=30_000, no_guess=True, method="repair", threads=1, **more
    ),
    "clicks": lambda **more: sweepkit.clicks(HARD, time_limit=None, **more),
    "stats": lambda **more: sweepkit.stats(
        [HARD] * 4, "clicks", time_limit=None, threads=2, **more
    ),
    "stats alone": lambda **more: sweepkit.stats(
        HARD, "clicks", time_limit=None, threads=1, **more
    ),
}


def long_batch():
    sweepkit.bbbv(np.broadcast_to(False, (10**6, 1000, 1000)))


@pytest.mark.parametrize("call", [*LONG_CALLS.values(), long_batch], ids=[*LONG_CALLS, "bbbv"])
def test_long_calls_release_the_gil_and_answer_ctrl_c(call):
    # The timer's thread could not run if the call held the GIL.
    timer = threading.Timer(0.1, signal.raise_signal, [signal.SIGINT])
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.join()
        signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("name", LONG_CALLS)
def test_a_callback_hears_progress_and_can_stop_the_work(name):
    heard = []

    def twice(done, total):
        heard.append((done, total))
        return None if len(heard) < 2 else False

    if name == "sample":
        assert LONG_CALLS[name](progress=twice).partial
    else:
        with pytest.raises(sweepkit.Cancelled):
            LONG_CALLS[name](progress=twice)
    assert len(heard) == 2
    with pytest.raises(ZeroDivisionError):
        LONG_CALLS[name](progress=lambda done, total: 1 / 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    "call",
    [
        "sample('expert', count=1e12)",
        "sample('expert', count=1e12, progress=lambda *_: time.sleep(0.2))",
        "stats([board] * 9, 'bbbv')",
        "bbbv(board)",
    ],
)
def test_python_exits_while_a_daemon_thread_is_in_a_call(call):
    script = f"""
import sweepkit, threading, time
board = sweepkit.Board.from_mines(2000, 2000)
def work():
    while True:
        sweepkit.{call}
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.3)
sweepkit.keeps_the_exit_going = Slow()
threading.Thread(target=work, daemon=True).start()
time.sleep(0.1)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (result.returncode, result.stderr) == (0, b"")


def test_objects_pickle(replay):
    game = sweepkit.Game(replay, question_marks=True)
    game.left(0, 0)
    boards = sweepkit.generate("expert", count=2, start=(0, 0))
    second_game = sweepkit.read_all(sweepkit.convert([replay, replay], "evfs"))[1]
    values = [
        replay,
        second_game,
        replay.board,
        boards,
        sweepkit.sample("beginner", count=9),
        sweepkit.clicks(replay),
        sweepkit.solve(replay, at=1),
        sweepkit.Position(game),
    ]
    for value in values:
        assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert pickle.loads(pickle.dumps(boards)).seed == boards.seed
    twin = pickle.loads(pickle.dumps(game))
    assert (twin.cells, twin.score) == (game.cells, game.score)
    with pytest.raises(sweepkit.Error) as caught:
        sweepkit.read(b"2 2\n!")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (str(error), error.line, error.cause) == (str(caught.value), 2, caught.value.cause)


class Shrinking:
    """A cell that empties its board when it is read."""

    def __init__(self):
        self.board = [[self, 0, 0], [0, 0, 0]]

    def __index__(self):
        for row in [*self.board, self.board]:
            row.clear()
        return 0


def odd_values():
    looped = []
    looped.append(looped)
    return [
        None,
        True,
        -1,
        0,
        2**31,
        2**64,
        10**5000,
        -0.5,
        float("nan"),
        float("inf"),
        1j,
        "",
        "\0",
        "\ud800",
        "x" * 5000,
        b"",
        b"\xff" * 9,
        (),
        (2**63, -1),
        (None, 2),
        [[]],
        [[], [1]],
        [[[0]]],
        ["*", 1],
        looped,
        {},
        {1: 2},
        object(),
        lambda *_: None,
        Shrinking().board,
        range(3),
        np.zeros(()),
        np.zeros((0, 0)),
        np.zeros((1, 1, 1, 1)),
        np.zeros((2, 2), "i4,i4"),
        np.zeros((2, 2), "M8[s]"),
        np.zeros((2, 2), complex),
        np.array([["a"]]),
        np.array([[b"a"]]),
        memoryview(b"1"),
    ]


def test_no_argument_crashes_or_gets_an_odd_error(replay):
    board = sweepkit.Board("*..\n...")
    size = {"rows": 3, "cols": 3, "mines": 1, "count": 1, "time_limit": 0.01}
    sample = sweepkit.sample(**size)
    calls = [
        (sweepkit.Board, {"board": board}),
        (sweepkit.Board.from_mines, {"rows": 1, "cols": 0}),
        (sweepkit.Replay, {"source": replay.to_bytes("evf")}),
        (sweepkit.Game, {"board": board}),
        (sweepkit.Game(board).play, {"action": "left", "row": 0, "col": 1}),
        (sweepkit.bbbv, {"board": board}),
        (sweepkit.hints, {"board": board}),
        (sweepkit.read, {"source": b"*."}),
        (sweepkit.stats, {"sources": board}),
        (sweepkit.convert, {"sources": board}),
        (sweepkit.generate, size),
        (sweepkit.sample, size),
        (sweepkit.clicks, {"board": board}),
        (sweepkit.solve, {"position": "?1?", "mines": 1}),
        (sweepkit.solve, {"position": replay, "at": 1}),
        (sweepkit.is_no_guess, {"board": board, "start": (0, 2)}),
        (board.__getitem__, {}),
        (board.to_bytes, {"format": "grid"}),
        (board.figure, {}),
        (replay.to_bytes, {}),
        (sample.quantile, {}),
    ]
    refused = 0
    for call, usual in calls:
        parameters = inspect.signature(call).parameters.values()
        names = [some.name for some in parameters if not isinstance(some.default, bool)]
        if any(some.kind == some.VAR_KEYWORD for some in parameters):
            names[-1:] = READING_NAMES
        for name in names:
            for value in odd_values():
                if name in ("count", "rows", "cols") and type(value) is int and value == 2**31:
                    continue
                try:
                    call(**{**usual, name: value})
                except sweepkit.Error:
                    refused += 1
    assert refused > 2000


def test_made_up_results_do_not_crash_their_pictures():
    board = sweepkit.Board("*.")
    position = sweepkit.Position("?1?", 1)
    made_up = [
        sweepkit.Plan(board, [sweepkit.Move("left", 5, 5)], True),
        sweepkit.Solution([[0.5]], [], [], position=position),
        sweepkit.Solution([[float("nan"), None, 7]], [], [], position=position),
        sweepkit.Sample(sweepkit.Request(9, 9, 10, 0), 0, {-5: 1, 2**62: 1}, {1: 2}),
    ]
    for value in made_up:
        with pytest.raises(sweepkit.Error):
            value.to_svg()
    with pytest.raises(sweepkit.Error):
        board.__setstate__((64, 64, b"short"))


def test_everything_public_has_a_docstring():
    for name in set(sweepkit.__all__) - {"BoardLike"}:
        assert getattr(sweepkit, name).__doc__, name


@pytest.mark.slow
def test_the_stub_names_what_the_module_has(examples):
    stub = (examples.parent / "python/sweepkit/_core.pyi").read_text()
    stubbed = {
        line.split()[1].split("(")[0].rstrip(":")
        for line in stub.splitlines()
        if line.startswith(("def ", "class "))
    }
    assert stubbed == {name for name in dir(sweepkit._core) if not name.startswith("_")}


@pytest.mark.slow
def test_numpy_is_not_needed():
    script = "import sys; sys.modules['numpy'] = None; import sweepkit; print(sweepkit.bbbv([[0]]))"
    assert subprocess.check_output([sys.executable, "-c", script]) == b"1\n"
