"""Why a solver took each step, and what it knew of each cell. All is worked out from its trace."""

from mazeapp.engine.solvers.explaining.recursion import as_recursion
from mazeapp.engine.solvers.explaining.replay import ExplainedReplay, Reached

__all__ = ["ExplainedReplay", "Reached", "as_recursion"]
