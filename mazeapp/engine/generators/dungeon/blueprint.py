"""Joins the rooms of each level into a tree, which runs on down the stairs to the next."""

from collections import defaultdict
from dataclasses import dataclass, field

from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.dungeon.amounts import Scale
from mazeapp.engine.generators.dungeon.chance import one_of
from mazeapp.engine.generators.dungeon.crossings import Step, crossings, hubs_first
from mazeapp.engine.generators.dungeon.rooms import Room, lay_out_rooms
from mazeapp.engine.generators.dungeon.territories import claim_rock
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.progress import Progress

ROOM_DEPTH = 4  # a room counts as so many cells of corridor


@dataclass(eq=False, slots=True)
class Place:
    """A node of the tree: a room, or one cell of corridor."""

    room: Room | None
    cell: int  # at which it is entered
    came_from: int  # the cell of its parent next to that, or NONE if it is entered by stairs
    parent: "Place | None" = field(repr=False)
    depth: int
    children: int = 0


class Blueprint:
    """Cells are a digger's, numbered in reading order."""

    def __init__(
        self,
        shape: tuple[int, int],
        count: int,
        scale: Scale,
        bushy: bool,  # with many dead ends, rather than short corridors
        above: "Blueprint | None",
        random: Random,
        progress: Progress,
    ) -> None:
        self.width = shape[1]
        self.way_in = above.way_out if above else random.below(self.width)
        way_in = divmod(self.way_in, self.width)
        self.rooms, owners = lay_out_rooms(shape, count, scale, way_in, random)
        homeward, costs = claim_rock(owners, random, progress)
        self.owners, self.homeward = owners.ravel().data, homeward.data
        self.spare: list[Step] = []  # crossings that the tree leaves out
        self._places: dict[int, Place] = {}
        found = crossings(owners, costs, random)
        ways = self._span(hubs_first(found, self.owners) if bushy else found, progress)
        self._walk(ways, above.last if above else None, progress)
        self.last: Place = max(self.room_places, key=lambda place: place.depth)
        self.way_out: int = self.far_cell(self.last, random)

    @property
    def places(self) -> list[Place]:
        """In depth-first order, so each comes after its parent."""
        return list(self._places.values())

    @property
    def room_places(self) -> list[Place]:
        return [place for place in self._places.values() if place.room]

    def in_room(self, cell: int) -> bool:
        return self.homeward[cell] == NONE and self.owners[cell] >= 0

    def cells_of(self, room: Room) -> list[int]:
        rows, cols = room.area.indices()
        return list(filter(self.in_room, (rows * self.width + cols).ravel().tolist()))

    def way_home(self, cell: int) -> tuple[list[int], Place]:
        """The cells from this one towards its room, up to the first that is planned; and that."""
        cells = [cell]
        while cell not in self._places and (cell := self.homeward[cell]) != NONE:
            cells.append(cell)
        return cells, self._places[self._node(cells[-1])]

    def far_cell(self, place: Place, random: Random) -> int:
        """One of a room's cells, among those farthest from where it is entered."""
        assert place.room
        row, col = divmod(place.cell, self.width)
        away = {
            cell: abs(cell // self.width - row) + abs(cell % self.width - col)
            for cell in self.cells_of(place.room)
        }
        far = max(1, max(away.values()) - 1)
        return one_of([cell for cell in away if away[cell] >= far], random)

    def _node(self, cell: int) -> int:
        """A corridor goes by its cell, and all the cells of a room by one negative number."""
        return ~self.owners[cell] if self.in_room(cell) else cell

    def _span(self, best_first: list[Step], progress: Progress) -> dict[int, list[Step]]:
        """Kruskal's algorithm on the territories. For each node, the steps that leave it."""
        ways = defaultdict[int, list[Step]](list)
        joined, led_home = DisjointSets(len(self.rooms)), set[int]()
        for crossing in best_first:
            progress.advance(0)
            if not joined.join(*(self.owners[cell] for cell in crossing)):
                self.spare.append(crossing)
                continue
            steps = [crossing]
            for cell in crossing:
                while not self.in_room(cell) and cell not in led_home:
                    led_home.add(cell)
                    steps.append((cell, self.homeward[cell]))
                    cell = self.homeward[cell]
            for one, other in steps:
                ways[self._node(one)].append((one, other))
                ways[self._node(other)].append((other, one))
        return ways

    def _walk(self, ways: dict[int, list[Step]], above: Place | None, progress: Progress) -> None:
        waiting = [(NONE, self.way_in, above)]
        while waiting:
            progress.advance(0)
            came_from, cell, parent = waiting.pop()
            node = self._node(cell)
            room = self.rooms[~node] if node < 0 else None
            depth = (parent.depth if parent else 0) + (ROOM_DEPTH if room else 1)
            self._places[node] = place = Place(room, cell, came_from, parent, depth)
            if parent:
                parent.children += 1
            waiting += [(near, far, place) for near, far in ways[node] if far != came_from]
