"""The neighbours of a cell, in order: all that the tests of rules know of a grid's geometry."""

from dataclasses import replace

from tests.oracle import STEPS, network

ORDER = tuple(STEPS)
CLOCKWISE = ("left", "up", "right", "down")


def around(cell, order=ORDER):
    """The place across each side of a cell, be it open, walled off or beyond the edge."""
    return [
        cell._replace(row=cell.row + down, col=cell.col + across)
        for down, across in map(STEPS.get, order)
    ]


def neighbours(dungeon, order=ORDER):
    """For each open cell, where its open sides lead, in order, and then its links."""
    moves = network(replace(dungeon, links=()))
    found = {cell: [to for to in around(cell, order) if to in moves[cell]] for cell in moves}
    for link in dungeon.links:
        found[link.source].append(link.target)
        if not link.one_way:
            found[link.target].append(link.source)
    return found
