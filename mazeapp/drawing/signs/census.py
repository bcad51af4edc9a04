"""Finds the landmarks in view, so that a frame costs what it shows and not what the dungeon has."""

from collections.abc import Iterable
from itertools import chain
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from mazeapp.drawing.signs.keys import Badge, key_badges
from mazeapp.drawing.signs.links import link_ends
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

Indices = NDArray[np.intp]


class Cells:
    """Where the things of one kind stand."""

    def __init__(self, cells: Iterable[Position]) -> None:
        flat = np.fromiter(chain.from_iterable(cells), np.int32)
        self.levels, self.rows, self.cols = flat.reshape(-1, 3).T.copy()

    def within(self, level: int, area: Area) -> Indices:
        down = (self.rows >= area.top) & (self.rows < area.bottom)
        across = (self.cols >= area.left) & (self.cols < area.right)
        return np.flatnonzero((self.levels == level) & down & across)

    def at(self, cell: Position) -> list[int]:
        return list(self.within(cell.level, Area(cell.row, cell.col, 1, 1)).tolist())


class Census:
    """A dungeon's landmarks as arrays."""

    def __init__(self, dungeon: Dungeon) -> None:
        self.link_ends = link_ends(dungeon)
        self.links = Cells(end.at for end in self.link_ends)
        self.goals = Cells(dungeon.goals)
        self.doors = Cells(door.at for door in dungeon.doors)
        self.keys = Cells(key.at for key in dungeon.keys)
        self.notes = Cells(note.at for note in dungeon.notes)
        self.badges: dict[str, Badge] = key_badges(dungeon.key_names)
        # For each door: 0 if it has no lock, or else its place in `badges` from 1.
        places = {name: place for place, name in enumerate([None, *self.badges])}
        self.locks = np.array([places[door.key] for door in dungeon.doors], np.intp)
        self.secrets = np.array([door.secret for door in dungeon.doors], bool)


_censuses: dict[int, Census] = {}  # by identity, since a dungeon has no hash


def census_of(dungeon: Dungeon) -> Census:
    """It is kept for as long as the dungeon lives, whose landmarks cannot change."""
    if id(dungeon) not in _censuses:
        _censuses[id(dungeon)] = Census(dungeon)
        finalize(dungeon, _censuses.pop, id(dungeon), None)
    return _censuses[id(dungeon)]
