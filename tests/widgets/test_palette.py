import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QToolBar, QToolButton

from mazeapp.controller.tools.table import PALETTE, TOOLS
from tests.driver import LEFT


def buttons(ui):
    bar = ui.window.findChild(QToolBar, "palette")
    found = [bar.widgetForAction(action) for action in bar.actions()]
    return {button.accessibleName(): button for button in found if isinstance(button, QToolButton)}


def lit(ui):
    return [name for name, button in buttons(ui).items() if button.isChecked()]


def test_at_most_ten_buttons_hold_every_tool_once(ui):
    assert len(buttons(ui)) <= 10
    assert sorted(name for group in PALETTE for name in group) == sorted(TOOLS)


def test_every_tool_keeps_its_key_and_comes_to_the_front_of_its_group(ui):
    for name, row in TOOLS.items():
        ui.keys(row.key)
        assert (ui.studio.tools.name, lit(ui)) == (name, [row.title])


def test_a_group_goes_back_to_the_tool_that_it_used_last(ui):
    ui.keys("O", "P")
    assert "Line" not in buttons(ui)
    room = buttons(ui)["Room"]
    assert (
        room.toolTip() == "Room (O)\nClick again for Line, Rectangle, Filled Rectangle, Flood Fill"
    )
    ui.qtbot.mouseClick(room, LEFT)
    assert (ui.studio.tools.name, lit(ui), room.others.isVisible()) == ("room", ["Room"], False)


def test_a_tool_comes_to_the_front_again_after_another_of_its_group_was_used(ui):
    ui.keys("O", "P", "L")
    assert lit(ui) == ["Line"]


@pytest.mark.parametrize("way", ["second click", "second space", "right click"])
def test_a_group_lists_its_tools(ui, way):
    group = buttons(ui)["Start"]
    if way == "right click":
        QApplication.sendEvent(
            group, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint())
        )
    for _ in range(2 * (way == "second click")):
        ui.qtbot.mouseClick(group, LEFT)
    for _ in range(2 * (way == "second space")):
        ui.qtbot.keyClick(group, Qt.Key.Key_Space)
    menu = group.others
    assert menu.isVisible()
    ui.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(menu.actions()[1]).center())
    assert (ui.studio.tools.name, lit(ui)) == ("goal", ["Goal"])
