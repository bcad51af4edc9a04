"""The tools, and how the palette groups them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mazeapp.controller.tools import brushes, figures, markers, pickers
from mazeapp.controller.tools.base import Tool, Workspace
from mazeapp.engine.editing import shapes


@dataclass(frozen=True)
class ToolRow:
    make: Callable[[Workspace], Tool]
    title: str
    icon: str
    key: str
    hint: str
    needs_squares: bool = False


TOOLS = {
    "pencil": ToolRow(
        brushes.Pencil, "Pencil", "pencil", "P",
        "Click to turn wall to floor or back, and drag to paint. Drag a marker to move it.",
    ),
    "eraser": ToolRow(
        brushes.Eraser, "Eraser", "eraser", "E",
        "Drag to clear walls. Click a marker to remove it.",
    ),
    "line": ToolRow(
        partial(figures.Figure, "Line", shapes.line), "Line", "vector-line", "L",
        "Drag to draw a wall. With Shift, it draws floor.", needs_squares=True,
    ),
    "outline": ToolRow(
        partial(figures.Figure, "Rectangle", shapes.outline), "Rectangle", "square-outline", "R",
        "Drag to draw four walls. With Shift, it draws floor.", needs_squares=True,
    ),
    "filled": ToolRow(
        partial(figures.Figure, "Filled Rectangle", shapes.filled), "Filled Rectangle",
        "square", "B",
        "Drag to draw a solid block. With Shift, it draws floor.", needs_squares=True,
    ),
    "room": ToolRow(
        partial(figures.Figure, "Room", shapes.room), "Room", "floor-plan", "O",
        "Drag to draw a room: floor, with a wall round it.", needs_squares=True,
    ),
    "flood": ToolRow(
        figures.Flood, "Flood Fill", "format-color-fill", "F",
        "Click to turn over a whole patch of floor or of wall.", needs_squares=True,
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
    "select": ToolRow(
        pickers.Select, "Select", "select", "M",
        "Drag to select, and drag the selection to move it.", needs_squares=True,
    ),
    "inspect": ToolRow(
        pickers.Inspect, "Find Step", "crosshairs-gps", "I",
        "Click a cell to go to the step that reached it. A right click does this with any tool.",
    ),
}  # fmt: skip

# The tools under each button. With Fit, there is room for ten buttons on a projector.
PALETTE = (
    ("pencil",),
    ("eraser",),
    ("line", "outline", "filled", "room"),
    ("flood",),
    ("start", "goal"),
    ("stairs", "pit"),
    ("select", "inspect"),
)
