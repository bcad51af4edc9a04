"""Sends a dungeon's pages to a printer."""

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrinter

from mazeapp.drawing.exports.options import Options, Subject
from mazeapp.drawing.exports.pages import Printout
from mazeapp.drawing.exports.paper import page_size, paint_pages, pdf_bytes
from mazeapp.drawing.exports.svg import check_outlines, title_of
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.progress import Progress


def print_maze(printer: QPrinter, subject: Subject, options: Options, progress: Progress) -> int:
    """On the paper that the printer has been given. Returns the number of pages."""
    check_outlines(subject.dungeon)
    chosen, title = printer.pageLayout(), title_of(subject.dungeon)
    layout = QPageLayout(chosen.pageSize(), chosen.orientation(), QMarginsF())
    pages = Printout(subject, options, page_size(layout)).pages
    if printer.outputFileName():  # QPrinter would leave part of a file behind if it failed
        with atomic_write(printer.outputFileName()) as file:
            file.write(pdf_bytes(layout, title, pages, progress))
    else:
        printer.setDocName(title)
        printer.setFullPage(True)
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        paint_pages(printer, pages * copies, progress, abandon=printer.abort)
    return len(pages)
