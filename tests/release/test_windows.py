"""What differs on Windows, under Wine."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import time
import zipfile
from pathlib import Path

import pytest
from conftest import ROOT, output_of

BOARD = b"2 3\n1 0 0\n0 0 1\n"


def compiled(source, *flags):
    compiler = "g++" if Path(source).suffix == ".cpp" else "gcc"
    name = Path(source).with_suffix(".exe").name
    output_of(f"x86_64-w64-mingw32-{compiler}-posix", source, "-O1", "-o", name, *flags)
    return name


def wait_until(condition):
    end = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.05)


def test_names_in_any_script(windows):
    Path("папка").mkdir()
    Path("папка/扫雷💣.in").write_bytes(BOARD)
    assert windows.output("3bv", "-H", "папка").decode() == "папка/扫雷💣.in: 4\n"
    windows.output("hints", "папка\\扫雷💣.in", "-o", "答案.txt")
    assert Path("答案.txt").read_bytes() == b"9 2 1\n1 2 9\n"
    assert windows.output("hints", "--mine-symbol", "雷", stdin="雷..".encode()) == b"*10\n"
    assert windows("3bv", "没有.in").stderr.decode().startswith("没有.in: cannot open: No such")

    windows.output("testset", "p4961", "-o", "题.zip")
    windows.output("testset", "p4961", "-o", "新\\题")
    with zipfile.ZipFile("题.zip") as archive:
        assert archive.read("05.in") == Path("新/题/05.in").read_bytes()
        archive.extract("05.in")
    with zipfile.ZipFile("局.zip", "w") as archive:
        archive.writestr("一.in", BOARD)
    assert windows.output("3bv", "-H", "局.zip").decode() == "局.zip/一.in: 4\n"


def test_a_path_past_260_characters(windows):
    folder = Path(*["folder" * 10] * 5)
    folder.mkdir(parents=True)
    (folder / "a.txt").write_bytes(BOARD)
    windows.output("3bv", folder, "-o", folder / "out")
    assert (folder / "out").read_bytes() == b"4\n"


def test_pipes_are_binary(windows, native):
    # Its bytes have a line feed, a carriage return and a Ctrl-Z.
    mbf = bytes([30, 16, 0, 3, 10, 10, 26, 10, 13, 13])
    assert windows.output("convert", "--to", "mbf", stdin=mbf) == mbf
    assert windows.output("hints", stdin=mbf) == native.output("hints", stdin=mbf)


def test_wildcards(windows):
    for name in ("b.evf", "a.evf", "a.evfs", "扫.txt", ".hidden.txt", "x1/c.in", "x2/c.in", "x3/d"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_bytes(BOARD)

    def names(*words):
        return windows.output("3bv", "-H", *words).decode().replace(": 4", "").split()

    assert names("*.EVF") == ["a.evf", "b.evf"]
    assert names("?.txt", "*.txt") == ["扫.txt", "扫.txt"]
    assert names("x*\\c.in") == ["x1\\c.in", "x2\\c.in"]
    assert names("x?/d") == ["x3/d"]
    assert windows("3bv", "*.avf").stderr.startswith(b"*.avf: cannot open: No such file")
    assert windows.output("hints", "--mine-symbol", "*", stdin=b"*.") == b"*1\n"


def test_an_output_file_is_replaced_only_when_whole(windows):
    Path("a.txt").write_bytes(BOARD)
    Path("bad.txt").write_bytes(b"*!")
    assert windows("hints", "bad.txt", "-o", "a.txt").returncode == 1
    assert windows("hints", "a.txt", "bad.txt", "-o", "BAD.TXT").returncode == 1
    assert b"cannot write to nowhere\\out" in windows("3bv", "a.txt", "-o", "nowhere\\out").stderr
    assert windows.output("3bv", "a.txt", "-o", "NUL") == b""
    assert {f.name: f.read_bytes() for f in Path().iterdir()} == {"a.txt": BOARD, "bad.txt": b"*!"}

    windows.output("convert", "a.txt", "--to", "grid", "-o", "a.txt")
    assert Path("a.txt").read_bytes() == b"*..\n..*\n"
    assert sorted(os.listdir()) == ["a.txt", "bad.txt"]


class Console:
    """Wine makes a console of the terminal that it is started in."""

    def __init__(self, program, *words, **variables):
        self.process, self.terminal = pty.fork()
        if self.process == 0:
            os.execve(program.path, [program.path, *words], os.environ | variables)
        self.shown = b""

    def read(self):
        try:
            if select.select([self.terminal], [], [], 0.05)[0]:
                self.shown += os.read(self.terminal, 1 << 16)
        except OSError:  # It has closed.
            pass
        return self.shown.decode(errors="replace")

    def wait_for(self, text):
        # Wine draws blanks by moving the cursor.
        wait_until(lambda: text in re.sub(r"\x1b\[[\d;?]*[A-Za-z]| ", "", self.read()))

    def type(self, keys):
        os.write(self.terminal, keys.encode())

    def status(self):
        def has_ended():
            self.read()
            return os.waitid(os.P_PID, self.process, os.WEXITED | os.WNOHANG | os.WNOWAIT)

        wait_until(has_ended)
        os.close(self.terminal)
        return os.waitstatus_to_exitcode(os.waitpid(self.process, 0)[1])


def test_a_console_gets_colour_and_any_script(windows):
    Path("扫雷.in").write_bytes(BOARD)
    named = Console(windows, "3bv", "-H", "扫雷.in")
    named.wait_for("扫雷.in:4")
    assert named.status() == 0
    colour = re.compile(r"\[[\d;]*[34]8;5;\d+")
    for no_color in ("", "1"):
        console = Console(windows, "show", "扫雷.in", NO_COLOR=no_color, TERM="xterm")
        console.wait_for("3BV")
        assert bool(colour.search(console.read())) == (no_color == "")
        assert console.status() == 0


def test_a_board_is_asked_for_with_the_keys_of_windows(windows):
    # Wine's console swallows Ctrl-Z, so the board cannot be ended here.
    console = Console(windows, "hints")
    console.wait_for("Ctrl-Z")
    console.type("\x03")
    console.status()


def test_ctrl_c_prints_the_sample_so_far(windows):
    console = Console(windows, "sample", "--level", "expert", "--count", "1e15", "--seed", "1")
    console.wait_for("boards/s")
    console.type("\x03")
    console.wait_for("partial")
    assert console.status() == 130


def test_ctrl_c_leaves_no_draft(windows):
    Path("out").write_text("old")
    with subprocess.Popen([windows.path, "hints", "-o", "out"], stdin=subprocess.PIPE) as program:
        wait_until(lambda: len(os.listdir()) == 2)
        program.send_signal(signal.SIGINT)
        program.wait(60)
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"out": "old"}


ILL_MANNERED = r"""
#include <process.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>
int main(int argc, char** argv) {
    if (strcmp(argv[1], "crash") == 0) *(volatile int*)0 = argc;
    while (strcmp(argv[1], "flood") == 0) puts("1");
    if (strcmp(argv[1], "parent") == 0) _spawnl(_P_NOWAIT, argv[0], "child", "child", NULL);
    if (strcmp(argv[1], "child") == 0) fclose(fopen("started", "w"));
    Sleep(600000);
}
"""


def test_judge(windows):
    def judged(*words):
        return json.loads(windows("judge", "--format", "json", "--count", "3", *words).stdout)

    solution = compiled(ROOT / "tests/judge/solution.cpp", "-std=c++20", "-static")
    assert judged("uva10189", "--", solution, "uva10189")["verdict"] == "accepted"
    assert judged("p2670", "--", solution, "p2670", "eight")["mistakes"] == ["loses-eights"]

    Path("rude.c").write_text(ILL_MANNERED)
    rude = compiled("rude.c")
    assert "0xc0000005 (Access violation)" in judged("p4961", "--", rude, "crash")["reason"]
    assert judged("p4961", "--", rude, "flood")["verdict"] == "wrong-answer"
    assert judged("p4961", "--time-limit", "2", "--", rude, "parent")["verdict"] == "time-limit"
    assert Path("started").exists()
    wait_until(lambda: rude not in output_of("wine", "tasklist"))
    assert b"cannot run 'missing'" in windows("judge", "p4961", "--", "missing").stderr


@pytest.mark.parametrize("library", ["libsweepkit.dll.a", "sweepkit.dll"])
def test_the_dll(windows, library):
    table = output_of("x86_64-w64-mingw32-objdump", "-p", windows.folder / "sweepkit.dll")
    exported = re.findall(
        r"\] (\S+)", table.split("[Ordinal/Name Pointer] Table")[1].split("\n\n")[0]
    )
    assert sorted(exported) == sorted(output_of(ROOT / "scripts/c-functions").split())

    flags = ["-std=c99", "-pedantic", "-Wall", "-Werror", f"-I{windows.folder}"]
    example = compiled(ROOT / "examples/c/hint.c", *flags, windows.folder / library)
    printed = output_of("wine", example, env=os.environ | {"WINEPATH": str(windows.folder)})
    assert printed == (ROOT / "tests/release/hint.out").read_text()
