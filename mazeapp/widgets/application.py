"""Starts the window, and keeps it open whatever goes wrong."""

import gc
import logging
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QSettings, QStandardPaths, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from mazeapp import APP_NAME, __version__
from mazeapp.bundled import resource
from mazeapp.controller.jobs import switch_threads_often
from mazeapp.controller.prompts import Prompts
from mazeapp.controller.studio import Studio
from mazeapp.widgets.main_window import MainWindow
from mazeapp.widgets.prompts import DialogPrompts

MOST_LOG_BYTES = 1 << 20


class Application(QApplication):
    window: MainWindow | None = None

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and self.window:  # how macOS passes a file
            self.window.open_from_outside(Path(event.file()))
            return True
        return super().event(event)


class FaultReporter:
    """An exception hook that logs the fault and shows it."""

    def __init__(self, prompts: Prompts, log: Path) -> None:
        self._prompts, self._log = prompts, log
        self._shown: set[str] = set()

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        summary = f"{kind.__name__}: {error}"
        logging.getLogger("mazeapp").error("Unexpected fault", exc_info=(kind, error, trace))
        # Show each fault once, and not from here: one in painting would recur behind the message.
        if summary not in self._shown:
            self._shown.add(summary)
            detail = (
                f"{summary}\n\nYour work is still open; save it. The details are in {self._log}."
            )
            QTimer.singleShot(
                0, lambda: self._prompts.tell("Something went wrong in Maze Studio.", detail)
            )


def run(file: str | None, begin: Callable[[Studio], object] | None = None) -> int:
    # As an argument, since `setStyle` has PySide wrap all of QStyle, which slows the launch.
    application = Application([sys.argv[0], "-style", "Fusion"])
    application.setApplicationName("mazeapp")
    application.setApplicationVersion(__version__)
    application.setApplicationDisplayName(APP_NAME)
    application.setDesktopFileName("mazeapp")
    application.setWindowIcon(QIcon(str(resource("icon.png"))))

    data = Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)
    )
    log = data / "mazeapp.log"
    with suppress(OSError):  # a read-only home is no reason not to start
        data.mkdir(parents=True, exist_ok=True)
        full = log.exists() and log.stat().st_size > MOST_LOG_BYTES
        layout = "%(asctime)s %(levelname)s %(message)s"
        logging.basicConfig(
            filename=log, filemode="w" if full else "a", encoding="utf-8", format=layout
        )
    prompts = DialogPrompts()
    sys.excepthook = FaultReporter(prompts, log)
    # Ctrl+C ends the process at once. The next launch offers any unsaved work back.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    switch_threads_often()
    settings = QSettings(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, "mazeapp", "mazeapp"
    )
    studio = Studio(prompts, settings, data)
    application.window = prompts.window = window = MainWindow(studio)
    studio.show_example()
    window.show()
    QTimer.singleShot(
        0, window, lambda: begin(studio) if begin else studio.start(Path(file) if file else None)
    )
    gc.freeze()  # what exists now lasts, so the collector need never look at it
    gc.enable()
    return application.exec()
