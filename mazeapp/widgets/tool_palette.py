"""The palette of drawing tools, with related ones under one button."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import (
    QAction,
    QActionEvent,
    QContextMenuEvent,
    QPainter,
    QPaintEvent,
    QPolygonF,
)
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from mazeapp.controller.tools.table import PALETTE
from mazeapp.widgets.action_table import FIT, TOOL_COMMANDS
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.toolbars import add_button, make_bar

CORNER_MARK = ((-2.5, -2.5), (-8, -2.5), (-2.5, -8))  # from the bottom right corner


class ToolGroup(QToolButton):
    """Shows the tool of its group that was used last. A second click, a right click or a long
    press lists the others."""

    def __init__(self, tools: Sequence[QAction], icon_size: QSize) -> None:
        super().__init__()
        self._tools = tools
        self._last_used = tools[0]
        self.others = QMenu(self, toolTipsVisible=True)
        self.others.addActions(tools)
        self.setObjectName("group")
        self.setIconSize(icon_size)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMenu(self.others)
        for tool in tools:
            tool.setIconVisibleInMenu(True)
            # A lambda, since `removeAction` cuts every connection from the action to this button.
            tool.changed.connect(lambda: self._follow_tools())
        self._follow_tools()

    def nextCheckState(self) -> None:
        if self.isChecked():
            self._list_tools()
        else:
            super().nextCheckState()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._list_tools()

    def actionEvent(self, event: QActionEvent) -> None:
        super().actionEvent(event)  # which copies the tool's own tip
        self._describe()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        corner = QPointF(self.width(), self.height())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().buttonText())
            painter.drawPolygon(QPolygonF([corner + QPointF(*point) for point in CORNER_MARK]))

    def _list_tools(self) -> None:
        self.others.popup(self.mapToGlobal(self.rect().topRight()))

    def _follow_tools(self) -> None:
        self._last_used = next((tool for tool in self._tools if tool.isChecked()), self._last_used)
        # A disabled button would lock away the tools of the group that can still be used.
        usable = (tool for tool in (self._last_used, *self._tools) if tool.isEnabled())
        shown, before = next(usable, self._last_used), self.defaultAction()
        if shown is not before:
            self.setDefaultAction(shown)
            if before:
                self.removeAction(before)
            self._describe()

    def _describe(self) -> None:
        if shown := self.defaultAction():
            others = ", ".join(
                t.iconText() for t in self._tools if t is not shown and t.isEnabled()
            )
            self.setAccessibleName(shown.iconText())
            self.setToolTip(shown.toolTip() + (f"\nClick again for {others}" if others else ""))


def make_palette(actions: Actions) -> QToolBar:
    bar = make_bar("Tools", "palette")
    for names in PALETTE:
        if len(names) == 1:
            add_button(bar, actions[TOOL_COMMANDS[names[0]]])
        else:
            tools = [actions[TOOL_COMMANDS[name]] for name in names]
            bar.addWidget(ToolGroup(tools, bar.iconSize()))
    bar.addSeparator()
    add_button(bar, actions[FIT])
    return bar
