"""examples/dask_sample.py on a cluster of two local processes."""

import os
import runpy
import signal
import subprocess
import sys

import numpy
import pytest

import sweepkit

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def client():
    from distributed import Client

    with Client(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as some:
        yield some


def test_it_takes_a_schedulers_address(client, examples):
    command = [sys.executable, examples / "dask_sample.py", "--scheduler", client.scheduler.address]
    flags = [
        "--level",
        "beginner",
        "--count",
        "100001",
        "--part-size",
        "3e4",
        "--seed",
        "5",
        "--format",
        "json",
    ]
    printed = subprocess.check_output([*command, *flags], text=True, timeout=120)
    assert printed == sweepkit.sample("beginner", count=100_001, seed=5).to_text("json")


def test_a_killed_worker_changes_nothing(client, examples):
    from distributed import wait

    example = runpy.run_path(str(examples / "dask_sample.py"))
    workers = client.run(os.getpid)
    count = 12_000_001
    parts = example["submit_parts"](client, "expert", count, 7, 500_000)
    (first, *_) = wait(parts, timeout=120, return_when="FIRST_COMPLETED").done
    # Its finished part is lost with it, besides the one that it is working on.
    (victim,) = client.who_has([first])[first.key]
    os.kill(workers[victim], signal.SIGKILL)
    assert example["add_up"](parts) == sweepkit.sample("expert", count=count, seed=7)
    assert victim not in client.scheduler_info()["workers"]


def test_it_spreads_games(client, examples, program):
    command = [sys.executable, examples / "dask_sample.py", "--scheduler", client.scheduler.address]
    flags = ["--level", "beginner", "--count", "101", "--seed", "5", "--format", "json"]
    spread = [*command, *flags, "--part-size", "30", "--play", "quick"]
    printed = subprocess.check_output(spread, text=True, timeout=120)
    assert printed == program("play", *flags, "--effort", "quick")


def test_it_spreads_a_dataset(client, examples, tmp_path):
    command = [sys.executable, examples / "dask_sample.py", "--scheduler", client.scheduler.address]
    flags = ["--level", "beginner", "--count", "300", "--part-size", "70", "--seed", "5"]
    subprocess.run([*command, *flags, "--dataset", tmp_path / "a.npz"], check=True, timeout=120)
    with numpy.load(tmp_path / "a.npz") as saved:
        numpy.testing.assert_equal(
            dict(saved), sweepkit.dataset("beginner", count=300, seed=5).arrays()
        )
