"""A view of the picture that a maze is read from, which zooms and pans."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QNativeGestureEvent, QPainter, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from mazeapp.drawing.original import Original, decode_original
from mazeapp.engine.progress import Progress
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.handlers import survives_faults
from mazeapp.widgets.maze_view import WHEEL_STEP

LONGEST, SHORTEST = 4096, 512  # the longer side of the finest image, and of the coarsest
MARGIN = 18  # round a fitted picture, for the handles on its corners
MOST_ZOOM = 48
CRISP_FROM = 4  # the zoom from which pixels are shown as squares


def halvings(data: bytes, progress: Progress) -> list[Original]:
    """The picture at ever smaller sizes. Painted at under half its size, it would lose lines."""
    sizes = [decode_original(data, progress, LONGEST)]
    while max((image := sizes[-1].image).width(), image.height()) > SHORTEST:
        progress.advance(0)
        half = (image.size() / 2).expandedTo(QSize(1, 1))
        smaller = image.scaled(half, mode=Qt.TransformationMode.SmoothTransformation)
        sizes.append(Original(smaller, sizes[0].size))
    return sizes


@survives_faults
class OriginalView(QWidget):
    """It stays fitted to its size until the user zooms or pans."""

    def __init__(self) -> None:
        super().__init__()
        self._images: list[QImage] = []
        self.bounds = QRectF(0, 0, 1, 1)  # of the picture, in its own pixels
        self._looking: tuple[QPointF, float] | None = None  # the point in the middle, and the zoom
        self.setMinimumSize(280, 160)

    @property
    def loaded(self) -> bool:
        return bool(self._images)

    @property
    def zoom(self) -> float:
        return self._looking[1] if self._looking else self._fitting_zoom()

    @property
    def placing(self) -> QTransform:
        """From the picture's pixels to the view's."""
        middle = self._looking[0] if self._looking else self.bounds.center()
        shift = QRectF(self.rect()).center() - middle * self.zoom
        return QTransform(self.zoom, 0, 0, self.zoom, shift.x(), shift.y())

    def to_picture(self, pixel: QPointF) -> QPointF:
        return self.placing.inverted()[0].map(pixel)

    def show_original(self, sizes: list[Original]) -> None:
        self._images = [original.image for original in sizes]
        self.bounds = QRectF(QPointF(), QSizeF(sizes[0].size))
        self.fit()

    def fit(self) -> None:
        self._looking = None
        self.update()

    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None:
        """Keep the point under `pixel`, or the middle, where it is."""
        pixel = QRectF(self.rect()).center() if pixel is None else pixel
        self.look(self.to_picture(pixel), self.zoom * factor, pixel)

    def pan_by(self, pixels: QPointF) -> None:
        self.look(self.to_picture(QPointF()), self.zoom, pixels)

    def keep_in_view(self, point: QPointF) -> None:
        inner = QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        if self._looking and not inner.contains(self.placing.map(point)):
            self.look(point, self.zoom)

    def look(self, point: QPointF, zoom: float, pixel: QPointF | None = None) -> None:
        """Put a point of the picture at `pixel`, or in the middle, which never leaves it."""
        fitting = self._fitting_zoom()
        zoom = max(fitting / 2, min(zoom, max(fitting, MOST_ZOOM)))
        if pixel is not None:
            point = point + (QRectF(self.rect()).center() - pixel) / zoom
        self._looking = clamped(point, self.bounds), zoom
        self.update()

    def paint_original(self, painter: QPainter, placing: QTransform) -> None:
        painter.fillRect(self.rect(), current_theme().backdrop)
        if not self.loaded:
            return
        width = self.bounds.width() * placing.m11() * self.devicePixelRatioF()
        image = next((one for one in self._images[::-1] if one.width() >= width), self._images[0])
        painter.save()
        smooth = width < CRISP_FROM * image.width()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, smooth)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setTransform(placing, combine=True)
        painter.drawImage(self.bounds, image)
        painter.restore()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := event.angleDelta().y() / 120:
            self.zoom_by(WHEEL_STEP**notches, event.position())

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().event(event)

    def _fitting_zoom(self) -> float:
        width, height = (max(1, side - 2 * MARGIN) for side in (self.width(), self.height()))
        return min(width / self.bounds.width(), height / self.bounds.height())


def clamped(point: QPointF, box: QRectF) -> QPointF:
    x, y = max(box.left(), point.x()), max(box.top(), point.y())
    return QPointF(min(box.right(), x), min(box.bottom(), y))
