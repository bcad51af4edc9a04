"""The File menu's ways out of the studio. Each imports its dialog only when it is opened."""

from typing import TYPE_CHECKING

from mazeapp.widgets.commands import Command, Keys
from mazeapp.widgets.openers import present

if TYPE_CHECKING:
    from mazeapp.widgets.main_window import MainWindow


def _export(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.export import ExportDialog

    present(ExportDialog(window, window.studio))


def _print(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.printing import PrintDialog

    present(PrintDialog(window, window.studio))


def _book(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.handouts import BookDialog

    present(BookDialog(window, window.studio))


def _class_set(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.handouts import ClassSetDialog

    present(ClassSetDialog(window, window.studio))


def _check_answers(window: "MainWindow") -> None:
    from mazeapp.widgets.docks.answers import AnswersDock

    dock = window.findChild(AnswersDock) or AnswersDock(window, window.studio, window.docks.replay)
    dock.marking.choose()


EXPORT = Command("&Export…", _export, ["Ctrl+E"])
PRINT = Command("&Print…", _print, [Keys.Print])
BOOK = Command("Puzzle &Book…", _book)
CLASS_SET = Command("Class Se&t…", _class_set)
CHECK_ANSWERS = Command("&Check Answers…", _check_answers)

EXPORTS: tuple[Command | None, ...] = (EXPORT, PRINT, None, BOOK, CLASS_SET, CHECK_ANSWERS)
