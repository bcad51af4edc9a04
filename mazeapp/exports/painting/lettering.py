"""Words on an export. They are always plain text."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

from mazeapp.drawing.layers import mix
from mazeapp.drawing.markers import set_text_size
from mazeapp.drawing.theme import Theme
from mazeapp.exports.text import one_line

LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)
INK, FAINT_INK = "#000000", "#5a5a5a"
LEAST_TEXT = 8
MOST_NAMED = 8  # letters, in a warning
WRAPPED = LEFT.value | Qt.TextFlag.TextWordWrap.value | Qt.TextFlag.TextDontClip.value


def use_plain_font(painter: QPainter) -> None:
    painter.setFont(_plain_font())


def _plain_font() -> QFont:
    font = QFont()
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)  # spaced alike at any scale
    font.setFeature(QFont.Tag("liga"), 0)  # so that a search of a PDF finds "fi"
    return font


def _metrics(size: float) -> QFontMetricsF:
    font = _plain_font()
    font.setPixelSize(round(size))
    return QFontMetricsF(font)


def text_width(text: str, size: float) -> float:
    return _metrics(size).horizontalAdvance(text)


def paragraph_height(text: str, size: float, width: float) -> float:
    return _metrics(size).boundingRect(QRectF(0, 0, width, 0), WRAPPED, one_line(text)).height()


def wrapped_lines(text: str, size: float, width: float, bold: bool = False) -> Iterator[str]:
    """It keeps the text's own line breaks, and breaks a word only if that is too long."""
    font, option = _plain_font(), QTextOption()
    font.setPixelSize(round(size))
    font.setBold(bold)
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    for paragraph in map(one_line, text.splitlines()):
        layout, units = QTextLayout(paragraph, font), paragraph.encode("utf-16-le")  # as Qt counts
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            first = 2 * line.textStart()
            yield units[first : first + 2 * line.textLength()].decode("utf-16-le").rstrip()


def letter_warnings(texts: Iterable[str | None]) -> list[str]:
    """Qt takes a letter that the font lacks from any other, and draws a box if none has it."""
    letters = dict.fromkeys(one_line("".join(filter(None, texts))))
    missing = [letter for letter in letters if not letter.isspace() and _is_box(letter)]
    if not missing:
        return []
    named = " ".join(missing[:MOST_NAMED]) + " …" * (len(missing) > MOST_NAMED)
    return [f"No font on this computer has {named}, so boxes will be printed instead."]


def _is_box(letter: str) -> bool:
    layout = QTextLayout(letter, _plain_font())
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return any(0 in run.glyphIndexes() for run in layout.glyphRuns())


def ink_of(theme: Theme) -> str:
    """For words on the floor's colour. A dark theme's walls are too dim to read."""
    return theme.wall if QColor(theme.floor).lightness() > 127 else theme.graph


def faint_ink_of(theme: Theme) -> str:
    return mix(ink_of(theme), theme.floor, 0.22)


def write_paragraph(
    painter: QPainter, box: QRectF, text: str, size: float, colour: str = INK
) -> None:
    """From the top of the box, in as many lines as it takes."""
    set_text_size(painter, size, bold=False)
    painter.setPen(QColor(colour))
    painter.drawText(box, WRAPPED, one_line(text))


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    colour: str = INK,
    align: Qt.AlignmentFlag = LEFT,
    bold: bool = False,
) -> None:
    """One line, made smaller to fit the box, and cut short only if it would be too small."""
    if not (text := one_line(text)):
        return
    set_text_size(painter, size, bold)
    width = QFontMetricsF(painter.font(), painter.device()).horizontalAdvance(text)
    if width > box.width():
        set_text_size(painter, max(LEAST_TEXT, int(size * box.width() / width)), bold)
        metrics = QFontMetricsF(painter.font(), painter.device())
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 1)
    painter.setPen(QColor(colour))
    painter.drawText(box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, text)
