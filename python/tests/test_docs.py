"""Every example of the manual runs, and every link in it leads somewhere.

A `console` or `pycon` block runs here, in a folder that has a copy of `examples`, and `...` stands
for any output. A block of another language is a part of a file that the build compiles or another
test runs. A `sh` block has only the commands that build and install, which .ci/run runs.
"""

import doctest
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

import sweepkit

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), ROOT / "web/README.md"])
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
QUOTED_FILES = {
    "cpp": [
        "examples/library/*.cpp",
        "src/api/commands/*.cpp",
        "src/formats/*.cpp",
        "src/report/*",
    ],
    "cmake": ["examples/*/CMakeLists.txt"],
    "json": ["tests/c_api_test.cpp"],
}


def blocks_of(page, language=r"\w*"):
    return re.findall(rf"(?ms)^```({language})\n(.*?)^```$", page.read_text())


def pages_with(language):
    pages = [page for page in PAGES if blocks_of(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def squeezed(text):
    return " ".join(text.split())


@pytest.fixture
def folder(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    program = Path(shutil.which(os.environ.get("SWEEPKIT_PROGRAM", "sweepkit")))
    monkeypatch.setenv("PATH", str(program.parent), os.pathsep)
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
@pages_with("console")
def test_commands_print_what_the_page_shows(page):
    for _, block in blocks_of(page, "console"):
        for command, shown in re.findall(r"(?ms)^\$ (.*?)\n(.*?)(?=^\$ |\Z)", block):
            done = subprocess.run(
                command,
                shell=True,
                text=True,
                check=False,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            )
            assert doctest.OutputChecker().check_output(shown, done.stdout, FLAGS), (
                f"{command}\n{done.stdout}"
            )


@pytest.mark.slow
@pytest.mark.usefixtures("folder")
@pages_with("pycon")
def test_python_gives_what_the_page_shows(page):
    text = "\n".join(block for _, block in blocks_of(page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=FLAGS).run(examples) == (0, text.count(">>> "))


def test_the_packages_own_example():
    assert doctest.testmod(sweepkit) == (0, 3)


@pytest.mark.parametrize("language", QUOTED_FILES)
def test_code_is_quoted_from_files_that_are_built(language):
    files = [path for pattern in QUOTED_FILES[language] for path in ROOT.glob(pattern)]
    code = " ".join(squeezed(path.read_text()) for path in files)
    blocks = [block for page in PAGES for _, block in blocks_of(page, language)]
    assert blocks
    assert [block for block in blocks if squeezed(block) not in code] == []


def test_no_example_is_left_untried():
    targets = set(re.findall(r"(?m)^([\w-]+):", (ROOT / "Makefile").read_text()))
    for page in PAGES:
        for language, block in blocks_of(page):
            # web/tests/package.spec.js runs those of JavaScript.
            scripts = {"ts", "js"} if page.parent.name == "web" else set()
            assert language in {"console", "pycon", "sh", *QUOTED_FILES, *scripts}, page.name
            for line in block.splitlines() if language == "sh" else []:
                tool, first, *_ = [*line.split(), "all"]
                assert tool in {"cc", "cmake", "pip"} or (tool, first in targets) == ("make", True)


def test_links_lead_somewhere():
    def anchors_of(page):
        headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
        return {re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-") for text in headings}

    broken = []
    for page in PAGES:
        for path, anchor in re.findall(
            r"(?<!\\)\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()
        ):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_of(target)):
                broken.append((page.name, path, anchor))
    assert broken == []
