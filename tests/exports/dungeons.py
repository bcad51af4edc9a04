"""A small keep, once with its secrets and once as if they had never been drawn."""

from dataclasses import replace

from mazeapp.engine.model.landmarks import Door, Key, Note, Position
from tests.oracle import drawn

MARKUP, FORMULA = "<b>R&D</b>", "=1+1"
UNASSIGNED = "\U000a0000"  # Unicode has no letter here, so no font has


def keep():
    """A secret door hides a muddy vault with a goal, and stairs from there to all of level 1.

    A secret pit is a short cut to level 2.
    """
    dungeon = drawn(
        "***********/*S  ***  3*/*        G*/*   *** 9 */** ********/**    *****/***********",
        "*****/*   */*****",
        "*******/*    G*/*******",
        links=[
            ((0, 1, 7), (1, 1, 1), False),
            ((0, 3, 1), (2, 1, 3), True),
            ((0, 5, 5), (2, 1, 1), False),
        ],
    )
    return replace(
        dungeon,
        doors=(
            Door(Position(0, 2, 4), secret=True),
            Door(Position(0, 2, 6)),
            Door(Position(0, 4, 2), key=MARKUP),
        ),
        keys=(Key(Position(0, 1, 3), MARKUP),),
        notes=(Note(Position(0, 2, 2), MARKUP, FORMULA), Note(Position(1, 1, 3), FORMULA, MARKUP)),
        secret_links=frozenset(dungeon.links[1:2]),
    )


def keep_as_known():
    dungeon = drawn(
        "***********/*S  *******/*   *******/*   *******/** ********/**    *****/***********",
        "*******/*    G*/*******",
        links=[((0, 5, 5), (1, 1, 1), False)],
    )
    return replace(dungeon, doors=(Door(Position(0, 4, 2)),))
