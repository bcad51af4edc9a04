"""Turns the keys and the mouse into moves, and keeps the player in sight."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QMarginsF, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QMenu

from mazeapp.controller.playback import FRAME_MS
from mazeapp.controller.studio import Studio
from mazeapp.engine.play import steering
from mazeapp.engine.play.game import Move
from mazeapp.widgets.commands import menu_text
from mazeapp.widgets.handlers import survives_faults
from mazeapp.widgets.maze_view import MARGIN, MazeView
from mazeapp.widgets.play.layer import PlayLayer

Button, Key = Qt.MouseButton, Qt.Key
# The arrows, the letters round S, and the number pad, with Num Lock on or off.
KEYS = {
    steering.EAST: (Key.Key_Right, Key.Key_D, Key.Key_6),
    steering.SOUTH: (Key.Key_Down, Key.Key_S, Key.Key_X, Key.Key_2),
    steering.WEST: (Key.Key_Left, Key.Key_A, Key.Key_4),
    steering.NORTH: (Key.Key_Up, Key.Key_W, Key.Key_8),
    steering.SOUTH_EAST: (Key.Key_C, Key.Key_PageDown, Key.Key_3),
    steering.SOUTH_WEST: (Key.Key_Z, Key.Key_End, Key.Key_1),
    steering.NORTH_WEST: (Key.Key_Q, Key.Key_Home, Key.Key_7),
    steering.NORTH_EAST: (Key.Key_E, Key.Key_PageUp, Key.Key_9),
}
BEARING_OF_KEY: dict[int, int] = {key: bearing for bearing, keys in KEYS.items() for key in keys}
LEAST_FITTED, CLOSE_UP = 14, 32  # pixels a cell: below the first, it follows at the second
EDGE = 0.25  # of the view, on each side: the pawn pushes the maze along rather than enter it


@survives_faults
class PlayView(MazeView):
    def __init__(self, studio: Studio) -> None:
        self._layer = PlayLayer(studio)
        super().__init__(studio, 0, self._layer)
        self._playing, self.pawn = studio.playing, self._layer.pawn
        self._pressed_at: QPointF | None = (
            None  # the last pixel of a pan, or of a click on the pawn
        )
        self.link_menu = QMenu(self)
        self.setAccessibleName("Maze")
        self.setAccessibleDescription("The arrow keys move, and Space takes the stairs.")
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._clock, self._frames = QElapsedTimer(), QTimer(self, interval=FRAME_MS)
        self._frames.timeout.connect(self._animate)
        self._playing.began.connect(self.find_player)
        self._playing.moved.connect(self._follow)
        self._playing.bumped.connect(self._bump)
        self._playing.changed.connect(self.viewport().update)

    def find_player(self) -> None:
        """Show the whole level if it is large enough to play, and otherwise close in."""
        self.pawn.jump(self.point_of(self._playing.game.cell))
        self.fit()
        if self.zoom < LEAST_FITTED:
            self.look(self._clear_of_edges(self.pawn.at), CLOSE_UP)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.find_player()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        modifiers = event.modifiers()
        if event.key() in BEARING_OF_KEY and not modifiers & Qt.KeyboardModifier.ControlModifier:
            self._layer.shows_keys = True
            running = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
            self._playing.steer(BEARING_OF_KEY[event.key()], running)
        elif event.key() not in (Key.Key_Space, Key.Key_Return, Key.Key_Enter):
            event.ignore()
        elif not event.isAutoRepeat():
            self._take_link()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._layer.shows_keys = False
        pulls = event.button() == Button.LeftButton and not self._is_on_pawn(event)
        self._pressed_at = None if pulls else event.position()
        if pulls:
            self._playing.pull(self.place_of(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two clicks on the pawn would go down the stairs and come straight back."""
        if self._playing.game.arrivals[-1].link is None:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Button.LeftButton:
            moves = self._playing.game.moves
            self._playing.pull(self.place_of(event))
            if self._playing.game.moves > moves:
                self._pressed_at = None
        elif event.buttons() and self._pressed_at is not None:
            self.pan_by(event.position() - self._pressed_at)
            self._pressed_at = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        on_pawn = event.button() == Button.LeftButton and pressed_at is not None
        if on_pawn and self._is_on_pawn(event):
            self._take_link()

    def margins(self) -> QMarginsF:
        """There are no rulers to leave room for."""
        return QMarginsF(MARGIN, MARGIN, MARGIN, MARGIN)

    def _is_on_pawn(self, event: QMouseEvent) -> bool:
        level, *cell = self._playing.game.cell
        return (
            list(self._playing.game.dungeon.grid_of(level).cell_at(*self.place_of(event))) == cell
        )

    def _take_link(self) -> None:
        playing = self._playing
        links = playing.game.links(playing.game.cell)
        hinted = [move for move in links if move.to in playing.hint[:1]]
        if hinted or len(links) < 2:
            playing.make((hinted or links)[:1])
            return
        self.link_menu.clear()
        for move in links:
            text = menu_text(f"Take {playing.link_text(move)}")
            self.link_menu.addAction(text, partial(playing.make, [move]))
        self.link_menu.popup(self.mapToGlobal(self.mapFromScene(self.pawn.at)))

    def _follow(self, move: Move) -> None:
        if move.link is None:
            self.pawn.ahead.append(self.point_of(move.to))
            self._start_frames()
        else:
            self.find_player()

    def _bump(self, bearing: int) -> None:
        self.pawn.bump(bearing)
        self._start_frames()

    def _start_frames(self) -> None:
        if not self._frames.isActive():
            self._clock.start()
            self._frames.start()

    def _animate(self) -> None:
        self.pawn.glide(self._clock.restart() / 1000)
        if not self.pawn.ahead:
            self._frames.stop()
        if not self.fitted:
            self._push_view()
        self.viewport().update()

    def _push_view(self) -> None:
        middle, half = self.centre(), self._half_view(self.zoom) * (1 - 2 * EDGE)
        pushed = _within(middle, QRectF(self.pawn.at - half, self.pawn.at + half))
        if (pushed - middle).manhattanLength() * self.zoom >= 1:
            self.look(pushed, self.zoom)

    def _clear_of_edges(self, point: QPointF) -> QPointF:
        """A middle for a close view of the point, that wastes little of it outside the level."""
        game = self._playing.game
        rows, cols = game.dungeon.grid_of(game.cell.level).extent
        half = self._half_view(CLOSE_UP) * (1 - 2 * EDGE)
        return _within(QPointF(cols, rows) / 2, QRectF(point - half, point + half))

    def _half_view(self, zoom: float) -> QPointF:
        return QRectF(self.viewport().rect()).center() / zoom


def _within(point: QPointF, box: QRectF) -> QPointF:
    x, y = (
        max(box.left(), min(box.right(), point.x())),
        max(box.top(), min(box.bottom(), point.y())),
    )
    return QPointF(x, y)
