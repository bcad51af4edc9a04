from itertools import product
from pathlib import PurePath

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from numpy.lib.stride_tricks import sliding_window_view

from mazeapp.engine import MazeError, generate, shortest_route, validate
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.editing.chaining import chain
from mazeapp.engine.editing.infilling import generate_inside
from mazeapp.engine.editing.levels import resize_level
from mazeapp.engine.editing.selection import TURNS, clear, lift, paste
from mazeapp.engine.generators import GENERATORS, Recipe
from mazeapp.engine.progress import Progress
from tests.oracle import SQUARES, drawn, dungeons, network, picture, shortest_moves

NUMPY_TURNS = {
    "mirror": np.fliplr,
    "upend": np.flipud,
    "clockwise": lambda tiles: np.rot90(tiles, -1),
    "anticlockwise": np.rot90,
}


@pytest.mark.parametrize("turn", NUMPY_TURNS)
@given(dungeons(walls=SQUARES))
def test_turning_a_level_takes_its_markers_along(turn, dungeon):
    turned = lift(dungeon, 0, Area(0, 0, *dungeon.shape(0))).moved(turn=turn).placed()
    assert np.array_equal(turned.levels[0].tiles, NUMPY_TURNS[turn](dungeon.levels[0].tiles))
    assert shortest_moves(turned) == shortest_moves(dungeon)


def test_a_turn_that_cannot_fit_is_refused():
    with pytest.raises(MazeError, match="3×1, and the level is too small"):
        lift(drawn("S  G/    "), 0, Area(0, 0, 1, 3)).moved(turn="clockwise")


def test_a_paste_grows_the_level_and_never_doubles_or_buries_an_end():
    piece = paste(drawn("S G"), 0, (0, 2), drawn("S*/**"))
    pasted, area = piece.placed(), piece.area
    assert (picture(pasted), area) == ("S G/***", (0, 1, 2, 2))


@pytest.mark.parametrize("name", GENERATORS)
@pytest.mark.parametrize("thin", [False, True])
def test_generating_inside_leaves_the_rest_and_joins_the_two(name, thin):
    thin = thin and not GENERATORS[name].needs_rock
    for seed in range(8):
        dungeon, area = generate(21, 23, "prim", seed, thin=thin), Area(seed, 3, 9, 7 + seed)
        result = generate_inside(dungeon, 0, area, Recipe(0, 0, name, seed), Progress())
        changed = result.levels[0].tiles != dungeon.levels[0].tiles
        assert changed.sum() == changed[dungeon.grid.tiles_of(area).slices].sum() > 0
        assert nx.is_strongly_connected(network(result))


def test_a_maze_generated_in_solid_rock_tunnels_to_the_floor():
    dungeon = drawn("/".join(["*" * 14, "*SG" + "*" * 11, *["*" * 14] * 8]))
    assert validate(generate_inside(dungeon, 0, Area(3, 7, 7, 7), Recipe(0, 0), Progress())).valid


def test_cutting_a_thin_level_closes_its_outer_wall():
    smaller = resize_level(generate(8, 8, seed=1, thin=True, longest=True), 0, 4, 5, (0.5, 1))
    assert smaller.shape(0) == (4, 5)
    assert validate(smaller).enclosed


def test_chained_mazes_are_walked_one_after_another():
    parts = [generate(7, 9, seed=1), generate(5, 5, seed=2, levels=2), generate(9, 5, seed=3)]
    chained = chain([(PurePath(f"{index}.dat"), part) for index, part in enumerate(parts)])
    assert shortest_route(chained).moves == sum(map(shortest_moves, parts)) + 2
    with pytest.raises(MazeError, match=r"b\.dat: It has no start"):
        chain([(PurePath("a.dat"), parts[0]), (PurePath("b.dat"), drawn(" G"))])


@pytest.mark.parametrize("thin", [False, True])
def test_turns_of_one_piece_add_up_as_if_it_were_put_down_between_them(thin):
    start = generate(5, 7, seed=3, thin=thin)
    for turns in product(TURNS, repeat=3):
        stepwise, piece = start, lift(start, 0, Area(0, 0, 5, 7))
        for turn in turns:
            stepwise = lift(stepwise, 0, Area(0, 0, *stepwise.shape(0))).moved(turn=turn).placed()
            piece = piece.moved(turn=turn)
        assert piece.placed() == stepwise, turns


ROOM_IN_ROCK = "*********/*S ******/*  ******/*********/*********/*******G*"


def test_a_room_that_is_moved_or_deleted_leaves_rock():
    dungeon, room = drawn(ROOM_IN_ROCK), Area(1, 1, 2, 2)
    moved = lift(dungeon, 0, room).moved((1, 3)).placed()
    assert picture(moved) == "*********/*********/****S ***/****  ***/*********/*******G*"
    assert picture(clear(dungeon, 0, room)) == "*********/" * 5 + "*******G*"


def test_a_room_among_solid_cells_with_thin_walls_leaves_them_solid():
    dungeon = drawn("/".join(["*" * 11] * 3 + ["***S G*****"] + ["*" * 11] * 5), walls="thin")
    assert clear(dungeon, 0, Area(1, 1, 1, 2)).levels[0].tiles.all()


def test_bare_rock_that_is_deleted_becomes_floor():
    assert not clear(drawn(ROOM_IN_ROCK), 0, Area(2, 5, 2, 2)).levels[0].tiles[2:4, 5:7].any()


@pytest.mark.parametrize("seed", range(10))
def test_generated_rooms_leave_rock_and_parts_of_a_maze_leave_floor(seed):
    dungeon = generate(25, 35, "rooms", seed)
    floor = dungeon.levels[0].tiles == 0
    corners = np.argwhere(sliding_window_view(floor, (3, 3)).all(axis=(2, 3))).tolist()
    patches = nx.grid_2d_graph(25, 35).subgraph(map(tuple, corners))
    for patch in nx.connected_components(patches):
        top, left, rows, cols = Area.spanning(min(patch), max(patch))
        room = Area(top, left, rows + 2, cols + 2)
        if floor[room.grown(1).slices].sum() - floor[room.slices].sum() <= rows + cols + 4:
            assert lift(dungeon, 0, room).ground.tiles[room.slices].all(), room
        walled = room.grown(1)
        assert lift(dungeon, 0, walled).ground.tiles[walled.slices].all(), walled
    maze = generate(24 + seed % 2, 35, "prim", seed)
    for top, left in product(range(0, 20, 3), range(0, 30, 3)):
        part = Area(top, left, 3, 5)
        assert not lift(maze, 0, part).ground.tiles[part.slices].any(), part
