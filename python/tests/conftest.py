import os
import subprocess
from pathlib import Path

import pytest

import sweepkit

ROOT = Path(__file__).parents[2]


@pytest.fixture
def examples():
    return ROOT / "examples"


@pytest.fixture
def replay(examples):
    return sweepkit.read(examples / "replays/simulated.rawvf")


@pytest.fixture
def program():
    """Run the command line, and give what it prints."""

    def run(*arguments):
        command = [os.environ.get("SWEEPKIT_PROGRAM", "sweepkit"), *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True).stdout.decode()

    return run
