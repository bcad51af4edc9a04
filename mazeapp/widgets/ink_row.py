"""A drawing tool's options: a swatch for walls, and one for each cost of terrain."""

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QWidget

from mazeapp.controller.tools.toolbox import Toolbox
from mazeapp.drawing.terrain import terrain_colour
from mazeapp.engine.model.costs import COSTS, PLAIN
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.icons import icon

SIDE = 26


class Swatch(QAbstractButton):
    """`cost` is None for walls. The arrow keys move along the row."""

    def __init__(self, cost: int | None) -> None:
        super().__init__(checkable=True, autoExclusive=True)
        self.cost = cost
        name = "Walls" if cost is None else "Plain floor" if cost == PLAIN else f"Cost {cost}"
        self.setAccessibleName(name)
        self.setToolTip(f"{name} ({cost or 0})")
        self.setFixedSize(QSize(SIDE, SIDE))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves it on the canvas

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, whole = current_theme(), QRectF(self.rect())
        face = whole - QMarginsF(3.5, 3.5, 3.5, 3.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.hasFocus():
                ring = self.palette().windowText() if self.hasFocus() else self.palette().accent()
                painter.setPen(QPen(ring, 2))
                painter.drawRoundedRect(whole - QMarginsF(1, 1, 1, 1), 5, 5)
            painter.setPen(QColor(theme.edge))
            painter.setBrush(QColor(terrain_colour(theme, self.cost) if self.cost else theme.wall))
            painter.drawRoundedRect(face, 3, 3)
            if self.cost:
                painter.setPen(QColor(theme.on_terrain))
                painter.drawText(face, Qt.AlignmentFlag.AlignCenter, str(self.cost))
            else:
                icon("wall", "#ffffff").paint(painter, face.adjusted(2, 2, -2, -2).toRect())


class InkRow(QWidget):
    def __init__(self, tools: Toolbox) -> None:
        super().__init__()
        self._tools = tools
        self.swatches = {cost: Swatch(cost) for cost in (None, *COSTS)}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for cost, swatch in self.swatches.items():
            swatch.clicked.connect(lambda _=False, cost=cost: tools.choose_ink(cost))
            row.addWidget(swatch)
        row.insertSpacing(1, 4)
        self.setAccessibleName("What to paint")
        tools.chosen.connect(self._show)
        self._show()

    def _show(self) -> None:
        ink = self._tools.ink
        self.swatches[ink.cost if ink.terrain else None].setChecked(True)
