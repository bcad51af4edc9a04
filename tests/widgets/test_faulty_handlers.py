"""A fault in a view reaches the exception hook. Unguarded, each of these crashes Python 3.11."""

import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication

from mazeapp.controller.playing import Playing
from mazeapp.controller.tools.toolbox import Toolbox
from mazeapp.widgets.maze_item import LevelLayer
from tests.driver import LEFT, NO_KEYS


@pytest.mark.parametrize(
    ("command", "kind", "method"),
    [("Pencil", Toolbox, "press"), ("Pencil", LevelLayer, "draw"), ("Play", Playing, "pull")],
)
@pytest.mark.qt_no_exception_capture
@pytest.mark.qt_log_ignore("^QPainter::end", extend=True)
def test_the_window_outlives_a_fault_in_a_view(ui, command, kind, method):
    ui.do(command)
    viewport = (ui.dialog.view if command == "Play" else ui.canvas).viewport()
    press = QMouseEvent(QEvent.Type.MouseButtonPress, QPointF(9, 9), QPointF(), LEFT, LEFT, NO_KEYS)
    with ui.qtbot.capture_exceptions() as faults, pytest.MonkeyPatch.context() as patch:
        patch.setattr(kind, method, lambda *_: [][0])
        QApplication.postEvent(viewport, press)
        ui.qtbot.waitUntil(lambda: bool(faults))
    assert {fault[0] for fault in faults} == {IndexError}
