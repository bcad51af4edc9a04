"""The centre of the window: the notice, over one canvas or two."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.widgets.canvas import Canvas
from mazeapp.widgets.controls import icon_button, plain_label, shortened
from mazeapp.widgets.notice_bar import NoticeBar


class Stage(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._playback = studio, studio.playback
        self.notice = NoticeBar(studio)
        self.canvases = Canvas(studio, 0), Canvas(studio, 1)
        self.captions = plain_label(bold=True), plain_label(bold=True)
        self.stop_comparing = icon_button("close", "Stop Comparing", studio.toggle_comparing)
        self._syncing = False
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        grid.addWidget(self.notice, 0, 0, 1, 2)
        for column, (caption, canvas) in enumerate(zip(self.captions, self.canvases, strict=True)):
            caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
            caption.setMargin(5)
            caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            grid.addWidget(caption, 1, column)
            grid.addWidget(canvas, 2, column)
        grid.addWidget(self.stop_comparing, 1, 1, Qt.AlignmentFlag.AlignRight)
        self._grid = grid
        first, second = self.canvases
        first.navigated.connect(lambda: self._match(first, second))
        second.navigated.connect(lambda: self._match(second, first))
        self._playback.loaded.connect(self._arrange)
        studio.display.changed.connect(self._show_captions)
        self._arrange()

    def _arrange(self) -> None:
        comparing = self._studio.solving.comparing
        for widget in (*self.captions, self.stop_comparing, self.canvases[1]):
            widget.setVisible(comparing)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, int(comparing))
        self._match(*self.canvases)

    def _show_captions(self) -> None:
        if not self._studio.solving.comparing:
            return
        levels = self._studio.document.dungeon.levels
        for pane, run in enumerate(self._playback.runs):
            level = levels[self._studio.display.level_of(pane)]
            where = f"  ·  {shortened(level.name)}" if len(levels) > 1 else ""
            self.captions[pane].setText(run.title + where)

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
