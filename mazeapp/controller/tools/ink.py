"""What the drawing tools paint: walls, or terrain of some cost."""

from mazeapp.controller.settings import Settings
from mazeapp.engine.model.costs import COSTS, PLAIN

KEPT_COST, USUAL_COST = "tools/cost", 5


class Ink:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.terrain = False
        kept = settings.count(KEPT_COST, USUAL_COST)
        self.cost = kept if kept in COSTS[1:] else USUAL_COST

    def take(self, cost: int | None) -> None:
        """None is walls. Plain floor is not kept, since a brush of it would seem to do nothing."""
        self.terrain, self.cost = cost is not None, cost or self.cost
        if cost is not None and cost != PLAIN:
            self._settings.put(KEPT_COST, str(cost))
