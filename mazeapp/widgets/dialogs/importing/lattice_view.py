"""The picture with its lattice over it: turns the mouse and the keys into corrections."""

from dataclasses import replace
from typing import Literal

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication

from mazeapp.controller.fitting import End, Fitting
from mazeapp.drawing import lattice_marks as marks
from mazeapp.drawing.lattice import Overlay, nearest_tile, paint_lattice, tile_middle, wall_at
from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.fit import Corners, Lattice
from mazeapp.widgets.canvas import ARROWS
from mazeapp.widgets.dialogs.importing.original_view import OriginalView, clamped
from mazeapp.widgets.handlers import survives_faults

Tool = Literal["walls", "start", "goal"]
Key, Cursor = Qt.Key, Qt.CursorShape
ENDS: tuple[End, ...] = ("start", "goal")
GRASP = 12  # how near the pointer must be to a corner or an end, in the view's pixels
END_REACH = 30  # and to an open cell, to put an end there
LEGIBLE = 36  # pixels a cell, when going to a doubtful wall
MOST_GOALS = 100  # that are shown
STRIDE = 10  # steps for an arrow with Shift
TRACED_STEP = 3  # pixels of the view for an arrow, where the cells are too small to step by


@survives_faults
class LatticeView(OriginalView):
    """A click uses the tool. A drag moves the corner or the end that it begins on, or else pans."""

    tool_used = Signal()
    missed = Signal()  # an end was put where there is no floor
    holding_changed = Signal()

    def __init__(self, fitting: Fitting) -> None:
        super().__init__()
        self._fitting = fitting
        self.tool: Tool = "walls"
        self.corner: int | None = None  # the one that the pointer or the arrows are moving
        self._draft: Lattice | None = None  # where that has put it so far
        self._end: End | None = None  # the one that is being dragged
        self._pointer: QPointF | None = None  # in the picture; the arrows move it too
        self._by_keys = False
        self._pressed: QPointF | None = None  # in the view; while panning, the latest place
        self._dragged = False
        self._grip = QPointF()  # from the pointer to the corner that it holds
        self._visited: Point = (-1, -1)  # the doubtful wall that was last gone to
        self.setAccessibleName("Picture")
        self.setAccessibleDescription(
            "The arrow keys move a cursor, and Space clicks. 1 to 4 pick up a corner."
        )
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._options = fitting.options
        fitting.changed.connect(self._follow)

    @property
    def overlay(self) -> Overlay | None:
        lattice = self._draft or self._fitting.lattice
        if lattice is None or not self.loaded:
            return None
        return Overlay(lattice, self.placing, QRectF(self.rect()))

    @property
    def _has_corners(self) -> bool:
        return self.overlay is not None and not self._fitting.options.pixels

    def go_to_next_doubt(self) -> None:
        fit, overlay = self._fitting.fit, self.overlay
        if not (fit and fit.doubtful and overlay):
            return
        later = (tile for tile in fit.doubtful if tile > self._visited)
        self._visited = min(later, default=min(fit.doubtful))
        self._point_at(self._visited)
        assert self._pointer is not None
        if overlay.cell_size < LEGIBLE:
            self.look(self._pointer, self.zoom * LEGIBLE / overlay.cell_size)
        self.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drop_corner()
        self._pressed, self._dragged = event.position(), event.button() != Qt.MouseButton.LeftButton
        self._pointer, self._by_keys = self.to_picture(event.position()), False
        if self._dragged:
            return
        grasped = self._grasped_at(event.position())
        if isinstance(grasped, int):
            self._pick_up(grasped)
            self._grip = self._held_point() - self._pointer
        else:
            self._end = grasped

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        self._pointer, self._by_keys = self.to_picture(pixel), False
        if self._pressed is None:
            held = self._grasped_at(pixel) is not None
            self.setCursor(Cursor.SizeAllCursor if held else Cursor.CrossCursor)
        elif self.corner is not None:
            self._dragged = True
            self._move_corner(self._pointer + self._grip)
        else:
            self._dragged |= (
                QLineF(self._pressed, pixel).length() > QApplication.startDragDistance() / 2
            )
            if self._dragged and not self._end:
                self.pan_by(pixel - self._pressed)
                self._pressed = pixel
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, end, self._pressed, self._end = self._pressed, self._end, None, None
        self._pointer = self.to_picture(event.position())
        if self._dragged:
            self._drop_corner()
            if end:
                self._place(end)
        # A click on a corner leaves it to the arrows, unless it was meant for the cell there.
        elif pressed is not None and (self.corner is None or self.tool != "walls"):
            self._drop_corner(keep=False)
            self._use_tool()
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        if not self._by_keys:
            self._pointer = None
            self.update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._drop_corner()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, holding = event.key(), self.corner is not None
        if key in ARROWS:
            steps = STRIDE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
            self._step(*(steps * way for way in ARROWS[key]))
        elif Key.Key_1 <= key <= Key.Key_4 and self._has_corners:
            self._drop_corner()
            self._pick_up(key - Key.Key_1)
            self.keep_in_view(self._held_point())
        elif holding and key in (Key.Key_Return, Key.Key_Enter, Key.Key_Space, Key.Key_Escape):
            self._drop_corner(keep=key != Key.Key_Escape)
        elif key == Key.Key_Space and self._by_keys:
            self._use_tool()
        else:
            super().keyPressEvent(event)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_original(painter, self.placing)
            if overlay := self.overlay:
                self._paint_over(painter, overlay)
            if self.hasFocus() and self._by_keys:
                painter.setPen(QPen(self.palette().accent(), 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRect(self.rect())

    def _follow(self) -> None:
        if self._options is not self._fitting.options:  # as by Undo, which a held corner outdates
            self._options = self._fitting.options
            self._drop_corner(keep=False)
        self.update()

    def _paint_over(self, painter: QPainter, overlay: Overlay) -> None:
        fit = None if self._draft else self._fitting.fit
        paint_lattice(painter, overlay, fit)
        if fit and self._fitting.worth_checking:
            marks.paint_doubts(painter, overlay, fit)
        if self._has_corners:
            if fit is None:
                marks.paint_outline(painter, overlay)
            marks.paint_handles(painter, overlay, self.corner)
        if self.corner is not None:
            with marks.magnifier(painter, overlay, self.corner) as magnified:
                self.paint_original(painter, magnified)
        if fit is None:
            return
        pointer = None if self._pointer is None else self.placing.map(self._pointer)
        for end in ENDS:
            carried = end == self._end and self._dragged
            for centre in [pointer] if carried and pointer is not None else self._centres_of(end):
                marks.paint_end(painter, overlay, centre, end)
        if tile := self._wall_pointed_at():
            marks.paint_tile_ring(painter, overlay, fit, tile, marks.BLUE)
        elif self._by_keys and pointer is not None:
            marks.paint_cross(painter, pointer)

    def _centres_of(self, end: End) -> list[QPointF]:
        overlay = self.overlay
        cells = self._fitting.cells_of(end)
        return [overlay.centre(cell) for cell in cells[:MOST_GOALS]] if overlay else []

    def _grasped_at(self, pixel: QPointF) -> int | End | None:
        """The corner or the end that is nearest, if it is near enough."""
        things: list[tuple[int | End, QPointF]] = []
        things += [(end, centre) for end in ENDS for centre in self._centres_of(end)]
        if self.overlay and self._has_corners:
            things += enumerate(self.overlay.outline.toList())
        gaps = [QLineF(pixel, point).length() for _, point in things]
        return things[gaps.index(min(gaps))][0] if gaps and min(gaps) <= GRASP else None

    def _wall_pointed_at(self) -> Point | None:
        fit, pointer = self._fitting.fit, self._pointer
        if fit is None or pointer is None or self.tool != "walls" or self._end:
            return None
        if self._by_keys and fit.kind == "thin":  # the cursor also stops on cells and posts
            return wall_at(fit, pointer) if sum(nearest_tile(fit, pointer)) % 2 else None
        if not self._by_keys and self._grasped_at(self.placing.map(pointer)) is not None:
            return None
        return wall_at(fit, pointer)

    def _use_tool(self) -> None:
        if tile := self._wall_pointed_at():
            self._fitting.flip(tile)
        elif self.tool != "walls" and self._place(self.tool):
            self.tool_used.emit()

    def _place(self, end: End) -> bool:
        overlay, pointer = self.overlay, self._pointer
        if not (self._fitting.fit and overlay) or pointer is None:
            return False
        placed = self._fitting.place(end, (pointer.x(), pointer.y()), END_REACH / overlay.cell_size)
        if not placed:
            self.missed.emit()
        return placed

    def _step(self, down: int, across: int) -> None:
        fit = self._fitting.fit
        start = (
            self.to_picture(QRectF(self.rect()).center())
            if self._pointer is None
            else self._pointer
        )
        if self.corner is not None:
            self._move_corner(self._held_point() + QPointF(across, down) / self.zoom)
            self.keep_in_view(self._held_point())
        elif fit and fit.kind != "pixels":
            (row, col), (rows, cols) = nearest_tile(fit, start), fit.tiles.shape
            self._point_at((min(rows - 1, max(0, row + down)), min(cols - 1, max(0, col + across))))
        else:
            self._pointer = clamped(
                start + QPointF(across, down) * TRACED_STEP / self.zoom, self.bounds
            )
            self._by_keys = True
            self.keep_in_view(self._pointer)

    def _point_at(self, tile: Point) -> None:
        fit = self._fitting.fit
        assert fit
        y, x = tile_middle(fit, tile)
        self._pointer, self._by_keys = QPointF(*map(float, fit.lattice.in_picture(x, y))), True
        self.keep_in_view(self._pointer)
        self.update()

    def _pick_up(self, corner: int) -> None:
        self.corner, self._draft = corner, self._fitting.lattice
        self.holding_changed.emit()
        self.update()

    def _held_point(self) -> QPointF:
        assert self._draft
        return QPointF(*self._draft.corners[self.corner or 0])

    def _move_corner(self, point: QPointF) -> None:
        assert self._draft
        point = clamped(point, self.bounds)
        a, b, c, d = (
            (point.x(), point.y()) if index == self.corner else corner
            for index, corner in enumerate(self._draft.corners)
        )
        if _is_convex((a, b, c, d)):
            self._draft = replace(self._draft, corners=(a, b, c, d))

    def _drop_corner(self, keep: bool = True) -> None:
        draft, self.corner, self._draft = self._draft, None, None
        if draft:
            self.holding_changed.emit()
            if keep and draft != self._fitting.lattice:
                self._fitting.move_corners(draft.corners)


def _is_convex(corners: Corners) -> bool:
    """Whether they go clockwise round a shape with no dent, as those of any sheet in a photo do."""
    sides = [QLineF(*corners[index - 1], *corners[index]) for index in range(4)]
    turns = (sides[index].angleTo(sides[index - 1]) for index in range(4))
    return all(side.length() >= 1 for side in sides) and all(5 < turn < 175 for turn in turns)
