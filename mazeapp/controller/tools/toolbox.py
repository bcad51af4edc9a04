"""Passes the pointer and the keys to the chosen tool."""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mazeapp.controller.context import Context
from mazeapp.controller.display import Display
from mazeapp.controller.furnishing import Furnisher
from mazeapp.controller.playback import Playback
from mazeapp.controller.pointing import related_cells
from mazeapp.controller.selection import Selection
from mazeapp.controller.tools import pickers
from mazeapp.controller.tools.base import Sketch, Tool, Workspace
from mazeapp.controller.tools.ink import Ink
from mazeapp.controller.tools.spot import Spot
from mazeapp.controller.tools.table import TOOLS
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.selection import Turn
from mazeapp.engine.grids.grid import needs_squares
from mazeapp.engine.grids.outside import outline_refusal
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

PENCIL_ON_A_WEAVE = "Click a wall to open or close it, or the middle of a cell for a bridge."


class LinkPress(NamedTuple):
    cell: Position
    far_end: Position
    undo_step: int


class Toolbox(QObject):
    chosen = Signal()
    moved = Signal()  # the pointer, the keyboard's cursor or the preview

    def __init__(
        self, context: Context, selection: Selection, playback: Playback, display: Display
    ) -> None:
        super().__init__()
        self._context, self._document = context, context.document
        self._selection, self._display, self._playback = selection, display, playback
        self.ink = Ink(context.settings)
        self.furnisher = Furnisher(context)
        workspace = Workspace(context, selection, playback, self.ink, self.furnisher)
        self._tools = {name: row.make(workspace) for name, row in TOOLS.items()}
        self._terrain_tools = self._tools | {
            name: row.on_terrain.make(workspace) for name, row in TOOLS.items() if row.on_terrain
        }
        self.name = "pencil"
        self.cursor: Point | None = None  # a tile, while the keyboard is in use
        self._pointer: tuple[float, float] | None = None
        self._pressed = False
        self._anchor: Point | None = None  # of a selection made with Shift and the arrows
        self._link_pressed: LinkPress | None = None  # the last press, if it was on a link
        selection.picked_up.connect(self._hold)
        self._document.replaced.connect(self._start_afresh)
        self._document.changed.connect(self._drop_unusable_tool)
        context.jobs.busy_changed.connect(self._give_way_to_job)

    @property
    def spot(self) -> Spot | None:
        dungeon, level = self._document.dungeon, self._document.level
        if self.cursor:
            tile = Area(*self.cursor, 1, 1).nudged_into(dungeon.levels[level].tiles.shape)
            return Spot.on_tile(dungeon, level, tile[:2])
        return self._pointer and Spot.at(dungeon, level, *self._pointer)

    @property
    def sketch(self) -> Sketch:
        spot = self.spot
        sketch = self._tool.sketch(spot)
        if spot and spot.cell and not self._pressed and not sketch.ghost:
            return replace(sketch, lit=related_cells(spot.dungeon, spot.cell))
        return sketch

    @property
    def _tool(self) -> Tool:
        return (self._terrain_tools if self.ink.terrain else self._tools)[self.name]

    @property
    def hint(self) -> str:
        if self.name == "pencil" and self._document.dungeon.grid.bridges:
            return PENCIL_ON_A_WEAVE
        return TOOLS[self.name].manner(self.ink.terrain).hint

    @property
    def takes_ink(self) -> bool:
        """Whether the tool in hand can paint terrain."""
        return self.name == "terrain" or TOOLS[self.name].on_terrain is not None

    def refusal(self, name: str) -> str | None:
        """Why that tool cannot be used on this maze, if it cannot."""
        row, grid = TOOLS[name], self._document.dungeon.grid
        if row.outlines:
            return outline_refusal(grid)
        return (
            needs_squares(row.title, grid) if row.manner(self.ink.terrain).needs_squares else None
        )

    def choose(self, name: str) -> None:
        """The pencil takes up walls, and the terrain brush terrain. The others keep the ink."""
        terrain = name == "terrain" or (self.ink.terrain and name != "pencil")
        self._take_up(name, self.ink.cost if terrain else None)

    def choose_ink(self, cost: int | None) -> None:
        """None is walls. A tool that cannot paint with it gives way to the brush that can."""
        row = TOOLS[self.name]
        unusable = (
            row.manner(cost is not None).needs_squares and not self._document.dungeon.grid.squares
        )
        brush = "pencil" if cost is None else "terrain"
        self._take_up(self.name if row.on_terrain and not unusable else brush, cost)

    def _take_up(self, name: str, cost: int | None) -> None:
        self._pressed = False
        self._tool.escape()
        self.name = name
        self.ink.take(cost)
        self._context.notices.clear()
        self.chosen.emit()
        self.moved.emit()

    def point(self, at: tuple[float, float] | None) -> None:
        """The pointer has moved to (y, x), in cells, or has left."""
        self._pointer = at
        if at:
            self.cursor = None
        self._follow()

    def press(self, shift: bool = False) -> None:
        self._link_pressed = None
        digging = any(run.recording and not run.at_end for run in self._playback.runs)
        if digging and self.name != "inspect":  # show the finished maze before editing it
            self._playback.go_to(self._playback.length)
        elif (spot := self.spot) and not self._context.jobs.busy and not self._pressed:
            self._pressed, self._link_pressed = True, self._link_at(spot)
            self._tool.press(spot, shift)
            self.moved.emit()

    def release(self) -> None:
        pressed, self._pressed = self._pressed, False
        if pressed and (spot := self.spot):
            self._tool.release(spot)
            self.moved.emit()

    def follow_link(self) -> bool:
        """For a double click: go to the far end of the link there. False if there is none."""
        spot, link, self._link_pressed = self.spot, self._link_pressed, None
        # Its first click was not meant as an edit, and may even have cut the cell away.
        if spot and link and link.cell == spot.unoutlined_cell:
            self._context.jobs.finish_or_cancel()
            if self._document.history.index() == link.undo_step + 1:
                self._document.history.undo()
        else:
            link = self._link_at(spot) if spot else None
        if link:
            self.escape()
            self._display.reveal(link.far_end)
        return link is not None

    def inspect(self, at: tuple[float, float], pane: int) -> None:
        tool = self._tools["inspect"]
        assert isinstance(tool, pickers.Inspect)
        tool.press(Spot.at(self._document.dungeon, self._display.level_of(pane), *at), False, pane)

    def move_cursor(self, down: int, across: int, selecting: bool, home: Point) -> None:
        """Move by tiles. The first press of a key only shows the cursor, on the tile `home`."""
        before = self.spot if self.cursor else None
        selecting = selecting and not self.refusal("select")
        self.cursor = before.tile_beside(down, across) if before else home
        self._anchor = (self._anchor or before.nearest_cell) if selecting and before else None
        if self._anchor and (spot := self.spot):
            self._selection.select(Area.spanning(self._anchor, spot.nearest_cell))
        self._follow()

    def enter(self, shift: bool) -> None:
        """A click from the keyboard; for a tool that is dragged, one end of the drag."""
        if self._pressed:
            self.release()
            return
        self.press(shift)
        if not self._tool.two_presses:
            self.release()

    def turn(self, turn: Turn) -> None:
        """The piece being pasted, or else the selection, or else the level."""
        if isinstance(self._tool, pickers.Select) and self._tool.turn_held(turn):
            self.moved.emit()
        else:
            self._selection.turn(turn)

    def settle(self) -> None:
        """End any drag, before something else looks at the document."""
        self._pressed = False
        self._tool.settle()
        self.moved.emit()

    def escape(self) -> None:
        self._pressed = False
        self._tool.escape()
        self._selection.deselect()
        self.moved.emit()

    def _start_afresh(self) -> None:
        self.cursor = None
        self.escape()

    def _give_way_to_job(self) -> None:
        """One may begin by itself in mid-drag, as when a trace's file changes."""
        if self._pressed and self._context.jobs.busy:
            self.settle()

    def _drop_unusable_tool(self) -> None:
        if self.refusal(self.name):
            self.choose("pencil")

    def _link_at(self, spot: Spot) -> LinkPress | None:
        cell = spot.landmark
        for source, target, _ in self._document.dungeon.links:
            if cell and cell in (source, target):
                far_end = target if cell == source else source
                return LinkPress(cell, far_end, self._document.history.index())
        return None

    def _follow(self) -> None:
        if self._pressed and (spot := self.spot):
            self._tool.drag(spot)
        self.moved.emit()

    def _hold(self, clip: Dungeon) -> None:
        self.choose("select")
        assert isinstance(self._tool, pickers.Select)
        self._tool.hold(clip, pasted=True)
        self._context.notices.say(
            "Click to place the piece. Z turns it, X and Y flip it; Esc cancels."
        )
        self.moved.emit()
