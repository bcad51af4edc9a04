"""Set up .venv, compile what is out of date, then do one of these:

run [ARGS]        run mazeapp ARGS
test [ARGS]       run the tests; ARGS go to pytest
lint              check the style, the types and the direction of imports
package           build dist/mazeapp and an archive of it
benchmark [ARGS]  run the benchmarks
wine [ARGS]       build for Windows on Linux, and test under Wine; ARGS are package, or test ARGS
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - said before an import below can fail
    sys.exit("Maze Studio needs Python 3.11 or newer. This is " + sys.version.split()[0] + ".")

import hashlib
import os
import subprocess
import tomllib
from pathlib import Path
from typing import NamedTuple

from locking import exclusive
from system_libraries import complete_python, provide_libraries

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = PROGRAMS / ("python.exe" if sys.platform == "win32" else "python")
CONSTRAINTS = PACKAGING / "constraints.txt"
STAMPS = VENV / "installed"  # a file for each group, holding a hash of what was asked for

Step = list[str | Path]


class Command(NamedTuple):
    groups: tuple[str, ...]  # of pyproject.toml, beyond what running needs
    steps: list[Step]
    takes_arguments: bool = True
    folder: Path | None = ROOT  # None is the caller's


# A file's tests stay in one process, since some share a print server or the number of a display.
IN_PARALLEL = ["--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"]
COMMANDS = {
    # -P, or a queue.py in the caller's folder would be imported in place of Python's.
    "run": Command((), [[PYTHON, "-P", "-m", "mazeapp"]], folder=None),
    "test": Command(("test", "lint"), [[PYTHON, "-m", "pytest", *IN_PARALLEL]]),
    "lint": Command(
        ("lint",),
        [
            [PROGRAMS / "ruff", "check", "."],
            [PROGRAMS / "ruff", "format", "--check", "."],
            [PROGRAMS / "mypy", "--strict"],
            [PROGRAMS / "lint-imports", "--no-logo"],
        ],
        takes_arguments=False,
    ),
    "package": Command(
        ("package",), [[PYTHON, PACKAGING / "build_executable.py"]], takes_arguments=False
    ),
    "benchmark": Command(("benchmark",), [[PYTHON, "-m", "tests.benchmarks"]]),
    "wine": Command((), [[PYTHON, PACKAGING / "under_wine.py"]]),
}


def prepare(step: Step, failure: str) -> None:
    """Run a step of the set-up, leaving standard input and output to the command itself."""
    if subprocess.run(step, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        sys.exit(failure)


def make_venv() -> None:
    if PYTHON.exists() and STAMPS.is_dir():
        return
    # A link to a Python that has gone would survive an ordinary `venv`.
    afresh = [] if PYTHON.exists() else ["--clear"]
    prepare([sys.executable, "-m", "venv", *afresh, VENV], f"{VENV} could not be made.")
    STAMPS.mkdir()


def requirements_of(*groups: str) -> list[str]:
    """What running needs, and these groups of pyproject.toml."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    extra = [name for group in groups for name in project["dependency-groups"][group]]
    return [*project["project"]["dependencies"], *extra]


def install(groups: tuple[str, ...]) -> None:
    pins = CONSTRAINTS.read_bytes()
    wanted: list[str] = []
    stamps = {}
    for group in ("compile", *groups):
        requirements = requirements_of(group)
        digest = hashlib.sha256(repr(requirements).encode() + pins).digest()
        if not (STAMPS / group).is_file() or (STAMPS / group).read_bytes() != digest:
            wanted += requirements
            stamps[STAMPS / group] = digest
    if not stamps:
        return
    print(f"Installing packages in {VENV}.", file=sys.stderr)
    for stamp in stamps:  # so that an install that is stopped half way is done again
        stamp.unlink(missing_ok=True)
    pip: Step = [PYTHON, "-P", "-m", "pip", "install", "-qq", "--disable-pip-version-check"]
    prepare(
        [*pip, "-c", CONSTRAINTS, *dict.fromkeys(wanted)],
        "The packages could not be installed; pip says why above. Mend that and run this again.",
    )
    for stamp, digest in stamps.items():
        stamp.write_bytes(digest)


def perform(command: Command, arguments: list[str]) -> int:
    os.environ["PYTHONPATH"] = str(ROOT)
    if command.folder:
        os.chdir(command.folder)
    if len(command.steps) == 1 and sys.platform != "win32":  # so that signals reach it
        os.execv(command.steps[0][0], (*command.steps[0], *arguments))
    statuses = [subprocess.run([*step, *arguments]).returncode for step in command.steps]
    return next(filter(None, statuses), 0)


def main(words: list[str]) -> int:
    name, *arguments = words or [""]
    if name in ("-h", "--help"):
        print(__doc__)
        return 0
    command = COMMANDS.get(name)
    if command is None or (arguments and not command.takes_arguments):
        print(f"Usage: python3 packaging/bootstrap.py COMMAND\n\n{__doc__}", file=sys.stderr)
        return 2
    with exclusive(ROOT / "build" / "install.lock"):
        provide_libraries()
        complete_python()
        make_venv()
        install(command.groups)
    if name not in ("lint", "wine"):
        prepare(
            [PYTHON, PACKAGING / "compile_engine.py"],
            "The engine could not be compiled; the cause is above.",
        )
    return perform(command, arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
