"""The tools that place the start, the goals, links, doors, keys and notes."""

from mazeapp.controller.tools.base import Sketch, Tool
from mazeapp.controller.tools.spot import Spot
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.grids.tiles import Tiles
from mazeapp.engine.model.landmarks import Link, Position


class Start(Tool):
    def release(self, spot: Spot) -> None:
        if spot.cell:
            stroke = Stroke(self.document.dungeon)
            stroke.move_end(stroke.dungeon.start, spot.cell, is_start=True)
            self.document.finish_stroke("Place Start", stroke)


class Goal(Tool):
    """Moves the goal. With Shift, or where there are several already, it adds one."""

    adding = False

    def press(self, spot: Spot, shift: bool) -> None:
        self.adding = shift

    def release(self, spot: Spot) -> None:
        if spot.cell:
            stroke, goals = Stroke(self.document.dungeon), self.document.dungeon.goals
            old = goals[0] if len(goals) == 1 and not self.adding else None
            stroke.move_end(old, spot.cell, is_start=False)
            self.document.finish_stroke("Place Goal", stroke)


class Stairs(Tool):
    """Two clicks, with any change of level between them."""

    one_way = False
    first: Position | None = None
    tiles: Tiles | None = None  # identifies the first end's level, even if that is moved

    def release(self, spot: Spot) -> None:
        dungeon, first = self.document.dungeon, self._first()
        if spot.cell is None:
            return
        if first is None:
            self.first, self.tiles = spot.cell, dungeon.levels[spot.level].tiles
            text = (
                f"From {dungeon.name_of(spot.cell)}: click the far end, on any level. Esc cancels."
            )
            self.context.notices.say(text)
        elif first == spot.cell:
            self.escape()
        else:
            self.first = None
            stroke = Stroke(dungeon)
            stroke.add_link(Link(first, spot.cell, self.one_way), self.furnisher.next.secret_link)
            self.document.finish_stroke("Add Link", stroke)

    def escape(self) -> None:
        if self.first:
            self.first = None
            self.context.notices.clear()

    def sketch(self, spot: Spot | None) -> Sketch:
        return Sketch(ringed=list(filter(None, [self._first(), spot.cell if spot else None])))

    def _first(self) -> Position | None:
        """Where the waiting end is now; adding a level to link to must not lose it.

        It is gone if its cell has been cut away meanwhile, as by Redo.
        """
        if self.first is None:
            return None
        dungeon = self.document.dungeon
        for index, level in enumerate(dungeon.levels):
            if level.tiles is self.tiles and dungeon.grid_of(index).contains(*self.first[1:]):
                return self.first._replace(level=index)
        return None


class Pit(Stairs):
    one_way = True


class DoorTool(Tool):
    def release(self, spot: Spot) -> None:
        if spot.cell:
            self.furnisher.toggle_door(spot.cell)


class KeyTool(Tool):
    def release(self, spot: Spot) -> None:
        if spot.cell:
            self.furnisher.toggle_key(spot.cell)


class NoteTool(Tool):
    def release(self, spot: Spot) -> None:
        if spot.cell:
            self.furnisher.write_note(spot.cell)
