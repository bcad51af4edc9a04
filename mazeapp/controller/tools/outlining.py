"""The tools that give a level an outline by hand."""

from collections.abc import Iterator

from mazeapp.controller.tools.base import Sketch, Tool
from mazeapp.controller.tools.brushes import Brush
from mazeapp.controller.tools.painters import QUICK
from mazeapp.controller.tools.spot import Spot
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.editing.outlining import CUT, KEPT, lassoed
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.grids.grid import Place
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

LEAST_LASSOED = 4  # cells. A loop round fewer was a click, which must not cut the level away


class OutlineBrush(Brush):
    """Begun on a cell, it cuts cells away. Begun outside, or with Shift, it brings them back."""

    def press(self, spot: Spot, shift: bool) -> None:
        adding = shift or (spot.cell is None and spot.grid.outside is not None)
        self.stroke, self.value = Stroke(self.document.dungeon), KEPT if adding else CUT
        self.text, self.last = "Paint Outline", spot
        self.drag(spot)

    def drag(self, spot: Spot) -> None:
        if self.stroke:
            self.stroke.paint_outline(spot.level, spot.terrain_from(self.last, self.value))
            self.last = spot
            self.document.show_stroke(self.stroke)

    def sketch(self, spot: Spot | None) -> Sketch:
        cell = spot and spot.unoutlined_cell
        return Sketch(ringed=[cell] if cell else [], framed=True)


class OutlineLasso(Tool):
    """What a drag goes round becomes the outline, or with Shift is added to it."""

    two_presses = True
    loop: tuple[Place, ...] = ()
    adding = False

    def press(self, spot: Spot, shift: bool) -> None:
        self.loop, self.adding = (spot.place,), shift

    def drag(self, spot: Spot) -> None:
        if self.loop:
            self.loop += (spot.place,)

    def release(self, spot: Spot) -> None:
        loop, self.loop, adding = self.loop, (), self.adding
        if not loop or (within := lassoed(spot.grid, (*loop, spot.place))).sum() < LEAST_LASSOED:
            return

        def drawn(dungeon: Dungeon, progress: Progress) -> Stroke:
            stroke = Stroke(dungeon)
            stroke.paint_outline(spot.level, _patches(within, adding, progress))
            return stroke

        if within.size > QUICK:
            self.context.rework("Draw Outline", lambda old, work: drawn(old.copy(), work).dungeon)
        else:
            self.document.finish_stroke("Draw Outline", drawn(self.document.dungeon, Progress()))

    def settle(self) -> None:
        self.loop = ()

    def sketch(self, spot: Spot | None) -> Sketch:
        cell = None if self.loop else spot and spot.unoutlined_cell
        return Sketch(ringed=[cell] if cell else [], loop=self.loop, framed=True)


def _patches(within: Mask, adding: bool, progress: Progress) -> Iterator[Patch]:
    for rows in chunks_with_progress(len(within), within.shape[1], progress):
        area = Area(rows.start, 0, *within[rows].shape)
        if not adding:
            yield Patch(area, CUT, ~within[rows])
        yield Patch(area, KEPT, within[rows])
