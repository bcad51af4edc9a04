"""A book of 200 mazes on 6×9 inch pages, from the command line."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.measuring import heading, row, seconds

SQUARES = ['size = "20x15"\nthin = true']
MIXED = [
    *SQUARES,
    'size = "20x15"\ngrid = "hex"',
    'size = "18x27"\ngrid = "triangle"',
    'size = 10\ngrid = "circle"',
    'size = "20x15"\nweave = 0.7',
    'size = "23x23"\nthin = true\noutline = "heart"',
    'size = "33x33"\nthin = true\noutline = "star"',
    'size = "24x24"\ngrid = "hex"\noutline = "ring"',
]
BOOKS = {
    "squares": SQUARES,
    "eight shapes": MIXED,
    "eight shapes, all hard": [f'{section}\ndifficulty = "hard"' for section in MIXED],
}


def make(sections, folder):
    count, plan = 200 // len(sections), Path(folder, "plan.toml")
    listed = "".join(f"[[section]]\ncount = {count}\n{section}\n" for section in sections)
    plan.write_text(f'paper = "6x9in"\nseed = 7\nanswers_per_page = 6\n{listed}')
    command = "book", "--plan", plan, "-o", plan.with_suffix(".pdf")
    subprocess.run([sys.executable, "-m", "mazeapp", *command], check=True)


if __name__ == "__main__":
    heading("200 mazes", "Seconds", "Against squares")
    with tempfile.TemporaryDirectory() as folder:
        taken = {name: seconds(partial(make, plan, folder)) for name, plan in BOOKS.items()}
    for name, time in taken.items():
        row(name, f"{time:.1f}", f"{time / taken['squares']:.1f}×")
