"""Mazes for the tests of Play."""

from dataclasses import replace

from mazeapp.engine import generate
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Door, Key, Position
from tests.oracle import drawn


def at(row, col):
    return Position(0, row, col)


def maze_on(grid, **options):
    kind = {"thin": grid == "thin"} if GRIDS[grid].squares else {"grid": grid}
    return generate(7 if grid in ("block", "weave") else 5, 7, seed=3, **kind, **options)


def key_behind_the_start():
    return replace(
        drawn("  S  G"), doors=(Door(at(0, 4), "brass"),), keys=(Key(at(0, 0), "brass"),)
    )
