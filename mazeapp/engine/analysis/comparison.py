"""How the solvers do on one maze."""

from dataclasses import dataclass

import numpy as np

from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, Choices, Outcome, Solution, solve_with, states_of
from mazeapp.engine.tracing.replay.index import ENTERED, MOST
from mazeapp.engine.tracing.replay.indexing import build_index


@dataclass(frozen=True)
class Score:
    outcome: Outcome
    moves: int | None
    cost: float | None
    visited: int  # cells that were ever in the container
    steps: int
    peak: int


def score_all(dungeon: Dungeon, choices: Choices, progress: Progress) -> dict[str, Score]:
    """A score for each solver that can work on this dungeon."""
    states = states_of(dungeon, choices, progress)
    return {
        name: _score(solve_with(dungeon, name, solver.heeded(choices), progress, states), progress)
        for name, solver in SOLVERS.items()
        if not solver.refusal(dungeon)
    }


def _score(solution: Solution, progress: Progress) -> Score:
    index = build_index(solution.trace.by_cell(), progress)
    visited = int(np.count_nonzero(index.spans[:, ENTERED]))
    peak = int(index.epochs[:, MOST].max())
    return Score(
        solution.outcome, solution.moves, solution.cost, visited, len(solution.trace), peak
    )
