"""The mouse and the keyboard. Events go to a window, so Qt routes them as it does a user's."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from tests.driver import LEFT, NO_KEYS

WHEEL_NOTCH = 120


def front(window):
    """The window that a user would be working in."""
    dialogs = (dialog for dialog in window.findChildren(QDialog) if dialog.isVisible())
    blocking = QApplication.activePopupWidget() or QApplication.activeModalWidget()
    return blocking or next(dialogs, window)


def _aimed(widget, pixel):
    top = widget.window()
    return top.windowHandle(), widget.mapTo(top, widget.rect().center() if pixel is None else pixel)


def move(widget, pixel):
    QTest.mouseMove(*_aimed(widget, pixel))


def press(widget, pixel, button=LEFT, modifier=NO_KEYS):
    handle, at = _aimed(widget, pixel)
    QTest.mouseMove(handle, at)
    QTest.mousePress(handle, button, modifier, at)


def release(widget, pixel, button=LEFT, modifier=NO_KEYS):
    handle, at = _aimed(widget, pixel)
    QTest.mouseRelease(handle, button, modifier, at)


def click(widget, pixel=None, button=LEFT, twice=False):
    handle, at = _aimed(widget, pixel)
    QTest.mouseMove(handle, at)
    (QTest.mouseDClick if twice else QTest.mouseClick)(handle, button, NO_KEYS, at)


def turn_wheel(widget, pixel, notches):
    handle, at = _aimed(widget, pixel)
    QTest.wheelEvent(handle, QPointF(at), QPoint(0, notches * WHEEL_NOTCH))


def strike(window, keys):
    """`keys` is a shortcut, or its name."""
    combination = QKeySequence(keys)[0]
    QTest.keyClick(window.windowHandle(), combination.key(), combination.keyboardModifiers())


def type_over(editor, text):
    editor.setFocus()
    editor.selectAll()
    send_key(editor, 0 if text else Qt.Key.Key_Delete, text)


def send_key(widget, key, text=""):
    """QTest has no keys beyond ASCII, and warns of any that a widget passes on."""
    QApplication.sendEvent(widget, QKeyEvent(QEvent.Type.KeyPress, key, NO_KEYS, text))
