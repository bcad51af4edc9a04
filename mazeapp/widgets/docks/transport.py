"""The slider, the chart above it, and the buttons below."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QHBoxLayout, QSlider, QSpinBox, QVBoxLayout, QWidget

from mazeapp.controller.playback import SPEEDS, Playback
from mazeapp.widgets.action_table import PLAY, TRANSPORT
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.controls import Choice, plain_label, tool_button
from mazeapp.widgets.icons import set_icon

CHART_COLUMNS = 400
INSET = 8  # half the slider's handle, so that the slider and the chart line up


def step_at(x: float, width: int, length: int) -> int:
    return round(length * (x - INSET) / (width - 2 * INSET))


class StepSlider(QSlider):
    """A click on the groove goes straight there, as on any player."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            step = step_at(event.position().x(), self.width(), self.maximum())
            if abs(step - self.value()) * (self.width() - 2 * INSET) > INSET * self.maximum():
                self.setValue(step)
        super().mousePressEvent(event)


class StepBox(QSpinBox):
    """A text field keeps every printable key from the shortcuts. This keeps only a number's."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            key, typing = event.text(), self.lineEdit().isModified()
            in_number = key.isdigit() or (typing and key == self.locale().groupSeparator())
            # On Linux it would take Ctrl+E, which is Export, for "end of line".
            exports = event.key() == Qt.Key.Key_E and bool(event.modifiers())
            if exports or (key and key.isprintable() and not in_number):
                event.ignore()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.lineEdit().setModified(False)


class SizeChart(QWidget):
    """The container's size along the trace. Pressing it seeks, as the slider does."""

    def __init__(self, playback: Playback) -> None:
        super().__init__()
        self._playback = playback
        self._outlines: list[QPolygonF] = []  # in a square of side 1
        self.setFixedHeight(40)
        self.setAccessibleName("Container size over the steps")
        playback.loaded.connect(self._plot)
        playback.stepped.connect(self.update)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._playback.runs:
            self._playback.go_to(step_at(event.position().x(), self.width(), self._playback.length))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, playback = current_theme(), self._playback
        box = QRectF(self.rect()).adjusted(INSET, 2, -INSET, 0)
        with QPainter(self) as painter:
            painter.fillRect(box, self.palette().alternateBase())
            if not self._outlines:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            to_box = QTransform(box.width(), 0, 0, -box.height(), box.left(), box.bottom())
            painter.setPen(QPen(QColor(theme.route), 1))
            painter.setBrush(QColor(theme.held))
            painter.drawPolygon(to_box.map(self._outlines[0]))
            painter.setPen(QPen(self.palette().windowText(), 1.5))
            for outline in self._outlines[1:]:
                painter.drawPolyline(to_box.map(outline))
            x = box.left() + box.width() * playback.step / max(1, playback.length)
            painter.fillRect(QRectF(x - 1, 0, 2, self.height()), QColor(theme.focus))

    def _plot(self) -> None:
        replays = [run.replay for run in self._playback.runs]
        peak = max([1, *(replay.peak_size for replay in replays)])
        self._outlines = []
        for run in self._playback.runs:
            sizes = run.replay.size_chart(CHART_COLUMNS).tolist()
            width = run.length / max(1, self._playback.length)
            points = [
                QPointF(width * i / max(1, len(sizes) - 1), size / peak)
                for i, size in enumerate(sizes)
            ]
            self._outlines.append(QPolygonF([QPointF(), *points, QPointF(width, 0)]))
        tip = f"The container’s size, step by step; at most {peak:,}." if replays else ""
        self.setToolTip(tip + " The line is the second solver’s." * (len(replays) > 1))
        self.update()


class Transport(QWidget):
    def __init__(self, playback: Playback, actions: Actions) -> None:
        super().__init__()
        self._playback, self._play = playback, actions[PLAY]
        self.chart = SizeChart(playback)
        self.slider = StepSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Step")
        self.step_box = StepBox(maximum=0)
        self.step_box.setAccessibleName("Step number")
        self.step_box.setKeyboardTracking(False)
        self.step_box.setGroupSeparatorShown(True)
        self.step_box.setMinimumWidth(70)
        self._caption, self._length = plain_label("Step"), plain_label(quiet=True)
        self.speed = Choice({speed: f"{_short(speed)}/s" for speed in SPEEDS}, "Steps a second")
        self.speed.setToolTip("Steps a second")

        self._compact = False
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.chart)
        self._rows = sliding, buttons, numbers = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for row in self._rows:
            column.addLayout(row)
        sliding.addWidget(self.slider, 1)
        buttons.addStretch()
        for command in TRANSPORT:
            buttons.addWidget(tool_button(actions[command]))
        buttons.addStretch()
        numbers.setSpacing(6)
        numbers.addWidget(self._caption)
        numbers.addWidget(self._length)
        numbers.addStretch()

        self.slider.valueChanged.connect(playback.go_to)
        self.step_box.valueChanged.connect(playback.go_to)
        self.speed.on_pick(playback.choose_speed)
        playback.loaded.connect(self._show_range)
        playback.stepped.connect(self._show_step)
        playback.playing_changed.connect(self._show_playing)
        self._show_range()

    def set_compact(self, compact: bool) -> None:
        """Two rows instead of four: no chart, and the numbers beside the slider and the buttons."""
        self._compact = compact
        self._arrange()

    def _arrange(self) -> None:
        sliding, buttons, numbers = self._rows
        if self._compact:
            sliding.addWidget(self.speed)
            buttons.addWidget(self.step_box)
        else:
            numbers.insertWidget(1, self.step_box)
            numbers.addWidget(self.speed)
        loaded = bool(self._playback.runs)
        for control in (self.step_box, self.speed):
            control.setVisible(loaded)
        for part in (self.chart, self._caption, self._length):
            part.setVisible(loaded and not self._compact)

    def _show_range(self) -> None:
        length = self._playback.length
        self.setEnabled(bool(self._playback.runs))
        self._arrange()
        for control in (self.slider, self.step_box):
            with QSignalBlocker(control):
                control.setMaximum(length)
        self.slider.setPageStep(max(1, length // 20))
        self._length.setText(f"of {length:,}")
        self.step_box.setToolTip(f"Step, of {length:,}")
        self.speed.set_value(self._playback.speed)
        self._show_step()

    def _show_step(self) -> None:
        for control in (self.slider, self.step_box):
            with QSignalBlocker(control):
                control.setValue(self._playback.step)

    def _show_playing(self) -> None:
        set_icon(self._play, "pause" if self._playback.playing else "play")


def _short(number: int) -> str:
    return (
        f"{number // 10**6}M"
        if number >= 10**6
        else f"{number // 1000}k"
        if number >= 1000
        else str(number)
    )
