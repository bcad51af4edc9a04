import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent

from mazeapp.controller.tools import painters
from mazeapp.controller.tools.table import TOOLS
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate
from tests.driver import LEFT, NO_KEYS

SHIFT = Qt.KeyboardModifier.ShiftModifier
BLANK = "/".join(["     "] * 4)
THIN = "*******/*     */* * * */*     */*******"


def test_a_click_turns_a_cell_over_and_back(ui):
    ui.show("S  G")
    ui.click(0, 1)
    assert ui.picture == "S* G"
    assert ui.colour_at(0, 1) == LIGHT.wall
    ui.click(0, 1)
    assert ui.picture == "S  G"


def test_a_fast_drag_leaves_no_gaps_and_is_one_undo_step(ui):
    ui.show(BLANK)
    ui.drag((0, 0), (0, 4), (3, 1))
    assert ui.picture == "*****/   **/  ** / **  "
    ui.undo()
    assert (ui.picture, ui.document.modified) == (BLANK, False)
    ui.redo()
    assert ui.picture == "*****/   **/  ** / **  "


def test_paint_spares_the_ends_and_may_leave_the_grid(ui):
    ui.show(" S G ")
    ui.drag((0, 0), (0, 5))
    assert ui.picture == "*S*G*"


def test_ends_are_dragged_or_placed(ui):
    ui.show("S * G")
    ui.drag((0, 0), (0, 1), (0, 2))
    assert ui.picture == "  S G"
    ui.drag((0, 2), (0, 4))
    assert ui.picture == "  S G"
    ui.keys("G")
    ui.click(0, 0)
    ui.click(0, 3, modifier=SHIFT)
    ui.keys("S")
    ui.click(0, 1)
    assert ui.picture == "GS G "
    ui.keys("E")
    ui.click(0, 0)
    assert ui.picture == " S G "


@pytest.mark.parametrize("on_thread", [False, True])
@pytest.mark.parametrize(
    ("key", "ground", "modifier", "expected"),
    [
        ("L", " ", NO_KEYS, "*    /**   / **  /  ** "),
        ("R", " ", NO_KEYS, "**** /*  * /*  * /**** "),
        ("B", "*", SHIFT, "    */    */    */    *"),
        ("O", "*", NO_KEYS, "*****/*  **/*  **/*****"),
    ],
)
def test_figures(ui, key, ground, modifier, expected, on_thread, monkeypatch):
    monkeypatch.setattr(painters, "QUICK", 0 if on_thread else painters.QUICK)
    ui.show(BLANK.replace(" ", ground))
    ui.keys(key)
    ui.drag((0, 0), (1, 4), (3, 3), modifier=modifier)
    assert ui.picture == expected
    assert ui.document.history.count() == 1


def test_a_figure_is_only_previewed_until_release_and_escape_drops_it(ui):
    ui.show(BLANK)
    ui.keys("B")
    ui.drag((0, 0), (2, 2), release=False)
    assert ui.colour_at(1, 1) != ui.colour_at(3, 3) == LIGHT.floor
    ui.keys("Escape")
    ui.qtbot.mouseRelease(ui.canvas.viewport(), LEFT)
    assert ui.picture == BLANK


def test_flood_fill_turns_over_one_stretch(ui):
    ui.show("S *  /  *  /***  ")
    ui.keys("F")
    ui.click(1, 4)
    assert ui.picture == "S ***/  ***/*****"
    ui.click(2, 0)
    assert ui.picture == "S    /     /     "


def test_thin_walls_take_clicks_on_edges_and_drags_along_them(ui):
    ui.show(THIN, walls="thin")
    ui.click(0, 0.4)
    assert ui.picture == "*******/* *   */* * * */*     */*******"
    ui.undo()
    ui.drag((0.5, -0.2), (0.5, 2.5))
    assert ui.picture == "*******/*     */*******/*     */*******"
    ui.keys("E")
    ui.drag((0, 1), (1, 1))
    assert ui.picture == "*******/*     */*** ***/*     */*******"


def test_thin_figures_run_from_post_to_post(ui):
    ui.show(THIN, walls="thin")
    ui.keys("R")
    ui.drag((-0.4, 0.6), (0.6, 1.4))
    assert ui.picture == "*******/* * * */* *** */*     */*******"
    ui.keys("F")
    ui.click(0, 1)
    assert not ui.dungeon.cells(0)[1, 1]
    assert ui.dungeon.cells(0)[0, 1]


def test_a_thin_end_takes_its_gap_along(ui):
    ui.show("* *****/*S    */* * * */*    G*/***** *", walls="thin")
    ui.drag((0, 0), (0, 1))
    assert ui.picture == "*** ***/*  S  */* * * */*    G*/***** *"


def test_arrows_and_enter_edit_without_a_mouse(ui):
    ui.show("     /     /     ")
    ui.keys("Left")
    assert ui.window.status.cell.text() == "R01C02"
    ui.keys("Return", "Left", "Left", "Left", "Up", "Return")
    assert ui.picture == "*    /  *  /     "
    ui.keys("L", "Down", "Down", "Return", "Right", "Right", "Right", "Return")
    assert ui.picture == "*    /  *  /**** "
    ui.keys("Up", "Right", modifier=SHIFT)
    assert ui.studio.selection.area == (1, 3, 2, 2)


def test_undo_in_the_middle_of_a_stroke_undoes_that_stroke(ui):
    ui.show(BLANK)
    ui.click(3, 0)
    ui.drag((0, 0), (0, 2), release=False)
    ui.undo()
    ui.qtbot.mouseRelease(ui.canvas.viewport(), LEFT)
    assert ui.picture == "     /     /     /*    "


def test_the_status_bar_names_the_cell_under_the_pointer(ui):
    ui.hover(2, 2)
    ui.hover(1, 5)
    assert ui.window.status.cell.text() == "R01C05"


def test_the_wheel_zooms_at_the_pointer_and_fit_goes_back(ui):
    ui.show(generate(101, 101, seed=1))
    fitted, pixel = ui.canvas.zoom, QPointF(ui.pixel(20, 80))
    wheel = QWheelEvent(
        pixel, pixel, QPoint(), QPoint(0, 600), Qt.MouseButton.NoButton, NO_KEYS,
        Qt.ScrollPhase.NoScrollPhase, False,
    )  # fmt: skip
    under = ui.canvas.to_cells(pixel)
    ui.canvas.wheelEvent(wheel)
    assert ui.canvas.zoom > 2 * fitted
    assert (ui.canvas.to_cells(pixel) - under).manhattanLength() < 0.2
    ui.do("Fit")
    assert ui.canvas.zoom == fitted


@pytest.mark.parametrize("space", [False, True])
def test_the_middle_button_or_space_pans(ui, space):
    before, target = ui.picture, ui.pixel(5, 8)
    if space:
        ui.qtbot.keyPress(ui.canvas, Qt.Key.Key_Space)
    ui.drag((3, 3), (5, 8), button=LEFT if space else Qt.MouseButton.MiddleButton)
    assert (ui.pixel(3, 3) - target).manhattanLength() <= 2
    assert ui.picture == before


@pytest.mark.parametrize("name", TOOLS)
def test_each_tool_has_one_key_and_shows_under_the_pointer(ui, name):
    ui.show(BLANK)
    ui.keys(TOOLS[name].key)
    before = ui.canvas.viewport().grab().toImage()
    ui.hover(0, 0)
    ui.hover(2, 2)
    assert (ui.studio.tools.name, ui.notice) == (name, TOOLS[name].hint)
    assert ui.canvas.viewport().grab().toImage() != before


def test_space_pans_though_the_slider_has_the_focus(ui):
    ui.do("Solve")
    slider = ui.docks.replay.transport.slider
    slider.setFocus()
    ui.hover(2, 2)
    ui.hover(3, 3)
    ui.qtbot.keyPress(slider, Qt.Key.Key_Space)
    ui.drag((3, 3), (5, 8))
    assert (ui.canvas.fitted, ui.document.modified) == (False, False)
