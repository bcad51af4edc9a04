"""The solvers. To add one, write its file and give it a row here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import (
    astar,
    bfs,
    bidirectional,
    dead_end_filling,
    dfs,
    dfs_frontier,
    dijkstra,
    greedy,
    tremaux,
    wall_follower,
)
from mazeapp.engine.solvers.choices import Choices
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import Script


@dataclass(frozen=True)
class Solver:
    title: str
    search: Callable[..., Vertices]  # of a Graph, a Recorder, a Progress and, if guided, Choices
    script: Script
    shortest: bool = False  # where every move costs the same, its route has the fewest
    cheapest: bool = False  # its route costs the least, unless an estimate is too high
    guided: bool = False  # by an estimate, so it takes a heuristic and a weight
    exhaustive: bool = True  # if it finds no route, there is none
    takes_links: bool = True  # and locks, since a key leads one way to other states

    def search_by(
        self, choices: Choices, graph: Graph, log: Recorder, progress: Progress
    ) -> Vertices:
        """`graph` is the one that the choices make."""
        search = partial(self.search, choices=choices) if self.guided else self.search
        return search(graph, log, progress)

    def refusal(self, dungeon: Dungeon) -> str | None:
        if self.takes_links or not (dungeon.links or dungeon.locked_doors):
            return None
        hindrance = "across links" if dungeon.links else "through locked doors"
        return f"{self.title} cannot work {hindrance}, and this dungeon has some."

    def heeded(self, choices: Choices) -> Choices:
        """Without those that do not apply to it."""
        return choices if self.guided else choices.unguided()


SOLVERS = {
    "dfs": Solver("Depth-first search", dfs.search, dfs.SCRIPT),
    "dfs-frontier": Solver("Depth-first, pushing all", dfs_frontier.search, dfs_frontier.SCRIPT),
    "bfs": Solver("Breadth-first search", bfs.search, bfs.SCRIPT, shortest=True),
    "dijkstra": Solver(
        "Dijkstra’s algorithm", dijkstra.search, dijkstra.SCRIPT, shortest=True, cheapest=True
    ),
    "astar": Solver("A*", astar.search, astar.SCRIPT, shortest=True, cheapest=True, guided=True),
    "greedy": Solver("Greedy best-first", greedy.search, greedy.SCRIPT, guided=True),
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
