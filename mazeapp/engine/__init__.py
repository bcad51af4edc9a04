"""The headless engine. `__all__` is its public API; every other name is internal."""

from typing import TYPE_CHECKING

from mazeapp.engine.analysis.validation import validate
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import load, save
from mazeapp.engine.solvers import shortest_route, solve

__all__ = ["MazeError", "generate", "load", "save", "shortest_route", "solve", "validate"]

if TYPE_CHECKING:
    from mazeapp.engine.generators import generate
else:
    # The generators are a sixth of the modules that a launch would load, and it needs none.

    def __getattr__(name: str) -> object:
        if name != "generate":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from mazeapp.engine.generators import generate

        return generate

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
