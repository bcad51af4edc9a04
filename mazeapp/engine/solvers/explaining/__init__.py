"""Why a solver took each step, and what it knew of each cell. All is worked out from its trace."""

from mazeapp.engine.solvers.explaining.replay import ExplainedReplay, Reached

__all__ = ["ExplainedReplay", "Reached"]
