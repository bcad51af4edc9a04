"""Says what the canvas's colours mean."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mazeapp.engine.tracing.script import STACK, Script
from mazeapp.widgets.appearance import current_theme

SWATCH, GAP = 12, 5


class Key(NamedTuple):
    text: str
    colour: str  # a field of Theme
    ring: bool = False


TERRAIN = Key("Terrain", "terrain")


def replay_keys(script: Script | None, digging: bool) -> list[Key]:
    """None stands for two solvers at once."""
    if script and script.container is None:
        return [Key("Here", "focus", ring=True)]
    stack = bool(script and script.container is STACK)
    retreats = bool(script and any(event.backtrack for event in script.events))
    return [
        Key("Top" if stack else "Here", "focus", ring=True),
        Key("On the stack" if stack else "Waiting", "held"),
        *([] if digging else [Key("Backed out of" if retreats else "Done", "done")]),
    ]


class Legend(QWidget):
    def __init__(self, keys: Sequence[Key] = ()) -> None:
        super().__init__()
        self.set_keys(keys)
        self.setFixedHeight(self.fontMetrics().height() + 2)

    def set_keys(self, keys: Sequence[Key]) -> None:
        self._keys = keys
        self.setAccessibleName(f"Colours: {', '.join(key.text for key in keys)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, x = current_theme(), 1
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for text, field, ring in self._keys:
                colour = QColor(getattr(theme, field))
                painter.setPen(QPen(colour, 2))
                painter.setBrush(Qt.BrushStyle.NoBrush if ring else colour)
                painter.drawRoundedRect(
                    QRectF(x, (self.height() - SWATCH) / 2, SWATCH, SWATCH), 2, 2
                )
                painter.setPen(self.palette().placeholderText().color())
                x += SWATCH + GAP
                painter.drawText(
                    QRectF(x, 0, self.width(), self.height()), Qt.AlignmentFlag.AlignVCenter, text
                )
                x += self.fontMetrics().horizontalAdvance(text) + 3 * GAP
