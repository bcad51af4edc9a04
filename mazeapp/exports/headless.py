"""Qt for a command that draws but has no window."""

import os
import sys
from functools import cache

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QGuiApplication


@cache
def start_qt() -> QCoreApplication:
    if running := QGuiApplication.instance():
        return running
    # Windows and macOS always have a display, and only their own platforms find their fonts.
    if sys.platform in ("win32", "darwin"):
        return QGuiApplication(["mazeapp"])
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would look for a display
    return QGuiApplication(["mazeapp", "-platform", "offscreen"])
