# cython: boundscheck=False
"""The tuned search behind `shortest_route`: A* on squares, for one goal and no links.

A move towards the goal leaves A*'s cost as it is, and any other adds two. So the priority queue
is just two stacks: this cost, and the next. The search keeps its marks in the bytes of the graph,
which is of no use afterwards. No index can stray, since a cell's exits lead only to cells.
"""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import DOWN, LEFT, RIGHT, UP
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

SEEN = 0x80  # with the direction of the move that came here in the low bits
BATCH = 0xFFFF  # cells between reports


def suits(dungeon: Dungeon) -> bool:
    return dungeon.grid.squares and dungeon.has_one_plain_goal


def search(graph: Graph, progress: Progress) -> Vertices:
    exits = graph.exits
    start, goal = graph.start, graph.goals[0]
    width = graph.width_at(start)
    strides = np.array([-1, -width, 1, width], np.int32).data
    # An entry is a cell times four plus the move into it. Each edge adds at most one.
    now = np.empty(graph.most_edges() + 2, np.int32).data
    later = np.empty(graph.most_edges() + 2, np.int32).data
    route = Stack(graph.size)
    with cython.nogil:
        now[0] = start << 2
        waiting = 1
        while waiting and not exits[goal] & SEEN:
            waiting = sweep(exits, strides, now, waiting, later, goal, progress)
            if waiting and not exits[goal] & SEEN:
                waiting = sweep(exits, strides, later, waiting, now, goal, progress)
        if exits[goal] & SEEN:
            cell = route.push(goal)
            while cell != start:
                cell = route.push(cell - strides[exits[cell] & 3])
    return route.contents()[::-1]


def sweep(
    exits: memoryview,
    strides: memoryview,
    now: memoryview,
    waiting: int,
    later: memoryview,
    goal: int,
    progress: Progress,
) -> int:
    """Expand every cell at the present cost. Return how many entries wait at the next."""
    width = strides[DOWN]
    goal_col = goal % width
    put_off = expanded = 0
    while waiting:
        waiting -= 1
        cell = now[waiting] >> 2
        moves = exits[cell]
        if moves & SEEN:
            continue
        exits[cell] = SEEN | now[waiting] & 3
        if cell == goal:
            break
        expanded += 1
        if not expanded & BATCH:
            progress.tick(BATCH)
        col = cell % width
        level_with_goal = cell - col + goal_col
        towards = (
            (col > goal_col) << LEFT
            | (col < goal_col) << RIGHT
            | (level_with_goal > goal) << UP
            | (level_with_goal < goal) << DOWN
        )
        for direction in range(4):
            neighbour = cell + strides[direction]
            if moves >> direction & 1 and not exits[neighbour] & SEEN:
                if towards >> direction & 1:
                    now[waiting] = neighbour << 2 | direction
                    waiting += 1
                else:
                    later[put_off] = neighbour << 2 | direction
                    put_off += 1
    progress.tick(expanded & BATCH)
    return put_off
