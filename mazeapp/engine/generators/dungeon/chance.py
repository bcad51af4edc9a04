"""Choosing at random, in ways that a seed repeats everywhere."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from mazeapp.engine.containers.splitmix import Random

Item = TypeVar("Item")


def between(least: int, most: int, random: Random) -> int:
    return least + random.below(most - least + 1)


def one_of(items: Sequence[Item], random: Random) -> Item:
    return items[random.below(len(items))]


def shuffled(items: Iterable[Item], random: Random) -> list[Item]:
    return sorted(items, key=lambda _: random.bits())


def some_of(items: Sequence[Item], share: float, random: Random) -> list[Item]:
    """That share of them. With the same draws, a larger share has all that a smaller one has."""
    return shuffled(items, random)[: int(share * len(items) + 0.5)]
