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
class Node:
    """Of the tree: a room, or one cell of corridor."""

    room: Room | None
    cell: int  # at which it is entered
    came_from: int  # the cell of its parent next to that, or NONE if it is entered by stairs
    parent: "Node | None" = field(repr=False)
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
        self._nodes: dict[int, Node] = {}
        found = crossings(owners, costs, random)
        ways = self._span(hubs_first(found, self.owners) if bushy else found, progress)
        self._walk(ways, above.last if above else None, progress)
        self.last: Node = max(self.room_nodes, key=lambda node: node.depth)
        self.way_out: int = self.far_cell(self.last, random)

    @property
    def nodes(self) -> list[Node]:
        """In depth-first order, so each comes after its parent."""
        return list(self._nodes.values())

    @property
    def room_nodes(self) -> list[Node]:
        return [node for node in self._nodes.values() if node.room]

    def in_room(self, cell: int) -> bool:
        return self.homeward[cell] == NONE and self.owners[cell] >= 0

    def cells_of(self, room: Room) -> list[int]:
        rows, cols = room.area.indices()
        return list(filter(self.in_room, (rows * self.width + cols).ravel().tolist()))

    def way_home(self, cell: int) -> tuple[list[int], Node]:
        """The cells from this one towards its room, up to the first that is planned; and that."""
        cells = [cell]
        while cell not in self._nodes and (cell := self.homeward[cell]) != NONE:
            cells.append(cell)
        return cells, self._nodes[self._key_of(cells[-1])]

    def far_cell(self, node: Node, random: Random) -> int:
        """One of a room's cells, among those farthest from where it is entered."""
        assert node.room
        row, col = divmod(node.cell, self.width)
        away = {
            cell: abs(cell // self.width - row) + abs(cell % self.width - col)
            for cell in self.cells_of(node.room)
        }
        far = max(1, max(away.values()) - 1)
        return one_of([cell for cell in away if away[cell] >= far], random)

    def _key_of(self, cell: int) -> int:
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
                ways[self._key_of(one)].append((one, other))
                ways[self._key_of(other)].append((other, one))
        return ways

    def _walk(self, ways: dict[int, list[Step]], above: Node | None, progress: Progress) -> None:
        waiting = [(NONE, self.way_in, above)]
        while waiting:
            progress.advance(0)
            came_from, cell, parent = waiting.pop()
            key = self._key_of(cell)
            room = self.rooms[~key] if key < 0 else None
            depth = (parent.depth if parent else 0) + (ROOM_DEPTH if room else 1)
            self._nodes[key] = node = Node(room, cell, came_from, parent, depth)
            if parent:
                parent.children += 1
            waiting += [(near, far, node) for near, far in ways[key] if far != came_from]
