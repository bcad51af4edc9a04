"""The real modal dialogs, answered from a timer."""

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QListView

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


def typing(name, kind=None):
    def answer(dialog):
        if kind:
            QTest.keyClicks(dialog.findChild(QComboBox, "fileTypeCombo"), kind[0])
        dialog.findChild(QListView, "listView").clearSelection()  # as typing would
        dialog.findChild(QLineEdit, "fileNameEdit").setText(name)
        dialog.accept()

    return answer


@pytest.mark.parametrize(
    ("typed", "kind", "saved"),
    [
        ("crypt v1.2", None, "crypt v1.2.txt"),
        ("crypt v1.2", "Dungeon", "crypt v1.2.dungeon"),
        ("crypt.", None, "crypt.txt"),
        ("crypt.png", None, "crypt.png.txt"),
        ("crypt v1.2.DAT", "Dungeon", "crypt v1.2.DAT"),
    ],
)
def test_a_name_with_a_dot_still_gets_a_suffix(qtbot, tmp_path, typed, kind, saved):
    when_shown(typing(typed, kind))
    assert DialogPrompts().file_to_save("Save", tmp_path / "b.txt", SAVE_TYPES) == tmp_path / saved


@pytest.mark.parametrize(
    ("key", "saved"), [(Qt.Key.Key_Return, "v1.2.txt"), (Qt.Key.Key_Escape, "other.txt")]
)
def test_the_file_that_has_the_added_suffix_is_not_replaced_unasked(qtbot, tmp_path, key, saved):
    (tmp_path / "v1.2.txt").touch()
    questions = []

    def answer_the_question(box):
        questions.append(box.text().splitlines()[0])
        qtbot.keyClick(box, key)
        if key == Qt.Key.Key_Escape:  # which brings the file dialog back
            when_shown(typing("other"))

    def name_the_file(dialog):
        typing("v1.2")(dialog)
        when_shown(answer_the_question)

    when_shown(name_the_file)
    assert DialogPrompts().file_to_save("Save", tmp_path / "b.txt", SAVE_TYPES) == tmp_path / saved
    assert questions == ["Replace “v1.2.txt”?"]


def test_a_folder_that_exists_can_be_chosen(qtbot, tmp_path):
    (tmp_path / "week 1.2").mkdir()
    when_shown(typing("week 1.2"))
    assert DialogPrompts().folder_to_fill("Choose", tmp_path) == tmp_path / "week 1.2"


@pytest.mark.parametrize(
    ("button", "expected"),
    [("&Restore", ("Restore", 1)), ("&Discard", ("Discard", 1)), ("&Not Now", None)],
)
def test_an_answer_about_a_list_names_the_row(qtbot, button, expected):
    def answer(dialog):
        qtbot.keyClick(dialog.table, Qt.Key.Key_Down)
        next(b for b in dialog.buttons.buttons() if b.text() == button).click()

    when_shown(answer)
    rows = [["a"], ["<b>"]]
    assert DialogPrompts().pick("Which?", "", ["Maze"], rows, ["Restore", "Discard"]) == expected
