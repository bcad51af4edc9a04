"""What the signs share. Each is drawn round the origin, and is about 1 wide."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPainterStateGuard,
    QPen,
    QPolygonF,
    QTransform,
)

# A sign brings its own ground, so it can be read on any floor, tint or route.
PAPER, INK = "#ffffff", "#161b23"
LINE = 0.06
FONT_SIZE = 100  # scaled down from there, since a font's own size is a whole number


def pen(colour: str, width: float = LINE) -> QPen:
    return QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)


def polygon(*points: tuple[float, float]) -> QPainterPath:
    """The points are (x, y)."""
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*point) for point in points]))
    path.closeSubpath()
    return path


def circle(radius: float, x: float = 0, y: float = 0) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QPointF(x, y), radius, radius)
    return path


def paint_shape(painter: QPainter, shape: QPainterPath, fill: str, line: QPen) -> None:
    painter.setPen(line)
    painter.setBrush(QColor(fill))
    painter.drawPath(shape)


def text_width(text: str, height: float) -> float:
    """`height` is that of a capital or a digit."""
    metrics = QFontMetricsF(_font())
    return metrics.horizontalAdvance(text) * height / metrics.capHeight()


def write(painter: QPainter, text: str, height: float) -> None:
    """Centred on the origin. It stays text in a PDF, so that a search finds it."""
    capital = QFontMetricsF(_font()).capHeight()
    with placed(painter, QPointF(-text_width(text, height), height) / 2, height / capital):
        painter.setFont(_font())
        painter.setPen(QColor(INK))
        painter.drawText(QPointF(), text)


def letter_shapes(text: str, height: float) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, _font(), text)
    box = path.boundingRect()
    scale = height / max(1, box.height())
    return QTransform.fromScale(scale, scale).map(path.translated(-box.center()))


def _font() -> QFont:
    font = QFont()
    font.setPixelSize(FONT_SIZE)
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


@contextmanager
def placed(painter: QPainter, centre: QPointF, width: float) -> Iterator[None]:
    """Makes what is drawn round the origin appear at `centre`, `width` times as large."""
    with QPainterStateGuard(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(centre)
        painter.scale(width, width)
        yield
