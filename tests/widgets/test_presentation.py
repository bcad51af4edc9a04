from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QDialog

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers import SOLVERS
from mazeapp.widgets.presentation.board import KEYS
from tests.driver import LEFT, NO_KEYS
from tests.oracle import drawn

PROJECTOR = QSize(910, 512)
CORRIDOR = "*******/S     */* *** */*     G/*******"


def present(ui):
    ui.keys("F11")
    screen = ui.dialog
    assert screen.isFullScreen()
    screen.showNormal()  # the tests' screen has another size
    screen.resize(PROJECTOR)
    screen.activateWindow()
    ui.qtbot.waitUntil(screen.isActiveWindow)
    ui.qtbot.wait(1)
    return screen


def press(ui, *keys, modifier=NO_KEYS):
    for key in keys:
        ui.qtbot.keyClick(ui.dialog, getattr(Qt.Key, f"Key_{key}"), modifier)
        ui.wait()


def pixel(view, row, col):
    return view.mapFromScene(view.point_of(Position(0, row, col)))


def colours(view):
    image = view.viewport().grab().toImage()
    return {image.pixelColor(pixel(view, 1, col)).name() for col in range(1, 6)}


@pytest.mark.parametrize("before", [(), ("Solve",), ("Solve", "Live Shortest Route", "Distances")])
def test_it_starts_at_step_0_with_the_result_hidden(ui, before):
    ui.show(CORRIDOR)
    ui.do(*before)
    board = present(ui).boards[0]
    assert (ui.playback.step, board.reason.text()) == (0, KEYS)
    assert colours(board.view) == {LIGHT.floor}
    press(ui, "End")
    assert LIGHT.route in colours(board.view)
    assert board.reason.text().startswith("Route: 8 moves")


def test_a_clicker_steps_both_ways(ui):
    ui.show(CORRIDOR)
    board, steps = present(ui).boards[0], []
    for key in "Space Right Down PageDown Period Left Up PageUp Home Left".split():  # noqa: SIM905
        press(ui, key)
        steps.append(ui.playback.step)
    assert steps == [1, 2, 3, 4, 5, 4, 3, 2, 0, 0]
    press(ui, "Space", "Space")
    assert board.reason.text() == ui.docks.replay.sentences[0].text()
    assert (board.container.model.size, board.step.text()) == (2, "Step 2")


def test_a_click_goes_to_the_cells_step_and_nothing_edits(ui):
    ui.show(CORRIDOR)
    view, before = present(ui).boards[0].view, ui.dungeon.copy()
    for cell in (1, 3), (2, 2), (0, 0):
        ui.qtbot.mouseClick(view.viewport(), LEFT, pos=pixel(view, *cell))
    press(ui, "Return", "E", "Delete")
    press(ui, "G", "Z", "V", modifier=Qt.KeyboardModifier.ControlModifier)
    assert (ui.playback.step, ui.dungeon, ui.studio.tools.name) == (4, before, "pencil")


@pytest.mark.parametrize("key", ["Escape", "F11"])
def test_leaving_keeps_the_step(ui, key):
    present(ui)
    press(ui, "Space", "Space", key)
    ui.qtbot.waitUntil(lambda: not ui.window.findChildren(QDialog))
    ui.do("Step Forward")
    assert ui.playback.step == 3


def test_a_maze_with_no_goal_is_not_presented(ui):
    ui.show(replace(drawn("S G"), goals=()))
    ui.do("Present")
    assert ui.notice.startswith("The maze has no goal")
    assert ui.window.isActiveWindow()


def assert_whole(screen, board):
    parts = board.title, board.view, board.container, board.code, board.reason
    boxes = [QRect(p.mapTo(screen, QPoint()), p.size()) for p in parts if p.isVisible()]
    assert screen.size() == PROJECTOR
    assert all(screen.rect().contains(box) for box in boxes)
    assert board.reason.height_needed() <= board.reason.height()


@pytest.mark.parametrize("name", SOLVERS)
def test_all_is_in_view_and_in_large_type_on_a_projector(ui, name):
    ui.show(generate(9, 13, seed=1, loops=0.5))
    ui.do(SOLVERS[name].title)
    screen = present(ui)
    board = screen.boards[0]
    size = board.view.size()
    for step in range(1, 40):
        ui.playback.go_to(step)
        ui.qtbot.wait(0)
        assert board.view.size() == size
        assert board.code.lit in board.code.lines_in_view()
        assert_whole(screen, board)
    usual = ui.window.fontMetrics().height()
    assert board.reason.fontMetrics().height() > 1.4 * usual
    assert board.container.view.verticalHeader().defaultSectionSize() > 1.4 * usual
    assert board.view.width() > PROJECTOR.width() / 2


def test_compare_works_here_too_and_starts_again(ui):
    screen = present(ui)
    press(ui, "Space")
    press(ui, "F5", modifier=Qt.KeyboardModifier.ShiftModifier)
    assert ui.playback.step == 0
    (action,) = (
        a
        for a in ui.window.actions()
        if a.text() == "A*" and a.actionGroup() is not ui.action("A*").actionGroup()
    )
    action.trigger()
    ui.wait()
    press(ui, "PageDown", "PageDown", "Plus")
    ui.qtbot.wait(1)
    first, second = screen.boards
    assert (first.title.text(), second.title.text()) == ("Depth-first search", "A*")
    assert all(b.title.sizeHint().width() <= b.title.width() for b in screen.boards)
    assert first.view.size() == second.view.size()
    assert first.view.zoom == second.view.zoom
    assert first.view.height() > 0.6 * PROJECTOR.height()
    assert second.reason.text() == ui.docks.replay.sentences[1].text()
    for board in screen.boards:
        assert_whole(screen, board)


def test_recursion_can_be_switched_on_part_way_through(ui):
    board = present(ui).boards[0]
    press(ui, "Space", "Space")
    ui.do("Depth-first Search as Recursion")
    assert (ui.playback.step, board.code.lines) == (2, ui.docks.replay.code.lines)
    assert board.container.heading.text().startswith("Call stack of 2")
