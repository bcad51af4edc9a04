"""Finding a route."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.errors import MazeError, look_up
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.directions import DEFAULT_ORDER
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import bfs, fastest
from mazeapp.engine.solvers.table import DEFAULT_SOLVER, SOLVERS, Solver
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.trace import Trace

__all__ = [
    "DEFAULT_SOLVER",
    "SOLVERS",
    "Outcome",
    "Solution",
    "missing_ends",
    "require_usable",
    "shortest_route",
    "solve",
]

Outcome = Literal["solved", "no-route", "gave-up"]


@dataclass(frozen=True)
class Solution:
    solver: str
    outcome: Outcome
    route: Route
    trace: Trace

    @property
    def moves(self) -> int | None:
        return len(self.route) - 1 if self.route else None


def solve(
    dungeon: Dungeon,
    solver: str = DEFAULT_SOLVER,
    *,
    order: str | Sequence[str] = DEFAULT_ORDER,
    progress: Progress | None = None,
) -> Solution:
    """Search from the start to a goal, trying neighbours in `order`, and record every step."""
    row = require_usable(dungeon, solver)
    require_ends(dungeon)
    progress = progress or Progress()
    graph = Graph(dungeon, progress, order)
    progress.begin(graph.size)  # about half the cells are open, and each takes two steps
    log = Recorder(progress, Tape(progress))
    route = Route(graph.layout, row.search(graph, log, progress))
    outcome: Outcome = "solved" if route else "no-route" if row.exhaustive else "gave-up"
    return Solution(solver, outcome, route, log.finish(row.script, graph.layout))


def shortest_route(dungeon: Dungeon, *, progress: Progress | None = None) -> Solution:
    """The fastest exact search. Its trace is empty."""
    require_ends(dungeon)
    progress = progress or Progress()
    if fastest.suits(dungeon):
        solver, vertices = "astar", fastest.search(dungeon, progress)
    else:
        solver, vertices = "bfs", bfs.search(Graph(dungeon, progress), Recorder(progress), progress)
    route = Route(Layout.of(dungeon), vertices)
    trace = Trace(SOLVERS[solver].script, route.layout, np.empty(0, np.int32))
    return Solution(solver, "solved" if route else "no-route", route, trace)


def require_usable(dungeon: Dungeon, solver: str) -> Solver:
    row = look_up(SOLVERS, solver, "solver")
    if dungeon.links and not row.takes_links:
        raise MazeError(
            f"{row.title} cannot work across links, and this dungeon has some. "
            "Choose another solver."
        )
    return row


def missing_ends(dungeon: Dungeon) -> list[str]:
    present = {"start": dungeon.start is not None, "goal": bool(dungeon.goals)}
    return [end for end, is_there in present.items() if not is_there]


def require_ends(dungeon: Dungeon) -> None:
    if missing := missing_ends(dungeon):
        letters = dict(zip(("start", "goal"), dungeon.markers, strict=True))
        wanted = " and ".join(f"the {end} with {letters[end]}" for end in missing)
        raise MazeError(f"The maze has no {' and no '.join(missing)}. Mark {wanted}.")
