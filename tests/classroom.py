"""A set of mazes and a class of programs, made in a test's own folder."""

import json
import shutil
import sys
import tempfile
import time
from pathlib import Path
from textwrap import dedent

from click.testing import CliRunner

from mazeapp.cli.root import root

FIXTURES = Path(__file__).parent / "engine" / "programs" / "fixtures"
PYTHON = f'"{sys.executable}" -I -S main.py'
CORRIDOR, SEALED = "3\n*S*\n* *\n*G*\n", "4\n*S**\n* **\n****\n**G*\n"
# What a short program may use. Every wait is bounded, so that none outlives a failed test for long.
PRELUDE = """
import os, subprocess, sys, time
def answer(name):
    rows = open(name).read().split("\\n", 1)[1]
    print(rows.replace("* *", "*.*") if len(rows) == 12 else "No route.\\n" + rows, flush=True)
def solve():
    while os.path.exists(name := input()):
        answer(name)
def until_stopped(act=lambda: time.sleep(0.01)):
    end = time.time() + 30
    while time.time() < end:
        act()
BEAT = "import time\\nfor _ in range(3000): open(%r, 'a').write('.'); time.sleep(0.01)"
def leave_child(pulse, **options):
    subprocess.Popen([sys.executable, "-I", "-S", "-c", BEAT % pulse], **options)
    while not os.path.exists(pulse):
        time.sleep(0.01)
"""


class Classroom:
    def __init__(self, folder, monkeypatch):
        self.folder = folder
        self.mazes, self.submissions, self.scratch = (folder / n for n in ("set", "class", "tmp"))
        for place in (self.mazes, self.submissions, self.scratch):
            place.mkdir()
        (self.mazes / "a.dat").write_text(CORRIDOR)
        monkeypatch.setattr(tempfile, "tempdir", str(self.scratch))

    def enrol(self, name, code="solve()"):
        (home := self.submissions / name).mkdir()
        (home / "main.py").write_text(PRELUDE + dedent(code))
        return home

    def enrol_solver(self, quirk):
        home = self.enrol(quirk)
        shutil.copy(FIXTURES / "solver.py", home / "main.py")
        (home / "quirk").write_text(quirk)

    def grade(self, *options, run=PYTHON):
        words = ["grade", self.mazes, self.submissions, "--run", run, *options]
        result = CliRunner().invoke(root, list(map(str, words)), catch_exceptions=False)
        assert list(self.scratch.iterdir()) == []
        return result

    def marks(self, *options, **keywords):
        rows = json.loads(self.grade("--json", *options, **keywords).stdout)
        return {row["student"]: row for row in rows}


def verdicts(row):
    return [result["verdict"] for result in row["results"]]


def has_stopped(pulse):
    """Whether the child that was adding to this file a hundred times a second no longer does."""
    before = pulse.read_text()
    time.sleep(0.2)
    return pulse.read_text() == before
