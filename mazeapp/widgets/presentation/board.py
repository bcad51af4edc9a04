"""One run, as a class sees it: its maze, its container, the step's reason and the pseudocode."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.docks.container import ContainerPane
from mazeapp.widgets.docks.pseudocode import WIDEST, Pseudocode
from mazeapp.widgets.maze_view import MazeView
from mazeapp.widgets.stage import caption_of

KEYS = "Space and the arrows step.  M has the solvers and more.  Esc leaves."
CODE_SHARE = 0.42  # of the width, at most
REASON_LINES, COMPARED_LINES = 2, 5


class LockedView(MazeView):
    """Nothing can be edited here. A click on a cell goes to its step."""

    def __init__(self, studio: Studio, pane: int) -> None:
        super().__init__(studio, pane)
        self.setAccessibleName("Maze")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.studio.tools.inspect(self.place_of(event), self.pane)


class Board(QWidget):
    def __init__(self, studio: Studio, pane: int) -> None:
        super().__init__()
        self._studio, self._pane = studio, pane
        self.title, self.step = plain_label(), plain_label(quiet=True)
        self.view = LockedView(studio, pane)
        self.container, self.code = ContainerPane(studio, pane), Pseudocode()
        self.reason = plain_label(wrap=True)
        self.step.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        for label in self.title, self.step, self.reason:
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.container.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        for part in self.title, self.step, self.view, self.container, self.code, self.reason:
            part.setParent(self)  # now, since a style sheet resets the font of a new child

    def arrange(self, font: QFont, width: int) -> None:
        """Alone, the maze has the container and the pseudocode beside it; in a pair, below it."""
        playback, grid = self._studio.playback, self._grid
        paired, line = self._studio.solving.comparing, QFontMetrics(font).lineSpacing()
        script = playback.runs[self._pane].replay.trace.script
        self.container.describe(script)
        self.code.set_lines(script.pseudocode.split("\n"))
        self.code.setVisible(bool(script.pseudocode) and not (paired or playback.review))
        self.step.setVisible(self._pane == paired)
        self._set_fonts(font, width, paired)
        self.reason.setFixedHeight(line * (COMPARED_LINES if paired else REASON_LINES))
        upright = Qt.AlignmentFlag.AlignTop if paired else Qt.AlignmentFlag.AlignVCenter
        self.reason.setAlignment(upright)
        places = {  # row, column, and how many of each
            self.title: (0, 0, 1, 1),
            self.step: (0, 1, 1, 1),
            self.view: (1, 0, 2, 2) if paired else (1, 0, 2, 1),
            self.container: (3, 1, 1, 1) if paired else (1, 1, 1, 1),
            self.code: (2, 1, 1, 1),
            self.reason: (3, 0, 1, 1) if paired else (3, 0, 1, 2),
        }
        for part, place in places.items():
            grid.addWidget(part, *place)
        grid.setRowStretch(1, 1)
        grid.setColumnStretch(0, 58)
        grid.setColumnStretch(1, 42)
        grid.setHorizontalSpacing(line // 2)
        self.show_step()

    def show_step(self) -> None:
        playback = self._studio.playback
        run = playback.runs[self._pane]
        self.title.setText(caption_of(self._studio, self._pane))
        self.step.setText(f"Step {playback.step:,}")
        self.reason.setText(run.sentence(playback.step) if playback.step or self._pane else KEYS)
        self.container.show_step()
        event = run.replay.event
        self.code.light(event.line if event else None)

    def _set_fonts(self, font: QFont, width: int, paired: bool) -> None:
        smaller, bold, fixed = QFont(font), QFont(font), self.code.font()
        smaller.setPixelSize(round(0.8 * font.pixelSize()))
        bold.setBold(True)
        fixed.setPixelSize(font.pixelSize())
        needed = QFontMetrics(fixed).horizontalAdvance("m" * (WIDEST + 1))
        fixed.setPixelSize(max(1, int(font.pixelSize() * min(1, CODE_SHARE * width / needed))))
        self.title.setFont(bold)
        self.step.setFont(font)
        self.reason.setFont(smaller if paired else font)
        self.container.setFont(smaller if paired else font)
        self.code.setFont(fixed)
