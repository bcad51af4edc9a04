"""The four directions in which a user orders a cell's neighbours. They are a square's sides too."""

from collections.abc import Sequence

from mazeapp.engine.errors import MazeError

# Clockwise, so that a right turn adds one and `direction ^ 2` is the way back.
LEFT, UP, RIGHT, DOWN = range(4)
BY_NAME = {"left": LEFT, "right": RIGHT, "up": UP, "down": DOWN}
DEFAULT_ORDER = tuple(BY_NAME)
NONE = -1  # no such cell, or no such side


def parse_order(order: str | Sequence[str]) -> list[int]:
    return [BY_NAME[name] for name in order_names(order)]


def order_names(order: str | Sequence[str]) -> tuple[str, ...]:
    """The names of the four directions, given as a sequence or parted by commas."""
    parts = order.split(",") if isinstance(order, str) else order
    names = [part.strip().lower() for part in parts]
    if sorted(names) != sorted(BY_NAME):
        raise MazeError(
            f"The order '{','.join(names)}' does not name each direction once. "
            f"Write it like {','.join(DEFAULT_ORDER)}."
        )
    return tuple(names)
