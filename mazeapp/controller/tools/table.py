"""The tools, and how the palette groups them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mazeapp.controller.tools import brushes, markers, outlining, painters, pickers
from mazeapp.controller.tools.base import Tool, Workspace
from mazeapp.engine.editing import shapes


@dataclass(frozen=True)
class Manner:
    """How a tool works with one kind of ink."""

    make: Callable[[Workspace], Tool]
    hint: str
    needs_squares: bool = False


@dataclass(frozen=True)
class ToolRow:
    make: Callable[[Workspace], Tool]
    title: str
    icon: str
    key: str
    hint: str
    needs_squares: bool = False
    on_terrain: Manner | None = None  # if it can paint that as well
    outlines: bool = False  # whether it changes the outline, which not every grid can have

    def manner(self, terrain: bool) -> Manner:
        usual = Manner(self.make, self.hint, self.needs_squares)
        return self.on_terrain if terrain and self.on_terrain else usual


def _shape(title: str, shape: painters.Shape, icon: str, key: str, wall: str, area: str) -> ToolRow:
    return ToolRow(
        partial(painters.DraggedShape, title, shape), title, icon, key,
        f"Drag to draw {wall}. With Shift, it draws floor.", needs_squares=True,
        on_terrain=Manner(
            partial(painters.TerrainShape, title, shape),
            f"Drag to paint {area} of terrain. Shift clears it.",
        ),
    )  # fmt: skip


TOOLS = {
    "pencil": ToolRow(
        brushes.Pencil, "Pencil", "pencil", "P",
        "Click to turn wall to floor or back, and drag to paint. Drag a marker to move it.",
    ),
    "terrain": ToolRow(
        brushes.TerrainBrush, "Terrain", "pine-tree", "T",
        "Drag to paint ground that costs more to cross. Shift clears it.",
    ),
    "eraser": ToolRow(
        brushes.Eraser, "Eraser", "eraser", "E",
        "Drag to clear walls. Click a marker to remove it.",
        on_terrain=Manner(brushes.TerrainEraser, "Drag to clear terrain. Walls stay."),
    ),
    "lasso": ToolRow(
        outlining.OutlineLasso, "Outline Lasso", "lasso", "U",
        "Draw round the shape to keep; Shift adds to it. Generate then fills it with a maze.",
        outlines=True,
    ),
    "cutter": ToolRow(
        outlining.OutlineBrush, "Outline Brush", "content-cut", "C",
        "Drag to cut cells out of the level. From outside it, or with Shift, to add them.",
        outlines=True,
    ),
    "line": _shape("Line", shapes.line, "vector-line", "L", "a wall", "a line"),
    "frame": _shape("Rectangle", shapes.frame, "square-outline", "R", "four walls", "a frame"),
    "filled": _shape("Filled Rectangle", shapes.filled, "square", "B", "a solid block", "a patch"),
    "room": ToolRow(
        partial(painters.DraggedShape, "Room", shapes.room), "Room", "floor-plan", "O",
        "Drag to draw a room: floor, with a wall round it.", needs_squares=True,
        on_terrain=Manner(
            partial(painters.TerrainRoom, "Room", shapes.room),
            "Drag to draw a room with a floor of terrain.", needs_squares=True,
        ),
    ),
    "flood": ToolRow(
        painters.Flood, "Flood Fill", "format-color-fill", "F",
        "Click to turn over a whole patch of floor or of wall.", needs_squares=True,
        on_terrain=Manner(
            painters.TerrainFlood, "Click to give a whole patch this cost. Shift clears it."
        ),
    ),
    "start": ToolRow(markers.Start, "Start", "alpha-s-circle", "S", "Click to place the start."),
    "goal": ToolRow(
        markers.Goal, "Goal", "alpha-g-box", "G",
        "Click to place the goal. With Shift, it adds another.",
    ),
    "stairs": ToolRow(
        markers.Stairs, "Link: Stairs", "stairs", "K",
        "Click a cell, change level, and click another. A double click follows a link.",
    ),
    "pit": ToolRow(
        markers.Pit, "Link: Pit", "arrow-down-bold-box-outline", "J",
        "A one-way link. Click where one falls, change level, and click where one lands.",
    ),
    "door": ToolRow(
        markers.DoorTool, "Door", "door", "D", "Click to place a door, and again to remove it."
    ),
    "key": ToolRow(
        markers.KeyTool, "Key", "key-variant", "Q",
        "Click to place a key. It opens every door of its name.",
    ),
    "note": ToolRow(
        markers.NoteTool, "Note", "numeric-1-circle-outline", "N",
        "Click to number a place and write about it, or click a note to edit it.",
    ),
    "select": ToolRow(
        pickers.Select, "Select", "select", "M",
        "Drag to select, and drag the selection to move it.", needs_squares=True,
    ),
    "inspect": ToolRow(
        pickers.Inspect, "Find Step", "crosshairs-gps", "I",
        "Click a cell to go to the step that reached it. A right click does this with any tool.",
    ),
}  # fmt: skip

# The tools under each button. With Fit, there is room for nine buttons on a projector.
PALETTE = (
    ("pencil",),
    ("terrain",),
    ("eraser", "lasso", "cutter"),
    ("line", "frame", "filled", "room", "flood"),
    ("start", "goal"),
    ("stairs", "pit"),
    ("door", "key", "note"),
    ("select", "inspect"),
)
