"""Dungeons with doors, keys, notes and secret links."""

import random
from dataclasses import replace

import numpy as np

from mazeapp.engine.model.landmarks import Door, Key, Note, Position
from tests.oracle import random_dungeon

AWKWARD_TEXTS = ("<b>R&D</b>", "=1+1", 'a "quote" \\', "clé 🗝", "two\nlines", "brass")


def at(row, col):
    return Position(0, row, col)


def random_furnished(seed, **limits):
    """`random_dungeon`, with things that may share their cells, and that have awkward names."""
    dungeon, chance = random_dungeon(seed, **limits), random.Random(seed)
    levels = range(len(dungeon.levels))
    cells = [Position(n, *at) for n in levels for at in np.argwhere(dungeon.cells(n) == 0).tolist()]

    def some():
        return chance.sample(cells, chance.randint(0, min(6, len(cells))))

    def text(*others):
        return chance.choice(AWKWARD_TEXTS + others)

    return replace(
        dungeon,
        doors=tuple(Door(cell, text(None, None, None), chance.random() < 0.3) for cell in some()),
        keys=tuple(Key(cell, text()) for cell in some()),
        notes=tuple(Note(cell, text(""), text("")) for cell in some()),
        secret_links=frozenset(link for link in dungeon.links if chance.random() < 0.4),
    )
