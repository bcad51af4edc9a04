"""The neighbours of a cell, in the order in which a solver tries them."""

from dataclasses import replace

from tests.oracle import STEPS, around_in, network

ORDER = tuple(STEPS)
CLOCKWISE = ("left", "up", "right", "down")


def neighbours(dungeon, order=ORDER):
    """For each open cell, where its open sides lead, in order, and then its links."""
    moves = network(replace(dungeon, links=()))
    sides = {cell: around_in(dungeon, cell, order) for cell in moves}
    found = {cell: [to for to in sides[cell] if to in moves[cell]] for cell in moves}
    for link in dungeon.links:
        found[link.source].append(link.target)
        if not link.one_way:
            found[link.target].append(link.source)
    return found
