"""Each grid, and terrain, at a usual size and with ten times the cells, beside plain squares."""

from functools import partial

import numpy as np

from mazeapp.engine import generate, shortest_route, solve, validate
from mazeapp.engine.grids.tiles import FLOOR
from tests.benchmarks.measuring import heading, row, side_by_side

SIDES = (100, 316)
KINDS = {
    "squares": {"thin": True},
    "terrain": {"thin": True, "terrain": 0.3},
    "hexagons": {"grid": "hex"},
    "triangles": {"grid": "triangle"},
    "circle": {"grid": "circle"},
    "weave": {"weave": 0.7},
    "heart": {"thin": True, "outline": "heart"},
}
WORKS = {
    "`validate`": validate,
    "`shortest_route`": shortest_route,
    "`dijkstra`, recorded": lambda dungeon: solve(dungeon, "dijkstra"),
}


def figures(options, side):
    """The cells, and each work's milliseconds."""
    side = side * 3 // 5 if options.get("grid") == "circle" else side  # rings, for as many cells
    make = partial(generate, side, side, seed=1, **options)
    dungeon = make()
    works = {"`generate`": make} | {name: partial(work, dungeon) for name, work in WORKS.items()}
    return int((dungeon.cells(0) == FLOOR).sum()), list(side_by_side(works, 7).values())


if __name__ == "__main__":
    heading("ms, and for each cell against squares", "Cells", "`generate`", *WORKS)
    for side in SIDES:
        measured = {kind: figures(options, side) for kind, options in KINDS.items()}
        squares, plain = measured["squares"]
        for kind, (cells, times) in measured.items():
            ratios = np.divide(times, plain) * squares / cells
            row(kind, f"{cells:,}", *map("{:.1f} ({:.1f}×)".format, times, ratios))
