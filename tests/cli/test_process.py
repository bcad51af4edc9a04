"""What only a real process shows."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux's devices and displays")
MAZEAPP, ROOT = [sys.executable, "-m", "mazeapp"], Path(__file__).parents[2]
BLIND = {k: v for k, v in os.environ.items() if not k.endswith(("DISPLAY", "QPA_PLATFORM"))}


@pytest.mark.parametrize(
    ("words", "said"), [([], "no display"), (["a.dat"], "no display"), (["slove"], "'solve'")]
)
def test_no_display_or_a_mistyped_command_gets_a_message(words, said):
    result = subprocess.run([*MAZEAPP, *words], cwd=ROOT, env=BLIND, capture_output=True, text=True)
    assert (result.returncode, said in result.stderr) == (2, True)


def test_a_full_disk_is_one_message():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*MAZEAPP, "list"], cwd=ROOT, stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)


def test_a_closed_pipe_is_not_mistaken_for_no_route():
    reader, writer = os.pipe()
    os.close(reader)
    result = subprocess.run([*MAZEAPP, "list"], cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_output_that_is_cut_short_is_not_success(tmp_path, unbuffered):
    command = ["prlimit", "--fsize=1000", *MAZEAPP, "generate", "--size", "201", "--seed", "1"]
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"}
    with (tmp_path / "maze.dat").open("w") as file:
        result = subprocess.run(
            command, cwd=ROOT, env=environment, stdout=file, stderr=subprocess.PIPE, text=True
        )
    assert (result.returncode, "cannot be written" in result.stderr) == (2, True)
