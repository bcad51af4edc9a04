"""What the dialogs that ask for a few values have in common."""

from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLayout,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from mazeapp.engine.model.dungeon import Markers, Walls
from mazeapp.widgets.controls import number_box

WALLS: dict[Walls, str] = {"block": "Blocks, a cell thick", "thin": "Thin, between cells"}
ENDS: dict[Markers, str] = {"SG": "Start and goal (S, G)", "EX": "Entrance and exit (E, X)"}
LONGEST_SIDE = 1_000_000


def side_box(value: int) -> QSpinBox:
    return number_box(1, max(LONGEST_SIDE, value), value)


class FormDialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.form = QFormLayout()
        self.form.setVerticalSpacing(8)
        self.form.setHorizontalSpacing(12)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        self.confirm = self.buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        self.confirm.setDefault(True)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def lay_out(self, body: QLayout | None = None) -> None:
        """Put `body`, or just the form, above the buttons."""
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 16, 16, 14)
        column.setSpacing(14)
        column.addLayout(body or self.form, 1)
        column.addWidget(self.buttons)
