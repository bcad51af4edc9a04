# cython: boundscheck=False
"""`fastest`, for squares that have costs.

A move adds to A*'s cost what the cell costs, less one if it is towards the goal and plus one if it
is not. That is from 0 to 10, so the priority queue is a ring of stacks, one for each cost.
The stacks are linked lists in one pool, whose entries are used again while they are in the cache.
"""

import cython
import numpy as np

from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.grids.directions import DOWN, LEFT, NONE, RIGHT, UP
from mazeapp.engine.progress import Progress

SEEN = 0x80  # with the direction of the move that came here in the low bits
BATCH = 0xFFFF  # cells between reports
RING = 0xF  # one less than the number of stacks
MOVE, BELOW = range(2)  # an entry: a cell times four plus the move into it, and the next entry


def search(graph: Graph, progress: Progress) -> Vertices:
    """It keeps its marks in the graph's bytes, so that the graph is of no use afterwards."""
    exits, costs = graph.exits, graph.costs
    start, goal = graph.start, graph.goals[0]
    width = graph.width_at(start)
    strides = np.array([-1, -width, 1, width], np.int32).data
    pool = np.empty((graph.most_edges() + 2, 2), np.int32).data  # each edge adds at most one
    tops = np.full(RING + 1, NONE, np.int32).data
    route = Stack(graph.size)
    with cython.nogil:
        pool[0, MOVE], pool[0, BELOW], tops[0] = start << 2, NONE, 0
        used = waiting = 1
        now = expanded = 0
        spare, goal_col = NONE, goal % width
        while waiting and not exits[goal] & SEEN:
            while tops[now] == NONE:
                now = now + 1 & RING
            entry = tops[now]
            tops[now], pool[entry, BELOW], spare = pool[entry, BELOW], spare, entry
            waiting -= 1
            cell = pool[entry, MOVE] >> 2
            moves = exits[cell]
            if moves & SEEN:
                continue
            exits[cell] = SEEN | pool[entry, MOVE] & 3
            expanded += 1
            if not expanded & BATCH:
                progress.tick(BATCH)
            col = cell % width
            level_with_goal = cell - col + goal_col
            away = (
                (col <= goal_col) << LEFT
                | (col >= goal_col) << RIGHT
                | (level_with_goal <= goal) << UP
                | (level_with_goal >= goal) << DOWN
            )
            for direction in range(4):
                neighbour = cell + strides[direction]
                if moves >> direction & 1 and not exits[neighbour] & SEEN:
                    if spare == NONE:
                        entry, used = used, used + 1
                    else:
                        entry, spare = spare, pool[spare, BELOW]
                    due = now + costs[neighbour] - 1 + 2 * (away >> direction & 1) & RING
                    pool[entry, MOVE], pool[entry, BELOW] = neighbour << 2 | direction, tops[due]
                    tops[due] = entry
                    waiting += 1
        if exits[goal] & SEEN:
            cell = route.push(goal)
            while cell != start:
                cell = route.push(cell - strides[exits[cell] & 3])
    return route.contents()[::-1]
