"""What all tools have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazeapp.controller.context import Context
from mazeapp.controller.furnishing import Furnisher
from mazeapp.controller.playback import Playback
from mazeapp.controller.selection import Selection
from mazeapp.controller.tools.ink import Ink
from mazeapp.controller.tools.spot import Spot
from mazeapp.drawing.layers import Picture
from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.grids.grid import Place
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.model.landmarks import Position


@dataclass(frozen=True)
class Sketch:
    """What a tool would do, drawn under the pointer."""

    patches: Sequence[Patch] = ()
    ringed: Sequence[Position] = ()
    ghost: tuple[Picture, Point] | None = None  # a piece, and the cell for its corner
    lit: Sequence[Position] = ()  # what belongs with the landmark under the pointer
    loop: Sequence[Place] = ()  # a lasso's
    framed: bool = False  # whether to show how far the level reaches, outside its outline too


def tile_sketch(spot: Spot, tile: Point) -> Sketch:
    return Sketch([] if spot.value_of(tile) is None else [Patch(Area(*tile, 1, 1), WALL)])


class Workspace(NamedTuple):
    """What tools work on."""

    context: Context
    selection: Selection
    playback: Playback
    ink: Ink
    furnisher: Furnisher


class Tool:
    """Press, drags and release come in that order; `settle` may cut them short at any time."""

    two_presses = False  # from the keyboard, whether one Enter presses and the next releases

    def __init__(self, workspace: Workspace) -> None:
        self.context, self.selection, self.playback, self.ink, self.furnisher = workspace
        self.document = self.context.document

    def press(self, spot: Spot, shift: bool) -> None: ...

    def drag(self, spot: Spot) -> None: ...

    def release(self, spot: Spot) -> None: ...

    def settle(self) -> None:
        """Keep what has been painted, and forget what has only been previewed."""

    def escape(self) -> None:
        self.settle()

    def sketch(self, spot: Spot | None) -> Sketch:
        return Sketch(ringed=[spot.cell] if spot and spot.cell else [])
