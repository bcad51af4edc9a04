"""Time and memory for each tile, from 1 to 100 million tiles. Level figures mean linear growth."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from mazeapp.engine import generate, shortest_route, solve, validate
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.tracing.replay import Replay
from tests.benchmarks.measuring import heading, peak_megabytes, row, seconds

SIDES = (1001, 3163, 10001)
# A goal that is walled off makes every search do all the work, whatever the seed.
SEARCHES = {
    "validate": validate,
    "shortest_route": shortest_route,
    "dfs": solve,
    "bfs": lambda dungeon: solve(dungeon, "bfs"),
    "astar": lambda dungeon: solve(dungeon, "astar"),
    "dfs and its replay": lambda dungeon: Replay(solve(dungeon).trace),
}


def measure(name, side):
    generate(9, 9)
    before = peak_megabytes()
    if name in GENERATORS:
        taken = seconds(lambda: generate(side, side, name, seed=1))
    else:
        dungeon = generate(side, side, seed=1)
        dungeon.levels[0].tiles[-2, dungeon.goals[0].col] = 1
        taken = seconds(lambda: SEARCHES[name](dungeon))
    return f"{taken * 1e9 / side**2:,.0f} ns, {(peak_megabytes() - before) * 1e6 / side**2:.1f} B"


if __name__ == "__main__":
    heading("For each tile", *(f"{side**2 / 1e6:.0f} million" for side in SIDES))
    with ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), max_tasks_per_child=1
    ) as pool:
        for name in [*SEARCHES, *GENERATORS]:
            row(name, *(pool.submit(measure, name, side).result() for side in SIDES))
