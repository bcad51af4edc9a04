import numpy as np
import pytest

from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.doorways import door_ends
from tests.oracle import drawn


def ends_of(dungeon, *cells):
    rows, cols = np.array(cells).T
    ends = door_ends(dungeon.grid_of(0), dungeon.levels[0].tiles, rows, cols)
    return [sorted(map(tuple, pair)) for pair in ends.round(6).tolist()]


UPRIGHT, LEVEL = [(1, 1.5), (2, 1.5)], [(1.5, 1), (1.5, 2)]


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("***/   /***", UPRIGHT),
        ("* */* */* *", LEVEL),
        ("***/*  /***", UPRIGHT),  # a dead end
        ("* */   /***", UPRIGHT),  # across the way that goes through
        ("* */*  /***", [(1, 2), (2, 1)]),  # a bend
    ],
)
def test_a_door_stands_across_its_passage(picture, expected):
    assert ends_of(drawn(picture), (1, 1)) == [expected]


def test_a_row_of_doors_across_a_wide_passage_makes_one_line():
    ends = ends_of(drawn("***/   /   /   /***"), (1, 1), (2, 1), (3, 1))
    assert ends == [[(row, 1.5), (row + 1, 1.5)] for row in (1, 2, 3)]


@pytest.mark.parametrize("kind", GRIDS)
def test_on_every_grid_a_door_parts_the_two_ways_out_of_its_cell(kind):
    dungeon = build(Recipe(9, 9, seed=1, grid=GRIDS[kind]))
    grid, tiles, checked = dungeon.grid_of(0), dungeon.levels[0].tiles, 0
    for row, col in np.argwhere(dungeon.cells(0) == 0).tolist():
        ways = [s for s in range(grid.sides) if tiles[grid.wall(row, col, s)] == 0]
        beyond = [grid.beyond(row, col, side) for side in ways]
        if len(ways) == 2 and all(grid.contains(*cell) for cell in beyond):
            [(first, last)] = np.array(ends_of(dungeon, (row, col)))
            (dy, dx), towards = last - first, [grid.centre(*cell) - first for cell in beyond]
            one, other = (dy * x - dx * y for y, x in towards)
            assert one * other < 0, (row, col)
            checked += 1
    assert checked > 10
