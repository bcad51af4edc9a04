"""The tools that paint all at once: lines, rectangles and flood fill."""

from collections.abc import Callable, Iterator, Sequence

from mazeapp.controller.tools.base import Sketch, Tool, Workspace, tile_sketch
from mazeapp.controller.tools.spot import Spot
from mazeapp.engine.arrays.area import Point
from mazeapp.engine.editing import shapes
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.grids.tiles import FLOOR, WALL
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


class Figure(Painter):
    """Dragged from corner to corner. It draws wall, or floor with Shift."""

    two_presses = True
    first: Point | None = None
    value = WALL

    def __init__(self, text: str, shape: Shape, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.text, self.shape = text, shape

    def press(self, spot: Spot, shift: bool) -> None:
        self.first, self.value = spot.corner, FLOOR if shift else WALL

    def release(self, spot: Spot) -> None:
        patches = self._patches(spot)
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
        return Sketch(self._patches(spot)) if self.first else tile_sketch(spot, spot.corner)

    def _patches(self, spot: Spot) -> list[Patch]:
        step = spot.grid.pitch
        return list(self.shape(self.first, spot.corner, self.value, step)) if self.first else []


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
