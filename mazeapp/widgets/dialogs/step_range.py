"""The Export dialog's control for one step of a replay, or a range of them."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mazeapp.exports.options import Steps
from mazeapp.widgets.controls import number_box, plain_label


class StepRange(QWidget):
    """It is disabled until the replay's length is known, which may take a search."""

    def __init__(self) -> None:
        super().__init__()
        self.first, self.last = number_box(0, 0, 0, "First step"), number_box(0, 0, 0, "Last step")
        self._to, self._usual, self._single = plain_label("to"), Steps(), False
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in self.first, self._to, self.last:
            row.addWidget(widget, widget is not self._to)
        self.setFocusProxy(self.first)

    def restart(self, usual: Steps, single: bool) -> None:
        self._usual, self._single = usual, single
        self._to.setVisible(not single)
        self.last.setVisible(not single)
        self.setEnabled(False)

    def set_length(self, length: int) -> None:
        if self.isEnabled():
            return
        steps = self._usual.within(length)
        for box, step in (self.first, steps[0]), (self.last, steps[-1]):
            with QSignalBlocker(box):
                box.setMaximum(length)
                box.setValue(step)
        self.setEnabled(True)

    def steps(self) -> Steps:
        if not self.isEnabled():
            return self._usual
        return Steps(self.first.value(), (self.first if self._single else self.last).value())
