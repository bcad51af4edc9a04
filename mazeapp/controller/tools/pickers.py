"""The tools that choose cells rather than paint them."""

from mazeapp.controller.tools.base import Sketch, Tool
from mazeapp.controller.tools.spot import Spot
from mazeapp.drawing.layers import Picture, overview
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.selection import Turn, lift
from mazeapp.engine.model.dungeon import Dungeon


class Select(Tool):
    """Drags out a rectangle, drags that to move it, or places what was pasted."""

    two_presses = True
    anchor: Point | None = None
    held: Picture | None = None  # what follows the pointer
    pasted = False

    def hold(self, clip: Dungeon, pasted: bool) -> None:
        self.held, self.pasted = Picture(clip, 0, overview(clip.levels[0].tiles)), pasted
        self.two_presses = not pasted

    def press(self, spot: Spot, shift: bool) -> None:
        if self.pasted:
            return
        self.anchor, area = spot.nearest_cell, self.selection.area
        if area and spot.cell and area.holds(*self.anchor):
            self.hold(self.selection.cropped(), pasted=False)
        else:
            self.selection.deselect()

    def drag(self, spot: Spot) -> None:
        if (
            self.anchor
            and not self.held
            and (self.selection.area or spot.nearest_cell != self.anchor)
        ):
            self.selection.select(Area.spanning(self.anchor, spot.nearest_cell))

    def release(self, spot: Spot) -> None:
        held, pasted, area, target = self.held, self.pasted, self.selection.area, self._target(spot)
        self.escape()
        if held and target and pasted:
            self.selection.place(held.dungeon, target[:2])
        elif area and target and target != area:
            self.selection.move((target.top - area.top, target.left - area.left))

    def turn_held(self, turn: Turn) -> bool:
        """Turn the piece that is waiting to be pasted. False if there is none."""
        if not (self.held and self.pasted):
            return False
        clip = self.held.dungeon
        self.hold(lift(clip, 0, Area(0, 0, *clip.shape(0))).moved(turn=turn).placed(), pasted=True)
        return True

    def settle(self) -> None:
        if not self.pasted:
            self.escape()

    def escape(self) -> None:
        if self.pasted:
            self.context.notices.clear()
        self.anchor, self.held, self.pasted, self.two_presses = None, None, False, True

    def sketch(self, spot: Spot | None) -> Sketch:
        if self.held and spot and (target := self._target(spot)):
            return Sketch(ghost=(self.held, target[:2]))
        return super().sketch(spot)

    def _target(self, spot: Spot) -> Area | None:
        """Where what is held would land."""
        if not self.held:
            return None
        (row, col), clip = spot.nearest_cell, self.held.dungeon
        target = Area(row - clip.rows // 2, col - clip.cols // 2, clip.rows, clip.cols)
        if self.anchor and self.selection.area:
            target = self.selection.area.moved(row - self.anchor[0], col - self.anchor[1])
        return target.nudged_into(spot.dungeon.shape(spot.level))


class Inspect(Tool):
    """Takes the replay to the step that reached a cell."""

    def press(self, spot: Spot, shift: bool, run: int = 0) -> None:
        if spot.cell is None or not spot.dungeon.is_open(spot.cell):
            return
        if not self.playback.runs:
            self.context.notices.say(
                "Solve first, and then a cell leads to the step that reached it."
            )
        elif not self.playback.go_to_cell(spot.cell, run):
            self.context.notices.say(f"No step reached {spot.dungeon.name_of(spot.cell)}.")
