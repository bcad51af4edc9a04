"""Outlines in the window: painting one, filling it, and working within it."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from mazeapp.engine import generate
from mazeapp.engine.grids.outside import outside_tiles
from tests.outlined import GRIDS, outside_cells

SHIFT = Qt.KeyboardModifier.ShiftModifier
LOOP = (2, 2), (2, 12), (12, 12), (12, 2)


def opened(ui, grid, side=15, **options):
    ui.show(generate(side, side, seed=1, **GRIDS[grid], **options))
    ui.wait()
    return ui.dungeon.copy()


def within(rows, cols):
    outside = np.ones((15, 15), np.uint8)
    outside[rows, cols] = 0
    return outside


@pytest.mark.parametrize("grid", GRIDS)
def test_the_lasso_keeps_what_it_goes_round_as_one_undo_step(ui, grid):
    before = opened(ui, grid)
    ui.keys("U")
    ui.drag(*LOOP)
    assert np.array_equal(ui.dungeon.levels[0].outside, within(slice(2, 13), slice(2, 13)))
    assert ui.dungeon.ends == ()
    assert ui.dungeon.levels[0].tiles[outside_tiles(ui.dungeon.grid_of(0))].all()
    after = ui.dungeon.copy()
    ui.undo()
    assert ui.dungeon == before
    ui.redo()
    assert ui.dungeon == after


def test_the_lasso_adds_with_shift_and_a_click_cuts_nothing(ui):
    before = opened(ui, "thin")
    ui.keys("U")
    ui.click(5, 5)
    assert ui.dungeon == before
    ui.drag(*LOOP)
    ui.drag((2, 10), (2, 14), (12, 14), (12, 10), modifier=SHIFT)
    assert np.array_equal(ui.dungeon.levels[0].outside, within(slice(2, 13), slice(2, 15)))


@pytest.mark.parametrize("grid", GRIDS)
def test_the_brush_cuts_from_within_and_adds_from_outside(ui, grid):
    opened(ui, grid)
    ui.keys("W")
    ui.drag((6, 4), (6, 8))
    assert outside_cells(ui.dungeon) == {(0, 6, col) for col in range(4, 9)}
    ui.drag((6, 4), (6, 6))
    assert outside_cells(ui.dungeon) == {(0, 6, 7), (0, 6, 8)}
    assert ui.dungeon.cells(0)[6, 4:9].tolist() == [0, 0, 0, 1, 1]


@pytest.mark.parametrize("grid", ["block", "thin", "hex"])
def test_no_tool_digs_the_outside(ui, grid):
    before = opened(ui, grid, 21, outline="diamond")
    for key in "PESGDQLBOF":
        ui.keys(key)
        ui.drag((1, 1), (5, 19), modifier=SHIFT if key in "LB" else Qt.KeyboardModifier.NoModifier)
        assert outside_cells(ui.dungeon) == outside_cells(before)
        assert ui.dungeon.levels[0].tiles[outside_tiles(ui.dungeon.grid_of(0))].all(), key
        ui.dungeon.check_landmarks()
    assert ui.dungeon != before
