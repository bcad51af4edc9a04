from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QSlider,
    QToolBar,
    QWidget,
)

from mazeapp.drawing.theme import DARK
from mazeapp.engine import generate
from mazeapp.widgets.application import FaultReporter
from tests.driver import LEFT

CONTROLS = (QAbstractButton, QAbstractScrollArea, QAbstractSpinBox, QComboBox, QLineEdit, QSlider)


def test_the_toolbar_has_five_buttons_with_icon_and_text(ui):
    actions = ui.window.findChild(QToolBar, "toolbar").actions()
    assert [a.iconText() for a in actions] == ["Generate", "Load", "Save", "Solve", "Validate"]
    assert not any(action.icon().isNull() for action in actions)


@pytest.mark.parametrize(
    ("ground", "expected"),
    [("empty", "    /    /    "), ("bordered", "****/*  */****"), ("solid", "****/****/****")],
)
def test_new(ui, ground, expected):
    ui.do("New")
    ui.dialog.rows.setValue(3)
    ui.dialog.cols.setValue(4)
    ui.dialog.ground.set_value(ground)
    ui.dialog.ends.set_value("EX")
    ui.confirm()
    assert (ui.picture, ui.dungeon.markers) == (expected, "EX")


def test_generate_makes_what_it_previews_shows_its_seed_and_can_be_undone(ui):
    before = ui.dungeon.copy()
    ui.do("Generate")
    dialog = ui.dialog
    dialog.fields.rows.setValue(20)
    dialog.fields.cols.setValue(30)
    dialog.fields.generator.set_value("kruskal")
    dialog.fields.seed.setText("77")
    dialog.fields.ends.set_value("EX")
    previewed = dialog.preview.picture.dungeon
    ui.confirm()
    assert ui.dungeon == previewed == generate(20, 30, "kruskal", 77, markers="EX")
    assert "seed 77" in ui.notice
    ui.undo()
    assert (ui.dungeon, ui.document.modified) == (before, False)


def test_generate_says_what_cannot_be_made(ui):
    ui.do("Generate")
    ui.dialog.fields.rows.setValue(2)
    assert "too small" in ui.dialog.remark.text()
    assert not ui.dialog.confirm.isEnabled()


def start_endless_work(ui):
    ui.do("Generate")
    ui.dialog.fields.rows.setValue(3)
    ui.dialog.fields.cols.setValue(1_000_000)
    ui.dialog.fields.generator.set_value("aldous-broder")
    ui.qtbot.mouseClick(ui.dialog.confirm, LEFT)


def test_long_work_shows_progress_holds_edits_and_can_be_cancelled(ui):
    before = ui.picture
    start_endless_work(ui)
    assert ui.window.status.progress.isVisible()
    assert not ui.action("Solve").isEnabled()
    ui.qtbot.mouseClick(ui.canvas.viewport(), LEFT, pos=ui.pixel(1, 1))
    ui.qtbot.mouseClick(ui.window.status.cancel, LEFT)
    ui.wait()
    assert (ui.picture, ui.window.status.progress.isVisible()) == (before, False)
    assert ui.action("Solve").isEnabled()


def test_closing_stops_long_work(ui):
    start_endless_work(ui)
    assert ui.window.close()


def test_the_dark_theme_reaches_the_canvas(ui):
    ui.do("Dark")
    assert (ui.colour_at(0, 0), ui.colour_at(1, 1)) == (DARK.wall, DARK.floor)


def test_a_fault_is_logged_and_shown_once(ui, tmp_path, caplog):
    hook = FaultReporter(ui.prompts, tmp_path / "log")
    for _ in range(2):
        hook(KeyError, KeyError("oops"), None)
    ui.qtbot.waitUntil(lambda: bool(ui.prompts.told))
    assert len(ui.prompts.told) == 1
    assert "KeyError: 'oops'" in ui.prompts.told[0]
    assert "oops" in caplog.text


def test_no_two_commands_share_a_shortcut_and_no_menu_repeats_a_letter(ui):
    keys = Counter(
        key.toString() for action in ui.window.findChildren(QAction) for key in action.shortcuts()
    )
    assert [key for key, count in keys.items() if count > 1] == []
    for menu in ui.window.findChildren(QMenu):
        texts = [action.text().lower() for action in menu.actions() if "&" in action.text()]
        letters = [text[text.index("&") + 1] for text in texts]
        assert sorted(set(letters)) == sorted(letters), menu.title()


def unusable_controls(root):
    """Those that have no accessible name, or that Tab cannot reach."""
    controls = [widget for widget in root.findChildren(QWidget) if isinstance(widget, CONTROLS)]
    return [
        (type(widget).__name__, widget.accessibleName(), widget.objectName())
        for widget in controls
        if widget.isVisibleTo(root)
        and not isinstance(widget, QHeaderView)
        and not isinstance(widget.parent(), CONTROLS)
        and not (
            QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            and widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
        )
    ]


def test_every_control_of_the_window_has_a_name_and_takes_the_keyboard(ui):
    ui.do("Compare Solvers", "Levels", "Validation")
    assert unusable_controls(ui.window) == []


@pytest.mark.parametrize(
    "command", ["New", "Generate", "Resize", "Guide", "Keyboard Shortcuts", "About Maze Studio"]
)
def test_every_control_of_a_dialog_has_a_name_and_takes_the_keyboard(ui, command):
    ui.do(command)
    assert unusable_controls(ui.dialog) == []
