"""Each way of installing, into a new environment, tried from outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest

from mazeapp import __version__
from mazeapp.bundled import PACKAGE, guide_files, licence_texts, resource
from tests.end_to_end.jobs import try_the_commands

pytestmark = pytest.mark.install

ROOT = PACKAGE.parent
PROGRAMS = "Scripts" if sys.platform == "win32" else "bin"
PINS = str(ROOT / "packaging" / "constraints.txt")
OUTSIDE = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
OUTSIDE |= {"PIP_CONSTRAINT": PINS}
QUICKLY = {"CFLAGS": "-O0"}  # the wheel's test builds with the real flags
NO_COMPILER = {"CC": "no-such-compiler"}
DESCRIBE = """
import json
from mazeapp.bundled import licence_texts, resource
files = [file.relative_to(resource()).as_posix() for file in resource().rglob("*")]
print(json.dumps([str(resource()), sorted(files), list(licence_texts())]))
"""

needs_cc_variable = pytest.mark.skipif(sys.platform == "win32", reason="MSVC is not chosen by CC")


def run(*command, folder, **variables):
    return subprocess.check_output(command, cwd=folder, env=OUTSIDE | variables, text=True)


@pytest.fixture
def source(tmp_path):
    """The working tree as a new repository, so with nothing that git ignores."""
    copy = tmp_path / "source"
    listing = run(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder=ROOT
    )
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "All"]):
        run("git", *words, folder=copy)
    return copy


def install_and_try(requirement, source, engine, **variables):
    home = source.parent
    programs = home / "environment" / PROGRAMS
    run(sys.executable, "-m", "venv", programs.parent, folder=home)
    pip = [programs / "python", "-m", "pip", "install", "-qq", "--no-compile"]
    run(*pip, requirement, folder=source, **variables)
    assert run("git", "status", "--porcelain", "--ignored", "mazeapp", folder=source) == ""
    source.rename(home / "gone")

    expected = f"mazeapp {__version__} ({engine})\n"
    assert run(programs / "mazeapp", "--version", folder=home) == expected
    assert run(programs / "python", "-m", "mazeapp", "--version", folder=home) == expected
    place, files, licences = json.loads(run(programs / "python", "-c", DESCRIBE, folder=home))
    assert Path(place).is_relative_to(programs.parent)
    resources = [file.relative_to(resource()).as_posix() for file in resource().rglob("*")]
    guide = [f"guide/{file.as_posix()}" for file in guide_files()]
    assert files == sorted([*resources, "guide", "guide/images", *guide])
    assert licences == list(licence_texts())
    try_the_commands([programs / "mazeapp"], home, OUTSIDE)


def test_a_wheel_built_from_the_sdist(source):
    run(sys.executable, "-m", "build", "--outdir", source.parent, folder=source)
    (wheel,) = source.parent.glob("*.whl")
    assert f"-cp{sys.version_info.major}{sys.version_info.minor}-" in wheel.name
    assert not wheel.name.endswith("-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    suffix = sysconfig.get_config_var("EXT_SUFFIX")
    declared = {pxd.relative_to(ROOT).with_suffix("").as_posix() for pxd in PACKAGE.rglob("*.pxd")}
    compiled = {name.removesuffix(suffix) for name in names if name.endswith(suffix)}
    assert compiled == declared | {"mazeapp/engine/_runtime"}
    install_and_try(wheel, source, "compiled")


def test_pip_install_of_the_folder(source):
    install_and_try(".", source, "compiled", **QUICKLY)


def test_pip_install_from_git(source):
    install_and_try(f"git+{source.as_uri()}", source, "compiled", **QUICKLY)


@needs_cc_variable
def test_pip_install_with_no_compiler(source):
    install_and_try(".", source, "interpreted", **NO_COMPILER)


@needs_cc_variable
def test_two_first_runs_at_once_in_a_new_clone_with_no_compiler(source):
    command = [sys.executable, source / "packaging" / "bootstrap.py", "run", "--version"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    runs = [subprocess.Popen(command, env=OUTSIDE | NO_COMPILER, **pipes) for _ in range(2)]
    for output, notes in [process.communicate() for process in runs]:
        assert output == f"mazeapp {__version__} (interpreted)\n", notes
        assert "No C compiler" in notes
    installed = run(source / ".venv" / PROGRAMS / "python", "-m", "pip", "freeze", folder=source)
    assert "numpy==" in installed
    assert "pytest" not in installed
