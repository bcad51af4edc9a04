"""Makes a solver's Run, for the window, the exports and the command line alike."""

import numpy as np

from mazeapp.controller.run import Run
from mazeapp.drawing.layers import LegendEntry, RouteLayer, Tint, array_tint
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import (
    SOLVERS,
    Choices,
    require_usable,
    solve_with,
    states_of,
)
from mazeapp.engine.solvers.explaining import ExplainedReplay

PREPARED_AT_ONCE = 500_000  # steps or cells; a larger replay is numbered when first zoomed into


def solver_run(dungeon: Dungeon, solver: str, choices: Choices, progress: Progress) -> Run:
    choices = require_usable(dungeon, solver).heeded(choices)
    states = states_of(dungeon, choices, progress)
    solution = solve_with(dungeon, solver, choices, progress, states)
    route = RouteLayer(dungeon, solution.route, progress) if solution.route else None
    reachable = _reachable(dungeon, progress) if solution.outcome == "no-route" else None
    replay = ExplainedReplay(dungeon, solution, progress, states)
    if max(replay.length, solution.trace.layout.size) <= PREPARED_AT_ONCE:
        replay.prepare(progress)
    return Run(SOLVERS[solver].title, replay, solution, route, reachable)


def _reachable(dungeon: Dungeon, progress: Progress) -> Tint:
    reach = Reach(dungeon, progress)
    levels = reach.layout.split(reach.regions.spread(reach.reached.view(np.uint8)))
    return array_tint(levels, lambda theme: [theme.done], LegendEntry("Can be reached", "done"))
