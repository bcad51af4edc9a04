"""Finding a route."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.errors import MazeError, look_up
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.graph.route import Route
from mazeapp.engine.graph.waypoints import Waypoints
from mazeapp.engine.grids.directions import DEFAULT_ORDER
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import fastest, fastest_terrain
from mazeapp.engine.solvers.choices import USUAL, Choices
from mazeapp.engine.solvers.table import DEFAULT_SOLVER, SOLVERS, Solver
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.trace import Trace

__all__ = [
    "DEFAULT_SOLVER",
    "SOLVERS",
    "Choices",
    "Outcome",
    "Solution",
    "missing_ends",
    "require_heeded",
    "require_usable",
    "shortest_route",
    "solve",
    "solve_with",
    "states_of",
]

Outcome = Literal["solved", "no-route", "gave-up"]


@dataclass(frozen=True)
class Solution:
    solver: str
    outcome: Outcome
    route: Route
    trace: Trace
    choices: Choices = USUAL
    cost: float | None = None  # of the route: an int, unless it has diagonal moves
    even: bool = True  # whether every move costs the same, so that the cheapest is the shortest
    warning: str | None = None  # why the solver's usual promise does not hold

    @property
    def moves(self) -> int | None:
        return len(self.route) - 1 if self.route else None

    @property
    def optimal(self) -> bool:
        """Whether the solver promises that no route costs less."""
        row = SOLVERS[self.solver]
        return not self.warning and (row.cheapest or (row.shortest and self.even))


def solve(
    dungeon: Dungeon,
    solver: str = DEFAULT_SOLVER,
    *,
    order: str | Sequence[str] = DEFAULT_ORDER,
    diagonal: bool = False,
    heuristic: str | None = None,
    weight: float = 1,
    progress: Progress | None = None,
) -> Solution:
    """Search from the start to a goal, trying neighbours in `order`, and record every step.

    `diagonal` moves eight ways. `heuristic` and `weight` make the estimate of astar and greedy.
    """
    return solve_with(dungeon, solver, Choices(order, diagonal, heuristic, weight), progress)


def solve_with(
    dungeon: Dungeon,
    solver: str,
    choices: Choices,
    progress: Progress | None = None,
    states: Graph | None = None,
) -> Solution:
    """`states` is from `states_of`."""
    row = require_usable(dungeon, solver)
    require_heeded(solver, choices)
    require_ends(dungeon)
    progress = progress or Progress()
    graph = states or choices.graph(dungeon, progress)
    progress.begin(graph.size)  # about half the cells are open, and each takes two steps
    log = Recorder(progress, Tape(progress))
    vertices = row.search_by(choices, graph, log, progress)
    return _solution(solver, choices, graph, vertices, log.finish(row.script, graph.layout))


def states_of(dungeon: Dungeon, choices: Choices, progress: Progress) -> Graph | None:
    """With locks, the graph is slow to make, so searches and replays can share this one."""
    require_ends(dungeon)
    return choices.graph(dungeon, progress) if dungeon.locked_doors else None


def shortest_route(
    dungeon: Dungeon, *, diagonal: bool = False, progress: Progress | None = None
) -> Solution:
    """The fastest search for a route of least cost. Its trace is empty."""
    require_ends(dungeon)
    progress = progress or Progress()
    choices = Choices(diagonal=diagonal)
    graph = Graph(dungeon, progress, diagonal=diagonal)
    if dungeon.locked_doors:
        solver, vertices = "dijkstra", Waypoints(graph, progress).route()
    elif fastest.suits(dungeon) and not diagonal:
        tuned = fastest_terrain.search if graph.has_terrain else fastest.search
        solver, vertices = "astar", tuned(graph, progress)
    else:
        weighing = "astar" if dungeon.has_one_plain_goal else "dijkstra"
        solver = "bfs" if graph.even else weighing
        vertices = SOLVERS[solver].search(graph, Recorder(progress), progress)
    trace = Trace(SOLVERS[solver].script, graph.layout, np.empty(0, np.int32))
    return _solution(solver, choices, graph, vertices, trace)


def _solution(
    solver: str, choices: Choices, graph: Graph, vertices: Vertices, trace: Trace
) -> Solution:
    row, dungeon, even = SOLVERS[solver], graph.dungeon, graph.even
    route = Route(graph.layout.of_cells, graph.layout.cells(vertices))
    if not route:
        outcome: Outcome = "no-route" if row.exhaustive else "gave-up"
        return Solution(solver, outcome, route, trace, choices, None, even)
    cost = len(route) - 1 if even else route.cost(dungeon, graph.diagonal)
    cause = choices.overestimate(dungeon) if row.cheapest else None
    warning = cause and f"{cause}, so {row.title} no longer promises the best route."
    return Solution(solver, "solved", route, trace, choices, cost, even, warning)


def require_heeded(solver: str, choices: Choices) -> None:
    if SOLVERS[solver].heeded(choices) != choices:
        guided = " or ".join(name for name, row in SOLVERS.items() if row.guided)
        raise MazeError(
            f"{SOLVERS[solver].title} makes no estimate, so it takes no heuristic or weight. "
            f"Choose the solver {guided}."
        )


def require_usable(dungeon: Dungeon, solver: str) -> Solver:
    row = look_up(SOLVERS, solver, "solver")
    if refusal := row.refusal(dungeon):
        raise MazeError(f"{refusal} Choose another solver.")
    return row


def missing_ends(dungeon: Dungeon) -> list[str]:
    present = {"start": dungeon.start is not None, "goal": bool(dungeon.goals)}
    return [end for end, is_there in present.items() if not is_there]


def require_ends(dungeon: Dungeon) -> None:
    if missing := missing_ends(dungeon):
        letters = dict(zip(("start", "goal"), dungeon.markers, strict=True))
        wanted = " and ".join(f"the {end} with {letters[end]}" for end in missing)
        raise MazeError(f"The maze has no {' and no '.join(missing)}. Mark {wanted}.")
