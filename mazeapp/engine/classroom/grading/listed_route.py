"""A route that is given as a list of cells."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import Self

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.classroom.grading.grade import Grade
from mazeapp.engine.graph.graph import link_arcs
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.tiles import FLOOR, Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

NUMBER = r"(-?\d{1,9})(?!\d)"
ROW, COL = r"\b(?:r|row|x)\W{0,4}?", r"\W{0,4}?(?:c|col|column|y)\W{0,4}?"
FORMS = (  # each has a group for the level, the row and the column
    rf"(?:\bL{NUMBER}|\b)R{NUMBER}C{NUMBER}",
    rf"[(\[{{<] *(?:{NUMBER}[,;] *)?{NUMBER}(?: *[,;] *| +){NUMBER} *[)\]}}>]",
    rf"(){ROW}{NUMBER}{COL}{NUMBER}",
    rf"()\[{NUMBER}\] ?\[{NUMBER}\]",
    rf"(?<![\w,.])(?:(\d{{1,9}}),)?(\d{{1,9}}), ?{NUMBER}(?!,\d)",
    rf"(?<![\w,.])(){NUMBER} {NUMBER}(?= *->|[,;] \d+ \d)",
    rf"(?:^|(?<=[:>,;])) *(?:{NUMBER}[ \t]+)??{NUMBER}[ \t]+{NUMBER} *$",
)
CELL = re.compile("|".join(FORMS), re.IGNORECASE)
DIGIT = re.compile("[0-9]")
WORD = re.compile(r"[^\W\d_]+")
# These may stand between two cells of a list. Any other word parts them, as in "from A to B".
JOINING = {
    *("up", "down", "left", "right", "north", "south", "east", "west", *"udlrnsewg"),
    *("then", "step", "move", "go", "point", "cell", "position", "pos", "java", "awt"),
}
LINES_A_TICK = 1000

Cells = NDArray[np.int32]  # a row of level, row, column and line for each


@dataclass
class CellList:
    label: tuple[str, ...]  # the words before it, which each of its lines may repeat
    numbers: "array[int]" = field(default_factory=lambda: array("i"))

    @property
    def cells(self) -> Cells:
        return np.frombuffer(self.numbers, np.int32).reshape(-1, 4)


def cell_lists(texts: list[str], progress: Progress) -> Iterator[Cells]:
    """Each list, and then the same with the cells that may be its first or its last.

    Those are on a neighbouring line under another label: "Route: A", or "B (goal)".
    """
    lists: list[CellList] = []
    for number, text in enumerate(texts, 1):
        if number % LINES_A_TICK == 0:
            progress.advance(0)
        position = 0
        for found in CELL.finditer(text) if DIGIT.search(text) else ():  # the second is quicker
            between = text[position : found.start()]
            label = tuple(w for w in WORD.findall(between.lower()) if w not in JOINING)
            if position:
                # "To" joins two cells, except in a heading: "from A to B".
                label = () if label == ("to",) and "from" not in lists[-1].label else label
                goes_on = not label and not between.startswith(":")
            else:
                goes_on = bool(lists) and lists[-1].label == label
                goes_on = goes_on and number - lists[-1].numbers[-1] <= 2
            if not goes_on:
                lists.append(CellList(label))
            last = found.lastindex or 0
            level, row, col = found.group(last - 2, last - 1, last)
            lists[-1].numbers.extend((int(level or 0), int(row), int(col), number))
            position = found.end()
    parts = [found.cells for found in lists]
    moves = [index for index, found in enumerate(lists[:-1]) if "from" in found.label]
    if len(moves) > 1:  # "from A to B", "from B to C", and so on
        yield np.concatenate([parts[index] for index in (*moves, moves[-1] + 1)])
    for index, cells in enumerate(parts):
        yield cells
        before = [part for part in parts[max(0, index - 1) : index] if _follows(part, cells)]
        after = [part for part in parts[index + 1 : index + 2] if _follows(cells, part)]
        # Two lines of one cell each are no list: "Start: A", and then "Goal: B".
        for more in (
            ([*before, cells], [*before, cells, *after]) if before and len(cells) > 1 else ()
        ):
            yield np.concatenate(more)


def _follows(one: Cells, other: Cells) -> bool:
    return bool(other[0, 3] == one[-1, 3] + 1)


@dataclass(frozen=True)
class ListedRoute:
    dungeon: Dungeon
    listed: Cells

    @classmethod
    def among(cls, lists: list[Cells], dungeon: Dungeon) -> list[Self]:
        """Those that set out from the start, or, as a stack is emptied, come back to it."""
        size = [0, dungeon.rows, dungeon.cols]  # which is often printed first, and is no cell
        lists = [c[1:] if len(c) > 1 and c[0, :3].tolist() == size else c for c in lists]
        start = list(dungeon.start or ())
        forward = [cells for cells in lists if cells[0, :3].tolist() == start]
        backward = [cells[::-1] for cells in lists if cells[-1, :3].tolist() == start]
        least = 1 if dungeon.start in dungeon.goals else 2
        # One that only arrives is taken too, so that its missing start can be named.
        goals = {*dungeon.goals} if not forward and not backward else set()
        forward += [cells for cells in lists if tuple(cells[-1, :3].tolist()) in goals]
        return [cls(dungeon, cells) for cells in backward + forward if len(cells) >= least]

    def cells(self) -> list[Mask]:
        layout = Layout.of(self.dungeon)
        marked = np.zeros(layout.size, bool)
        marked[self._route(layout).vertices] = True
        return layout.split(marked)

    def grade(self) -> Grade:
        dungeon, layout = self.dungeon, Layout.of(self.dungeon)
        route = self._route(layout)
        vertices, faults = route.vertices, []
        if len(route) < len(self.listed):
            faults.append((len(route), "Off the map at {}: there is no such cell."))
        if Position(*self.listed[0, :3].tolist()) != dungeon.start:
            faults.append((0, "Gap before {}: the list does not begin at the start."))
        floor = np.concatenate([dungeon.cells(n).ravel() for n in range(len(dungeon.levels))])
        arcs = link_arcs(dungeon, layout).astype(np.int64) @ [layout.size, 1]
        linked = np.isin(vertices[:-1].astype(np.int64) * layout.size + vertices[1:], arcs)
        is_goal = np.isin(vertices, layout.vertices(dungeon.goals))
        repeated = np.ones(len(route), bool)
        repeated[np.unique(vertices, return_index=True)[1]] = False
        checks = {
            "Wall at {}: the route goes through it.": floor[vertices] != FLOOR,
            "Gap before {}: no move leads there from the cell before it.": np.append(
                False, (route.sides_crossed(dungeon) == NONE) & ~linked
            ),
            "Repeat at {}: the route has been there before.": repeated,
            "Stray cell at {}: the route has already reached a goal.": np.append(
                False, is_goal[:-1]
            ),
        }
        faults += [(int(at.argmax()), message) for message, at in checks.items() if at.any()]
        if not faults and is_goal[-1]:
            return Grade(True, moves=len(route) - 1)
        short = len(route) - 1, "Gap after {}: the list stops short of the goal."
        index, message = min(faults, key=lambda fault: fault[0], default=short)
        *at, line = self.listed[index].tolist()
        cell = Position(*at)
        if not dungeon.contains(cell):
            return Grade(False, message.format(f"({cell.row}, {cell.col})"), line=line)
        return Grade(False, message.format(dungeon.name_of(cell)), cell, line=line)

    def _route(self, layout: Layout) -> Route:
        """As far as it stays on the map."""
        levels, rows, cols = self.listed[:, :3].T
        heights, widths = np.array(layout.shapes).take(levels, axis=0, mode="clip").T
        inside = (self.listed[:, :3] >= 0).all(axis=1) & (levels < len(layout.shapes))
        inside = np.logical_and.accumulate(inside & (rows < heights) & (cols < widths))
        vertices = np.take(layout.offsets, levels, mode="clip") + rows * widths + cols
        return Route(layout, vertices[inside].astype(np.int32))


def other_reading(lists: list[Cells], dungeon: Dungeon) -> Grade | None:
    """A list that would be a route if its numbers meant something else is left to the teacher."""
    for swapped, base in [*product((False, True), (0, 1))][1:]:
        order, shift = (
            [0, 2, 1, 3] if swapped else [0, 1, 2, 3],
            np.array([0, base, base, 0], np.int32),
        )
        for route in ListedRoute.among([cells[:, order] - shift for cells in lists], dungeon):
            if route.grade().correct:
                ways = ["as column, row"] * swapped + ["as counted from 1"] * base
                problem = (
                    f"The cells are a route only if read {' and '.join(ways)}. Check it by eye."
                )
                return Grade(None, problem, line=int(route.listed[:, 3].min()))
    return None
