"""Print, with a preview of every page."""

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets.dialogs.export import MazeDialog


def choose_printer(printer: QPrinter, parent: QWidget) -> bool:
    dialog = QPrintDialog(printer, parent)
    dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
    chosen = bool(dialog.exec())
    dialog.deleteLater()
    return chosen


def printer_for(layout: QPageLayout, parent: QWidget) -> QPrinter | None:
    """The printer that the user chooses, offered with this paper."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(layout.pageSize())
    printer.setPageOrientation(layout.orientation())
    return printer if choose_printer(printer, parent) else None


class PrintDialog(MazeDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Print")
        self.arrange()
        self.looks.paper.setFocus()

    def begin(self) -> bool:
        request = self.request()
        if printer := printer_for(self.exporting.page_layout(request.options), self):
            self.exporting.print(request, printer)
        return printer is not None
