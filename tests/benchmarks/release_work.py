"""Reads the name of a work and answers with its milliseconds. It runs under release 1.0 too."""

import os
import sys
import tempfile
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QApplication

import mazeapp
from mazeapp.engine import generate, load, save, shortest_route, solve, validate
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.solvers import SOLVERS
from tests.benchmarks.measuring import seconds
from tests.benchmarks.window import Bench

SIDE = 2001
windows = {}


@cache
def maze(kind):
    if kind == "thin walls":
        return generate(SIDE // 2, SIDE // 2, seed=1, thin=True)
    dungeon = generate(SIDE, SIDE, seed=1)
    if kind == "random walls":
        tiles = dungeon.levels[0].tiles
        tiles[:] = np.random.default_rng(1).random(tiles.shape) < 0.25
        tiles[:3, :3] = tiles[-3:, -3:] = 0
        corner = dungeon.start._replace
        return replace(dungeon, start=corner(row=0, col=0), goals=(corner(row=2000, col=2000),))
    return dungeon


@cache
def saved(suffix):
    save(maze("thin walls" if suffix == ".txt" else "maze"), home / f"maze{suffix}")
    return home / f"maze{suffix}"


def window(kind):
    """With a solved maze in it."""
    if kind not in windows:
        (folder := home / kind).mkdir()
        bench = windows[kind] = Bench(folder)
        path = saved(".txt" if kind == "thin walls" else ".dat")
        bench.stall(lambda: bench.studio.files.open(path))
        bench.stall(bench.studio.solving.solve)
    return windows[kind]


def timed(work, *inputs):
    """The inputs are functions, called before the clock starts."""
    return lambda: 1000 * seconds(partial(work, *(make() for make in inputs)))


def frame(kind, act):
    return window(kind).frame(getattr(window(kind), act))


def works():
    for kind in ("maze", "random walls", "thin walls"):
        for work in (shortest_route, validate):
            yield f"{work.__name__}, {kind}", timed(work, partial(maze, kind))
    for name in SOLVERS:
        for kind in ("maze", "random walls"):
            yield f"{name}, {kind}", timed(solve, partial(maze, kind), partial(str, name))
    for name in GENERATORS:
        yield f"generate {name}", timed(partial(generate, SIDE, SIDE, name, 1))
    for suffix in (".dat", ".txt", ".dungeon"):
        path = partial(saved, suffix)
        yield f"load {suffix}", timed(load, path)
        yield f"save {suffix}", timed(save, lambda path=path: load(path()), path)
    for kind in ("maze", "thin walls"):
        for act in ("jump", "pan", "zoom", "stroke"):
            yield f"frame of a {act}, {kind}", partial(frame, kind, act)


if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    application.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as folder:
        home, table = Path(folder), dict(works())
        table |= {"names": partial("|".join, list(table)), "where": lambda: mazeapp.__file__}
        for line in sys.stdin:
            print(table[line.strip()]())
        for bench in windows.values():
            bench.studio.shut_down()
