"""The generators. To add one, write its file and give it a row here."""

from collections.abc import Callable
from dataclasses import dataclass

from mazeapp.engine.generators import (
    aldous_broder,
    backtracker,
    binary_tree,
    caves,
    division,
    eller,
    growing_tree,
    hunt_and_kill,
    kruskal,
    labyrinth,
    prim,
    rooms,
    sidewinder,
    wilson,
)
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.generators.dungeon import script as dungeon
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.square import SquareGrid
from mazeapp.engine.tracing.script import Script


@dataclass(frozen=True)
class Generator:
    title: str
    dig: Callable[[Digger], None] | None  # one level; None if it plans all the levels together
    script: Script
    character: str
    perfect: bool = True  # exactly one way between any two cells
    needs_rock: bool = False  # so it cannot have thin walls
    needs_rows: str | None = None  # if it works only on squares, what it does that needs them
    least_tiles: int = 3  # along each side
    ends: Callable[[Digger], tuple[int, int]] | None = None  # if it cannot begin just anywhere
    no_dead_ends: str | None = None  # if it leaves none but at its `ends`, how to say so
    usual_loops: float = 0.0

    @property
    def furnishes(self) -> bool:
        """With doors, keys and numbered rooms."""
        return self.dig is None

    def refusal(self, grid: type[Grid]) -> str | None:
        """Why it cannot work on this grid, if it cannot."""
        if self.needs_rock and grid.thin:
            return f"{self.title} needs solid rock. Use square cells with block walls."
        if self.ends and grid.bridges:
            return f"{self.title} has no choices, and weaving makes some. Choose another generator."
        if self.needs_rows and not issubclass(grid, SquareGrid):
            return (
                f"{self.title} {self.needs_rows}, so it needs square cells. "
                "Choose another generator."
            )
        return None


GENERATORS = {
    "backtracker": Generator(
        "Backtracker", backtracker.dig, backtracker.SCRIPT,
        "Long, winding corridors and few dead ends.",
    ),
    "prim": Generator(
        "Prim", prim.dig, prim.SCRIPT,
        "Spreads from one point, with many short dead ends.",
    ),
    "kruskal": Generator(
        "Kruskal", kruskal.dig, kruskal.SCRIPT,
        "An even texture of short branches, grown everywhere at once.",
    ),
    "wilson": Generator(
        "Wilson", wilson.dig, wilson.SCRIPT,
        "Unbiased: every maze is equally likely. Slow to begin.",
    ),
    "aldous-broder": Generator(
        "Aldous-Broder", aldous_broder.dig, aldous_broder.SCRIPT,
        "Unbiased: every maze is equally likely. Slow to finish.",
    ),
    "eller": Generator(
        "Eller", eller.dig, eller.SCRIPT,
        "Made a row at a time, with a slight downward grain.",
        needs_rows="carries each row straight down into the next",
    ),
    "hunt-and-kill": Generator(
        "Hunt and kill", hunt_and_kill.dig, hunt_and_kill.SCRIPT,
        "Long corridors like the backtracker’s, made without a stack.",
    ),
    "growing-tree": Generator(
        "Growing tree", growing_tree.dig, growing_tree.SCRIPT,
        "Between the backtracker and Prim: corridors that branch often.",
    ),
    "binary-tree": Generator(
        "Binary tree", binary_tree.dig, binary_tree.SCRIPT,
        "The simplest. It leans diagonally, and two sides are corridors.",
        needs_rows="chooses between up and left",
    ),
    "sidewinder": Generator(
        "Sidewinder", sidewinder.dig, sidewinder.SCRIPT,
        "One corridor along the top, and no dead end on the way up.",
        needs_rows="opens each run of a row straight upwards",
    ),
    "division": Generator(
        "Division", division.dig, division.SCRIPT,
        "Long, straight walls round chambers within chambers.",
        needs_rows="builds straight walls",
    ),
    "rooms": Generator(
        "Rooms", rooms.dig, rooms.SCRIPT,
        "Bare rooms joined by corridors.",
        perfect=False, needs_rock=True, least_tiles=5,
        no_dead_ends="Rooms have no dead ends to open.",
    ),
    "dungeon": Generator(
        "Dungeon", None, dungeon.SCRIPT,
        "Numbered rooms with doors, secrets, and keys that must be found.",
        perfect=False, needs_rock=True, least_tiles=5, usual_loops=0.5,
    ),
    "caves": Generator(
        "Caves", caves.dig, caves.SCRIPT,
        "Rough caverns joined by narrow tunnels.",
        perfect=False, needs_rock=True, least_tiles=5,
    ),
    "labyrinth": Generator(
        "Labyrinth", labyrinth.dig, labyrinth.SCRIPT,
        "One winding path through every cell, with no choices.",
        needs_rows="folds its path into 2×2 blocks",
        least_tiles=5, ends=labyrinth.ends,
        no_dead_ends="A labyrinth is one path, with no dead ends to open.",
    ),
}  # fmt: skip
DEFAULT_GENERATOR = "backtracker"
