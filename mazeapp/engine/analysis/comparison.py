"""How the solvers do on one maze."""

from dataclasses import dataclass

import numpy as np

from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, Outcome, solve
from mazeapp.engine.tracing.replay.index import ENTERED, MOST
from mazeapp.engine.tracing.replay.indexing import build_index


@dataclass(frozen=True)
class Score:
    outcome: Outcome
    moves: int | None
    visited: int  # cells that were ever in the container
    steps: int
    peak: int


def score_all(dungeon: Dungeon, order: tuple[str, ...], progress: Progress) -> dict[str, Score]:
    """A score for each solver that can work on this dungeon."""
    return {
        name: _score(dungeon, name, order, progress)
        for name, solver in SOLVERS.items()
        if solver.takes_links or not dungeon.links
    }


def _score(dungeon: Dungeon, solver: str, order: tuple[str, ...], progress: Progress) -> Score:
    solution = solve(dungeon, solver, order=order, progress=progress)
    index = build_index(solution.trace, progress)
    visited = int(np.count_nonzero(index.spans[:, ENTERED]))
    peak = int(index.epochs[:, MOST].max())
    return Score(solution.outcome, solution.moves, visited, len(solution.trace), peak)
