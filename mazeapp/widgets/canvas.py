"""The editor: turns the mouse and the keys into intent for the tools."""

from PySide6.QtCore import QEvent, QMargins, QPointF, QRect, Qt
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QShortcut,
)
from PySide6.QtWidgets import QToolTip

from mazeapp.controller.pointing import described
from mazeapp.controller.studio import Studio
from mazeapp.controller.tools.spot import Spot
from mazeapp.widgets.appearance import running_application
from mazeapp.widgets.controls import plain_tip
from mazeapp.widgets.handlers import survives_faults
from mazeapp.widgets.landmark_menu import LandmarkMenu
from mazeapp.widgets.maze_item import ToolLayer
from mazeapp.widgets.maze_view import MazeView

TIP_REACH = QMargins(8, 8, 8, 8)  # how far the pointer may move before a tip goes
Button, Key = Qt.MouseButton, Qt.Key
ARROWS: dict[int, tuple[int, int]] = {
    Key.Key_Left: (0, -1),
    Key.Key_Right: (0, 1),
    Key.Key_Up: (-1, 0),
    Key.Key_Down: (1, 0),
}


@survives_faults
class Canvas(MazeView):
    """Pane 0 edits. Pane 1 shows a comparison's second solver; a click there seeks the replay."""

    def __init__(self, studio: Studio, pane: int = 0) -> None:
        super().__init__(studio, pane)
        self._tools = studio.tools
        self._space_held = False
        self._panning_from: QPointF | None = None
        self.setAccessibleName("Second solver’s maze" if pane else "Maze")
        self.setMouseTracking(True)
        # Lets Space pan while the pointer is here, even if another control has the focus.
        self._space = QShortcut(QKeySequence(Key.Key_Space), self, enabled=False, autoRepeat=False)
        self._space.activated.connect(self._take_space)
        running_application().focusChanged.connect(self._release_space)
        if pane == 0:
            self.setAccessibleDescription("The arrow keys move a cursor, and Enter uses the tool.")
            self.add_layer(ToolLayer(studio, pane))
            self._tools.moved.connect(self._show_tool)
            studio.selection.changed.connect(self._show_tool)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        button = event.button()
        if button == Button.MiddleButton or (button == Button.LeftButton and self._space_held):
            self._panning_from = event.position()
        elif button == Button.RightButton and (menu := self._menu_at(self.place_of(event))):
            menu.popup(event.globalPosition().toPoint())
        elif button == Button.RightButton or self.pane:
            self._tools.inspect(self.place_of(event), self.pane)
        elif button == Button.LeftButton:
            self._tools.point(self.place_of(event))
            self._tools.press(_shifted(event))
        self._show_tool()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        using_tool = event.button() == Button.LeftButton and not (self.pane or self._space_held)
        if not (using_tool and self._tools.follow_link()):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._space.setEnabled(not self.hasFocus())
        if self._panning_from is not None:
            self.pan_by(event.position() - self._panning_from)
            self._panning_from = event.position()
        elif self.pane == 0:
            self._tools.point(self.place_of(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._panning_from is None and self.pane == 0:
            self._tools.point(self.place_of(event))
        if event.button() == Button.LeftButton:
            self._tools.release()
        self._panning_from = None
        self._show_tool()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The mouse's has been opened by its press."""
        spot = self._tools.spot if event.reason() == QContextMenuEvent.Reason.Keyboard else None
        if spot and (menu := self._menu_at(spot.place)):
            menu.popup(self.viewport().mapToGlobal(self.mapFromScene(QPointF(spot.x, spot.y))))

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tip(event)
            return True
        return super().viewportEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._release_space()
        self._tools.point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space:
            self._hold_space(True)
        elif event.key() in ARROWS and self.pane == 0:
            self._move_cursor(*ARROWS[event.key()], _shifted(event))
        elif event.key() in (Key.Key_Return, Key.Key_Enter) and self.pane == 0:
            if self._tools.spot:
                self._tools.enter(_shifted(event))
            else:
                self._move_cursor(0, 0, False)
        elif Key.Key_0 <= event.key() <= Key.Key_9 and self.pane == 0:
            self._tools.choose_ink(event.key() - Key.Key_0 or None)
        else:
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hold_space(False)
        super().focusOutEvent(event)

    def _menu_at(self, place: tuple[float, float]) -> LandmarkMenu | None:
        document = self.studio.document
        cell = Spot.at(document.dungeon, document.level, *place).cell
        if self.pane or self.studio.jobs.busy or not (cell and described(document.dungeon, cell)):
            return None
        self._tools.settle()
        menu = LandmarkMenu(self.studio, cell, self)
        if self.studio.playback.runs:  # what a right click does anywhere else
            menu.addAction("Find Step", lambda: self._tools.inspect(place, self.pane))
        return menu

    def _show_tip(self, event: QHelpEvent) -> None:
        dungeon, point = self.studio.document.dungeon, self.to_cells(QPointF(event.pos()))
        cell = Spot.at(dungeon, self.studio.display.level_of(self.pane), point.y(), point.x()).cell
        texts = described(dungeon, cell) if cell else []
        near = QRect(event.pos(), event.pos()) + TIP_REACH
        QToolTip.showText(event.globalPos(), "".join(map(plain_tip, texts)), self.viewport(), near)

    def _move_cursor(self, down: int, across: int, selecting: bool) -> None:
        document, middle = self.studio.document, self.centre()
        home = self._tools.spot or Spot.at(document.dungeon, document.level, middle.y(), middle.x())
        self._tools.move_cursor(down, across, selecting, home.tile)
        if spot := self._tools.spot:
            self.keep_in_view(QPointF(spot.x, spot.y))

    def _take_space(self) -> None:
        self.setFocus()
        self._hold_space(True)

    def _release_space(self) -> None:
        self._space.setEnabled(False)

    def _hold_space(self, held: bool) -> None:
        self._space_held = held
        self._show_tool()

    def _show_tool(self) -> None:
        spot, shapes = self._tools.spot, Qt.CursorShape
        if self._panning_from is not None:
            shape = shapes.ClosedHandCursor
        elif self._space_held:
            shape = shapes.OpenHandCursor
        elif self._tools.name == "pencil" and spot and spot.landmark:
            shape = shapes.SizeAllCursor
        else:
            shape = shapes.ArrowCursor
        if shape != self.viewport().cursor().shape():  # setting it is slow, even to the same shape
            self.viewport().setCursor(shape)
        self.viewport().update()


def _shifted(event: QMouseEvent | QKeyEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
