"""The walls of a level that has bridges. They are broad, so that each passage is a ribbon.

The edges of the ribbon on top run unbroken across a bridge, as its rails. The other ribbon stops
against them, in the bridge's shadow.
"""

import numpy as np
from PySide6.QtGui import QColor

from mazeapp.drawing.layers import mix
from mazeapp.drawing.shown_cells import ShownCells
from mazeapp.drawing.surfaces import Surface
from mazeapp.drawing.theme import Theme, is_dark
from mazeapp.drawing.view import View
from mazeapp.engine.grids.lines import Lines, Points, Polygons
from mazeapp.engine.grids.square import COL_STEPS, ROW_STEPS
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.grids.weave import WALL_BODY

SHADOW_REACHES = (0.08, 0.14, 0.2)  # one over another, so that it fades
# On a light floor, then on a dark one, which is much nearer to the wall's colour.
BODY_SHADES = 0.42, 0.72  # of the way from the floor's colour to the wall's
SHADOW_OPACITIES = 0.11, 0.26


def floors_beside_bridges(cells: ShownCells) -> Polygons:
    """A bridge's floor ends at its rails, and that of the passage under it runs up to them."""
    rows, cols, sides = cells.rows[:, None], cells.cols[:, None], np.arange(cells.grid.sides)
    goes_under = ~cells.grid.has_side(rows + ROW_STEPS, cols + COL_STEPS, sides)
    outwards = (goes_under * 1.0 - cells.lacked)[..., None] * np.transpose((ROW_STEPS, COL_STEPS))
    shifts = (outwards + np.roll(outwards, 1, axis=1)) * WALL_BODY / 2  # a corner has two sides
    return cells.polygons._replace(corners=cells.polygons.corners + shifts)


def paint_walls_and_bridges(
    surface: Surface, view: View, cells: ShownCells, standing: Mask, width: float, theme: Theme
) -> None:
    """`width` is that of a plain wall. The edges of these are half as wide, as are the rails."""
    spans = cells.polygons.sides(cells.lacked)
    rows, cols, _ = cells.moves(cells.lacked)
    inwards = np.sign(np.column_stack(cells.grid.centre(rows, cols)) - spans.at(0.5))[:, None]
    shadow, dark = QColor(theme.wall), is_dark(theme.floor)
    shadow.setAlphaF(SHADOW_OPACITIES[dark])
    for reach in SHADOW_REACHES:
        shaded = Lines.straight(spans.ends + inwards * (WALL_BODY - reach) / 2)
        surface.stroke(shaded, reach * view.scale, shadow)

    edge = surface.crisp_length(min(width / view.scale, WALL_BODY) / 2)
    half = surface.crisp_length(WALL_BODY / 2)
    piers = np.repeat(spans.ends.reshape(-1, 1, 2), 2, axis=1)
    walls = surface.crisp_points(np.concatenate((cells.lines(standing).ends, piers)))
    rails = surface.crisp_points(spans.ends) + inwards * (half - edge / 2)
    surface.fill_boxes(
        np.concatenate((_round(walls, half), _round(rails, edge / 2))), theme.wall_line
    )
    if half > edge:
        body = mix(theme.floor, theme.wall, BODY_SHADES[dark])
        surface.fill_boxes(_round(walls, half - edge), body)


def _round(ends: Points, margin: float) -> Points:
    """The top left and bottom right of a box round each line."""
    first, last = ends.swapaxes(0, 1)
    return np.stack((np.minimum(first, last) - margin, np.maximum(first, last) + margin), axis=1)
