"""Prints a hash of what each of the engine's algorithms makes, to compare two copies of it."""

import hashlib
import json
from dataclasses import replace
from itertools import product

import numpy as np

from mazeapp.engine import MazeError, generate, shortest_route, solve, validate
from mazeapp.engine.analysis.repair import fill_unreachable, open_walls
from mazeapp.engine.analysis.statistics import statistics
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.generators import GENERATORS, Recipe, build_recorded
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.progress import COMPILED
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.tracing.replay import Replay

SEEDS = (0, 1, 7, 2**32 + 5, 2**64 - 1)
SHAPES = {
    "odd": {"rows": 21, "cols": 27},
    "even": {"rows": 14, "cols": 20, "loops": 0.5},
    "thin": {"rows": 9, "cols": 12, "thin": True, "loops": 0.2},
    "levels": {"rows": 11, "cols": 13, "levels": 3, "longest": True},
    "thin levels": {"rows": 6, "cols": 7, "thin": True, "levels": 2},
    "hexagons": {"rows": 7, "cols": 8, "grid": "hex", "levels": 2, "loops": 0.3},
}


def contents(dungeon):
    return dungeon.details, [level.tiles.tolist() for level in dungeon.levels]


def generated(generator, shape, seed):
    plain = generate(generator=generator, seed=seed, **SHAPES[shape])
    fields = {name: value for name, value in SHAPES[shape].items() if name != "thin"}
    recipe = Recipe(generator=generator, seed=seed, **fields | {"grid": plain.grid})
    dungeon, recording = build_recorded(recipe)
    return contents(dungeon), contents(plain), list(recording.trace)


def solved(dungeon, solver, order):
    solution = solve(dungeon, solver, order=order)
    trace, replay = solution.trace, Replay(solution.trace)
    frames = []
    for step in range(0, len(trace) + 1, 1 + len(trace) // 3):
        replay.seek(step)
        states = replay.statuses(0, 1, Area(0, 0, *dungeon.cells(0).shape))
        frames.append((states.tolist(), [replay.entry(rank) for rank in range(replay.size)]))
    costs = [trace.cost(index) for index in range(len(trace))]
    return solution.outcome, list(solution.route), trace.words.tolist(), costs, frames


def repaired(mend, dungeon):
    repair = mend(dungeon)
    return contents(repair.dungeon), repair.changed, repair.remaining


def damaged(dungeon, seed):
    """With walls dropped at random, and every link one-way."""
    broken, random = dungeon.copy(), np.random.default_rng(seed)
    for level in broken.levels:
        hit = random.random(level.tiles.shape) < 0.06
        if dungeon.grid.thin:
            hit[1::2, 1::2] = False
        level.tiles[hit] = WALL
    for end in (dungeon.start, *dungeon.goals, *(e for link in dungeon.links for e in link[:2])):
        broken.cells(end.level)[end.row, end.col] = 0
    return replace(broken, links=tuple(link._replace(one_way=True) for link in dungeon.links))


def cases():
    for generator, shape, seed in product(GENERATORS, SHAPES, SEEDS):
        yield f"generate {generator}, {shape}, {seed}", generated, (generator, shape, seed)
    for shape, seed in product(SHAPES, SEEDS):
        whole = generate(generator="kruskal", seed=seed, **SHAPES[shape])
        for state, dungeon in (("whole", whole), ("damaged", damaged(whole, seed))):
            label = f"{shape}, {seed}, {state}"
            order = "down,up,right,left" if seed % 2 else "left,right,up,down"
            for solver in SOLVERS:
                yield f"solve {solver}, {label}", solved, (dungeon, solver, order)
            yield f"shortest {label}", lambda d: list(shortest_route(d).route), (dungeon,)
            yield f"validate {label}", validate, (dungeon,)
            yield f"statistics {label}", statistics, (dungeon,)
            yield f"open {label}", repaired, (open_walls, dungeon)
            yield f"fill {label}", repaired, (fill_unreachable, dungeon)


def outcome(work, arguments):
    try:
        return hashlib.sha256(repr(work(*arguments)).encode()).hexdigest()
    except MazeError as refusal:
        return f"refused: {refusal}"


if __name__ == "__main__":
    results = {name: outcome(work, arguments) for name, work, arguments in cases()}
    print(json.dumps({"compiled": COMPILED, "results": results}))
