"""Prints on whatever paper the printer has been given, and returns the number of pages."""

from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPainter, QPicture
from PySide6.QtPrintSupport import QPrinter

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import atomic_write
from mazeapp.engine.progress import Progress
from mazeapp.exports.book.pages import BookPages
from mazeapp.exports.book.plan import Plan
from mazeapp.exports.book.puzzles import Fittings, puzzles_of
from mazeapp.exports.options import Options, Subject, Worksheet
from mazeapp.exports.pages.paper import Page, page_size, paint_page, pdf_bytes
from mazeapp.exports.pages.printout import Printout
from mazeapp.exports.svg import check_vector_size
from mazeapp.exports.worksheet.pages import WorksheetPages


def print_maze(printer: QPrinter, subject: Subject, options: Options, progress: Progress) -> int:
    check_vector_size(subject)
    pages = Printout(subject, options, page_size(_layout_of(printer))).pages
    return _print(printer, subject.title(), pages, progress)


def print_book(printer: QPrinter, plan: Plan, known: Fittings, progress: Progress) -> int:
    plan.check()
    pages = BookPages(plan, puzzles_of(plan, progress, known), _layout_of(printer)).pages
    return _print(printer, plan.title, pages, progress)


def print_worksheet(printer: QPrinter, worksheet: Worksheet, progress: Progress) -> int:
    pages = WorksheetPages(worksheet, progress, _layout_of(printer))
    return _print(printer, pages.title, pages.pages, progress)


def _layout_of(printer: QPrinter) -> QPageLayout:
    chosen = printer.pageLayout()
    return QPageLayout(chosen.pageSize(), chosen.orientation(), QMarginsF())


def chosen_file(printer: QPrinter) -> str:
    """The PDF to write in place of printing, if any. `FILE:` has Windows ask for a name itself."""
    return "" if printer.outputFileName() == "FILE:" else printer.outputFileName()


def _print(printer: QPrinter, title: str, pages: list[Page], progress: Progress) -> int:
    if name := chosen_file(printer):  # QPrinter would leave part of a file behind if it failed
        with atomic_write(name) as file:
            file.write(pdf_bytes(_layout_of(printer), title, pages, progress))
    else:
        send_pages(printer, title, pages, progress)
    return len(pages)


def send_pages(printer: QPrinter, title: str, pages: list[Page], progress: Progress) -> None:
    """Draw every page, and only then start the printer. From there on it is too late to cancel.

    Whatever is painted on a QPrinter gets printed: its `abort` does nothing on CUPS or Windows.
    """
    progress.begin(len(pages))
    pictures = [_recorded(page, progress) for page in pages]
    progress.begin(0)
    printer.setDocName(title)
    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    painter = QPainter()
    if not painter.begin(printer):
        raise MazeError("The printer would not start. Check it, or export a PDF instead.")
    with painter:
        for index, picture in enumerate(pictures * copies):
            if index and not printer.newPage():
                raise MazeError("The printer stopped. Check it, or export a PDF instead.")
            painter.drawPicture(0, 0, picture)


def _recorded(page: Page, progress: Progress) -> QPicture:
    picture = QPicture()
    with QPainter(picture) as painter:
        paint_page(page, painter, progress)
    return picture
