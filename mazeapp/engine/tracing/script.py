"""How an algorithm explains itself: its container, its pseudocode, and each kind of step."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

Action = Literal["push", "pop", "visit"]
EFFECT: dict[Action, int] = {"push": 1, "pop": -1, "visit": 0}  # on the container's size


@dataclass(frozen=True)
class Container:
    name: str
    head: str  # what the first entry of its listing is called
    push: str
    pop: str


STACK = Container("Stack", "top", "Push", "Pop")
QUEUE = Container("Queue", "front", "Enqueue", "Dequeue")
PRIORITY_QUEUE = Container("Priority queue", "least cost", "Insert", "Extract")
BAG = Container("Frontier", "newest", "Add", "Remove")


class Event(NamedTuple):
    """One kind of step. `line` indexes the pseudocode."""

    action: Action
    reason: str
    line: int | None
    backtrack: bool = False


@dataclass(frozen=True)
class Script:
    container: Container | None
    pseudocode: str
    events: tuple[Event, ...]

    def verb(self, event: Event) -> str:
        if self.container is None or event.action == "visit":
            return "At"
        return self.container.push if event.action == "push" else self.container.pop
