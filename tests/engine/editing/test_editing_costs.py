"""Every change to a dungeon keeps its costs, or changes them as it says."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from mazeapp.engine import MazeError, generate
from mazeapp.engine.analysis.repair import fill_unreachable, open_walls
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.editing import levels, selection
from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.editing.infilling import generate_inside
from mazeapp.engine.generators import Recipe
from mazeapp.engine.model.walls import to_block, to_thin
from mazeapp.engine.progress import Progress
from tests.oracle import SQUARES, drawn, picture, terrains

FIELD = "S23 /4*5 /   G"
PATCH = Area(0, 1, 2, 2)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda d: selection.crop(d, 0, PATCH), "23/*5"),
        (lambda d: selection.clear(d, 0, PATCH), "S   /4   /   G"),
        (lambda d: selection.lift(d, 0, PATCH).moved((1, -1)).placed(), "S   /23  /*5 G"),
        (lambda d: selection.lift(d, 0, PATCH).moved(turn="clockwise").placed(), "S*2 /453 /   G"),
        (lambda d: selection.paste(d, 0, (0, 1), drawn("  /7 ")).placed(), "S   /47  /   G"),
        (lambda d: selection.paste(d.without_costs(), 0, (2, 0), drawn("8")).placed(),
         "S   / *  /8  G"),
        (lambda d: selection.lift(d, 0, Area(0, 0, 3, 4)).moved(turn="clockwise").placed(),
         " 4S/ *2/ 53/G  "),
        (lambda d: levels.resize_level(d, 0, 4, 3, (1, 1), "empty"), "   /23 /*5 /  G"),
        (lambda d: levels.delete_level(levels.duplicate_level(d, 0), 0), " 23 /4*5 /    "),
    ],
)  # fmt: skip
def test_a_change_carries_the_costs_and_is_undone(change, expected):
    dungeon = drawn(FIELD)
    changed = change(dungeon)
    assert (picture(changed), picture(dungeon)) == (expected, FIELD)
    edit = Edit.between(dungeon, changed)
    for state, shown in (edit.after, expected), (edit.before, FIELD):
        for flip in edit.flips:
            flip.apply()
        assert picture(state) == shown


@given(terrains(walls=SQUARES))
def test_four_turns_bring_every_cost_home(dungeon):
    turned = dungeon
    for _ in range(4):
        piece = selection.lift(turned, 0, Area(0, 0, *turned.shape(0)))
        turned = piece.moved(turn="clockwise").placed()
        turned.check_costs()
    assert turned == dungeon


@given(terrains())
def test_repair_changes_no_cost(dungeon):
    for repair in open_walls, fill_unreachable:
        mended = repair(dungeon).dungeon
        for level in range(len(dungeon.levels)):
            assert np.array_equal(mended.costs(level), dungeon.costs(level))


def test_converting_the_walls_keeps_a_patch_whole():
    thin = drawn("*******/*S 3 5*/* * * */*G 4 9*/*******", walls="thin")
    assert picture(to_block(thin)) == "*******/*S 335*/* *3*5*/*G 449*/*******"
    assert to_thin(to_block(thin)) == thin


@pytest.mark.parametrize("share", [0, 0.5])
def test_generating_in_a_selection_touches_no_cost_outside_it(share):
    dungeon, area = drawn("/".join(["7" * 15] * 15)), Area(2, 2, 11, 11)
    recipe = Recipe(1, 1, terrain=share)
    costs = generate_inside(dungeon, 0, area, recipe, Progress()).costs(0)
    assert np.count_nonzero(costs != 7) == np.count_nonzero(costs[area.slices] != 7)
    assert np.count_nonzero(costs != 7) == (121 if share else 0)


@pytest.mark.parametrize("kind", [{}, {"thin": True}, {"grid": "hex"}, {"levels": 2, "loops": 0.5}])
@pytest.mark.parametrize("share", [0.1, 0.4, 1])
def test_scattered_terrain_lies_in_patches_on_the_same_maze(kind, share):
    dungeon = generate(41, 61, seed=4, terrain=share, **kind)
    assert dungeon.without_costs() == generate(41, 61, seed=4, **kind)
    costly = dungeon.costs(0) > 1
    assert costly.mean() == pytest.approx(share, abs=0.02)
    assert costly[:, 1:][costly[:, :-1]].mean() > 0.7
    assert {dungeon.cost_of(end) for end in dungeon.ends} == {1}


def test_a_seed_keeps_its_terrain():
    dungeon = generate(5, 13, seed=2, terrain=0.5)
    assert (
        picture(dungeon) == "***S*********/*55552     2*/*9******* * */*5*2      * */***********G*"
    )


def test_a_share_past_one_is_refused():
    with pytest.raises(MazeError, match="Terrain is 30"):
        replace(Recipe(9, 9), terrain=30).check()
