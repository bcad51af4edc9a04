"""A collection to draw from at random."""

import numpy as np

from mazeapp.engine.containers.splitmix import Random


class Bag:
    """Holds whole numbers from 0 up; `capacity` is how many are ever added."""

    def __init__(self, capacity: int, random: Random) -> None:
        self.items = np.empty(capacity, np.int32).data
        self.random = random
        self.first = self.end = 0

    def add(self, item: int) -> int:
        self.items[self.end] = item
        self.end += 1
        return item

    def is_empty(self) -> bool:
        return self.first == self.end

    def size(self) -> int:
        return self.end - self.first

    def any_slot(self) -> int:
        return self.first + self.random.below(self.size())

    def newest_slot(self) -> int:
        return self.end - 1

    def remove(self, slot: int) -> int:
        item = self.items[slot]
        if slot == self.newest_slot():
            self.end -= 1
        else:  # fill the hole from the old end, so that the newest stays last
            self.items[slot] = self.items[self.first]
            self.first += 1
        return item

    def draw(self) -> int:
        return self.remove(self.any_slot())

    def line_up(self, count: int) -> int:
        """Draw so many, as `draw` would, and leave each in `items` after those drawn before it."""
        first, newest = self.first, self.newest_slot()
        for place in range(first, first + count):
            slot = place + self.random.below(newest + 1 - place)
            item = self.items[slot]
            if slot == newest:  # so seldom that, on average, a draw moves one item up
                for moved in range(newest, place, -1):
                    self.items[moved] = self.items[moved - 1]
            else:
                self.items[slot] = self.items[place]
            self.items[place] = item
        self.first += count
        return count
