"""The solvers. To add one, write its file and give it a row here."""

from collections.abc import Callable
from dataclasses import dataclass

from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import (
    astar,
    bfs,
    bidirectional,
    dead_end_filling,
    dfs,
    dfs_frontier,
    greedy,
    tremaux,
    wall_follower,
)
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import Script


@dataclass(frozen=True)
class Solver:
    title: str
    search: Callable[[Graph, Recorder, Progress], Vertices]
    script: Script
    shortest: bool = False  # its route is always a shortest one
    exhaustive: bool = True  # if it finds no route, there is none
    takes_links: bool = True


SOLVERS = {
    "dfs": Solver("Depth-first search", dfs.search, dfs.SCRIPT),
    "dfs-frontier": Solver("Depth-first, pushing all", dfs_frontier.search, dfs_frontier.SCRIPT),
    "bfs": Solver("Breadth-first search", bfs.search, bfs.SCRIPT, shortest=True),
    "astar": Solver("A*", astar.search, astar.SCRIPT, shortest=True),
    "greedy": Solver("Greedy best-first", greedy.search, greedy.SCRIPT),
    "bidirectional": Solver(
        "Bidirectional search", bidirectional.search, bidirectional.SCRIPT, shortest=True
    ),
    "wall-follower": Solver(
        "Wall follower",
        wall_follower.search,
        wall_follower.SCRIPT,
        exhaustive=False,
        takes_links=False,
    ),
    "tremaux": Solver("Trémaux’s rule", tremaux.search, tremaux.SCRIPT),
    "dead-end-filling": Solver(
        "Dead-end filling", dead_end_filling.search, dead_end_filling.SCRIPT
    ),
}
DEFAULT_SOLVER = "dfs"
