"""A dungeon of several levels on a small screen, where docks stand on both sides of the maze."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tests.keyed import locked

SIZE = 1024, 730
TOO_SOON = locked("S   i/ ****", "  I G", links=[((0, 0, 2), (1, 0, 0), True)])


@pytest.fixture
def small(launch):
    ui = launch(SIZE)
    ui.show(TOO_SOON)
    ui.wait()
    return ui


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
