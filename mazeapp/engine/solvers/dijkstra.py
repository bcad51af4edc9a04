"""Dijkstra's algorithm: cells leave the queue in order of cost. It is A* with no estimate."""

from dataclasses import replace

from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import astar
from mazeapp.engine.solvers.choices import Choices
from mazeapp.engine.tracing.recorder import Recorder

SCRIPT = replace(
    astar.SCRIPT,
    pseudocode="""\
insert the start at cost 0
while the queue is not empty:
  extract the cell of least cost
  if a cheaper entry came first: skip it
  if it is a goal: stop
  for each new or now cheaper neighbour:
    insert it at cost so far""",
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    return astar.search(graph, log, progress, Choices(heuristic="zero"))
