"""Pages, and putting them on a printer, in a PDF or in a preview. A unit is 1/96 inch."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QBuffer, QHashSeed, QIODevice, QMarginsF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPainterStateGuard, QPdfWriter

from mazeapp.engine.progress import Progress
from mazeapp.exports.pages.repeatable import repeatable
from mazeapp.exports.pages.sizes import paper_named
from mazeapp.exports.painting.lettering import FAINT_INK, RIGHT, use_plain_font, write
from mazeapp.exports.painting.raster import painted
from mazeapp.exports.text import one_line

Page = Callable[[QPainter, Progress], None]

INCH, POINTS_AN_INCH = 96, 72
MARGIN = 48  # more than printers leave blank
HEADER, FOOTER = 40, 22
SMALL_TEXT = 11


def page_layout(paper: str | None, landscape: bool = False) -> QPageLayout:
    """Paper that is given as wider than it is tall is landscape too."""
    _, width, height = paper_named(paper)
    points = QSize(*sorted(round(side * POINTS_AN_INCH) for side in (width, height)))
    size = QPageSize(points, matchPolicy=QPageSize.SizeMatchPolicy.ExactMatch)
    turns = QPageLayout.Orientation
    turn = turns.Landscape if landscape or width > height else turns.Portrait
    return QPageLayout(size, turn, QMarginsF())


def page_size(layout: QPageLayout) -> QSizeF:
    return layout.fullRect(QPageLayout.Unit.Inch).size() * INCH


def body_of(size: QSizeF) -> QRectF:
    """What lies between the header and the footer."""
    whole = QRectF(0, 0, size.width(), size.height())
    return whole.adjusted(MARGIN, MARGIN + HEADER, -MARGIN, -MARGIN - FOOTER)


def paint_header(painter: QPainter, body: QRectF, title: str, aside: str = "") -> None:
    line = QRectF(body.left(), body.top() - HEADER, body.width(), HEADER - 12)
    write(painter, line.adjusted(0, 0, -200 if aside else 0, 0), title, 20, bold=True)
    write(painter, line, aside, 13, FAINT_INK, RIGHT)


def paint_footer(painter: QPainter, body: QRectF, note: str, number: int, count: int) -> None:
    line = QRectF(body.left(), body.bottom() + 8, body.width(), FOOTER - 8)
    write(painter, line.adjusted(0, 0, -110, 0), note, SMALL_TEXT, FAINT_INK)
    write(painter, line, f"Page {number} of {count}", SMALL_TEXT, FAINT_INK, RIGHT)


def paint_page(page: Page, painter: QPainter, progress: Progress) -> None:
    """The origin of the painter's device must be the corner of the paper."""
    device = painter.device()
    with QPainterStateGuard(painter):
        use_plain_font(painter)
        painter.scale(device.logicalDpiX() / INCH, device.logicalDpiY() / INCH)
        page(painter, progress)
    progress.advance(1)


def pdf_bytes(layout: QPageLayout, title: str, pages: Sequence[Page], progress: Progress) -> bytes:
    QHashSeed.setDeterministicGlobalSeed()  # or Qt writes the fonts in a random order
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageLayout(layout)
    writer.setTitle(one_line(title))
    writer.setCreator("Maze Studio")
    progress.begin(len(pages))
    with QPainter(writer) as painter:
        for index, page in enumerate(pages):
            if index:
                writer.newPage()
            paint_page(page, painter, progress)
    return repeatable(bytes(buffer.data().data()))


def page_image(page: Page, paper: QSizeF, room: QSize, progress: Progress) -> QImage:
    size = paper.scaled(QSizeF(room), Qt.AspectRatioMode.KeepAspectRatio)
    zoom = size.width() / paper.width()
    return painted(size.toSize(), "#ffffff", lambda painter, _: page(painter, progress), zoom=zoom)
