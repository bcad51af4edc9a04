"""What the dialogs that ask for a few values have in common."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Markers
from mazeapp.widgets.controls import number_box

GRID_TITLES: dict[type[Grid], str] = {grid: grid.title.capitalize() for grid in GRIDS.values()}
ENDS: dict[Markers, str] = {"SG": "Start and goal (S, G)", "EX": "Entrance and exit (E, X)"}
LONGEST_SIDE = 1_000_000


def side_box(value: int) -> QSpinBox:
    return number_box(1, max(LONGEST_SIDE, value), value)


def fit_size_rows(form: QFormLayout, rows: QSpinBox, cols: QSpinBox, grid: type[Grid]) -> None:
    """A circle has only its rings to ask for."""
    label = form.labelForField(rows)
    assert isinstance(label, QLabel)
    label.setText("&Rings" if grid.rings else "&Rows")
    form.setRowVisible(cols, not grid.rings)


class ScrollingForm(QScrollArea):
    """A form that scrolls on a screen too low for it, so that the dialog's buttons stay in view."""

    def __init__(self, form: QFormLayout) -> None:
        super().__init__(widgetResizable=True)
        self.fields = QWidget()
        self.fields.setLayout(form)
        form.setContentsMargins(0, 0, 4, 0)
        self.setWidget(self.fields)
        self.setAccessibleName("Options")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:  # a row has come, which may be wider
            self.updateGeometry()
        return super().event(event)

    def sizeHint(self) -> QSize:
        wanted = self.fields.sizeHint().expandedTo(self.fields.minimumSize())
        return wanted + QSize(self.verticalScrollBar().sizeHint().width(), 0)

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), super().minimumSizeHint().height())


class FormDialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.form = QFormLayout()
        self.form.setVerticalSpacing(6)
        self.form.setHorizontalSpacing(12)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.confirm = self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, body: QLayout | None = None, beside_buttons: QWidget | None = None) -> None:
        """Put `body`, or just the form, above the buttons."""
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 12, 16, 12)
        column.setSpacing(10)
        column.addLayout(body or self.form, 1)
        column.addLayout(foot := QHBoxLayout())
        if beside_buttons:
            foot.addWidget(beside_buttons)
        foot.addWidget(self.buttons, 1)
