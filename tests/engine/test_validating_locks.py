"""Validation and repair of dungeons with doors and keys."""

from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings

from mazeapp.engine import validate
from mazeapp.engine.analysis.lock_faults import walk_to
from mazeapp.engine.analysis.lock_repair import move_keys, pits_to_stairs
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.repair import fill_unreachable, open_walls
from mazeapp.engine.analysis.statistics import statistics
from mazeapp.engine.model.landmarks import Door, Key, Position
from mazeapp.engine.progress import Progress
from tests import keyed
from tests.keyed import locked, locked_dungeons
from tests.oracle import drawn, network, picture

STAIRS, PIT = ((0, 0, 0), (2, 0, 0), False), ((0, 0, 2), (1, 0, 0), True)
TOO_SOON = locked("S   i", "  I G", "  ", links=[STAIRS, PIT])


def cells_in(reach, regions):
    marked = np.flatnonzero(reach.regions.spread(regions))
    return {reach.layout.position(vertex) for vertex in marked}


def kinds(report):
    return [problem.kind for problem in report.problems]


@settings(max_examples=400)
@given(locked_dungeons())
def test_unreachable_and_trapped_cells_are_those_of_a_plain_search(dungeon):
    reach, report = Reach(dungeon, Progress()), validate(dungeon)
    unreachable = set(network(dungeon)) - {cell for cell, _ in keyed.states(dungeon)}
    trapped = {cell for cell, _ in keyed.doomed(dungeon)}
    assert cells_in(reach, reach.unreachable) == unreachable
    assert cells_in(reach, reach.trapped) == trapped
    assert (report.unreachable_cells, report.trapped_cells) == (len(unreachable), len(trapped))
    pockets = nx.number_weakly_connected_components(network(dungeon).subgraph(unreachable))
    assert report.unreachable_regions == pockets
    assert report.solvable == (keyed.best(dungeon) is not None)
    assert report.all_visited == validate(replace(dungeon, doors=(), keys=())).all_visited


@settings(max_examples=300)
@given(locked_dungeons())
def test_a_secret_is_needed_when_no_route_is_left_without_them(dungeon):
    openly = replace(
        dungeon,
        doors=tuple(door._replace(key="none") if door.secret else door for door in dungeon.doors),
        links=tuple(link for link in dungeon.links if link not in dungeon.secret_links),
    )
    needed = keyed.best(dungeon) is not None and keyed.best(openly) is None
    assert validate(dungeon).needs_secret == needed


@settings(max_examples=400)
@given(locked_dungeons(most_links=8))
def test_each_lock_fault_is_real_and_its_walk_gets_there(dungeon):
    graph, cells, doomed = keyed.states(dungeon), network(dungeon), keyed.doomed(dungeon)
    met = {onward for cell, _ in graph for onward in cells[cell]}
    opened = {target[0] for _, target in graph.edges}
    stuck = {door.key for door in dungeon.locked_doors if door.at in met - opened}
    every_key = frozenset().union(*(held for _, held in graph))
    pits = {
        link
        for link in dungeon.links
        for before, after in graph.edges
        if link.one_way and (before[0], after[0]) == link[:2]
        if before not in doomed and after in doomed
        if keyed.best(dungeon, origin=(link.target, every_key)) is not None
    }
    faults = validate(dungeon).lock_faults
    assert sorted(fault.wanted[0] for fault in faults if not fault.pit) == sorted(stuck)
    assert {fault.pit for fault in faults if fault.pit} == pits
    for fault in faults:
        walk = list(walk_to(fault, dungeon, Progress()))
        if fault.pit:
            landing, held = last = keyed.walked(dungeon, walk)[-1]
            assert (walk[-2], landing) == fault.pit[:2]
            assert last in doomed
            mended = landing, held.union(fault.carried, fault.wanted)
            assert keyed.best(dungeon, origin=mended) is not None
        else:
            assert walk[-1] == fault.cell
            assert fault.wanted[0] not in keyed.walked(dungeon, walk[:-1] or walk)[-1][1]


@pytest.mark.parametrize(
    ("dungeon", "message"),
    [
        (locked("S B bG"), "The brass key is behind the brass door."),
        (locked("bI S B iG"), "The iron key is behind the brass door."),
        (locked("S B G"), "There is no brass key for the brass door at R00C02."),
        (locked("b*SBG"), "The brass key is walled off, so the brass door at R00C03 stays locked."),
        (
            locked("B S", "bG", links=[((0, 0, 1), (1, 0, 0), True)]),
            "The brass key cannot be brought to the brass door at L00R00C00: there is no way back.",
        ),
        (TOO_SOON, "Taking pit 2 without the iron key leaves no way out."),
        (
            locked("S  ijb", " IJG", links=[PIT]),
            "Taking pit 1 without the jade key leaves no way out.",
        ),
        (
            locked("jS i", " IJG", links=[PIT]),
            "Taking pit 1 without the iron key leaves no way out.",
        ),
    ],
)
def test_a_fault_is_put_in_the_designers_words(dungeon, message):
    report = validate(dungeon)
    assert report.problems[0].message == message
    assert report.problems[0].kind == ("soft-lock" if "pit" in message else "locked-out")
    assert report.summary == f"Not valid. {message}"


def test_the_walk_into_a_soft_lock_goes_round_a_key_that_lies_on_the_shortest_way():
    dungeon = locked("Si /   ", " IG", links=[PIT])
    walk = walk_to(validate(dungeon).lock_faults[0], dungeon, Progress())
    assert list(walk) == [(0, 0, 0), (0, 1, 0), (0, 1, 1), (0, 1, 2), (0, 0, 2), (1, 0, 0)]


def test_two_keys_that_lie_together_are_both_named():
    dungeon = locked("S  i", " IJG", links=[PIT])
    dungeon = replace(dungeon, keys=(*dungeon.keys, Key(Position(0, 0, 3), "jade")))
    assert "without the iron and jade keys" in validate(dungeon).summary


def test_a_pit_that_no_key_would_get_one_out_of_is_only_a_trap():
    assert kinds(validate(locked("bS BG", "  ", links=[PIT]))) == ["trapped"]


def test_sixteen_keys_are_exact():
    """All 65,536 sets can be held, and only the full one opens the way on from the pit."""
    hall = drawn("S" + " " * 16 + "/" + " " * 17, " " * 17 + "G", links=[((0, 1, 0), PIT[1], True)])
    dungeon = replace(
        hall,
        keys=tuple(Key(Position(0, 0, 1 + index), f"k{index:02}") for index in range(16)),
        doors=tuple(Door(Position(1, 0, 1 + index), f"k{index:02}") for index in range(16)),
    )
    report = validate(dungeon)
    assert (report.solvable, report.trapped_cells) == (True, 16)
    assert report.problems[0].message == "Taking pit 1 without the k00 key leaves no way out."
    assert validate(pits_to_stairs(dungeon).dungeon).valid


@given(locked_dungeons())
def test_doors_do_not_change_what_the_statistics_count(dungeon):
    with_doors, bare = statistics(dungeon), statistics(replace(dungeon, doors=(), keys=()))
    assert (with_doors.cells, with_doors.loops) == (bare.cells, bare.loops)
    assert with_doors.shortest == keyed.best(dungeon, weight=None)


@settings(max_examples=150)
@given(locked_dungeons(most_links=8))
def test_moving_keys_mends_every_lock_and_touches_nothing_else(dungeon):
    repair = move_keys(dungeon)
    report = validate(repair.dungeon)
    assert not report.lock_faults
    assert replace(repair.dungeon, keys=dungeon.keys) == dungeon
    assert bool(repair.changed) == bool(validate(dungeon).lock_faults)
    assert report.valid == (not repair.remaining)


def test_a_key_is_moved_as_far_off_as_is_safe():
    repair = move_keys(locked("   S B bG"))
    assert repair.dungeon.keys == (Key(Position(0, 0, 0), "brass"),)
    assert (repair.summary, repair.remaining) == ("The brass key is now at R00C00", ())
    assert move_keys(TOO_SOON).dungeon.keys == (Key(Position(1, 0, 1), "iron"),)


def test_a_secret_pit_becomes_secret_stairs():
    repair = pits_to_stairs(replace(TOO_SOON, secret_links=frozenset(TOO_SOON.links[1:])))
    assert (repair.summary, repair.remaining) == ("Pit 2 is now stairs", ())
    assert [link.kind for link in repair.dungeon.secret_links] == ["stairs"]


def test_walls_are_not_dug_round_a_locked_door_nor_filled_behind_it():
    dungeon = locked("S B bG/******/b*****")
    opened, filled = open_walls(dungeon), fill_unreachable(dungeon)
    assert (picture(opened.dungeon), opened.remaining) == ("S    G/ *****/ *****", ())
    assert (opened.dungeon.doors, opened.dungeon.keys) == (dungeon.doors, dungeon.keys)
    assert filled.summary == "1 cell filled, 1 key removed"
    assert filled.remaining == ("The brass key is behind the brass door. Move the key.",)


@given(locked_dungeons(most_levels=1))
def test_opening_walls_and_then_moving_keys_says_truly_whether_it_is_valid(dungeon):
    repair = move_keys(open_walls(dungeon).dungeon)
    assert validate(repair.dungeon).valid == (not repair.remaining)
