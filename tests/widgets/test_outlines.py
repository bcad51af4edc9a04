"""Outlines in the window: painting one, filling it, and working within it."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from mazeapp.engine import generate, validate
from mazeapp.engine.generators import Recipe
from mazeapp.engine.grids.outside import outside_tiles
from tests.driver import LEFT
from tests.outlined import GRIDS, ell, outside_cells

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
    ui.keys("C")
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


def choose(ui, title):
    """As a user does, so that what the choice needs next is asked for."""
    kind = ui.dialog.fields.outline.kind
    kind.setCurrentIndex(kind.findText(title))
    kind.activated.emit(kind.currentIndex())


@pytest.mark.parametrize("grid", GRIDS)
def test_generate_fills_what_was_painted_as_an_edit_and_does_not_remember_it(ui, grid):
    opened(ui, grid)
    ui.keys("U")
    ui.drag(*LOOP)
    painted = outside_cells(ui.dungeon)
    ui.do("Generate")
    assert not ui.dialog.fields.rows.isEnabled()
    previewed = ui.dialog.preview.picture.dungeon
    ui.confirm()
    assert (ui.dungeon, outside_cells(ui.dungeon)) == (previewed, painted)
    assert validate(ui.dungeon).valid
    ui.undo()
    assert ui.dungeon.ends == ()
    opened(ui, grid)
    ui.do("Generate")
    assert ui.dialog.recipe().outline is None


def test_letters_too_fine_offer_a_size_and_are_remembered(ui):
    ui.do("Generate")
    dialog = ui.dialog
    dialog.fields.seed.setText("1")
    dialog.fields.generator.set_value("eller")
    choose(ui, "Letters")
    assert (dialog.fields.generator.value(), dialog.confirm.isEnabled()) == ("backtracker", False)
    ui.qtbot.keyClicks(dialog.fields.outline.text, "MAZE")
    assert dialog.remark.text() == "These letters are too fine for 21×31. Use at least 21×69."
    assert (dialog.preview.picture.dungeon.cols, dialog.confirm.isEnabled()) == (69, False)
    ui.qtbot.mouseClick(dialog.enlarge, LEFT)
    assert not dialog.enlarge.isVisible()
    ui.confirm()
    assert ui.dungeon == generate(21, 69, seed=1, letters="MAZE")
    ui.do("Generate")
    assert ui.dialog.recipe().letters == "MAZE"


def test_a_picture_is_asked_for_previewed_and_remembered(ui, tmp_path):
    path = tmp_path / "R&D.png"
    ell().save(path)
    ui.do("Generate")
    ui.dialog.fields.seed.setText("1")
    ui.will_answer([])
    choose(ui, "Picture")
    assert ui.dialog.fields.outline.kind.currentText() == "None"
    ui.will_answer([path])
    choose(ui, "Picture")
    assert ui.dialog.preview.picture.dungeon == generate(21, 31, seed=1, outline=path)
    ui.confirm()
    ui.do("Generate")
    assert ui.dialog.recipe().outline == str(path)


@pytest.mark.parametrize("options", [{"outline": "star"}, {"letters": "CONGRATULATIONS"}])
def test_a_large_outline_is_previewed_by_a_sample_of_the_same_shape(ui, options):
    picture, exact = ui.studio.generating.preview(Recipe(1001, 3001, **options))
    assert (exact, picture.dungeon.levels[0].has_outline) == (False, True)
    assert picture.dungeon.tile_count < 20_000
