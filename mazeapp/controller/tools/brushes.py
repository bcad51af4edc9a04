"""The tools that paint as the pointer moves."""

from mazeapp.controller.tools.base import Preview, Tool, tile_preview
from mazeapp.controller.tools.spot import Spot
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.shapes import Patch, line
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.model.dungeon import FLOOR, WALL, Position

DRAG_FROM = 0.45  # cells: a shaky click on a thin wall is still a click


class Brush(Tool):
    """A fast drag skips tiles, so each move paints the line from the last."""

    stroke: Stroke | None = None
    value = WALL
    last: Point = (0, 0)

    def begin(self, spot: Spot, tile: Point, value: int) -> None:
        self.stroke, self.value = Stroke(self.document.dungeon), value
        self.stroke.paint(spot.level, [Patch(Area(*tile, 1, 1), value)])
        self.document.show_stroke(self.stroke)

    def extend(self, level: int, to: Point, step: int = 1) -> None:
        if self.stroke and to != self.last:
            self.stroke.paint(level, line(self.last, to, self.value, step))
            self.last = to
            self.document.show_stroke(self.stroke)

    def release(self, spot: Spot) -> None:
        self.settle()

    def settle(self) -> None:
        stroke, self.stroke = self.stroke, None
        if stroke:
            self.document.finish_stroke("Draw" if self.value == WALL else "Erase", stroke)


class Pencil(Brush):
    """Turns over what it is pressed on and paints the same from there, or carries a marker."""

    carried: Position | None = None
    pressed: Spot | None = None  # until the pointer has really moved

    def press(self, spot: Spot, shift: bool) -> None:
        self.carried = spot.landmark
        if not self.carried:
            self.last, self.pressed = spot.corner if spot.dungeon.thin else spot.tile, spot
            self.begin(spot, spot.wall_tile, FLOOR if spot.value_of(spot.wall_tile) else WALL)

    def drag(self, spot: Spot) -> None:
        if not spot.dungeon.thin:
            self.extend(spot.level, spot.tile)
        elif (
            not self.pressed
            or abs(spot.y - self.pressed.y) + abs(spot.x - self.pressed.x) > DRAG_FROM
        ):
            self.pressed = None
            self.extend(spot.level, spot.corner, step=2)

    def release(self, spot: Spot) -> None:
        if self.carried and spot.cell:
            stroke = Stroke(self.document.dungeon)
            stroke.move_landmark(self.carried, spot.cell)
            self.document.finish_stroke("Move Marker", stroke)
        self.settle()

    def settle(self) -> None:
        self.carried = None
        super().settle()

    def preview(self, spot: Spot | None) -> Preview:
        if spot is None or self.carried or spot.landmark:
            return super().preview(spot)
        return tile_preview(spot, spot.wall_tile)


class Eraser(Brush):
    """Clears every wall that it touches. Pressed on a marker, it removes that."""

    def press(self, spot: Spot, shift: bool) -> None:
        self.last = spot.tile
        self.begin(spot, spot.tile, FLOOR)
        if self.stroke and spot.landmark:
            self.stroke.remove_landmarks(spot.landmark)
            self.document.show_stroke(self.stroke)

    def drag(self, spot: Spot) -> None:
        self.extend(spot.level, spot.tile)

    def preview(self, spot: Spot | None) -> Preview:
        return tile_preview(spot, spot.tile) if spot else Preview()
