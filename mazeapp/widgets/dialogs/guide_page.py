"""Shows a page of the guide, and follows its links."""

import re
from collections.abc import Iterator
from itertools import product

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser

from mazeapp.bundled import guide_folder

MARGIN, GAP, LEADING = 16, 8, 3  # pixels: round the page, between its parts, and between lines
WIDEST_PICTURE = 600
PICTURES_COLUMN = QTextLength(QTextLength.Type.FixedLength, 222)
FULL_WIDTH = QTextLength(QTextLength.Type.PercentageLength, 100)


def anchor_of(heading: str) -> str:
    """The name that GitHub gives it, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def blocks_of(document: QTextDocument) -> Iterator[QTextBlock]:
    return map(document.findBlockByNumber, range(document.blockCount()))


def spans_of(block: QTextBlock) -> Iterator[tuple[QTextCursor, QTextCharFormat]]:
    """Each stretch of it that has one format, selected."""
    for span in block.textFormats():
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + span.start)
        cursor.setPosition(cursor.position() + span.length, QTextCursor.MoveMode.KeepAnchor)
        yield cursor, cursor.charFormat()


def is_code(block: QTextBlock) -> bool:
    return block.blockFormat().hasProperty(QTextFormat.Property.BlockCodeLanguage)


class GuidePage(QTextBrowser):
    """Qt reads the Markdown, but names no heading, and leaves the page cramped."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Guide")
        self.document().setDocumentMargin(MARGIN)
        self.sourceChanged.connect(self._arrive)

    def turn_to(self, name: str) -> None:
        self.setSource(QUrl.fromLocalFile(guide_folder() / name))

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """A picture is scaled here, since the page would drop its thin lines."""
        data = super().loadResource(kind, name)
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return data
        picture, ratio = QImage.fromData(data), self.devicePixelRatioF()
        width = round(min(picture.width(), WIDEST_PICTURE) * ratio)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(ratio)
        return picture

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._dress()

    def _arrive(self, address: QUrl) -> None:
        while not (found := self.document().find(r"\|")).isNull():
            found.insertText("|")  # a table needs that escape even in code, where Qt leaves it
        self._dress()
        self.document().pageCount()  # lays it all out now, so that it can be scrolled anywhere
        self.scrollToAnchor(address.fragment())

    def _dress(self) -> None:
        edit = QTextCursor(self.document())
        edit.beginEditBlock()
        for block in blocks_of(self.document()):
            self._dress_block(block)
            for cursor, look in spans_of(block):
                self._dress_span(look, block)
                cursor.setCharFormat(look)
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                self._dress_table(frame)
        edit.endEditBlock()

    def _dress_block(self, block: QTextBlock) -> None:
        cursor, shape = QTextCursor(block), block.blockFormat()
        if shape.headingLevel():
            shape.setTopMargin(3 * GAP if block.position() else 0)
            shape.setBottomMargin(GAP)
        elif is_code(block):
            shape.setNonBreakableLines(False)  # or one long command would widen the whole page
            shape.setBackground(self.palette().alternateBase())
            shape.setBottomMargin(0 if is_code(block.next()) else GAP)
        else:
            shape.setLineHeight(LEADING, shape.LineHeightTypes.LineDistanceHeight.value)
        cursor.setBlockFormat(shape)

    def _dress_span(self, look: QTextCharFormat, block: QTextBlock) -> None:
        if look.anchorHref():
            look.setForeground(self.palette().link())
        if look.isImageFormat():
            look.setProperty(QTextFormat.Property.ImageMaxWidth, FULL_WIDTH)
        if level := block.blockFormat().headingLevel():
            # Qt sizes a heading so, but forgets the code in it.
            look.setProperty(QTextFormat.Property.FontSizeAdjustment, 4 - level)
            look.setFontWeight(QFont.Weight.Bold)
            look.setAnchor(True)
            look.setAnchorNames([anchor_of(block.text())])

    def _dress_table(self, table: QTextTable) -> None:
        shape = table.format()
        shape.setBorder(0)
        shape.setCellSpacing(0)
        shape.setCellPadding(GAP / 2)
        shape.setTopMargin(GAP)
        shape.setBottomMargin(GAP)
        if table.cellAt(1, 0).firstCursorPosition().charFormat().isImageFormat():
            shape.setColumnWidthConstraints([PICTURES_COLUMN])  # Qt would make it too narrow
        table.setFormat(shape)
        for row, col in product(range(table.rows()), range(table.columns())):
            cell = table.cellAt(row, col)
            look = cell.format().toTableCellFormat()
            look.setRightPadding(1.5 * GAP)
            look.setBottomBorder(1)
            look.setBottomBorderStyle(shape.BorderStyle.BorderStyle_Solid)
            look.setBottomBorderBrush(self.palette().mid())
            cell.setFormat(look)
