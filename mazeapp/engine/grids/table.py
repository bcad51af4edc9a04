"""The grids. To add one, write its file and give it a row here."""

from mazeapp.engine.errors import look_up
from mazeapp.engine.grids.circle import CircleGrid
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.hex import HexGrid
from mazeapp.engine.grids.square import BlockGrid, ThinGrid
from mazeapp.engine.grids.triangle import TriangleGrid
from mazeapp.engine.grids.weave import WeaveGrid

GRIDS: dict[str, type[Grid]] = {
    "block": BlockGrid,
    "thin": ThinGrid,
    "hex": HexGrid,
    "triangle": TriangleGrid,
    "circle": CircleGrid,
    "weave": WeaveGrid,
}
SQUARE = "square"


def grid_choices(thin: bool = False) -> dict[str, type[Grid]]:
    """By the names that `--grid` takes, where block and thin walls are both "square"."""
    others = {name: grid for name, grid in GRIDS.items() if not grid.squares}
    return {SQUARE: ThinGrid if thin else BlockGrid} | others


def choose_grid(name: str, thin: bool) -> type[Grid]:
    return look_up(grid_choices(thin), name, "grid")
