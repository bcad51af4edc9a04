"""A question about one row of a list."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHeaderView,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.dialogs.form import FormDialog

WIDEST_COLUMN = 320


class PickDialog(FormDialog):
    """The first answer is the default, and a double click gives it."""

    def __init__(
        self,
        parent: QWidget | None,
        question: str,
        detail: str,
        columns: Sequence[str],
        rows: Sequence[Sequence[str]],
        answers: Sequence[str],
    ) -> None:
        super().__init__(parent, question, f"&{answers[0]}")
        self.answer = answers[0]
        self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setText("&Not Now")
        for answer in answers[1:]:
            role = QDialogButtonBox.ButtonRole.DestructiveRole
            button = self.buttons.addButton(f"&{answer}", role)
            button.clicked.connect(lambda _=False, answer=answer: self._give(answer))

        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAllColumnsShowFocus(True)
        table.setObjectName("picks")
        table.setAccessibleName(question)
        table.setHeaderLabels(list(columns))
        table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        items = [QTreeWidgetItem(table, list(row)) for row in rows]
        table.setCurrentItem(items[0])
        table.header().setMaximumSectionSize(WIDEST_COLUMN)
        table.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        table.itemDoubleClicked.connect(self.accept)

        body = QVBoxLayout()
        body.addWidget(plain_label(question, bold=True))
        body.addWidget(plain_label(detail, wrap=True))
        body.addWidget(table, 1)
        self.lay_out(body)
        self.resize(720, 300)
        table.setFocus()

    def _give(self, answer: str) -> None:
        self.answer = answer
        self.accept()
