"""testset, check and judge."""

import io
import json
import os
import signal
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import sweepkit

MATRIX = "2 3\n1 0 0\n0 0 1\n"


def test_a_test_set_is_the_same_in_memory_in_a_folder_and_in_a_zip(tmp_path, program):
    pairs = sweepkit.testset("uva10189", 7, output=tmp_path / "扫雷.ZIP")
    files = {f"{pair['number']}.in": pair["input"] for pair in pairs}
    files |= {f"{pair['number']}.ans": pair["answer"] for pair in pairs}
    with zipfile.ZipFile(tmp_path / "扫雷.ZIP") as archive:
        assert {name: archive.read(name).decode() for name in archive.namelist()} == files
    program("testset", "uva10189", "--seed", 7, "-o", tmp_path / "set")
    assert {file.name: file.read_text() for file in (tmp_path / "set").glob("[0-9]*")} == files
    assert pairs != sweepkit.testset("uva10189", 8)


def test_check_takes_text_bytes_paths_and_files(tmp_path, program):
    given, output = tmp_path / "in", tmp_path / "out"
    given.write_text(MATRIX)
    output.write_text("4\n")
    record = json.loads(program("check", "p4961", given, output, "--format", "json"))
    assert record["verdict"] == "accepted"
    for files in [
        (MATRIX, "4\n"),
        (MATRIX.encode(), output),
        (str(given), str(output)),
        (given, io.StringIO("4\n")),
    ]:
        assert sweepkit.check("p4961", *files) == record
    assert sweepkit.check("p4961", given, " 4")["verdict"] == "presentation"
    assert sweepkit.check("p4961", given, " 4", ignore_space=True)["verdict"] == "accepted"
    assert sweepkit.check("p4961", str(given), "")["verdict"] == "wrong-answer"


@pytest.mark.parametrize("ending", ["", " \n", "\t \n\n\n"])
def test_only_a_strict_judge_minds_space_at_the_ends(ending):
    assert sweepkit.check("p4961", MATRIX, "4" + ending)["verdict"] == "accepted"
    assert sweepkit.check("lanqiao549", MATRIX, "9 2 1 \n1 2 9" + ending)["verdict"] == "accepted"
    field = sweepkit.check("uva10189", "1 1\n*\n0 0\n", "Field #1:\n*" + ending)
    assert field["verdict"] == "presentation"


def test_check_explains_and_validates():
    wrong = sweepkit.check("p4961", MATRIX, "0\n")
    assert (wrong["expected"], wrong["got"], wrong["lone_numbers"]) == ("4", "0", 4)
    assert "openings-only" in wrong["mistakes"]
    assert sweepkit.check("p4961", MATRIX)["verdict"] == "valid-input"
    invalid = sweepkit.check("p2670", MATRIX)
    assert (invalid["verdict"], invalid["line"]) == ("invalid-input", 2)


@pytest.mark.parametrize("problem", ["p4961", "underscore", "kickstart"])
def test_the_judges_own_answers_pass(problem):
    folder = Path(os.environ.get("SWEEPKIT_TEST_DATA", ""), "judges")
    if not folder.is_dir():
        pytest.skip("no public data")
    files = (folder / f"{problem}.in", folder / f"{problem}.ans")
    assert sweepkit.check(problem, *files)["verdict"] == "accepted"


@pytest.mark.slow
def test_a_right_python_program_passes(examples):
    command = [sys.executable, "-S", examples / "judge/uva10189.py"]
    assert sweepkit.judge("uva10189", command, count=10)["verdict"] == "accepted"


@pytest.mark.slow
def test_a_wrong_python_program_is_shrunk(examples, tmp_path):
    command = [sys.executable, "-S", examples / "judge/p4961_wrong.py"]
    result = sweepkit.judge("p4961", command, output=tmp_path / "failing.in")
    assert (result["expected"], result["got"]) == ("1\n", "2\n")
    assert result["mistakes"] == ["joins-by-sides"]
    assert result["input"] == (tmp_path / "failing.in").read_text()
    assert result["input"].startswith("4 4\n")


def test_the_hosts_signals_and_children_are_left_alone():
    heard = []
    before = signal.signal(signal.SIGCHLD, lambda *_: heard.append(own.poll()))
    try:
        own = subprocess.Popen(["sh", "-c", "sleep 0.1; exit 7"])
        # The program outlasts the host's own child, whose end must be heard before the run's.
        result = sweepkit.judge(
            "p4961", ["sleep", "20"], time_limit=2, progress=lambda *_: 7 not in heard
        )
    except sweepkit.Cancelled:
        result = None
    finally:
        signal.signal(signal.SIGCHLD, before)
    assert (result, own.returncode) == (None, 7)


def test_a_host_may_block_or_ignore_the_ends_of_children():
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGCHLD])
    try:
        assert sweepkit.judge("p4961", ["echo", "7"])["got"] == "7\n"
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        assert sweepkit.judge("p4961", ["sh", "-c", "exit 3"])["values"] == {"status": 3}
    finally:
        signal.signal(signal.SIGCHLD, before)


def test_progress_can_end_a_run():
    with pytest.raises(sweepkit.Cancelled):
        sweepkit.judge("p4961", ["sleep", "600"], time_limit=500, progress=lambda *_: False)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (("p1", "true"), "unknown-choice"),
        ((None, "true"), "missing-operand"),
        (("p4961", []), "wrong-value"),
        (("p4961", ["true", "a\0b"]), "wrong-value"),
        (("p4961", ["true", 5]), "wrong-type"),
        (("p4961", "python3 solution.py"), "cannot-run"),
    ],
)
def test_wrong_calls(arguments, code):
    with pytest.raises(sweepkit.Error) as caught:
        sweepkit.judge(*arguments)
    assert caught.value.code == code
