"""The files of build/release, unpacked, and each program behind a script named `sweepkit`."""

import os
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build"
RELEASE = BUILD / "release"


def released(pattern):
    (file,) = RELEASE.glob(pattern)
    return file


def output_of(*words, **options):
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@dataclass
class Program:
    path: Path
    folder: Path | None = None
    """What its archive holds."""

    def __call__(self, *words, stdin=b"", **options):
        return subprocess.run(
            [self.path, *words], input=stdin, capture_output=True, timeout=120, **options
        )

    def output(self, *words, **options):
        result = self(*words, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout


def unpack(factory, pattern, name, *emulator):
    place = factory.mktemp("program")
    shutil.unpack_archive(released(pattern), place)
    (folder,) = place.iterdir()
    script = place / "sweepkit"
    script.write_text(f'#!/bin/sh\nexec {shlex.join([*emulator, str(folder / name)])} "$@"\n')
    script.chmod(0o755)
    return Program(script, folder)


@pytest.fixture(scope="session")
def native():
    return Program(BUILD / "sweepkit")


@pytest.fixture(scope="session")
def windows(tmp_path_factory):
    # Not below the project, where a build of the sdist would follow its link to the root folder.
    prefix = tmp_path_factory.mktemp("wine")
    os.environ.update(WINEPREFIX=str(prefix), WINEDEBUG="-all", LC_ALL="C.UTF-8")
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe="
    # Wine's services would otherwise be started by a test, and keep its pipes open.
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
    subprocess.run(["wine", "wineboot"], check=True, **quiet)
    yield unpack(tmp_path_factory, "*-win64.zip", "sweepkit.exe", "wine")
    subprocess.run(["wineserver", "--kill"], check=True)


@pytest.fixture(scope="session")
def static(tmp_path_factory):
    return unpack(tmp_path_factory, "*-linux-x86_64.tar.gz", "sweepkit")


@pytest.fixture(scope="session")
def arm(tmp_path_factory):
    return unpack(tmp_path_factory, "*-linux-aarch64.tar.gz", "sweepkit", "qemu-aarch64")


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
