"""Whatever a program does, it costs only its own marks, and nothing of it is left."""

import os
import signal
import subprocess
import sys

import pytest

from mazeapp.bundled import PACKAGE
from tests.classroom import CORRIDOR, PYTHON, SEALED, has_stopped, verdicts
from tests.end_to_end.screen import wait_for

on_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals, links or modes")
ECHO = "print(open(input()).read(), flush=True)\n"
ENDINGS = {
    "right, then a status": ("solve(); sys.exit(3)", "correct"),
    "right, then a traceback": ("while True: answer(input())", "correct"),
    "wrong, then a traceback": ("while True: " + ECHO, "wrong"),
    "wrong, then a message": (
        "while os.path.exists(name := input()): print(open(name).read())\nsys.exit('Bad file')",
        "wrong",
    ),
    "silent": ("pass", "wrong"),
    "fails on the maze": ("while os.path.exists(input()): [][0]", "crashed"),
    "shows the maze, then fails": ("while True: print(open(input()).read()); [][0]", "crashed"),
    "fails at once": ("import nothing_of_the_kind", "crashed"),
    "never answers": ("until_stopped()", "timeout"),
    "never ends": ("solve(); until_stopped()", "timeout"),
    "floods": ("until_stopped(lambda: print('?' * 100_000))", "timeout"),
    "floods its errors": ("until_stopped(lambda: sys.stderr.write('?' * 100_000))", "timeout"),
    "reads all at once": ("for name in sys.stdin.read().split()[:-1]: answer(name)", "correct"),
}


def test_each_way_of_ending_has_its_verdict(room):
    for name, (code, _) in ENDINGS.items():
        room.enrol(name, code)
    marks = room.marks("--timeout", 1)
    assert {name: verdicts(row) for name, row in marks.items()} == {
        name: [verdict] for name, (_, verdict) in ENDINGS.items()
    }
    problems = {name: row["results"][0]["problem"] for name, row in marks.items()}
    assert problems["right, then a status"] is None
    assert problems["never ends"].startswith("Its answer is correct, but it did not end on a name")
    assert problems["floods its errors"] == "It was stopped for printing over 4 MB."
    assert problems["silent"] == "It printed nothing."


@on_posix
def test_an_answer_that_was_never_flushed_is_not_lost_in_a_crash(room):
    room.enrol("a", "print('*S*\\n*.*\\n*G*'); os.kill(os.getpid(), 9)")
    assert room.marks()["a"]["passed"] == 1


QUIET = "stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")


@pytest.mark.parametrize(
    ("options", "then", "verdict"),
    [
        ("", "solve()", "correct"),
        ("", "until_stopped()", "timeout"),
        pytest.param(f"start_new_session=True, {QUIET}", "solve()", "correct", marks=on_linux),
        pytest.param("start_new_session=True, env={}", "solve()", "correct", marks=on_linux),
        pytest.param(f"process_group=0, env={{}}, {QUIET}", "solve()", "correct", marks=on_linux),
        pytest.param(
            f"start_new_session=True, env={{}}, {QUIET}",
            "until_stopped()",
            "timeout",
            marks=on_linux,
        ),
        pytest.param(
            f"creationflags=subprocess.DETACHED_PROCESS, {QUIET}",
            "solve()",
            "correct",
            marks=pytest.mark.skipif(sys.platform != "win32", reason="is for Windows"),
        ),
    ],
)
def test_children_are_ended(room, options, then, verdict):
    pulse = room.folder / "pulse"
    room.enrol("a", f"leave_child({str(pulse)!r}, {options})\n{then}")
    seconds = 1 if verdict == "timeout" else 20  # two Pythons may be slow to start
    assert verdicts(room.marks("--timeout", seconds, "--jobs", 1)["a"]) == [verdict]
    assert has_stopped(pulse)


def test_ending_one_program_spares_those_beside_it(room):
    room.enrol("a slow one", "time.sleep(0.5); solve()")
    for number in range(3):
        room.enrol(f"quick {number}")
    assert room.grade("--jobs", 4).exit_code == 0


def test_a_program_that_was_late_only_in_company_is_tried_again_alone(room):
    tried = str(room.folder / "tried")
    slow_at_first = f"if not os.path.exists({tried!r}): open({tried!r}, 'w'); until_stopped()"
    room.enrol("a", f"{slow_at_first}\nsolve()")
    assert room.grade("--jobs", 2, "--timeout", 1).exit_code == 0


def test_each_run_has_its_own_copy_of_the_folder_and_the_maze(room):
    (room.mazes / "b.dat").write_text(SEALED)
    code = """
        assert not os.path.exists("litter")
        solve()
        for name in ("litter", "a.dat", "b.dat", "main.py"):
            open(name, "w").write("spoiled")
    """
    home = room.enrol("a", code)
    (home / "a.dat").write_text(SEALED)
    (home / "nofile.dat").write_text(SEALED)
    before = {file: file.read_bytes() for file in room.folder.rglob("*.*")}
    row = room.marks("--jobs", 1)["a"]
    assert (row["passed"], row["prompts_again"], row["remarks"]) == (2, True, [])
    assert {file: file.read_bytes() for file in room.folder.rglob("*.*")} == before


@on_posix
def test_links_lead_to_copies_and_what_cannot_be_copied_is_named(room):
    code = """
        assert open("outer").read() == "kept" == open("loop/loop/inner").read()
        for name in ("outer", "inner"):
            open(name, "w").write("spoiled")
        solve()
        os.mkdir("locked"); open("locked/file", "w").close(); os.chmod("locked", 0)
    """
    home, outside = room.enrol("a", code), room.folder / "outside"
    for file in (outside, home / "data"):
        file.write_text("kept")
    links = {"outer": outside, "inner": home / "data", "loop": home, "a.dat": outside}
    for name, place in (links | {"broken": room.folder / "gone"}).items():
        (home / name).symlink_to(place)
    os.mkfifo(home / "pipe")
    row = room.marks()["a"]
    assert (row["passed"], row["remarks"]) == (1, ["Could not be read: broken, pipe."])
    assert outside.read_text() == (home / "data").read_text() == "kept"


@on_posix
def test_a_folder_past_the_limit_fails_alone(room):
    room.enrol("b")
    with (room.enrol("a") / "film").open("wb") as file:
        file.truncate(300 << 20)
    assert [verdicts(row) for row in room.marks().values()] == [["build-failed"], ["correct"]]


def test_whether_it_prompts_again(room):
    (room.mazes / "b.dat").write_text(SEALED)
    (room.mazes / "c.dat").write_text(CORRIDOR.replace("S", "g").replace("G", "S").upper())
    programs = {
        "loops": ("solve()", True),
        "once": ("answer(input())", False),
        "once, and asks for more": ("answer(input()); input('Again?\\n')", False),
        "fails on the first": ("while (name := input()) != 'a.dat': answer(name)\n[][0]", True),
        "stale": ("answer(input())\nwhile os.path.exists(input()): print('No route.')", True),
    }
    for name, (code, _) in programs.items():
        room.enrol(name, code)
    marks = room.marks()
    assert {name: row["prompts_again"] for name, row in marks.items()} == {
        name: again for name, (_, again) in programs.items()
    }
    assert marks["stale"]["remarks"] == [
        "It prompts again, but gets c.dat right only when that comes first."
    ]


@on_posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupt_leaves_nothing(room, name):
    pulse = room.folder / "pulse"
    room.enrol("a", f"leave_child({str(pulse)!r}); until_stopped()")
    words = ["grade", room.mazes, room.submissions, "--run", PYTHON, "--timeout", "60"]
    with subprocess.Popen(
        [sys.executable, "-m", "mazeapp", *words],
        cwd=PACKAGE.parent,
        env=os.environ | {"TMPDIR": str(room.scratch)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        wait_for(pulse.exists, "the program")
        command.send_signal(getattr(signal, name))
        assert (command.communicate(timeout=20)[1], command.returncode) == (b"", 130)
    assert has_stopped(pulse)
    assert list(room.scratch.iterdir()) == []
