"""Odd shapes beside ordinary ones of the same size. A ratio near 1 means that shape is no cost."""

import multiprocessing
import os
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout, suppress
from functools import partial
from pathlib import Path

import numpy as np

from mazeapp.cli.root import root
from mazeapp.engine import generate, shortest_route, solve, validate
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.solvers import SOLVERS
from tests.benchmarks.measuring import heading, peak_megabytes, row, seconds, side_by_side

LINKS = 20_000
ROUTE_CELLS = 10_000_000
SHAPES = {"square": (2001, 2001), "wide": (5, 800_001), "tall": (800_001, 5)}
RANDOM_WALKS = ("wilson", "aldous-broder")  # quadratic on a strip by their very rule


def linked_cells(from_one_cell):
    """Cells with walls between them, linked as a star or as a chain. The goal has no link."""
    cells = [Position(0, 0, 2 * index) for index in range(LINKS + 2)]
    tiles = (np.arange(2 * len(cells)) % 2).astype(np.uint8).reshape(1, -1)
    links = (Link(cells[0 if from_one_cell else at], cells[at + 1]) for at in range(LINKS))
    return Dungeon((Level(tiles),), cells[0], (cells[-1],), tuple(links))


def many_links():
    heading(f"{LINKS:,} links, ms", "In a chain", "From one cell", "Ratio")
    dungeons = {"chain": linked_cells(False), "star": linked_cells(True)}
    searches = {name: partial(solve, solver=name) for name in SOLVERS if SOLVERS[name].takes_links}
    for name, search in (searches | {"shortest": shortest_route, "validate": validate}).items():
        works = {shape: partial(search, dungeon) for shape, dungeon in dungeons.items()}
        chain, star = side_by_side(works, 3).values()
        row(name, chain, star, star / chain)


def strips():
    heading("4 million tiles", "Square, ms", "Wide to square", "Tall to square")
    for name in GENERATORS:
        if name not in RANDOM_WALKS:
            works = {key: partial(generate, *shape, name, 1) for key, shape in SHAPES.items()}
            square, wide, tall = side_by_side(works, 3).values()
            row(name, square, wide / square, tall / square)


def run_command(*words):
    def run():
        with Path(os.devnull).open("w") as nowhere, redirect_stdout(nowhere), suppress(SystemExit):
            root(words)

    return seconds(run), peak_megabytes()


def long_route():
    heading(f"A route of {ROUTE_CELLS:,} cells", "s", "MB", "Time to plain", "Memory to plain")
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)
    with tempfile.TemporaryDirectory() as folder, pool:
        file, plain = Path(folder, "corridor.dat"), None
        file.write_text(f"1 {ROUTE_CELLS}\nS{' ' * (ROUTE_CELLS - 2)}G\n")
        for flags in ([], ["--json"], ["--json", "--trace"], ["--cells"]):
            taken, peak = pool.submit(run_command, "solve", str(file), *flags).result()
            plain = plain or (taken, peak)
            row(" ".join(["solve", *flags]), taken, peak, taken / plain[0], peak / plain[1])


if __name__ == "__main__":
    many_links()
    strips()
    long_route()
