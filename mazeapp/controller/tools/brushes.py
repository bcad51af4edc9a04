"""The tools that paint as the pointer moves."""

from collections.abc import Iterable

from mazeapp.controller.tools.base import Sketch, Tool, tile_sketch
from mazeapp.controller.tools.spot import Spot
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.landmarks import Position


class Brush(Tool):
    """A fast drag skips tiles, so each move paints the line from the last."""

    stroke: Stroke | None = None
    text = ""  # of the undo step
    value = WALL
    last: Spot

    def begin(self, spot: Spot, tile: Point, value: int) -> None:
        self.stroke, self.value = Stroke(self.document.dungeon), value
        self.text = "Draw" if value == WALL else "Erase"
        self.extend(spot, [Patch(Area(*tile, 1, 1), value)])

    def extend(self, to: Spot, patches: Iterable[Patch]) -> None:
        if self.stroke:
            self.stroke.paint(to.level, patches)
            self.last = to
            self.document.show_stroke(self.stroke)

    def release(self, spot: Spot) -> None:
        self.settle()

    def settle(self) -> None:
        stroke, self.stroke = self.stroke, None
        if stroke:
            self.document.finish_stroke(self.text, stroke)


class Pencil(Brush):
    """Turns over what it is pressed on and paints the same from there, or carries a marker.

    On a weave, a click in the middle of a cell builds a bridge or takes it away.
    """

    carried: Position | None = None
    undecided: Spot | None = None  # where it was pressed, if that may yet be such a click
    dragging = False  # whether the pointer has really moved since the press

    def press(self, spot: Spot, shift: bool) -> None:
        self.carried = spot.landmark
        self.undecided = spot if spot.bridge and not self.carried else None
        if not (self.carried or self.undecided):
            self.turn_over(spot)

    def turn_over(self, spot: Spot) -> None:
        self.dragging, self.undecided = False, None
        self.begin(spot, spot.wall_tile, FLOOR if spot.value_of(spot.wall_tile) else WALL)

    def drag(self, spot: Spot) -> None:
        if self.undecided and spot.is_drag_from(self.undecided):
            self.turn_over(self.undecided)
        if self.stroke and (self.dragging or spot.is_drag_from(self.last)):
            self.dragging = True
            self.extend(spot, spot.drawn_from(self.last, self.value))

    def release(self, spot: Spot) -> None:
        if self.carried and spot.cell:
            stroke = Stroke(self.document.dungeon)
            stroke.move_landmark(self.carried, spot.cell)
            self.document.finish_stroke("Move Marker", stroke)
        elif self.undecided and (patch := self.undecided.bridge):
            stroke = Stroke(self.document.dungeon)
            stroke.paint(spot.level, [patch])
            text = "Build Bridge" if patch.value == FLOOR else "Remove Bridge"
            self.document.finish_stroke(text, stroke)
        self.settle()

    def settle(self) -> None:
        self.carried = self.undecided = None
        super().settle()

    def sketch(self, spot: Spot | None) -> Sketch:
        if spot is None or self.carried or spot.landmark:
            return super().sketch(spot)
        return tile_sketch(spot, spot.tile if spot.bridge and not self.stroke else spot.wall_tile)


class TerrainBrush(Brush):
    """Gives every cell that it touches the chosen cost, or with Shift makes it plain."""

    def press(self, spot: Spot, shift: bool) -> None:
        self.stroke, self.value = Stroke(self.document.dungeon), PLAIN if shift else self.ink.cost
        self.text = "Erase Terrain" if self.value == PLAIN else "Paint Terrain"
        self.extend(spot, spot.terrain_from(spot, self.value))

    def drag(self, spot: Spot) -> None:
        if self.stroke:
            self.extend(spot, spot.terrain_from(self.last, self.value))


class TerrainEraser(TerrainBrush):
    def press(self, spot: Spot, shift: bool) -> None:
        super().press(spot, shift=True)


class Eraser(Brush):
    """Clears every wall that it touches. Pressed on a marker, it removes that."""

    def press(self, spot: Spot, shift: bool) -> None:
        self.begin(spot, spot.tile, FLOOR)
        if self.stroke and spot.landmark:
            self.stroke.remove_landmarks(spot.landmark)
            self.document.show_stroke(self.stroke)

    def drag(self, spot: Spot) -> None:
        if self.stroke:
            self.extend(spot, spot.erased_from(self.last))

    def sketch(self, spot: Spot | None) -> Sketch:
        return tile_sketch(spot, spot.tile) if spot else Sketch()
