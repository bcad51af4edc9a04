"""The headless engine. `__all__` is its public API; every other name is internal."""

from mazeapp.engine.analysis.validation import validate
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import load, save
from mazeapp.engine.generators import generate
from mazeapp.engine.solvers import shortest_route, solve

__all__ = ["MazeError", "generate", "load", "save", "shortest_route", "solve", "validate"]
