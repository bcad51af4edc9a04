"""Fill every dead end back to its junction. Where loops are left, search what remains."""

import cython
import numpy as np

from mazeapp.engine.containers.queue import Queue
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.search_tree import SearchTree
from mazeapp.engine.tracing.recorder import Recorder
from mazeapp.engine.tracing.script import QUEUE, Event, Role, Script

DEAD_END, FILL, EXPOSED, START, DISCOVER, VISIT, ARRIVE = range(7)
SCRIPT = Script(
    QUEUE,
    """\
enqueue every dead end but the ends
while the queue is not empty:
  dequeue a cell and fill it
  enqueue the dead end that this makes
search what is left, breadth first""",
    (
        Event("push", "a dead end", 0),
        Event("pop", "fill it", 2),
        Event("push", "now a dead end", 3),
        Event("push", "the start of what is left", 4, role=Role.ROOT),
        Event("push", "not filled", 4, role=Role.CHILD),
        Event("pop", "follow what is left", 4, role=Role.VISIT),
        Event("pop", "the goal", 4, role=Role.VISIT | Role.LAST),
    ),
)


def search(graph: Graph, log: Recorder, progress: Progress) -> Vertices:
    queue = Queue(graph.size)
    seen = SearchTree(graph.size)
    filled = np.zeros(graph.size, np.uint8).data
    found = NONE
    with cython.nogil:
        for cell in range(graph.size):
            progress.tick(0)
            if is_dead_end(graph, filled, cell):
                log.note(DEAD_END, queue.enqueue(cell))
        while not queue.is_empty():
            cell = queue.dequeue()
            filled[cell] = True
            log.note(FILL, cell)
            for way in range(graph.sides):
                neighbour = graph.neighbour(cell, way)
                if neighbour != NONE and is_dead_end(graph, filled, neighbour):
                    log.note(EXPOSED, queue.enqueue(neighbour))

        log.note(START, queue.enqueue(seen.attach(graph.start, NONE)))
        while found == NONE and not queue.is_empty():
            cell = queue.dequeue()
            if graph.is_goal(cell):
                log.note(ARRIVE, cell)
                found = cell
                continue
            log.note(VISIT, cell)
            for way in range(graph.ways(cell)):
                neighbour = graph.neighbour(cell, way)
                if neighbour != NONE and not filled[neighbour] and not seen.has(neighbour):
                    log.note(DISCOVER, queue.enqueue(seen.attach(neighbour, cell)))
    return seen.route_to(found)


def is_dead_end(graph: Graph, filled: memoryview, cell: int) -> bool:
    """Whether exactly one way out is left. Ends and the cells of links are never filled."""
    if filled[cell] or cell == graph.start:
        return False
    ways_out = 0
    for side in range(graph.sides):
        neighbour = graph.move(cell, side)
        if neighbour != NONE and not filled[neighbour]:
            ways_out += 1
    return ways_out == 1 and not graph.is_goal(cell) and not graph.is_linked(cell)
