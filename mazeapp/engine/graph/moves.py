"""How long a move is. Its cost is that times the cost of the cell that it enters."""

import math
from itertools import combinations

from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.limits import FINENESS

DIAGONAL = math.ceil(math.sqrt(2) * FINENESS) / FINENESS


def diagonal_refusal(grid: type[Grid]) -> str | None:
    if grid is BlockGrid:
        return None
    return f"Diagonal moves need block walls, and this maze has {grid.title}."


def corners_in(order: list[int]) -> list[tuple[int, int]]:
    """Each diagonal of a square as the two sides that it lies between, in the sides' order."""
    return [(first, second) for first, second in combinations(order, 2) if (first ^ second) & 1]
