"""Who is next to whom on each grid, worked out a cell at a time without the engine's grids."""

import math
from functools import cache
from typing import NamedTuple

STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
CLOCKWISE = ("left", "up", "right", "down")
# Hexagons, in axial coordinates: a row, and a column that slants. Clockwise from the left.
AXIAL_STEPS = {
    "left": [(0, -1)], "up": [(-1, 0), (-1, 1)], "right": [(0, 1)], "down": [(1, 0), (1, -1)],
}  # fmt: skip


class Side(NamedTuple):
    beyond: tuple[int, int]  # it may be off the map
    wall: tuple[int, int]  # a tile


def sides(walls, tiles, row, col, order=CLOCKWISE):
    """The sides that a cell has, by the directions that they count as."""
    return [side for name in order for side in _RULES.get(walls, _square)(tiles, row, col, name)]


@cache
def ring_size(ring):
    """A ring doubles if its cells would be more than 1.5 wide at their inner edge."""
    if ring < 2:
        return (1, 6)[ring]
    return ring_size(ring - 1) * (2 if 2 * math.pi * ring / ring_size(ring - 1) > 1.52 else 1)


def is_bridge(tiles, row, col):
    if not (0 < row < len(tiles) // 2 - 1 and 0 < col < len(tiles[0]) // 2 - 1):
        return False
    round_it = [(-1, -1), (0, 0), *STEPS.values()]
    return not any(tiles[2 * row + 1 + down][2 * col + 1 + across] for down, across in round_it)


def _square(tiles, row, col, name):
    down, across = STEPS[name]
    return [Side((row + down, col + across), (2 * row + 1 + down, 2 * col + 1 + across))]


def _hexagon(tiles, row, col, name):
    axial = [(row + r, col - row // 2 + q) for r, q in AXIAL_STEPS[name]]
    return [Side((r, q + r // 2), (row + r + 1, col + q + r // 2 + 1)) for r, q in axial]


def _triangle(tiles, row, col, name):
    return [] if name == ("up", "down")[(row + col) % 2] else _square(tiles, row, col, name)


def _weave(tiles, row, col, name):
    def goes_under(row, col):
        on_top = ("left", "right") if (row + col) % 2 == 0 else ("up", "down")
        return is_bridge(tiles, row, col) and name not in on_top

    (side,) = _square(tiles, row, col, name)
    if goes_under(row, col):
        return []
    if goes_under(*side.beyond):
        return [side._replace(beyond=_square(tiles, *side.beyond, name)[0].beyond)]
    return [side]


def _circle(tiles, row, col, name):
    """As for a cell at the top: up is outward."""
    size = ring_size(row)
    if row == 0:  # its neighbours count as where they lie on the page
        places = {"left": [4], "up": [5, 0], "right": [1], "down": [2, 3]}[name]
        return [Side((1, place), (2, 2 * place + 1)) for place in places]
    if name == "up":
        children = ring_size(min(row + 1, len(tiles) // 2 - 1)) // size
        places = range(children * col, children * (col + 1))
        return [Side((row + 1, place), (2 * row + 2, 2 * place + 1)) for place in places]
    if name == "down":
        inner = col * ring_size(row - 1) // size
        return [Side((row - 1, inner), (2 * row, 2 * col + 1))]
    place = (col + STEPS[name][1]) % size
    return [Side((row, place), (2 * row + 1, 2 * (place if name == "right" else col)))]


_RULES = {
    "hex": _hexagon,
    "triangle": _triangle,
    "circle": _circle,
    "weave": _weave,
}
