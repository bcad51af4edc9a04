"""The centre of the window: the notice, over one canvas or two."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets.canvas import Canvas
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.notice_bar import NoticeBar


class Stage(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._playback = studio.playback
        self.notice = NoticeBar(studio)
        self.canvases = Canvas(studio, 0), Canvas(studio, 1)
        self._captions = plain_label(bold=True), plain_label(bold=True)
        self._syncing = False
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.notice, 0, 0, 1, 2)
        for column, (caption, canvas) in enumerate(zip(self._captions, self.canvases, strict=True)):
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            caption.setMargin(5)
            grid.addWidget(caption, 1, column)
            grid.addWidget(canvas, 2, column)
        self._grid = grid
        first, second = self.canvases
        first.navigated.connect(lambda: self._match(first, second))
        second.navigated.connect(lambda: self._match(second, first))
        self._playback.loaded.connect(self._arrange)
        self._arrange()

    def _arrange(self) -> None:
        runs = self._playback.runs
        comparing = len(runs) == 2
        for caption, run in zip(self._captions, runs, strict=False):
            caption.setText(run.title)
        for widget in (*self._captions, self.canvases[1]):
            widget.setVisible(comparing)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, int(comparing))
        self._match(*self.canvases)

    def _match(self, leader: Canvas, follower: Canvas) -> None:
        """Two canvases show the same part of the maze."""
        if self._syncing or self.canvases[1].isHidden():
            return
        self._syncing = True
        if leader.fitted:
            follower.fit()
        else:
            follower.look(leader.centre(), leader.zoom)
        self._syncing = False
