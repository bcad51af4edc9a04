"""A dungeon of several levels on a small screen, where docks stand on both sides of the maze."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from mazeapp.engine import generate
from tests.keyed import locked

SIZE = 1024, 730
TOO_SOON = locked("S   i/ ****", "  I G", links=[((0, 0, 2), (1, 0, 0), True)])


@pytest.fixture
def small(launch):
    return shrunk(launch, TOO_SOON)


def shrunk(launch, dungeon):
    ui = launch((1240, SIZE[1]))
    ui.show(dungeon)
    ui.window.resize(*SIZE)
    ui.qtbot.wait(1)
    ui.wait()
    assert ui.window.dockWidgetArea(ui.docks.levels) == Qt.DockWidgetArea.LeftDockWidgetArea
    return ui


def test_a_window_that_begins_so_narrow_has_its_levels_as_a_tab(launch):
    ui = launch(SIZE)
    ui.show(TOO_SOON)
    assert ui.docks.levels in ui.window.tabifiedDockWidgets(ui.docks.replay)
    assert ui.canvas.width() > 0.55 * SIZE[0]


def shows_all_its_words(ui):
    ui.qtbot.wait(1)
    label = ui.window.stage.notice.label
    return label.heightForWidth(label.width()) <= label.height()


def test_no_tool_widens_the_window_moves_the_maze_or_loses_its_hint(small):
    canvas = small.canvas.geometry()
    small.window.stage.notice.furnishings.locked.setChecked(True)
    for key in "ODOQKJTN":
        small.keys(key)
        assert shows_all_its_words(small), key
        assert (small.window.size().toTuple(), small.canvas.geometry()) == (SIZE, canvas), key


def test_the_question_can_be_read_with_its_three_answers(small):
    small.do("Repair")
    assert shows_all_its_words(small)
    buttons = small.window.stage.notice.buttons
    assert [button.width() >= button.sizeHint().width() for button in buttons] == [True] * 3


def test_a_note_behind_another_tab_takes_no_typing(small):
    small.keys("N")
    small.click(0, 1)
    assert small.docks.notes.title.hasFocus()
    small.do("Validate")
    small.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_D)
    assert (small.dungeon.notes[0].title, small.studio.tools.name) == ("", "door")


@pytest.fixture
def compared(launch):
    """Depth-first search and A*, at the step where A* ends with eight keys."""
    ui = shrunk(launch, generate(31, 31, generator="dungeon", levels=2, keys=8, seed=7))
    ui.do("Compare Solvers")
    ui.studio.solving.choose_rival("astar")
    ui.wait()
    ui.playback.go_to(ui.playback.runs[1].replay.length)
    return ui


@pytest.mark.parametrize("room", [110, 130, 170, 400])
def test_a_row_of_the_container_keeps_its_cell_and_its_cost_apart(compared, room):
    stack, heap = (pane.model for pane in compared.docks.replay.panes)
    metrics = compared.window.fontMetrics()
    for model in stack, heap:
        assert model.texts(0)[0].endswith("keys}")
        for row in range(model.size):
            name, figure = model.fitted_texts(row, metrics, room)
            assert metrics.horizontalAdvance(f"{name} {figure}".rstrip()) <= room
            assert name[:9] == model.texts(row)[0][:9]
            assert figure or model is stack
            assert room < 400 or (name, figure) == model.texts(row)


def test_a_caption_stops_short_of_the_close_button_and_keeps_its_level(compared):
    compared.studio.solving.choose_rival("bidirectional")
    compared.wait()
    stage = compared.window.stage
    caption = stage.captions[1]
    room = caption.contentsRect().translated(caption.pos())
    assert room.right() < stage.stop_comparing.x()
    assert caption.fontMetrics().horizontalAdvance(caption.shown_text()) <= room.width()
    assert caption.shown_text()[-7:] == caption.text()[-7:]


def test_a_reason_that_is_wider_than_its_place_takes_more_lines(small):
    sentence = small.docks.replay.sentences[0]
    sentence.setText("Route: 9 moves\nDequeue")
    two_lines = sentence.height_needed()
    sentence.setText("Route: 9 moves\nDequeue" + " a long name" * 9)
    assert sentence.height_needed() > two_lines
