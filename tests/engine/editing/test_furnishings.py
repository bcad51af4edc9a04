"""Doors, keys, notes and links go where their cells go."""

import random
from dataclasses import replace
from pathlib import PurePath

import numpy as np
import pytest
from hypothesis import given

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.editing import furnishings, levels, selection
from mazeapp.engine.editing.chaining import chain
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.errors import MazeError
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position
from tests.furnished import at, random_furnished
from tests.oracle import SQUARES, drawn, seeds

ROOM = Area(0, 0, 2, 3)
NUMPY_TURNS = {
    "mirror": np.fliplr,
    "upend": np.flipud,
    "clockwise": lambda cells: np.rot90(cells, -1),
    "anticlockwise": np.rot90,
}


@pytest.fixture
def keep():
    """A room in the corner, with one of everything and secret stairs to the level below."""
    stairs = Link(at(1, 2), Position(1, 0, 0))
    return replace(
        drawn("/".join([" " * 8] * 6), "S  /  G"),
        doors=(Door(at(0, 0), "brass", True), Door(at(5, 7))),
        keys=(Key(at(0, 1), "brass"),),
        notes=(Note(at(1, 0), "Guard room"), Note(at(4, 4), "Well")),
        links=(stairs, Link(at(0, 2), at(1, 1), True)),
        secret_links=frozenset({stairs}),
    )


def contents(dungeon, level):
    """An array that says in words what stands in each cell, and not where."""
    words = np.full(dungeon.shape(level), "", object)
    things = [(thing.at, f"{type(thing)}{thing[1:]}") for thing in dungeon.doors + dungeon.keys]
    things += [(note.at, f"note {n} {note[1:]}") for n, note in enumerate(dungeon.notes)]
    for n, link in enumerate(dungeon.links):
        kind = f"link {n} {link.one_way} {link in dungeon.secret_links}"
        things += [(link.source, f"from {kind}"), (link.target, f"to {kind}")]
    for cell, text in things:
        if cell.level == level:
            words[cell.row, cell.col] += text
    return words


@given(seeds)
def test_they_turn_with_a_level_as_numpy_turns_an_array(seed):
    dungeon = random_furnished(seed, walls=SQUARES)
    for turn, expected in NUMPY_TURNS.items():
        piece = selection.lift(dungeon, 0, Area(0, 0, *dungeon.shape(0)))
        turned = piece.moved(turn=turn).placed()
        assert np.array_equal(contents(turned, 0), expected(contents(dungeon, 0)))


@given(seeds)
def test_they_stay_with_their_cells_as_levels_are_resized_and_reordered(seed):
    dungeon = random_furnished(seed, walls=SQUARES)
    (rows, cols), last = dungeon.shape(0), len(dungeon.levels)
    grown = levels.resize_level(dungeon, 0, rows + 2, cols + 3, (1, 1))
    sunk = levels.move_level(levels.add_level(grown, 0), 0, last)
    assert np.array_equal(contents(sunk, last)[2:, 3:], contents(dungeon, 0))
    assert levels.delete_level(levels.move_level(sunk, last, 0), 1) == grown


@given(seeds)
def test_no_move_or_paste_leaves_a_dungeon_that_cannot_be_saved(seed):
    dungeon, chance = random_furnished(seed, walls=SQUARES), random.Random(seed)
    dungeon = replace(dungeon, start=None, goals=())
    rows, cols = dungeon.shape(0)
    area = Area.spanning(*((chance.randrange(rows), chance.randrange(cols)) for _ in range(2)))
    shift, clip = (chance.randint(-3, 3), 1), selection.crop_with_far_ends(dungeon, 0, area)
    for piece in selection.lift(dungeon, 0, area), selection.paste(dungeon, 0, shift, clip):
        placed = piece.moved(shift, "mirror").placed()
        placed.check_landmarks()
        assert all(link.source != link.target for link in placed.links)


def test_a_moved_room_keeps_its_numbers_and_covers_what_it_lands_on(keep):
    piece = selection.lift(keep, 0, ROOM).moved((3, 3))
    moved = piece.placed()
    assert moved.notes == (Note(at(4, 3), "Guard room"),)
    assert moved.doors == (Door(at(3, 3), "brass", True), Door(at(5, 7)))
    assert moved.secret_links == {Link(at(4, 5), Position(1, 0, 0))}
    assert piece.moved((-3, -3)).placed() == keep


def test_a_pasted_room_brings_copies_and_stairs_that_lead_where_they_did(keep):
    clip = selection.crop_with_far_ends(keep, 0, ROOM)
    deeper = levels.add_level(keep, 0)
    pasted = selection.paste(deeper, 0, (2, 0), clip).moved(turn="mirror").placed()
    assert pasted.doors[2:] == (Door(at(2, 2), "brass", True),)
    assert pasted.keys[1:] == (Key(at(2, 1), "brass"),)
    assert pasted.notes == (*keep.notes, Note(at(3, 2), "Guard room"))
    assert pasted.links[2:] == (Link(at(2, 0), at(3, 1), True), Link(at(3, 0), Position(2, 0, 0)))
    assert pasted.secret_links == {pasted.links[0], pasted.links[3]}


def test_pasted_into_another_dungeon_it_keeps_only_the_links_within_it(keep):
    clip = selection.crop_with_far_ends(keep, 0, ROOM)
    pasted = selection.paste(drawn("   /   ", "   "), 0, (0, 0), clip).placed()
    assert pasted.links == keep.links[1:]


def test_moving_a_pasted_piece_on_uncovers_what_it_lay_over(keep):
    blank = drawn("   /   ")
    piece = selection.paste(keep, 0, (0, 0), blank)
    assert piece.placed().keys == ()
    assert piece.moved((2, 0)).placed() == keep


def test_a_duplicate_level_has_copies_of_all_that_stays_within_it(keep):
    twice = levels.duplicate_level(keep, 0)
    assert [note.at.level for note in twice.notes] == [0, 0, 1, 1]
    assert twice.doors[2:] == (Door(Position(1, 0, 0), "brass", True), Door(Position(1, 5, 7)))
    assert twice.keys[1:] == (Key(Position(1, 0, 1), "brass"),)
    assert twice.links[2:] == (Link(Position(1, 0, 2), Position(1, 1, 1), True),)


def test_a_wall_removes_all_that_it_buries_and_nothing_else(keep):
    stroke = Stroke(keep)
    stroke.paint(0, [Patch(ROOM, 1)])
    walled = stroke.dungeon
    assert (walled.furnishings, walled.links) == ((keep.doors[1], keep.notes[1]), ())


def test_a_thing_can_be_carried_on_to_another_kind_but_not_its_own(keep):
    stroke = Stroke(keep)
    stroke.move_landmark(at(0, 0), at(5, 7))
    assert stroke.dungeon == keep
    stroke.move_landmark(at(0, 1), at(4, 4))
    assert stroke.dungeon.keys == (Key(at(4, 4), "brass"),)


def test_no_edit_brings_a_seventeenth_name_of_key():
    hall = drawn("S" + " " * 16 + "G")
    full = replace(hall, keys=tuple(Key(at(0, n), f"key {n}") for n in range(1, 17)))
    other = replace(hall, doors=(Door(at(0, 1), "one more"),))
    for edit in (
        lambda: furnishings.furnished(full, other.doors[0]),
        lambda: selection.paste(levels.add_level(full, 0), 1, (0, 0), other).placed(),
        lambda: chain([(PurePath("a"), full), (PurePath("b"), other)]),
    ):
        with pytest.raises(MazeError, match="17 names of key"):
            edit()
