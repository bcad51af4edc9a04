"""The stack, queue or heap as it stood at the replay's step."""

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from mazeapp.controller.studio import Studio
from mazeapp.engine.model.dungeon import Position
from mazeapp.engine.model.wording import amount
from mazeapp.engine.tracing.replay import Entry, Replay
from mazeapp.engine.tracing.script import STACK, Script
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.controls import plain_label

ModelIndex = QModelIndex | QPersistentModelIndex
ItemRole = Qt.ItemDataRole
NO_PARENT = QModelIndex()
LEFT, RIGHT = (
    (side | Qt.AlignmentFlag.AlignVCenter).value
    for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)
LEAST_ROWS = 3  # in view
MOST_ROWS = 50_000_000  # a view's height in pixels must fit 32 bits


class ContainerModel(QAbstractListModel):
    """Looks up only the rows that the view asks for, since there may be millions."""

    def __init__(self) -> None:
        super().__init__()
        self.replay: Replay | None = None
        self.size = 0
        self._entries: dict[int, Entry] = {}

    def show(self, replay: Replay | None) -> None:
        self.beginResetModel()
        self.replay, self.size, self._entries = replay, replay.size if replay else 0, {}
        self.endResetModel()

    def entry(self, row: int) -> Entry:
        assert self.replay
        if row not in self._entries:
            self._entries[row] = self.replay.entry(row)
        return self._entries[row]

    def rowCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return min(self.size, MOST_ROWS)

    def data(self, index: ModelIndex, role: int = ItemRole.DisplayRole) -> object:
        shown = role in (ItemRole.DisplayRole, ItemRole.AccessibleTextRole)
        return ", ".join(self.texts(index.row())) if shown else None

    def texts(self, row: int) -> tuple[str, str]:
        """The cell's name; and its cost, its height in a stack or its place in a queue."""
        assert self.replay
        entry, trace = self.entry(row), self.replay.trace
        name = entry.cell.name(with_level=len(trace.layout.shapes) > 1)
        if entry.cost is not None:
            return name, f"cost {amount(entry.cost)}"
        return name, f"{self.size - row if trace.script.container is STACK else row + 1:,}"


class EntryDelegate(QStyledItemDelegate):
    """Paints a row directly. Qt's delegate asks for seven roles each, too slow for scrubbing."""

    def __init__(self, model: ContainerModel, selection: QItemSelectionModel) -> None:
        super().__init__(model)
        self._model, self._selection = model, selection

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        name, figure = self._model.texts(index.row())
        palette, box = option.palette, option.rect.adjusted(6, 0, -6, 0)
        if self._selection.isSelected(index):
            painter.fillRect(option.rect, palette.midlight())
        replay = self._model.replay
        # The top of a stack is ringed, as its cell is on the canvas.
        if index.row() == 0 and replay and replay.trace.script.container is STACK:
            painter.setPen(QPen(QColor(current_theme().focus), 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
        painter.setPen(palette.text().color())
        painter.drawText(box, LEFT, name)
        painter.setPen(palette.placeholderText().color())
        painter.drawText(box, RIGHT, figure)


class ContainerPane(QWidget):
    def __init__(self, studio: Studio, run: int) -> None:
        super().__init__()
        self._studio, self._run = studio, run
        self._script: Script | None = None
        self.model = ContainerModel()
        self.heading = plain_label(bold=True)
        self.heading.setMinimumWidth(1)
        # A table, since a list view lays out every row.
        self.view = view = QTableView(showGrid=False, wordWrap=False)
        row_height = self.fontMetrics().height() + 4
        view.setTabKeyNavigation(False)
        view.setModel(self.model)
        view.setItemDelegate(EntryDelegate(self.model, view.selectionModel()))
        view.setMouseTracking(True)
        view.setMinimumSize(100, LEAST_ROWS * row_height + 2 * view.frameWidth())
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(1)
        view.verticalHeader().setDefaultSectionSize(row_height)
        view.entered.connect(self._point_at)
        view.viewportEntered.connect(lambda: studio.display.point_at(None))
        view.selectionModel().currentRowChanged.connect(self._reveal)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.heading)
        column.addWidget(view)

    def describe(self, script: Script) -> None:
        self._script = script
        self.view.setAccessibleName(script.container.name if script.container else "Container")

    def show_step(self) -> None:
        runs = self._studio.playback.runs
        self.model.show(runs[self._run].replay if self._run < len(runs) else None)
        container = self._script.container if self._script else None
        if container is None:
            self.heading.setText("No stack or queue is needed")
        elif len(runs) == 1:
            self.heading.setText(f"{container.name} of {self.model.size:,}, {container.head} first")
        else:
            self.heading.setText(
                f"{container.name} of {self.model.size:,}" if runs else container.name
            )

    def leaveEvent(self, event: QEvent) -> None:
        self._studio.display.point_at(None)

    def _cell(self, index: QModelIndex) -> Position:
        return self.model.entry(index.row()).cell

    def _point_at(self, index: QModelIndex) -> None:
        self._studio.display.point_at(self._cell(index))

    def _reveal(self, index: QModelIndex) -> None:
        if index.isValid():
            self._studio.display.reveal(self._cell(index))
