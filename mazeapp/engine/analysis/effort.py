"""How much work a maze is: the cells that a walker enters before it finds a goal, on average.

The walker takes a turning at random among those that it has not tried, and goes back from a dead
end. Like a person, it sees a little way ahead: it walks straight to a goal that is in sight, and
does not walk up to the end of a blind alley.
"""

import cython
import numpy as np

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.containers.stack import Stack
from mazeapp.engine.errors import MazeError
from mazeapp.engine.graph.distances import distances
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.states import unrolled
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

SIGHT = 4  # in tiles, which is two cells between thin walls
MOST_MEASURED_TILES = 4_100_000  # 2001×2001 and a little
MOST_PAIRS, FEWEST_PAIRS = 64, 4
CELLS_WALKED = 1 << 20  # about, by the first twins of all the pairs
UNSEEN, ARRIVED, LEFT_ONCE = 0, 1, 2  # what a walker has done in a cell


def effort(dungeon: Dungeon, progress: Progress, most_pairs: int = MOST_PAIRS) -> float | None:
    """None if there is no route, or too much to walk. It is exact where there are no loops.

    Walkers set out as twins, of whom one tries each cell's ways in the opposite order to the
    other. A wrong branch is then explored by just one of them, which is its chance of a half.
    """
    if dungeon.start is None or dungeon.tile_count > MOST_MEASURED_TILES:
        return None
    graph = Graph(dungeon, progress)
    if dungeon.locked_doors:  # a cell is then new again with each new key
        try:
            graph = unrolled(graph, progress, MOST_MEASURED_TILES)
        except MazeError:
            return None
    walker = Walker(graph, SIGHT // dungeon.grid.pitch, progress)
    pairs = max(FEWEST_PAIRS, min(most_pairs, CELLS_WALKED // graph.size))
    entered = 0.0
    for pair in range(pairs):
        entered += walker.walk(pair, False)
        route = walker.trail.contents()
        if not len(route):
            return None
        entered += walker.walk(pair, True)
        if not (pair or walker.met_loop) and np.array_equal(route, walker.trail.contents()):
            return entered / 2
    return entered / (2 * pairs)


class Walker:
    def __init__(self, graph: Graph, sight: int, progress: Progress) -> None:
        self.graph, self.progress = graph, progress
        self.trail = Stack(graph.size)
        self.random = Random(0)
        self.met_loop = False
        to_goal = distances(graph.reversed(progress), graph.goals, progress)
        self.to_goal = np.where(to_goal <= sight, to_goal, np.int32(NONE)).data  # if in sight
        self.entered = np.zeros(graph.size, np.uint8).data
        self.from_end = np.zeros(graph.size, np.uint8).data  # 1 at a dead end; 0 if far from any
        for distance in range(1, sight + 1):
            self.see_dead_ends(distance)

    def see_dead_ends(self, distance: int) -> int:
        graph = self.graph
        with cython.nogil:
            for cell in range(graph.size):
                self.progress.tick(0)
                if self.from_end[cell] or graph.is_linked(cell):
                    continue
                ways_on = 0
                for way in range(graph.ways(cell)):
                    onward = graph.neighbour(cell, way)
                    if onward != NONE and not 0 < self.from_end[onward] < distance:
                        ways_on += 1
                if ways_on == 1 and cell != graph.start and not graph.is_goal(cell):
                    self.from_end[cell] = distance
        return 0

    def walk(self, pair: int, contrary: bool) -> int:
        """Return how many cells it entered. `trail` is left with its way to a goal, if any."""
        np.asarray(self.entered).fill(UNSEEN)
        self.trail.make_empty()
        self.entered[self.trail.push(self.graph.start)] = ARRIVED
        count = 0
        with cython.nogil:
            while not self.trail.is_empty() and self.to_goal[self.trail.peek()] == NONE:
                self.progress.tick(0)
                onward = self.choose(pair, contrary)
                if onward == NONE:
                    self.trail.pop()
                else:
                    self.entered[self.trail.push(onward)] = ARRIVED
                    count += 1
        return count if self.trail.is_empty() else count + self.to_goal[self.trail.peek()]

    def choose(self, pair: int, contrary: bool) -> int:
        """Each way has a lot. Take the untried one whose lot is the highest, or the lowest."""
        cell = self.trail.pop()
        behind = NONE if self.trail.is_empty() else self.trail.peek()
        self.trail.push(cell)
        chosen, best = NONE, 0
        for way in range(self.graph.ways(cell)):
            onward = self.graph.neighbour(cell, way)
            if onward in (NONE, behind) or self.from_end[onward]:
                continue
            if self.entered[onward] == UNSEEN:
                lot = self.lot(pair, cell, onward)
                if chosen == NONE or (lot < best if contrary else lot > best):
                    chosen, best = onward, lot
            elif self.entered[cell] == ARRIVED:  # later, the tracks may be its own from here
                self.met_loop = True
        self.entered[cell] = LEFT_ONCE
        return chosen

    def lot(self, pair: int, cell: int, onward: int) -> int:
        self.random.state = (pair * self.graph.size + cell) * self.graph.size + onward
        return self.random.bits()
