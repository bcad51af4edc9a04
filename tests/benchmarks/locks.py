"""Validating and solving three levels with keys, against the same dungeon unlocked."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

import numpy as np

from mazeapp.engine import MazeError, generate, shortest_route, solve, validate
from mazeapp.engine.model.landmarks import Key, Position
from tests.benchmarks.measuring import heading, row, seconds


def scattered(dungeon):
    """The worst case: every key lies in the first room, so that every set of them can be held."""
    level, top, left = dungeon.notes[0].at
    near = sorted(
        np.argwhere(dungeon.cells(level) == 0).tolist(),
        key=lambda at: abs(at[0] - top) + abs(at[1] - left),
    )
    cells = Random(1).sample(near[:24], len(dungeon.keys))
    pairs = zip(cells, dungeon.keys, strict=True)
    return replace(dungeon, keys=tuple(Key(Position(level, *at), key.name) for at, key in pairs))


def recorded(dungeon):
    with suppress(MazeError):
        return solve(dungeon, "bfs")


def against_unlocked(work, dungeon):
    locked, unlocked = (
        min(seconds(partial(work, maze)) for _ in range(5))
        for maze in (dungeon, dungeon.without_locks())
    )
    refused = ", refused" if work(dungeon) is None else ""
    return f"{locked * 1000:,.0f} ms ({locked / unlocked:.1f}×){refused}"


if __name__ == "__main__":
    heading("Three levels", "`validate`", "`shortest_route`", "`bfs`, recorded")
    for side, keys in (201, 8), (201, 16), (635, 8):
        dug = generate(side, side, "dungeon", seed=1, levels=3, keys=keys)
        for how, dungeon in ("as generated", dug), ("in any order", scattered(dug)):
            figures = (against_unlocked(w, dungeon) for w in (validate, shortest_route, recorded))
            row(f"{side}×{side}, {keys} keys {how}", *figures)
