"""The wheels, the sdist, the .deb and the npm package."""

import os
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from conftest import BUILD, RELEASE, ROOT, output_of, released

TOOLS = Path(sys.executable).parent


def test_every_file_has_its_checksum():
    checked = output_of("sha256sum", "--check", "SHA256SUMS", cwd=RELEASE).replace(": OK", "")
    assert {*checked.split(), "SHA256SUMS"} == set(os.listdir(RELEASE))


@pytest.mark.parametrize("wheel", sorted(RELEASE.glob("*.whl")), ids=lambda wheel: wheel.name)
def test_a_wheel_is_accepted(wheel):
    verdict = " ".join(output_of(TOOLS / "auditwheel", "show", wheel).split())
    assert 'following platform tag: "manylinux_2_17_x86_64"' in verdict
    if "-abi3-" in wheel.name:
        output_of(TOOLS / "abi3audit", "--strict", wheel)
    with zipfile.ZipFile(wheel) as archive:
        assert any(name.endswith("licenses/linked/nanobind.txt") for name in archive.namelist())


@pytest.mark.parametrize("python", output_of(ROOT / "scripts/pythons").splitlines())
def test_a_wheel_installs_without_a_compiler_and_passes_the_tests(python, native):
    output_of(python, "-m", "venv", "new")
    tools = Path("new/bin").absolute()
    bare = {"PATH": str(tools)}
    install = [tools / "python", "-m", "pip", "install", "--quiet"]
    output_of(*install, "--no-index", "--find-links", RELEASE, "sweepkit", env=bare)
    script = "import sweepkit; print(sweepkit.Board('*.').to_png()[1:4].decode())"
    assert output_of("python", "-c", script, env=bare) == "PNG\n"
    call = ["play", "--level", "expert", "--seed", "1", "--count", "20", "--format", "json"]
    assert output_of("sweepkit", *call, env=bare) == native.output(*call).decode()

    output_of(*install, "pytest", "numpy", "pandas", "pillow", "gymnasium")
    with_peer = [f"--ignore=python/tests/test_{name}.py" for name in ("ms_toollib", "ranking_site")]
    variables = {
        "SWEEPKIT_PROGRAM": str(tools / "sweepkit"),
        "SWEEPKIT_TEST_DATA": str(ROOT.parent / "shared/data"),
    }
    subprocess.run(
        [tools / "python", "-m", "pytest", "--quiet", "-m", "not slow", *with_peer],
        cwd=ROOT,
        env=os.environ | variables,
        check=True,
    )


def test_the_sdist_has_all_that_is_compiled():
    with tarfile.open(
        next(f for f in RELEASE.glob("*.tar.gz") if "linux" not in f.name)
    ) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    folders = ["CMakeLists.txt", "cli", "cmake", "include", "python", "src", "third_party"]
    assert set(output_of("git", "ls-files", *folders, cwd=ROOT).splitlines()) <= held


def test_the_deb_is_the_one_that_was_checked():
    deb = released("*.deb")
    assert deb.read_bytes() == (BUILD / "packages" / deb.name).read_bytes()
    assert "licences/libpng1.6.txt" in output_of("dpkg-deb", "--contents", deb)


def test_the_npm_package_installs_and_runs():
    Path("package.json").write_text("{}")
    output_of("npm", "install", "--offline", "--silent", released("*.tgz"))
    installed = Path("node_modules/sweepkit/dist").absolute()
    assert (installed / "licences/highway.txt").is_file()
    script = "import { load } from 'sweepkit'; console.log((await load()).stats('*..')[0].bbbv)"
    assert output_of("node", "--input-type=module", "--eval", script) == "1\n"
