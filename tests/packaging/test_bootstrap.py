import os
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from mazeapp.bundled import PACKAGE

ROOT = PACKAGE.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PINS = (ROOT / "packaging" / "constraints.txt").read_text(encoding="utf-8").splitlines()
MAZE = "3\n*S*\n* *\n*G*\n"

in_its_venv = pytest.mark.skipif(
    Path(sys.prefix).resolve() != ROOT / ".venv", reason="it would have to make .venv"
)


def bootstrap(*arguments, **options):
    command = [sys.executable, ROOT / "packaging" / "bootstrap.py", *arguments]
    return subprocess.run(command, capture_output=True, text=True, **options)


@in_its_venv
def test_run_works_in_the_callers_folder_and_adds_nothing_to_the_output(tmp_path):
    (tmp_path / "my maze.dat").write_text(MAZE)
    (tmp_path / "json.py").write_text("raise SystemExit('a student’s own module')", "utf-8")
    result = bootstrap("run", "solve", "my maze.dat", cwd=tmp_path)
    assert (result.returncode, result.stdout) == (0, "*S*\n*.*\n*G*\n")


@in_its_venv
def test_run_passes_on_standard_input_and_the_exit_status():
    assert bootstrap("run", "solve", "-", input=MAZE.replace(" ", "*")).returncode == 1


@pytest.mark.parametrize("words", [[], ["jump"], ["package", "extra"]])
def test_a_wrong_command_gets_the_usage(words):
    result = bootstrap(*words)
    assert (result.returncode, result.stdout) == (2, "")
    assert "run [ARGS]" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs system libraries")
@pytest.mark.parametrize(
    ("manager", "user", "said", "run"),
    [
        ("apt-get", 0, "Installing libegl1", "install -y --no-install-recommends libegl1 "),
        ("apt-get", 1000, "sudo apt-get install -y --no-install-recommends libegl1 ", None),
        ("dnf", 1000, "sudo dnf install 'libEGL.so.1()(64bit)'", None),
    ],
)
def test_missing_libraries_are_installed_or_named(tmp_path, manager, user, said, run):
    log = tmp_path / "log"
    for name, script in {"ldconfig": "echo libGL.so.1", manager: f'echo "$@" >> {log}'}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    code = f"import os, system_libraries as s; os.geteuid = lambda: {user}; s.provide_libraries()"
    result = subprocess.run(
        [sys.executable, "-c", code],
        cwd=ROOT / "packaging",
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (result.returncode, result.stdout) == (0, "")
    assert said in result.stderr
    assert "libgl1" not in result.stderr
    assert run in log.read_text() if run else not log.exists()


def test_every_package_is_pinned_to_a_version_that_is_allowed():
    assert [pin for pin in PINS if not re.fullmatch(r"[\w.-]+==[\w.]+", pin)] == []
    versions = {canonicalize_name(pin.split("==")[0]): pin.split("==")[1] for pin in PINS}
    lists = [PROJECT["project"]["dependencies"], PROJECT["build-system"]["requires"]]
    waiting = [line for lines in (*lists, *PROJECT["dependency-groups"].values()) for line in lines]
    installed = {canonicalize_name(found.name): found for found in metadata.distributions()}
    while waiting:
        requirement = Requirement(waiting.pop())
        if requirement.marker is None or requirement.marker.evaluate({"extra": ""}):
            name = canonicalize_name(requirement.name)
            assert name in versions
            assert versions[name] in requirement.specifier
            waiting += (installed.pop(name).requires or []) if name in installed else []
