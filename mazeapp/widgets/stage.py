"""The centre of the window: the notice, over one canvas or two."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets.canvas import Canvas
from mazeapp.widgets.controls import Caption, icon_button, shortened
from mazeapp.widgets.maze_view import MazeView
from mazeapp.widgets.notice_bar import NoticeBar


class Stage(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._playback = studio, studio.playback
        self.notice = NoticeBar(studio)
        self.canvases = Canvas(studio, 0), Canvas(studio, 1)
        self.captions = Caption(), Caption()
        self.stop_comparing = icon_button("close", "Stop Comparing", studio.toggle_comparing)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.notice, 0, 0, 1, 2)
        for column, (caption, canvas) in enumerate(zip(self.captions, self.canvases, strict=True)):
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            caption.setContentsMargins(5, 5, 5 + column * self.stop_comparing.sizeHint().width(), 5)
            grid.addWidget(caption, 1, column)
            grid.addWidget(canvas, 2, column)
        grid.addWidget(self.stop_comparing, 1, 1, Qt.AlignmentFlag.AlignRight)
        self._grid = grid
        self.setFocusProxy(self.canvases[0])
        self.notice.furnishings.finished.connect(lambda: self.setFocus())
        self._together = Together(*self.canvases)
        self._playback.loaded.connect(self._arrange)
        studio.display.changed.connect(self._show_captions)
        self._arrange()

    def _arrange(self) -> None:
        comparing = self._studio.solving.comparing
        for widget in (*self.captions, self.stop_comparing, self.canvases[1]):
            widget.setVisible(comparing)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, int(comparing))
        self._together.match(*self.canvases)

    def _show_captions(self) -> None:
        if not self._studio.solving.comparing:
            return
        for pane, caption in enumerate(self.captions):
            caption.setText(caption_of(self._studio, pane))


def caption_of(studio: Studio, pane: int) -> str:
    """The run's title, and its level if there are several."""
    levels = studio.document.dungeon.levels
    where = f"  ·  {shortened(levels[studio.display.level_of(pane)].name)}"
    return shortened(studio.playback.runs[pane].title) + where * (len(levels) > 1)


class Together:
    """Has two views show the same part of the maze."""

    def __init__(self, first: MazeView, second: MazeView) -> None:
        self._second, self._matching = second, False
        first.navigated.connect(lambda: self.match(first, second))
        second.navigated.connect(lambda: self.match(second, first))

    def match(self, leader: MazeView, follower: MazeView) -> None:
        if self._matching or not self._second.isVisibleTo(self._second.window()):
            return
        self._matching = True
        if leader.fitted:
            follower.fit()
        else:
            follower.look(leader.centre(), leader.zoom)
        self._matching = False
