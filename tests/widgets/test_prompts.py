"""The real modal dialogs, answered from a timer."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit

from mazeapp.controller.files import SAVE_TYPES
from mazeapp.widgets.prompts import DialogPrompts


def when_shown(act):
    QTimer.singleShot(0, lambda: act(QApplication.activeModalWidget()))


@pytest.mark.parametrize(("kind", "saved"), [("Block maze", "a.dat"), ("Dungeon", "a.dungeon")])
def test_a_bare_name_gets_the_suffix_of_the_chosen_type(qtbot, tmp_path, kind, saved):
    def answer(dialog):
        qtbot.keyClicks(dialog.findChild(QComboBox, "fileTypeCombo"), kind[0])
        dialog.findChild(QLineEdit, "fileNameEdit").setText("a")
        dialog.accept()

    when_shown(answer)
    assert DialogPrompts().file_to_save("Save", tmp_path / "b.txt", SAVE_TYPES) == tmp_path / saved


@pytest.mark.parametrize(
    ("key", "expected"), [(Qt.Key.Key_Return, "Save"), (Qt.Key.Key_Escape, None)]
)
def test_a_question_is_plain_text_and_escape_cancels_it(qtbot, key, expected):
    formats = []

    def answer(box):
        formats.append(box.textFormat())
        qtbot.keyClick(box, key)

    when_shown(answer)
    assert DialogPrompts().ask("<b>x.dat", "", ["Save", "Discard"]) == expected
    assert formats == [Qt.TextFormat.PlainText]
