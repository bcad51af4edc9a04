"""This tree beside release 1.0, on square mazes. Each runs in a process, and they take turns.

`release_work.py` has the work. Words after the command pick the rows whose names hold them.
"""

import math
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.benchmarks.measuring import heading, row

RELEASE = "0e918f2"
ROOT = Path(__file__).parents[2]
WORK = Path(__file__).with_name("release_work.py")
ROUNDS, MOST_ROUNDS = 11, 33
TOLERATED = 1.1
# How many times as fast as in 1.0 each is meant to be.
AIMS = {
    "generate kruskal": 6,
    "generate division": 4,
    **dict.fromkeys(["generate backtracker", "generate binary-tree", "generate sidewinder"], 2.5),
    **dict.fromkeys(["generate eller", "generate aldous-broder"], 2),
    **dict.fromkeys(["generate prim", "generate wilson", "generate growing-tree"], 1.5),
    **dict.fromkeys(["validate, maze", "validate, random walls", "validate, thin walls"], 2),
}


def build_release(folder):
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=folder, check=True)
    subprocess.run([sys.executable, "packaging/compile_engine.py"], cwd=folder, check=True)


@contextmanager
def worker(tree):
    """A function that sends a line to the tree's process, and gives its answer."""
    with subprocess.Popen(
        [sys.executable, "-P", "-u", WORK],
        env=os.environ | {"PYTHONPATH": str(tree)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def ask(line):
            print(line, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        assert Path(ask("where")).is_relative_to(tree)
        yield ask


def compare(release, words):
    """Print a row for each work. Give the names of those that have become too slow."""
    heading("Work", "1.0, ms", "Now, ms", "Ratio", "Times as fast", "Aim")
    slower = []
    with worker(release) as old, worker(ROOT) as new:
        for name in old("names").split("|"):  # a later solver has nothing to be held against
            if words and not any(word in name for word in words):
                continue
            old(name), new(name)  # the first run makes the input
            rounds, ratio = [], math.inf
            # Load on the machine can tip a few rounds, so a row that looks slow gets more.
            while ratio > TOLERATED and len(rounds) < MOST_ROUNDS:
                rounds += [(float(old(name)), float(new(name))) for _ in range(ROUNDS)]
                ratio = median(now / then for then, now in rounds)
            times = map(median, zip(*rounds, strict=True))
            row(name, *times, f"{ratio:.2f}", f"{1 / ratio:.2f}", AIMS.get(name, ""))
            slower += [name] * (ratio > TOLERATED)
    return slower


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        build_release(folder)
        if slower := compare(Path(folder), sys.argv[1:]):
            sys.exit(f"Over {TOLERATED} times as long as in release 1.0: {', '.join(slower)}.")
