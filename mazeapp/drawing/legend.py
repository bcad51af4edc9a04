"""What each colour and sign of a picture means. It is read off the picture, so the two agree."""

from mazeapp.drawing.arrows import ARROWS_FROM
from mazeapp.drawing.labels import label_size
from mazeapp.drawing.layers import LegendEntry, Picture
from mazeapp.engine.model.costs import has_terrain

MOST_SEARCHED = 1_000_000  # cells for terrain, in one frame; a larger layer is taken to have some


def legend_of(picture: Picture, scale: float) -> list[LegendEntry]:
    """`scale` is the width of a cell, since some things are drawn only where there is room."""
    entries = list(picture.tint.entries if picture.tint else ())
    if picture.route:
        entries.append(LegendEntry("Route", "route"))
    costs, cells = picture.dungeon.levels[picture.level].costs, picture.dungeon.cells(picture.level)
    hidden = picture.tint and picture.tint.hides_terrain
    if (
        costs is not None
        and not hidden
        and (costs.size > MOST_SEARCHED or has_terrain(costs, cells))
    ):
        entries.append(LegendEntry("Terrain", "terrain"))
    if picture.changes:
        entries.append(LegendEntry("To be changed", "change"))
    if picture.labels and label_size(picture, scale):
        entries.append(LegendEntry(picture.labels.meaning, "label", sign="7"))
    if picture.arrows and scale >= ARROWS_FROM:
        entries.append(LegendEntry("To its parent", "arrow", sign="◀"))
    return entries
