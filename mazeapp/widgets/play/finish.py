"""Confetti, and a card that says how the player did."""

from random import Random

import numpy as np
from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from mazeapp.drawing.play.pawn import GOLD
from mazeapp.engine.play.walk import MOST_STARS, Walk
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.controls import plain_label

PIECES, SHOWER_MS = 140, 2600
CARD_STYLE = f"""
#card {{ background: palette(base); border: 2px solid {GOLD}; border-radius: 14px; }}
#stars {{ color: #f5a800; font-size: 40px; }}
#cheer {{ font-size: 22px; font-weight: bold; }}
"""


class Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        chance = Random(0)
        self._pieces = [[chance.random() for _ in range(4)] for _ in range(PIECES)]
        self._time = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=SHOWER_MS)
        self._time.valueChanged.connect(self.update)
        self._time.finished.connect(self.hide)
        self.hide()

    def throw(self) -> None:
        self.show()
        self._time.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, time = current_theme(), self._time.currentValue()
        colours = GOLD, theme.start, theme.goal, theme.link, theme.accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, (across, delay, pace, spin) in enumerate(self._pieces):
                x = across * self.width() + 30 * np.sin(9 * time + 6 * spin)
                y = (time * (1.7 + pace) - 0.6 * delay - 0.05) * self.height()
                painter.setTransform(
                    QTransform().translate(x, y).rotate(1500 * time * (spin - 0.5))
                )
                painter.fillRect(QRectF(-7, -4, 14, 8), QColor(colours[index % len(colours)]))


class FinishCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setStyleSheet(CARD_STYLE)
        self.stars, self.cheer = plain_label(), plain_label()
        self.report, self.verdict = plain_label(bold=True), plain_label(quiet=True)
        self.stars.setObjectName("stars")
        self.cheer.setObjectName("cheer")
        self.again = QPushButton("Play &Again")
        self.watch = QPushButton("&Watch the Replay")
        self.compare = QPushButton("&Compare with a Solver")
        column, buttons = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(24, 10, 24, 18)
        for label in self.stars, self.cheer, self.report, self.verdict:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addSpacing(8)
        column.addLayout(buttons)
        for button in self.again, self.watch, self.compare:
            buttons.addWidget(button)
        self.hide()

    def tell(self, walk: Walk) -> None:
        self.stars.setText("★" * walk.stars + "☆" * (MOST_STARS - walk.stars))
        self.stars.setAccessibleName(f"{walk.stars} of {MOST_STARS} stars")
        self.cheer.setText("Perfect!" if walk.perfect else "You made it!")
        self.report.setText(walk.report)
        self.verdict.setText(walk.verdict)
        self.show()
        self.again.setFocus()
