"""What one move does to the keys that are held. A set of keys is a number, with a bit a name."""

from collections import defaultdict
from collections.abc import Sequence

from mazeapp.engine.errors import MazeError
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position


class Rules:
    """A key is picked up for good by entering its cell, and opens every door of its name."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.names = dungeon.key_names
        bits = {name: 1 << index for index, name in enumerate(self.names)}
        self.needs = {door.at: bits[door.key] for door in dungeon.doors if door.key is not None}
        gives: dict[Position, int] = defaultdict(int)
        for key in dungeon.keys:
            gives[key.at] |= bits[key.name]
        self.gives = dict(gives)
        self.at_start = self.gives.get(dungeon.start, 0) if dungeon.start else 0

    def enter(self, cell: Position, held: int) -> int | None:
        """The keys held after a move into the cell, or None if its door will not open."""
        return None if self.needs.get(cell, 0) & ~held else held | self.gives.get(cell, 0)

    def named(self, keys: int) -> list[str]:
        return [name for index, name in enumerate(self.names) if keys >> index & 1]


def braced(names: Sequence[str]) -> str:
    """`{brass, iron}`."""
    return "{" + ", ".join(names) + "}"


def require_no_locks(what: str, dungeon: Dungeon) -> None:
    """For work that follows cells alone, and so would judge a route through locks wrongly."""
    if dungeon.locked_doors:
        raise MazeError(f"{what} needs a maze with no locked doors. Unlock them, or use another.")
