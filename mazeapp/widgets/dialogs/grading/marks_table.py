"""The table of students by mazes."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from mazeapp.engine.classroom.programs.gradebook import Gradebook, Result, SetMaze, verdict_of
from mazeapp.widgets.controls import plain_tip
from mazeapp.widgets.dialogs.grading.signs import verdict_icon
from mazeapp.widgets.icons import SIZE

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole

PASSED, FIRST_MAZE = 0, 1  # columns. After the mazes comes "Again", if names were typed.
IN_TURN = "Every maze in turn: does it prompt again?"
CELL, WIDEST_NAME = 28, 130


class Marks(QAbstractTableModel):
    def __init__(self, book: Gradebook) -> None:
        super().__init__()
        self.book = book

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.book.students)

    def columnCount(self, parent: Index | None = None) -> int:
        return FIRST_MAZE + len(self.book.mazes) + self.book.prompted

    def maze_in(self, column: int) -> SetMaze | None:
        mazes = self.book.mazes
        return mazes[column - FIRST_MAZE] if 0 <= column - FIRST_MAZE < len(mazes) else None

    def result_at(self, index: Index) -> Result | None:
        student = self.book.students[index.row()]
        return (None, *student.results, student.in_turn)[index.column()]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if index.column() == PASSED:
            marks = f"{self.book.students[index.row()].passed}/{len(self.book.mazes)}"
            return marks if role == Role.DisplayRole else None
        result = self.result_at(index)
        if role == Role.AccessibleTextRole:
            return verdict_of(result)
        if role == Role.ToolTipRole and result:
            return plain_tip(f"{result.verdict.capitalize()}. {result.problem or result.remark}")
        return None

    def headerData(self, section: int, side: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if side == Qt.Orientation.Vertical:
            title = tip = self.book.students[section].name
        elif maze := self.maze_in(section):
            title, tip = str(section), f"{maze.name} tests {maze.tests}"
        else:
            title, tip = ("Passed", "Mazes passed") if section == PASSED else ("Again", IN_TURN)
        shown: dict[int, str] = {Role.DisplayRole: title, Role.ToolTipRole: plain_tip(tip)}
        return shown.get(role)


class VerdictPainter(QStyledItemDelegate):
    """An icon, with a dot if it was overruled. The picked cell is framed, so its colour shows."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        marks, box, palette = index.model(), option.rect, option.palette
        assert isinstance(marks, Marks)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.fillRect(box, palette.midlight())
            painter.setPen(QPen(palette.accent() if focused else palette.placeholderText(), 2))
            painter.drawRect(box.adjusted(1, 1, -1, -1))
        painter.setPen(palette.text().color())
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, index.data() or "")
        if result := marks.result_at(index):
            inset = box.size() - QSize(SIZE, SIZE)
            across, down = inset.width() // 2, inset.height() // 2
            verdict_icon(result.verdict).paint(painter, box.adjusted(across, down, -across, -down))
            if result.overruled:
                painter.fillRect(box.right() - 7, box.top() + 3, 5, 5, palette.text())
        painter.restore()


class MarksTable(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self.marks: Marks | None = None
        self.setAccessibleName("Students by mazes")
        self.setItemDelegate(VerdictPainter(self))
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(CELL)
            header.setDefaultSectionSize(CELL)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
            header.setSectionsClickable(False)
        self.verticalHeader().setMaximumWidth(WIDEST_NAME)
        self.verticalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    @property
    def wanted_width(self) -> int:
        names = min(WIDEST_NAME, self.verticalHeader().sizeHint().width())
        bar = self.verticalScrollBar().sizeHint().width()
        return names + self.horizontalHeader().length() + bar + 2 * self.frameWidth()

    def show_book(self, book: Gradebook) -> None:
        marks, header = Marks(book), self.horizontalHeader()
        self.setModel(marks)
        self.marks = marks
        for column in range(marks.columnCount()):
            header.resizeSection(column, header.sectionSizeHint(column))
