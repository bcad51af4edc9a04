"""A cell's ways out by name, in the graph's order, and what blocks those that lead nowhere."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.graph.moves import DIAGONAL, corners_in
from mazeapp.engine.grids.directions import NONE, parse_order
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.choices import Choices

LACKED = "no such side"


class Way(NamedTuple):
    name: str
    neighbour: int = NONE
    obstacle: str = ""  # such as edge, wall or locked, where there is no neighbour
    length: float = 1


class Ways:
    """It reads the tiles round one cell, so that a replay need not keep a whole Graph."""

    def __init__(self, dungeon: Dungeon, choices: Choices) -> None:
        self._dungeon, self._layout = dungeon, Layout.of(dungeon)
        self._order = parse_order(choices.order)
        self._corners = corners_in(self._order) if choices.diagonal else []
        self._doors = {self._layout.vertex(door.at) for door in dungeon.doors}
        self._links: dict[tuple[Position, bool], list[Way]] = defaultdict(list)
        for number, (source, target, one_way) in enumerate(dungeon.links, 1):
            name = f"link {number}"
            for near, far in [(source, target)] + [(target, source)] * (not one_way):
                self._links[near, False].append(Way(name, self._layout.vertex(far)))
                self._links[far, True].append(Way(name, self._layout.vertex(near)))

    def out_of(self, vertex: int, backward: bool = False) -> list[Way]:
        """`backward` turns the one-way links round, for a search from the goal."""
        return [way for way in self._numbered(vertex, backward) if way.obstacle != LACKED]

    def sides_of(self, vertex: int) -> list[Way]:
        """Clockwise from the left."""
        return [way for way in self._sides(vertex) if way.obstacle != LACKED]

    def names(self) -> list[str]:
        """Of the ways on foot, in order. It asks the second row: a circle's first is unusual."""
        ways = self._numbered(min(self._dungeon.cols, self._layout.offsets[1] - 1), False)
        on_foot = ways[: len(self._dungeon.grid.directions) + len(self._corners)]
        return list(dict.fromkeys(way.name for way in on_foot))

    def _numbered(self, vertex: int, backward: bool) -> list[Way]:
        """As the graph numbers them, with one even for a side that the cell lacks."""
        cell, sides = self._layout.position(vertex), self._sides(vertex)
        ranks = [self._order.index(direction) for direction in self._dungeon.grid.directions]
        ways = [sides[side] for side in sorted(range(len(sides)), key=ranks.__getitem__)]
        ways += [self._diagonal(cell, sides, *corner) for corner in self._corners]
        return ways + self._links.get((cell, backward), [])

    def _sides(self, vertex: int) -> list[Way]:
        level, row, col = self._layout.position(vertex)
        grid, tiles = self._dungeon.grid_of(level), self._dungeon.levels[level].tiles
        ways = []
        for side in range(grid.sides):
            far = Position(level, *map(int, grid.beyond(row, col, side)))
            name = grid.side_name(row, col, side)
            if not grid.has_side(row, col, side):
                ways.append(Way(name, obstacle=LACKED))
            elif not grid.contains(far.row, far.col):
                ways.append(Way(name, obstacle="edge"))
            elif not self._dungeon.is_open(far) or tiles[grid.wall(row, col, side)] != FLOOR:
                ways.append(Way(name, obstacle="wall"))
            else:
                ways.append(Way(name, self._layout.vertex(far)))
        return ways

    def cost_of(self, way: Way) -> float:
        return way.length * self._dungeon.cost_of(self._layout.position(way.neighbour))

    def _diagonal(self, cell: Position, sides: list[Way], first: int, second: int) -> Way:
        level, row, col = cell
        grid = self._dungeon.grid_of(level)
        across, upright = (sides[side] for side in sorted((first, second), key=lambda s: s & 1))
        name, obstacles = f"{upright.name}-{across.name}", {across.obstacle, upright.obstacle}
        far = Position(level, *map(int, grid.beyond(*grid.beyond(row, col, first), second)))
        if "edge" in obstacles:
            return Way(name, obstacle="edge")
        if not self._dungeon.is_open(far):
            return Way(name, obstacle="wall")
        if "wall" in obstacles:
            return Way(name, obstacle="corner")
        if self._doors & {across.neighbour, upright.neighbour}:
            return Way(name, obstacle="doorpost")
        return Way(name, self._layout.vertex(far), length=DIAGONAL)


class StateWays(Ways):
    """A state's ways are its cell's, but lead to states. For those it needs the graph."""

    def __init__(self, graph: Graph, choices: Choices) -> None:
        super().__init__(graph.dungeon, choices)
        self._graph = graph
        self._of_cells = Ways(graph.dungeon, choices)

    @cached_property
    def _reversed(self) -> Graph:
        return self._graph.reversed(Progress())

    def _numbered(self, vertex: int, backward: bool) -> list[Way]:
        graph = self._reversed if backward else self._graph
        ways = self._of_cells._numbered(self._cell(vertex), backward)
        onward = [graph.neighbour(vertex, way) for way in range(graph.ways(vertex))]
        shut = "no way from there" if backward else "locked"
        on_foot = [
            way._replace(neighbour=state, obstacle=way.obstacle or (shut if state == NONE else ""))
            for way, state in zip(ways[: graph.ways_on_foot], onward, strict=False)
        ]
        # Backward, the move that picked up a key is listed with the links.
        to_cell = {way.neighbour: way for way in ways}
        others = onward[graph.ways_on_foot :]
        return on_foot + [to_cell[self._cell(state)]._replace(neighbour=state) for state in others]

    def _sides(self, vertex: int) -> list[Way]:
        """In the graph's order: the wall follower, which needs them clockwise, refuses locks."""
        return self._numbered(vertex, False)[: self._graph.sides]

    def cost_of(self, way: Way) -> float:
        return self._of_cells.cost_of(way._replace(neighbour=self._cell(way.neighbour)))

    def _cell(self, state: int) -> int:
        return self._layout.vertex(self._graph.layout.position(state))
