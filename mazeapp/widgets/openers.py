"""Opens each dialog, importing it only then."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from mazeapp.controller.importing import Question
from mazeapp.drawing.theme import DARK
from mazeapp.engine.decoders.kinds import picture_kind
from mazeapp.widgets.appearance import WINDOW_FRAME, current_theme
from mazeapp.widgets.window import Window


def present(dialog: QDialog, modal: bool = True) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    sized = dialog.testAttribute(Qt.WidgetAttribute.WA_Resized)
    room = dialog.screen().availableSize().shrunkBy(WINDOW_FRAME)
    dialog.resize((dialog.size() if sized else dialog.sizeHint()).boundedTo(room))
    (dialog.open if modal else dialog.show)()


def new(window: Window) -> None:
    from mazeapp.widgets.dialogs.new import NewDialog

    present(NewDialog(window.widget, window.studio))


def generate(window: Window, in_selection: bool = False) -> None:
    from mazeapp.widgets.dialogs.generate import GenerateDialog

    _keep_to_this_level(window)
    area = window.studio.selection.area if in_selection else None
    present(GenerateDialog(window.widget, window.studio, area))


def resize(window: Window) -> None:
    from mazeapp.widgets.dialogs.resize import ResizeDialog

    _keep_to_this_level(window)
    present(ResizeDialog(window.widget, window.studio))


def _keep_to_this_level(window: Window) -> None:
    """A replay that played on behind the dialog could bring another level into view."""
    window.studio.playback.pause()


def settle_import(window: Window, question: Question) -> None:
    from mazeapp.widgets.dialogs.importing.picture import PictureImportDialog
    from mazeapp.widgets.dialogs.importing.text import TextImportDialog

    dialog = PictureImportDialog if picture_kind(question.source.data) else TextImportDialog
    present(dialog(window.widget, question))


def export(window: Window) -> None:
    from mazeapp.widgets.dialogs.export import ExportDialog

    present(ExportDialog(window.widget, window.studio))


def printing(window: Window) -> None:
    from mazeapp.widgets.dialogs.export import PrintDialog

    present(PrintDialog(window.widget, window.studio))


def book(window: Window) -> None:
    from mazeapp.widgets.dialogs.book.dialog import BookDialog

    present(BookDialog(window.widget, window.studio))


def class_set(window: Window) -> None:
    from mazeapp.widgets.dialogs.handouts import ClassSetDialog

    present(ClassSetDialog(window.widget, window.studio))


def grade_programs(window: Window) -> None:
    from mazeapp.widgets.dialogs.grading.window import GradingWindow

    for shown in window.widget.findChildren(GradingWindow):
        if shown.isVisible():
            shown.raise_()
            shown.activateWindow()
            return
    present(GradingWindow(window.widget, window.studio), modal=False)


def copy_picture(window: Window) -> None:
    from mazeapp.controller import copying

    copying.copy_picture(window.studio, "dark" if current_theme() is DARK else "light")


def worksheet(window: Window) -> None:
    from mazeapp.widgets.dialogs.worksheet import WorksheetDialog

    present(WorksheetDialog(window.widget, window.studio))


def guide(window: Window) -> None:
    from mazeapp.widgets.dialogs.help import GuideDialog

    present(GuideDialog(window.widget), modal=False)


def shortcuts(window: Window) -> None:
    from mazeapp.widgets.dialogs.help import ShortcutsDialog

    present(ShortcutsDialog(window.widget), modal=False)


def about(window: Window) -> None:
    from mazeapp.widgets.dialogs.help import AboutDialog

    present(AboutDialog(window.widget))
