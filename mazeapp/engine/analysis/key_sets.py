"""Many sets of keys at once.

A set of keys is a number, with a bit for each name. A *family* of sets is a longer number, with
bit `s` on if it has the set `s`. With 16 keys that is 8 KB, and one `&` passes them all at a door.
"""

from collections.abc import Iterator
from functools import cache


class KeySets:
    def __init__(self, names: int) -> None:
        self.every = (1 << (1 << names)) - 1  # the family of all sets
        self._holding = [_holding(key, names) for key in range(names)]

    def with_all(self, family: int, keys: int) -> int:
        """Those of its sets that have these keys."""
        for key in each_key(keys):
            family &= self._holding[key]
        return family

    def after_taking(self, family: int, keys: int) -> int:
        for key in each_key(keys):
            had = family & self._holding[key]
            family = had | (family ^ had) << (1 << key)
        return family

    def before_taking(self, family: int, keys: int) -> int:
        """The sets that taking these keys would turn into one of the family's."""
        for key in each_key(keys):
            had = family & self._holding[key]
            family = had | had >> (1 << key)
        return family


def each_key(keys: int) -> Iterator[int]:
    return (key for key in range(keys.bit_length()) if keys >> key & 1)


@cache
def _holding(key: int, names: int) -> int:
    """The family of all sets that have this key: runs of that many ones, between runs of zeros."""
    run = 1 << key
    return int(("1" * run + "0" * run) * (1 << names - key - 1), 2)
