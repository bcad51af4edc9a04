"""The keys that the player holds, in a row."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mazeapp.drawing.signs.keys import Badge, key_badges, paint_key
from mazeapp.drawing.signs.pens import placed
from mazeapp.widgets.appearance import current_theme

SIZE, ROOMY = 28, 6  # more keys than that overlap, to leave room for the message


class KeyRing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._badges: list[Badge] = []

    def show_keys(self, held: list[str], names: tuple[str, ...]) -> None:
        self._badges = [key_badges(names)[name] for name in held]
        self.setFixedSize(SIZE * min(len(held), ROOMY), SIZE + 4)
        self.setAccessibleName(f"Keys: {', '.join(held)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = (self.width() - SIZE) / max(1, len(self._badges) - 1)
        with QPainter(self) as painter:
            for index, badge in enumerate(self._badges):
                with placed(
                    painter, QPointF(SIZE / 2 + index * pitch, self.height() / 2), SIZE - 4
                ):
                    paint_key(painter, badge, current_theme())
