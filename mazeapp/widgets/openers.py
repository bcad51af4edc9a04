"""Opens each dialog, importing it only then."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from mazeapp.controller.importing import Question

if TYPE_CHECKING:
    from mazeapp.widgets.main_window import MainWindow


def present(dialog: QDialog, modal: bool = True) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    (dialog.open if modal else dialog.show)()


def new(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.new import NewDialog

    present(NewDialog(window, window.studio))


def generate(window: "MainWindow", in_selection: bool = False) -> None:
    from mazeapp.widgets.dialogs.generate import GenerateDialog

    area = window.studio.selection.area if in_selection else None
    present(GenerateDialog(window, window.studio, area))


def resize(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.resize import ResizeDialog

    present(ResizeDialog(window, window.studio))


def settle_import(window: "MainWindow", question: Question) -> None:
    from mazeapp.widgets.dialogs.importing import ImportDialog

    present(ImportDialog(window, question))


def guide(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.help import GuideDialog

    present(GuideDialog(window), modal=False)


def shortcuts(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.help import ShortcutsDialog

    present(ShortcutsDialog(window), modal=False)


def about(window: "MainWindow") -> None:
    from mazeapp.widgets.dialogs.help import AboutDialog

    present(AboutDialog(window))
