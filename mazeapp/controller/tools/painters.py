"""The tools that paint all at once: lines, rectangles and flood fill."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from mazeapp.controller.tools.base import Sketch, Tool, Workspace, tile_sketch
from mazeapp.controller.tools.spot import Spot
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing import shapes
from mazeapp.engine.editing.polygon_walls import cells_crossed, cells_within
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

Shape = Callable[[Point, Point, int, int], Iterator[Patch]]
QUICK = 500_000  # tiles that can be painted, or flooded, within a frame


class Painter(Tool):
    def paint_on_thread(
        self, text: str, level: int, patches: Callable[[Progress], Sequence[Patch]]
    ) -> None:
        def work(dungeon: Dungeon, progress: Progress) -> Dungeon:
            stroke = Stroke(dungeon.copy())
            stroke.paint(level, patches(progress))
            return stroke.dungeon

        self.context.rework(text, work)


class DraggedShape(Painter):
    """Dragged from corner to corner. It draws wall, or floor with Shift."""

    two_presses = True
    first: Spot | None = None
    erasing = False

    def __init__(self, text: str, shape: Shape, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.text, self.shape = text, shape

    def press(self, spot: Spot, shift: bool) -> None:
        self.first, self.erasing = spot, shift

    def release(self, spot: Spot) -> None:
        patches = self.patches(self.first, spot) if self.first else []
        self.first = None
        if sum(patch.area.rows * patch.area.cols for patch in patches) > QUICK:
            self.paint_on_thread(self.text, spot.level, lambda _: patches)
        else:
            stroke = Stroke(self.document.dungeon)
            stroke.paint(spot.level, patches)
            self.document.finish_stroke(self.text, stroke)

    def settle(self) -> None:
        self.first = None

    def sketch(self, spot: Spot | None) -> Sketch:
        if spot is None:
            return Sketch()
        return Sketch(self.patches(self.first, spot)) if self.first else self.aim(spot)

    def aim(self, spot: Spot) -> Sketch:
        return tile_sketch(spot, spot.corner)

    def patches(self, first: Spot, last: Spot) -> list[Patch]:
        value = FLOOR if self.erasing else WALL
        return list(self.shape(first.corner, last.corner, value, last.grid.pitch))


class TerrainShape(DraggedShape):
    """From cell to cell. With Shift it makes them plain."""

    @property
    def cost(self) -> int:
        return PLAIN if self.erasing else self.ink.cost

    def aim(self, spot: Spot) -> Sketch:
        return Tool.sketch(self, spot)

    def patches(self, first: Spot, last: Spot) -> list[Patch]:
        if self.shape is shapes.line:  # which is not straight in rows and columns on every grid
            return last.centred.terrain_from(first.centred, self.cost)
        if last.grid.rings:  # where rows and columns make no rectangle
            return self._as_dragged(first, last)
        return shapes.as_terrain(self.shape(first.nearest_cell, last.nearest_cell, self.cost, 1))

    def _as_dragged(self, first: Spot, last: Spot) -> list[Patch]:
        corners = [first, replace(first, x=last.x), last, replace(first, y=last.y), first]
        edges = pairwise(corner.place for corner in corners)
        cells = [cell for edge in edges for cell in cells_crossed(last.grid, *edge)]
        if self.shape is shapes.filled:
            cells += cells_within(last.grid, first.place, last.place)
        return shapes.as_terrain(shapes.covering(cells, self.cost))


class TerrainRoom(DraggedShape):
    """A room whose floor has the chosen cost."""

    def patches(self, first: Spot, last: Spot) -> list[Patch]:
        inside = Area.spanning(first.corner, last.corner).grown(-1)
        if inside.is_empty:
            return super().patches(first, last)
        corners = (inside.top, inside.left), (inside.bottom - 1, inside.right - 1)
        near, far = map(last.grid.cell_of, corners)
        floor = shapes.as_terrain(shapes.filled(near, far, self.ink.cost))
        return super().patches(first, last) + floor


class Flood(Painter):
    def release(self, spot: Spot) -> None:
        if spot.value_of(spot.tile) is not None:
            tiles = spot.dungeon.levels[spot.level].tiles
            self.paint_on_thread(
                "Flood Fill",
                spot.level,
                lambda progress: [shapes.flood(tiles, spot.tile, progress)],
            )

    def sketch(self, spot: Spot | None) -> Sketch:
        if spot is None or spot.value_of(spot.tile) is None:
            return Sketch()
        tiles = spot.dungeon.levels[spot.level].tiles
        if tiles.size > QUICK // 10:
            return tile_sketch(spot, spot.tile)
        return Sketch([shapes.flood(tiles, spot.tile, Progress())])


class TerrainFlood(Painter):
    """Recolours the floor of one cost that is joined to a cell. With Shift it makes it plain."""

    erasing = False

    def press(self, spot: Spot, shift: bool) -> None:
        self.erasing = shift

    def release(self, spot: Spot) -> None:
        dungeon, cell, cost = spot.dungeon, spot.cell, PLAIN if self.erasing else self.ink.cost
        if cell and dungeon.is_open(cell):
            self.paint_on_thread(
                "Flood Fill",
                spot.level,
                lambda progress: [shapes.flood_terrain(dungeon, cell, cost, progress)],
            )
