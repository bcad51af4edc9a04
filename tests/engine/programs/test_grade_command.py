import csv
import json
import os
import runpy
import sys
from pathlib import Path

import pytest

from mazeapp.engine.classroom.programs.gradebook import Gradebook, Result, SetMaze, Student
from mazeapp.engine.classroom.programs.results_file import load_results, save_results
from mazeapp.engine.classroom.programs.running.command import split_words
from mazeapp.engine.classroom.programs.running.environment import without_bundle
from mazeapp.engine.errors import MazeError
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from tests.classroom import CORRIDOR, PYTHON, SEALED, verdicts
from tests.oracle import drawn


def test_the_marks_are_printed_with_what_each_failed_maze_tests(room):
    room.enrol("ann")
    assert (room.grade().exit_code, room.grade().stderr) == (0, "")
    room.enrol("bob", "input(); sys.exit('  \\x1b[31mLost')")
    result = room.grade()
    assert result.exit_code == 1
    assert result.stdout.splitlines() == [
        "ann: 1 of 1",
        "bob: 0 of 1",
        "  a.dat (a route of 2 moves): crashed. It ended with exit status 1: Lost",
        "  It does not prompt again after the first maze.",
        "2 students, 1 maze: 1 correct, 1 crashed",
    ]


def test_a_problem_that_every_maze_has_is_told_once(room):
    (room.mazes / "b.dat").write_text(SEALED)
    room.enrol("a", "sys.exit(os.path.abspath('data') + ' is missing')")
    told = "Every maze: crashed. It ended with exit status 1: data is missing"
    assert room.marks()["a"]["remarks"][0] == told


def test_the_maze_as_an_argument(room):
    (room.mazes / "a.dat").rename(room.mazes / "week 1; $(the hard one).dat")
    code = "name = sys.argv[1].removeprefix('--maze='); assert name == 'maze1.dat'; answer(name)"
    room.enrol("a", f"assert sys.stdin.read() == ''; {code}; sys.exit(1)")
    (row,) = room.marks(run=PYTHON + " --maze={maze}").values()
    assert (row["passed"], row["total"], row["prompts_again"]) == (1, 1, None)
    assert row["results"][0]["maze"] == "week 1; $(the hard one).dat"


def test_a_maze_is_answered_in_its_own_symbols(room):
    (room.mazes / "a.dat").write_text("#S###\n#---#\n###-#\n###G#\n")
    room.enrol("a", "print(open(input()).read().replace('-', '.'))")
    room.enrol("b", "print(open(input()).read())")
    assert [verdicts(row) for row in room.marks().values()] == [["correct"], ["wrong"]]


def test_the_reply_to_the_bad_name_earns_no_mark(room):
    (room.mazes / "a.dat").write_text(SEALED)
    loop = "while os.path.exists(name := input('File?\\n')): {}\nprint('No such path')"
    room.enrol("answers", loop.format("answer(name)"))
    room.enrol("says nothing", loop.format("pass"))
    assert [verdicts(row) for row in room.marks().values()] == [["correct"], ["undecided"]]


def test_strict_wants_the_maze_shown(room):
    (room.mazes / "a.dat").write_text(SEALED)
    room.enrol("bare", "print('No route.')")
    room.enrol("shown")
    assert [row["passed"] for row in room.marks().values()] == [1, 1]
    assert [row["passed"] for row in room.marks("--strict").values()] == [0, 1]


def test_the_build_runs_once_and_no_shell_is_used(room):
    (room.mazes / "b.dat").write_text(SEALED)
    log = room.folder / "log"
    code = f"""
        if sys.argv[1:]:
            open({str(log)!r}, "a").write(repr(sys.argv[1:])); open("built", "w").close()
        else:
            open("built").close(); solve()
    """
    room.enrol("it's a; $(b) & c", code)
    assert room.grade("--build", f'{PYTHON} "x y" $HOME && *.py').exit_code == 0
    assert log.read_text() == "['x y', '$HOME', '&&', '*.py']"


@pytest.mark.skipif(sys.platform == "win32", reason="runs a script by its first line")
def test_a_program_in_the_folder_is_found_even_without_its_mode(room):
    home = room.enrol("a")
    (home / "run").write_text(f"#!/bin/sh\nexec {PYTHON}\n")
    room.enrol("b")
    (room.enrol("c") / "run").write_bytes(b"\0\1")
    marks = room.marks(run="./run")
    assert [verdicts(row) for row in marks.values()] == [["correct"], ["crashed"], ["crashed"]]
    assert marks["b"]["results"][0]["problem"] == "There is no ./run in the folder."


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--run", "no-such-program x"], "no such program was found"),
        (["--run", "./a.out"], "No student's folder has ./a.out"),
        (["--build", "no-such-compiler"], "The build command begins with"),
        (["--build", "./build.sh"], "No student's folder has ./build.sh"),
        (["--run", '"open'], "unfinished"),
        (["--run", " "], "no run command"),
        (["--timeout", "0"], "time limit"),
        (["--timeout", "nan"], "time limit"),
        (["--csv", "no/such/folder.csv"], "folder does not exist"),
    ],
)
def test_the_teachers_slips_are_not_the_students(room, options, cause):
    room.enrol("a")
    result = room.grade(*options)
    assert (result.exit_code, result.stdout, cause in result.stderr) == (2, "", True)


def test_what_is_not_a_maze_or_a_student_is_named(room):
    (room.submissions / "loose.py").touch()
    assert "a folder of their own" in room.grade().stderr
    for name in ("a", "__MACOSX", ".git"):
        room.enrol(name)
    (room.mazes / "answers").mkdir()
    (room.mazes / "answers" / "a.txt").write_text(CORRIDOR)
    (room.mazes / "README.txt").write_text("Hand it in by Friday.\n")
    (room.mazes / "task.pdf").touch()
    result = room.grade()
    assert result.stdout.endswith("1 student, 1 maze: 1 correct\n")
    assert all(name in result.stderr for name in ("README.txt", "task.pdf", "loose.py"))
    (room.mazes / "b.dat").write_text("3\n***\n*S*\n***\n")
    result = room.grade()
    assert (result.exit_code, "b.dat" in result.stderr) == (2, True)


def test_an_answer_on_standard_error_is_left_to_the_teacher(room):
    room.enrol("s01", "sys.stdout = sys.stderr; solve()")
    (result,) = room.marks()["s01"]["results"]
    assert result["verdict"] == "undecided"
    assert "standard error" in result["problem"]


def test_our_own_quotation_marks_bring_no_byte_order_mark_into_the_csv(room):
    room.enrol("s01", "print('No route')")
    room.grade("--csv", file := room.folder / "marks.csv")
    (row,) = csv.DictReader(file.read_text("ascii").splitlines())
    assert (row["student"], row["a.dat"]) == ("s01", "wrong")
    assert 'It says "No route"' in row["problems"]


def test_nothing_in_the_csv_is_a_formula(room):
    for name in ("=1+1", " @b", "c;-2", "Zoë, d"):
        room.enrol(name, "solve()" if "d" in name else "sys.exit('x;=1')")
    room.grade("--csv", file := room.folder / "marks.csv")
    header, *rows = csv.reader(file.read_text("utf-8-sig").splitlines())
    assert header == ["student", "passed", "total", "prompts_again", "a.dat", "problems"]
    assert [row[0] for row in rows] == ["' @b", "'=1+1", "Zoë, d", "c;'-2"]
    assert rows[2][1:] == ["1", "1", "yes", "correct", ""]
    assert "x;'=1" in rows[0][-1]


def test_windows_paths_keep_their_backslashes():
    typed = r'"C:\Program Files\java" -cp C:\O' + "'" + r"Neil\lib\ #1"
    assert split_words(typed, True) == [r"C:\Program Files\java", "-cp", "C:\\O'Neil\\lib\\", "#1"]
    assert split_words(r"sh -c 'a b' c\ d", False) == ["sh", "-c", "a b", "c d"]


def test_the_bundles_paths_are_taken_out_of_the_environment():
    bundle, own = Path("/app/_internal"), os.pathsep.join(["/opt/lib", "/app/_internal2"])
    assert without_bundle(
        {
            "LD_LIBRARY_PATH": f"{bundle}{os.pathsep}{own}",
            "LD_LIBRARY_PATH_ORIG": own,
            "QT_PLUGIN_PATH": str(bundle / "plugins"),
            "_PYI_ARCHIVE_FILE": "/app/mazeapp",
            "CLASSPATH": "",
        },
        bundle,
    ) == {"LD_LIBRARY_PATH": own, "CLASSPATH": ""}


@pytest.mark.parametrize("own", [{}, {"OPENBLAS_NUM_THREADS": "1"}, {"OPENBLAS_NUM_THREADS": "4"}])
def test_only_the_teachers_own_number_of_threads_is_passed_on(own, monkeypatch):
    launcher = Path(__file__).parents[3] / "packaging" / "launcher.py"
    monkeypatch.setattr(os, "environ", dict(own))
    monkeypatch.setattr(sys, "argv", ["mazeapp", "--version"])
    with pytest.raises(SystemExit):
        runpy.run_path(str(launcher))
    assert "OPENBLAS_NUM_THREADS" in os.environ
    assert without_bundle(os.environ, launcher.parent) == own


@pytest.fixture
def saved(tmp_path):
    maze = SetMaze("a.dat", CORRIDOR.encode(), drawn("*S*/* */*G*"), "a corridor", {"*": "wall"})
    result = Result(
        "wrong", "Why.", b"\xff\0\r\n", "é".encode(), Position(0, 1, 1), 2, 0.5, "correct"
    )
    students = [Student("a", [result], Result("correct", "So."), "Note."), Student("b", [None])]
    book = Gradebook([maze], students, True, "Run with: x", ["Note."])
    save_results(book, tmp_path / "a.grades", Progress())
    return book, tmp_path / "a.grades"


def test_saved_results_open_whole(saved):
    book, file = saved
    assert load_results(file, Progress()) == book


def test_any_damage_to_saved_results_is_refused_or_harmless(saved):
    _, file = saved
    document = json.loads(file.read_text())
    student = document["students"][0]
    refused = 0
    for entry in (document, document["mazes"][0], student, student["results"][0]):
        for key, value in list(entry.items()):
            for entry[key] in (None, "\ud800", 7, [], [9, 9, 9], {"a": 1}):
                file.write_text(json.dumps(document))
                try:
                    load_results(file, Progress()).as_csv()
                except MazeError:
                    refused += 1
            entry[key] = value
    assert refused > 100
    file.write_text(json.dumps(document | {"version": 2}))
    with pytest.raises(MazeError, match="newer Maze Studio"):
        load_results(file, Progress())
