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


@pytest.mark.parametrize("words", [["--help"], ["--version"], ["solve", "--help"]])
def test_help_that_cannot_be_written_is_like_any_other_output(words):
    reader, writer = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("w") as full:
        results = [
            subprocess.run([*MAZEAPP, *words], cwd=ROOT, stdout=output, stderr=subprocess.PIPE)
            for output in (full, writer)
        ]
    os.close(writer)
    assert [(result.returncode, result.stderr) for result in results] == [
        (2, b"The output cannot be written: No space left on device.\n"),
        (141, b""),
    ]


@pytest.mark.parametrize(
    ("words", "maze", "status"),
    [
        ("solve -", "#####\n#S.E#\n#####\n", 0),  # each has a note on how it was read
        ("solve -", "#####\n#S#E#\n#####\n", 1),
        ("solve -", "", 2),
        ("solve --no-such-option", "", 2),
        ("", "", 2),
    ],
)
def test_notes_that_cannot_be_written_change_neither_output_nor_status(words, maze, status):
    def run(stderr):
        result = subprocess.run(
            [*MAZEAPP, *words.split()],
            cwd=ROOT, env=BLIND, input=maze, text=True, stdout=subprocess.PIPE, stderr=stderr,
        )  # fmt: skip
        return result.returncode, result.stdout, result.stderr

    *usual, note = run(subprocess.PIPE)
    assert (usual[0], bool(note)) == (status, True)
    reader, writer = os.pipe()
    os.close(reader)
    with Path("/dev/full").open("w") as full:
        assert run(full) == run(writer) == (*usual, None)
    os.close(writer)


def test_a_full_disk_under_both_streams_is_not_mistaken_for_no_route():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*MAZEAPP, "list"], cwd=ROOT, stdout=full, stderr=full)
    assert result.returncode == 2
