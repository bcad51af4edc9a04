"""Print, with a preview of every page."""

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


class PrintDialog(MazeDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, studio, "Print")
        self.arrange()
        self.looks.paper.setFocus()

    def begin(self) -> bool:
        request, printer = self.request(), QPrinter(QPrinter.PrinterMode.HighResolution)
        layout = self.exporting.page_layout(request.options)
        printer.setPageSize(layout.pageSize())
        printer.setPageOrientation(layout.orientation())
        if chosen := choose_printer(printer, self):
            self.exporting.print(request, printer)
        return chosen
