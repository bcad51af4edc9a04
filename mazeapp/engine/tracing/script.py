"""How an algorithm explains itself: its container, its pseudocode, and each kind of step."""

from dataclasses import dataclass
from enum import IntFlag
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


class Role(IntFlag):
    """What a step does to a search's tree. Parents, distances and the order of visit follow."""

    ROOT = 1  # the cell joins it with no parent
    CHILD = 2  # it joins as a child of the cell that the search goes on from
    VISIT = 4  # the search goes on from this cell
    FROM_GOAL = 8  # it is on the goal's side of a search from both ends
    LAST = 16  # the search stops here, and tries no neighbour


NO_ROLE = Role(0)


class Event(NamedTuple):
    """One kind of step. `line` indexes the pseudocode."""

    action: Action
    reason: str
    line: int | None
    backtrack: bool = False
    role: Role = NO_ROLE


@dataclass(frozen=True)
class Script:
    container: Container | None
    pseudocode: str
    events: tuple[Event, ...]

    def verb(self, event: Event) -> str:
        if self.container is None or event.action == "visit":
            return "At"
        return self.container.push if event.action == "push" else self.container.pop
