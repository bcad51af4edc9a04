"""One run, as a class sees it: its maze, its container, the step's reason and the pseudocode."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics, QMouseEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QSizePolicy, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets.controls import Caption, plain_label
from mazeapp.widgets.docks.container import ContainerPane
from mazeapp.widgets.docks.pseudocode import Pseudocode
from mazeapp.widgets.docks.sentence import Sentence
from mazeapp.widgets.handlers import survives_faults
from mazeapp.widgets.maze_view import MazeView
from mazeapp.widgets.stage import caption_of

KEYS = "Space and the arrows step.  M has the solvers and more.  Esc leaves."
SIDE_SHARE, COMPARED_SHARE = 40, 48  # per cent of the width, for the container
COMPARED_TYPE = 0.75  # of the usual size, under each of two mazes
REASON_LINES, COMPARED_LINES = 2, 6


@survives_faults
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
        self.title, self.step = Caption(), plain_label(quiet=True)
        self.view = LockedView(studio, pane)
        self.container, self.code = ContainerPane(studio, pane), Pseudocode()
        self.reason = Sentence()
        self.container.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        heading = QHBoxLayout()
        heading.addWidget(self.title, 1)
        heading.addWidget(self.step)
        self._grid.addLayout(heading, 0, 0, 1, 2)
        for part in self.view, self.container, self.code, self.reason:
            part.setParent(self)  # now, since a style sheet resets the font of a new child

    def arrange(self, font: QFont, width: int) -> None:
        """Alone, the maze has the container and the pseudocode beside it; in a pair, below it."""
        playback, grid = self._studio.playback, self._grid
        paired, line = self._studio.solving.comparing, QFontMetrics(font).lineSpacing()
        script = playback.runs[self._pane].script
        self.container.describe(script)
        self.code.set_lines(script.pseudocode.split("\n"))
        self.code.setVisible(bool(script.pseudocode) and not (paired or playback.review))
        self.step.setVisible(self._pane == paired)
        self._set_fonts(font, width, paired)
        # Its room is kept for the longest reason, so that the maze never changes size.
        lines = COMPARED_LINES if paired else REASON_LINES
        self.reason.limit(lines)
        grid.setRowMinimumHeight(3, lines * self.reason.fontMetrics().lineSpacing() + 1)
        places = {  # row, column, and how many of each
            self.view: (1, 0, 2, 2) if paired else (1, 0, 2, 1),
            self.container: (3, 1, 1, 1) if paired else (1, 1, 1, 1),
            self.code: (2, 1, 1, 1),
            self.reason: (3, 0, 1, 1) if paired else (3, 0, 1, 2),
        }
        for part, place in places.items():
            grid.addWidget(part, *place)
        grid.setAlignment(self.reason, Qt.AlignmentFlag.AlignTop)
        grid.setRowStretch(1, 1)
        share = COMPARED_SHARE if paired else SIDE_SHARE
        grid.setColumnStretch(0, 100 - share)
        grid.setColumnStretch(1, share)
        grid.setHorizontalSpacing(line // 2)
        self.show_step()

    def show_step(self) -> None:
        playback = self._studio.playback
        run = playback.runs[self._pane]
        self.title.setText(caption_of(self._studio, self._pane))
        self.step.setText(f"Step {playback.step:,}")
        sentence = run.sentence(playback.step) if playback.step or self._pane else KEYS
        headline = sentence.partition("\n")[0]
        self.reason.setText(f"{run.ending}\n{headline}" if run.ending else sentence)
        self.container.show_step()
        self.code.light(run.line)

    def _set_fonts(self, font: QFont, width: int, paired: bool) -> None:
        smaller, bold, code = QFont(font), QFont(font), QFont(font)
        smaller.setPixelSize(round(COMPARED_TYPE * font.pixelSize()))
        bold.setBold(True)
        self.code.setFont(font)
        fitting = min(1, SIDE_SHARE / 100 * width / self.code.sizeHint().width())
        code.setPixelSize(max(1, int(font.pixelSize() * fitting)))
        self.title.setFont(bold)
        self.step.setFont(font)
        self.step.setIndent(font.pixelSize() // 2)
        self.reason.setFont(smaller if paired else font)
        self.container.setFont(smaller if paired else font)
        self.code.setFont(code)
