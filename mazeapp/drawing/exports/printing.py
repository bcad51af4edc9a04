"""Prints on whatever paper the printer has been given, and returns the number of pages."""

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrinter

from mazeapp.drawing.exports.book import BookPages
from mazeapp.drawing.exports.options import Book, Options, Subject
from mazeapp.drawing.exports.pages import Printout
from mazeapp.drawing.exports.paper import Page, page_size, paint_pages, pdf_bytes
from mazeapp.drawing.exports.svg import check_outlines
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.progress import Progress


def print_maze(printer: QPrinter, subject: Subject, options: Options, progress: Progress) -> int:
    check_outlines(subject.dungeon)
    pages = Printout(subject, options, page_size(_layout_of(printer))).pages
    return _send(printer, subject.title(), pages, progress)


def print_book(printer: QPrinter, book: Book, progress: Progress) -> int:
    book.check()
    pages = BookPages(book, progress, _layout_of(printer)).pages
    return _send(printer, book.title, pages, progress)


def _layout_of(printer: QPrinter) -> QPageLayout:
    chosen = printer.pageLayout()
    return QPageLayout(chosen.pageSize(), chosen.orientation(), QMarginsF())


def _send(printer: QPrinter, title: str, pages: list[Page], progress: Progress) -> int:
    if printer.outputFileName():  # QPrinter would leave part of a file behind if it failed
        with atomic_write(printer.outputFileName()) as file:
            file.write(pdf_bytes(_layout_of(printer), title, pages, progress))
    else:
        printer.setDocName(title)
        printer.setFullPage(True)
        copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
        paint_pages(printer, pages * copies, progress, abandon=printer.abort)
    return len(pages)
