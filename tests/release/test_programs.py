"""Each ready-made program passes the command-line tests, and equals the ordinary build."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest
from conftest import BUILD, ROOT, output_of
from PIL import Image

EXAMPLES = ROOT / "examples"
LEFT_OUT = {
    "static": [],
    "arm": [
        "HelpAndVersion",  # It names this machine's instruction sets.
        "MemoryFollowsTheColumnsAlone",  # An emulator needs more than its ulimit allows.
    ],
    "windows": [
        "MemoryFollowsTheColumnsAlone",
        "ASourcesNameStaysText",  # Windows has no such names.
        # These need POSIX signals, ulimit or chmod. test_windows.py has their like.
        "AnOutputFileIsReplacedOnlyWhenWhole",
        "ASignalLeavesNoDraft",
        "CtrlC*",
    ],
}


@pytest.fixture(params=LEFT_OUT)
def platform(request):
    return request.param


@pytest.fixture
def program(request, platform):
    return request.getfixturevalue(platform)


def test_the_command_line_tests_pass(program, platform):
    wanted = "Cli.*:Judging.*" if platform == "static" else "Cli.*"
    left_out = ":".join(f"Cli.{name}" for name in LEFT_OUT[platform])
    subprocess.run(
        [BUILD / "tests/sweepkit_tests", f"--gtest_filter={wanted}-{left_out}", "--gtest_brief=1"],
        env=os.environ | {"SWEEPKIT_PROGRAM_FOLDER": str(program.path.parent)},
        check=True,
    )


@pytest.mark.parametrize(
    "call",
    [
        "generate --level expert --seed 1 --count 3000",
        "generate --level expert --seed 2 --count 20 --no-guess --difficulty hard --to link",
        "generate --rows 16 --cols 30 --mines 160 --seed 3 --no-guess --method repair --to mbf",
        "generate --level expert --seed 4 --3bv 60 --method walk",
        "generate --level beginner --seed 5 --efficiency 180 --to png",
        "sample --level expert --seed 6 --count 1e5 --format json",
        "sample --level beginner --seed 7 --tails --format json",
        "play --level expert --seed 8 --count 40 --outcomes --format json",
        "testset kickstart --seed 9 -o set.zip --format csv",
        "stats expert.txt simulated.rawvf lost.rawvf --format json",
        "clicks expert.txt --format json",
        "review lost.rawvf --format json",
        "solve beginner.mine --explain --best --format json",
        "convert simulated.rawvf --to evf",
        "show expert.txt --to svg",
        "convert dark.png dark.jpg dark.webp --to position",
    ],
)
def test_results_are_the_same_byte_for_byte(program, native, call):
    for file in EXAMPLES.rglob("*.*"):
        Path(file.name).write_bytes(file.read_bytes())
    for name in ("dark.jpg", "dark.webp"):
        Image.open("dark.png").convert("RGB").save(name, quality=90)

    def results(of):
        return of.output(*shlex.split(call)), [zip.read_bytes() for zip in Path().glob("*.zip")]

    assert results(program) == results(native)


def test_every_instruction_set_and_thread_count_agree(program, native, platform):
    size = ["--rows", "3000", "--cols", "3000", "--mines", "1000000"]
    native.output("generate", *size, "--seed", "1", "-o", "large.txt")
    targets = program.output("--version").decode().partition("SIMD target: ")[2]
    if platform == "arm":
        assert targets.startswith("neon")
    else:
        assert targets == native.output("--version").decode().partition("SIMD target: ")[2]
    known = [name for name in ("avx512", "avx2", "sse4", "baseline", "neon") if name in targets]
    for call in (
        ["3bv", "large.txt", "--threads", "1"],
        ["3bv", "large.txt", "--threads", "4"],
        ["hints", "large.txt"],
        ["sample", "--level", "expert", "--seed", "1", "--count", "1e4", "--threads", "3"],
    ):
        due = native.output(*call)
        for target in known:
            assert program.output(*call, env=os.environ | {"SWEEPKIT_TARGET": target}) == due


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-8"])
def test_text_in_any_encoding(program, encoding):
    assert program.output("hints", stdin="\ufeff💣⬜⬜\r\n".encode(encoding)) == b"*10\n"


@pytest.mark.parametrize(
    ("name", "encoding", "flags"),
    [
        ("扫雷高手", "gbk", []),
        ("Müller", "cp1252", []),
        ("Сапёр", "cp1251", ["--name-encoding", "windows-1251"]),
        ("たろう", "shift_jis", ["--name-encoding", "SHIFT_JIS"]),
    ],
)
def test_players_names_in_old_encodings(program, name, encoding, flags):
    game = f"Player: {name}\nWidth: 3\nHeight: 1\nBoard:\n00*\n0 lc (1 1)\n0.25 lr (1 1)\n"
    call = ["stats", "--fields", "player", "--format", "csv", *flags]
    assert program.output(*call, stdin=game.encode(encoding)).decode() == f"player\n{name}\n"


def test_it_needs_nothing_else_and_has_its_licences(program, platform):
    if platform == "windows":
        system = "advapi32 dbghelp iphlpapi kernel32 msvcrt shell32 shlwapi user32 userenv ws2_32"
        for name in ("sweepkit.exe", "sweepkit.dll"):
            lines = output_of("x86_64-w64-mingw32-objdump", "-p", program.folder / name)
            needed = {line.split()[-1].lower() for line in lines.splitlines() if "DLL Name" in line}
            assert {"kernel32.dll"} <= needed <= {f"{dll}.dll" for dll in system.split()}
    else:
        assert "statically linked" in output_of("file", program.folder / "sweepkit")
    licences = {file.stem for file in (program.folder / "licences").iterdir()}
    assert {"highway", "libpng1.6", "mingw-w64" if platform == "windows" else "musl"} <= licences
