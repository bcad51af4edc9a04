"""Our times beside other libraries', on the same input, with the answers checked equal."""

from dataclasses import replace
from functools import partial
from importlib import import_module

import cv2
import dijkstra3d
import numpy as np
import pyastar2d
import tcod.path
from scipy import ndimage

from mazeapp.engine import generate, shortest_route, solve, validate
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.generators.terrain import with_terrain
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from tests.benchmarks.measuring import heading, row, side_by_side

SIDE = 2001
MAZELIB = {
    "backtracker": "BacktrackingGenerator",
    "prim": "Prims",
    "kruskal": "Kruskal",
    "wilson": "Wilsons",
    "aldous-broder": "AldousBroder",
    "eller": "Ellers",
    "hunt-and-kill": "HuntAndKill",
    "growing-tree": "GrowingTree",
    "binary-tree": "BinaryTree",
    "sidewinder": "Sidewinder",
    "division": "Division",
    "rooms": "DungeonRooms",
    "caves": "CellularAutomaton",
}
# Cells a side, where mazelib would take minutes at 200; its Eller overflows a byte past 11.
SMALLER = {"kruskal": 60, "wilson": 60, "hunt-and-kill": 60, "rooms": 60, "caves": 60, "eller": 11}


def inputs():
    far = SIDE - 2
    maze = replace(
        generate(SIDE, SIDE, seed=1), start=Position(0, 1, 1), goals=(Position(0, far, far),)
    )
    tiles = (np.random.default_rng(1).random((SIDE, SIDE)) < 0.25).astype(np.uint8)
    tiles[:2, :2] = tiles[-2:, -2:] = 0
    scattered = Dungeon((Level(tiles),), Position(0, 0, 0), (Position(0, SIDE - 1, SIDE - 1),))
    return {"maze": maze, "random walls": scattered}


def searches(dungeon):
    """Each gives the moves. The peers' arrays are made beforehand; our graph is not."""
    tiles, start, goal = dungeon.levels[0].tiles, dungeon.start[1:], dungeon.goals[0][1:]
    weights = np.where(tiles, np.inf, 1).astype(np.float32)
    floor = (tiles == 0).astype(np.int8)
    passable = np.asfortranarray(floor.astype(bool))

    def with_tcod():
        graph = tcod.path.SimpleGraph(cost=floor, cardinal=1, diagonal=0)
        finder = tcod.path.Pathfinder(graph)
        finder.add_root(start)
        return len(finder.path_to(goal)) - 1

    return {
        "ours": lambda: shortest_route(dungeon).moves,
        "pyastar2d": lambda: len(pyastar2d.astar_path(weights, start, goal)) - 1,
        "tcod": with_tcod,
        "dijkstra3d": lambda: (
            len(dijkstra3d.binary_dijkstra(passable, start, goal, connectivity=4)) - 1
        ),
    }


def inputs_with_costs():
    """Open ground with a random cost in each cell, and two of the plain inputs with terrain."""
    plain = inputs()
    noise = np.random.default_rng(1).integers(1, 10, (SIDE, SIDE), np.uint8)
    field = replace(plain["random walls"], levels=(Level(np.zeros_like(noise), costs=noise),))
    patched = {
        f"{name}, patches": with_terrain(dungeon, 0.4, 1, Progress())
        for name, dungeon in plain.items()
    }
    return {"random costs": field} | patched


def cheapest_searches(dungeon):
    """Each gives the cost."""
    level, start, goal = dungeon.levels[0], dungeon.start[1:], dungeon.goals[0][1:]
    weights = np.where(level.tiles, np.inf, level.costs).astype(np.float32)
    costs = np.where(level.tiles, 0, level.costs).astype(np.int8)

    def cost_of(path):
        return int(costs[tuple(path[1:].T)].sum())

    def with_tcod():
        finder = tcod.path.Pathfinder(tcod.path.SimpleGraph(cost=costs, cardinal=1, diagonal=0))
        finder.add_root(start)
        return cost_of(finder.path_to(goal))

    return {
        "ours": lambda: shortest_route(dungeon).cost,
        "pyastar2d": lambda: cost_of(pyastar2d.astar_path(weights, start, goal)),
        "tcod": with_tcod,
    }


def labellings(dungeon):
    """Each gives the number of regions."""
    floor = (dungeon.levels[0].tiles == 0).astype(np.uint8)
    return {
        "ours": lambda: validate(dungeon).unreachable_regions + 1,
        "SciPy": lambda: ndimage.label(floor)[1],
        "OpenCV": lambda: cv2.connectedComponents(floor, connectivity=4)[0] - 1,
    }


def race(title, make_works, make_inputs=inputs):
    for number, (name, dungeon) in enumerate(make_inputs().items()):
        works = make_works(dungeon)
        answers = {who: work() for who, work in works.items()}
        assert len(set(answers.values())) == 1, answers
        ours, *peers = side_by_side(works, runs=11).values()
        if number == 0:
            heading(f"{title}, ms", *works)
        row(name, ours, *(f"{peer:.1f} ({peer / ours:.2f}×)" for peer in peers))


def generators():
    heading("Generator", "1000×1000 cells, ms", "Cells a side", "Ours, ms", "mazelib, ms", "Ratio")
    for name in GENERATORS:
        (large,) = side_by_side({name: partial(generate, SIDE, SIDE, name, 1)}, runs=5).values()
        if name not in MAZELIB:
            row(name, large, "", "", "", "")
            continue
        cells = SMALLER.get(name, 200)
        peer = getattr(import_module(f"mazelib.generate.{MAZELIB[name]}"), MAZELIB[name])
        works = {
            "ours": lambda name=name, side=2 * cells + 1: (
                generate(side, side, name, 1).levels[0].tiles
            ),
            "mazelib": lambda peer=peer, cells=cells: peer(cells, cells).generate(),
        }
        assert works["ours"]().shape == works["mazelib"]().shape
        ours, theirs = side_by_side(works, runs=3).values()
        row(name, large, cells, ours, theirs, f"{theirs / ours:,.0f}×")


def solvers():
    dungeons = inputs()
    heading("Solver with its trace, ms", *dungeons)
    for name in SOLVERS:
        works = {kind: partial(solve, dungeon, name) for kind, dungeon in dungeons.items()}
        row(name, *side_by_side(works, runs=5).values())


if __name__ == "__main__":
    race("`shortest_route`", searches)
    race("`shortest_route` with costs", cheapest_searches, inputs_with_costs)
    race("`validate`", labellings)
    solvers()
    generators()
