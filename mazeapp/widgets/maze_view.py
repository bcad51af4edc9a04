"""A view of one level that zooms and pans."""

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.drawing.rulers import ruler_margins
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.tracing.script import STACK
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.handlers import survives_faults
from mazeapp.widgets.maze_item import Layer, LevelLayer

MARGIN = 20  # pixels round a fitted level
NARROW_MARGINS = 40  # in a narrow view, as of two on a projector, it is this part of the width
LARGEST_FITTED, LARGEST = 88, 240  # pixels a cell
LEGIBLE = 12  # pixels a cell, when going to one
WHEEL_STEP = 1.25
SCROLL_RANGE = 1e9  # pixels that a scroll bar's 32 bits hold with room to spare


@survives_faults
class MazeView(QGraphicsView):
    """It stays fitted to the window until the user zooms or pans."""

    navigated = Signal()

    def __init__(self, studio: Studio, pane: int, layer: Layer | None = None) -> None:
        """`layer` draws the level, in place of what the display has chosen."""
        super().__init__()
        self.studio, self.pane = studio, pane
        self.fitted = True
        self.layers: list[Layer] = []
        self._extent = (0.0, 0.0)
        # To identify a viewport that Qt made, PySide would load every kind of widget.
        self.setViewport(QWidget())
        self.setScene(QGraphicsScene(self))
        self.add_layer(layer or LevelLayer(studio, pane))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setAcceptDrops(False)  # the window takes them
        self.setMinimumSize(140, 120)
        studio.display.changed.connect(self._refresh)
        studio.display.revealed.connect(self._reveal)
        studio.display.rulers_chosen.connect(self._refit)
        studio.document.replaced.connect(self.fit)
        if pane == 0:
            studio.playback.stepped.connect(self._follow_replay)

    @property
    def zoom(self) -> float:
        """Pixels a cell."""
        return self.transform().m11()

    def add_layer(self, layer: Layer) -> None:
        self.layers.append(layer)
        self.scene().addItem(layer)

    def to_cells(self, pixel: QPointF) -> QPointF:
        return self.viewportTransform().inverted()[0].map(pixel)

    def place_of(self, event: QMouseEvent) -> tuple[float, float]:
        """The pointer's y and x, in cells."""
        point = self.to_cells(event.position())
        return point.y(), point.x()

    def centre(self) -> QPointF:
        return self.to_cells(QRectF(self.viewport().rect()).center())

    def point_of(self, cell: Position) -> QPointF:
        y, x = self.studio.document.dungeon.grid_of(cell.level).centre(cell.row, cell.col)
        return QPointF(x, y)

    def fit(self) -> None:
        self._extent = rows, cols = self._level_extent()
        middle = QRectF(self.viewport().rect()).marginsRemoved(self.margins()).center()
        self.look(QPointF(cols, rows) / 2, self._fitting_zoom(), middle, fitted=True)

    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None:
        """Keep the point under `pixel`, or the middle, where it is."""
        most = min(LARGEST, SCROLL_RANGE / max(self._extent))
        zoom = max(min(self._fitting_zoom() / 2, 4), min(most, self.zoom * factor))
        self.look(self.centre() if pixel is None else self.to_cells(pixel), zoom, pixel)

    def pan_by(self, pixels: QPointF) -> None:
        self.look(self.centre() - pixels / self.zoom, self.zoom)

    def keep_in_view(self, point: QPointF) -> None:
        inner = QRectF(self.viewport().rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        if not self.fitted and not inner.contains(self.viewportTransform().map(point)):
            self.look(point, self.zoom)

    def look(
        self, point: QPointF, zoom: float, pixel: QPointF | None = None, fitted: bool = False
    ) -> None:
        """Put a point of the level at `pixel`, or in the middle."""
        viewport = QRectF(self.viewport().rect())
        # The level can be pushed almost out of sight on any side, and no further.
        across, down = (
            max(MARGIN, side - 2 * MARGIN) / zoom for side in (viewport.width(), viewport.height())
        )
        bounds = QRectF(0, 0, self._extent[1], self._extent[0]).adjusted(
            -across, -down, across, down
        )
        for layer in self.layers:
            layer.set_bounds(bounds)
        self.setSceneRect(bounds)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        scroll = point * zoom - (viewport.center() if pixel is None else pixel)
        self.horizontalScrollBar().setValue(round(scroll.x()))
        self.verticalScrollBar().setValue(round(scroll.y()))
        self.fitted = fitted
        if self.pane == 0:
            self.studio.display.note_zoom(zoom * self.layers[0].parts(self.devicePixelRatioF()))
        self.navigated.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.save()
        painter.resetTransform()
        painter.fillRect(self.viewport().rect(), QColor(current_theme().backdrop))
        painter.restore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._refit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if notches := event.angleDelta().y() / 120:
            self.zoom_by(WHEEL_STEP**notches, event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def _level_extent(self) -> tuple[float, float]:
        return self.studio.document.dungeon.grid_of(self.studio.display.level_of(self.pane)).extent

    def margins(self) -> QMarginsF:
        """Room is left for rulers that may come, so that the maze never moves under a stroke."""
        gap = min(MARGIN, self.viewport().width() // NARROW_MARGINS)
        margins, display = QMarginsF(gap, gap, gap, gap), self.studio.display
        if display.rulers == "never":
            return margins
        return margins | ruler_margins(
            self.studio.document.dungeon.grid_of(display.level_of(self.pane))
        )

    def _refit(self) -> None:
        if self.fitted:
            self.fit()
        else:
            self.pan_by(QPointF())

    def _fitting_zoom(self) -> float:
        rows, cols = self._extent
        room = QRectF(self.viewport().rect()).marginsRemoved(self.margins())
        height, width = max(MARGIN, room.height()), max(MARGIN, room.width())
        zoom = min(LARGEST_FITTED, height / rows, width / cols)
        # Whole pixels make every cell the same size, where that costs little room.
        ratio = self.devicePixelRatioF()
        return int(zoom * ratio) / ratio if zoom * ratio >= 5 else zoom

    def _refresh(self) -> None:
        if self._level_extent() != self._extent:
            self.fit()
        self.viewport().update()

    def _reveal(self, cell: Position) -> None:
        point = self.point_of(cell)
        if self.zoom < LEGIBLE / 2:
            self.look(point, LEGIBLE)
        self.keep_in_view(point)

    def _follow_replay(self) -> None:
        replay = self.studio.playback.runs[0].replay
        # A queue's head jumps about the whole frontier, which would shake the view.
        if (cell := replay.focus) and replay.trace.script.container is STACK:
            self.keep_in_view(self.point_of(cell))
