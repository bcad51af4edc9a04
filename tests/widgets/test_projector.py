"""A projector: 1366×768 at a scale of 1.5, less a task bar and the window's frame."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QDockWidget, QStyle, QStyleOptionComboBox, QToolBar

from mazeapp.engine import generate
from mazeapp.engine.editing.levels import rename_level
from mazeapp.engine.solvers import SOLVERS
from mazeapp.widgets.appearance import WINDOW_FRAME

TASK_BAR = 48  # as on Windows 11
ROOM = QSize(910, 512 - TASK_BAR).shrunkBy(WINDOW_FRAME)
LESSONS = {
    "first screen": (),
    "solve": ("Solve",),
    "validate": ("Solve", "Validate", "Statistics"),
    "compare": ("Compare Solvers",),
    "everything": ("Add Level", "Validate", "Statistics", "Compare Solvers"),
}


@pytest.fixture
def ui(launch):
    return launch(ROOM.toTuple())


def settle(ui):
    for _ in range(3):  # a new minimum size climbs one layout for each turn of the event loop
        ui.qtbot.wait(1)


def box_in(parent, widget):
    return QRect(widget.mapTo(parent, QPoint()), widget.size())


def assert_replay_is_whole(ui):
    """No part is cut off, squeezed, or laid over another."""
    dock, transport = ui.docks.replay, ui.docks.replay.transport
    controls = [dock.solver, transport.slider, transport.step_box, transport.speed]
    controls += transport.findChildren(QAbstractButton)
    parts = [*controls, *dock.sentences, *(pane.view for pane in dock.panes), dock.code]
    boxes = [box_in(dock, part) for part in parts if part.isVisible()]
    assert all(c.isVisible() and c.height() >= c.minimumSizeHint().height() for c in controls)
    assert all(dock.rect().contains(box) for box in boxes)
    assert not any(first.intersects(second) for first, second in combinations(boxes, 2))
    view = dock.panes[0].view
    assert view.visibleRegion().boundingRect().height() >= 3 * view.rowHeight(0)


@pytest.mark.parametrize("commands", LESSONS.values(), ids=LESSONS)
def test_the_window_keeps_its_size_and_the_maze_has_most_of_it(ui, commands):
    ui.do(*commands)
    settle(ui)
    assert ui.window.size() == ROOM
    canvases = [canvas for canvas in ui.window.stage.canvases if canvas.isVisible()]
    assert sum(canvas.width() for canvas in canvases) > 0.55 * ROOM.width()
    assert ui.canvas.height() > 0.55 * ROOM.height()
    palette = ui.window.findChild(QToolBar, "palette")
    assert all(palette.widgetForAction(action).isVisible() for action in palette.actions())


@pytest.mark.parametrize("commands", LESSONS.values(), ids=LESSONS)
def test_a_window_that_was_laid_out_on_a_large_screen_shrinks_to_fit(launch, commands):
    ui = launch((1240, 820))
    ui.do(*commands)
    settle(ui)
    ui.window.resize(ROOM)
    settle(ui)
    assert ui.window.size() == ROOM


def test_long_names_and_many_problems_do_not_widen_the_window(ui):
    dungeon = generate(101, 101, seed=1, levels=2)
    for level in dungeon.levels:
        level.tiles[50] = 1
    ui.show(rename_level(replace(dungeon, goals=()), 0, "The Wide Hall of Wyrms " * 5))
    ui.do("Validate", "Select All")
    ui.studio.jobs.run("Planning the repair", endless, print)
    ui.qtbot.waitUntil(ui.window.status.cancel.isVisible)
    settle(ui)
    assert ui.window.size() == ROOM
    ui.studio.jobs.finish_or_cancel()


def endless(progress):
    while True:
        progress.advance(0)


@pytest.mark.parametrize("name", SOLVERS)
def test_the_replay_is_whole_and_its_lit_line_is_always_in_view(ui, name):
    ui.do("Validate", SOLVERS[name].title)
    settle(ui)
    assert_replay_is_whole(ui)
    code = ui.docks.replay.code
    assert len(code.lines_in_view()) >= 3
    for step in range(1, ui.playback.length + 1):
        ui.docks.replay.transport.slider.setValue(step)
        assert code.lit in code.lines_in_view()


@pytest.mark.parametrize("name", ["dfs", "astar"])
def test_the_whole_reason_shows_over_a_container_of_six_rows(ui, name):
    ui.do(SOLVERS[name].title)
    dock, view = ui.docks.replay, ui.docks.replay.panes[0].view
    for step in range(0, ui.playback.length, 3):
        ui.playback.go_to(step)
        assert_reasons_are_whole(ui)
    settle(ui)
    assert_replay_is_whole(ui)
    assert view.viewport().height() >= 6 * view.rowHeight(0)
    assert dock.legend.isVisible()
    assert all(map(dock.legend.rect().contains, dock.legend.boxes()))


@pytest.mark.parametrize("commands", [(), ("Compare Solvers",)])
def test_even_the_reasons_for_eight_neighbours_fit(ui, commands):
    ui.show("S 5   /  9 2 / 3    /    5G")
    ui.do("Diagonal Moves", "A*", *commands)
    for step in range(ui.playback.length):
        ui.playback.go_to(step)
        assert_reasons_are_whole(ui)
    settle(ui)
    assert ui.window.size() == ROOM
    assert_replay_is_whole(ui)


def assert_reasons_are_whole(ui):
    for sentence in ui.docks.replay.sentences[: len(ui.playback.runs)]:
        assert sentence.height() >= sentence.height_needed() > 0


def test_the_table_of_solvers_is_a_tab_behind_the_replay(ui):
    ui.do("Compare Solvers")
    settle(ui)
    assert_replay_is_whole(ui)
    assert ui.docks.scores in ui.window.tabifiedDockWidgets(ui.docks.replay)
    ui.docks.scores.raise_()
    settle(ui)
    table = ui.docks.scores.table
    assert (table.horizontalScrollBar().maximum(), table.verticalScrollBar().maximum()) == (0, 0)


def test_a_large_window_has_the_chart_and_the_table_again(ui):
    ui.do("Compare Solvers")
    assert not ui.docks.replay.transport.chart.isVisible()
    ui.do("Compare Solvers")
    ui.window.resize(1240, 820)
    ui.do("Compare Solvers")
    settle(ui)
    assert_replay_is_whole(ui)
    assert ui.docks.replay.transport.chart.isVisible()
    assert ui.window.dockWidgetArea(ui.docks.scores) == Qt.DockWidgetArea.BottomDockWidgetArea
    assert ui.docks.scores.table.verticalScrollBar().maximum() == 0


def test_the_answers_fit_beside_every_other_dock(ui, tmp_path):
    ui.show("S G")
    ui.do(*LESSONS["everything"])
    (answer := tmp_path / "answer.txt").write_text("S.G\n")
    ui.will_answer([answer])
    ui.do("Check Answers")
    settle(ui)
    assert sum(dock.isVisible() for dock in ui.window.findChildren(QDockWidget)) >= 5
    assert ui.window.size() == ROOM


def assert_dialog_fits(ui):
    dialog = ui.dialog
    assert dialog.size().boundedTo(dialog.screen().availableSize()) == dialog.size()
    dialog.resize(ROOM)
    settle(ui)
    assert dialog.size() == ROOM
    dialog.reject()


@pytest.mark.parametrize(
    "command",
    [
        *("New", "Generate", "Resize", "Export", "Print", "Puzzle Book", "Class Set"),
        *("Guide", "Keyboard Shortcuts", "About Maze Studio"),
    ],
)
def test_a_dialog_fits(ui, command):
    ui.do(command)
    assert_dialog_fits(ui)


def test_the_import_dialog_fits(ui, tmp_path):
    (file := tmp_path / "doubtful.txt").write_text("0 1 0\n0 1 1\n1 0 0\n")
    ui.will_answer([file])
    ui.do("Open")
    ui.qtbot.waitUntil(lambda: not ui.dialog.reader.jobs.busy)
    assert_dialog_fits(ui)


def test_the_names_of_two_compared_solvers_are_whole(ui):
    ui.do("Dijkstra’s algorithm", "Compare Solvers")
    settle(ui)
    assert_replay_is_whole(ui)
    for choice in ui.docks.replay.solver, ui.docks.replay.rival:
        option = QStyleOptionComboBox()
        choice.initStyleOption(option)
        field = choice.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField
        )
        assert choice.fontMetrics().horizontalAdvance(choice.currentText()) <= field.width()
