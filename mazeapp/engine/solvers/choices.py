"""All that decides a search, besides the maze and the solver."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from mazeapp.engine.errors import MazeError, look_up
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.states import unrolled
from mazeapp.engine.grids.directions import DEFAULT_ORDER, order_names
from mazeapp.engine.limits import MOST_WEIGHT
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers.heuristics import HEURISTICS, overestimates


@dataclass(frozen=True)
class Choices:
    order: Sequence[str] = DEFAULT_ORDER  # may be given parted by commas; is kept as a tuple
    diagonal: bool = False
    heuristic: str | None = None  # None is the tightest that never overestimates
    weight: float = 1  # of the estimate

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", order_names(self.order))
        if self.heuristic is not None:
            look_up(HEURISTICS, self.heuristic, "heuristic")
        if not 0 <= self.weight <= MOST_WEIGHT:
            raise MazeError(f"The weight is {self.weight:g}. Give one from 0 to {MOST_WEIGHT:,}.")

    def unguided(self) -> Self:
        """For a solver that makes no estimate."""
        return replace(self, heuristic=None, weight=1)

    def graph(self, dungeon: Dungeon, progress: Progress) -> Graph:
        """Of cells; or of states, if there are locks."""
        graph = Graph(dungeon, progress, self.order, diagonal=self.diagonal)
        return unrolled(graph, progress) if dungeon.locked_doors else graph

    def overestimate(self, dungeon: Dungeon) -> str | None:
        """What can make the estimate too high on this dungeon, if anything can."""
        if not overestimates(self.heuristic, self.weight, dungeon.grid, self.diagonal):
            return None
        if self.heuristic and overestimates(self.heuristic, 1, dungeon.grid, self.diagonal):
            moves = "diagonal moves" if self.diagonal else dungeon.grid.title
            return f"{self.heuristic.title()} distance can overestimate with {moves}"
        return f"A weight of {self.weight:g} can overestimate"


USUAL = Choices()
