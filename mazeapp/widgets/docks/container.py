"""The stack, queue or heap as it stood at the replay's step."""

from collections.abc import Sequence

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from mazeapp.controller.studio import Studio
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers.explaining import ExplainedReplay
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
ALIKE_ROWS = 10
ROW_PITCH = 1.15  # in heights of the text
MOST_ROWS = 50_000_000  # a view's height in pixels must fit 32 bits


class ContainerModel(QAbstractListModel):
    """Looks up only the rows that the view asks for, since there may be millions."""

    def __init__(self) -> None:
        super().__init__()
        self.replay: Replay | None = None
        self.size = 0
        self._texts: dict[int, tuple[str, str]] = {}

    def show(self, replay: Replay | None) -> None:
        self.beginResetModel()
        self.replay, self.size, self._texts = replay, replay.size if replay else 0, {}
        self.endResetModel()

    def entry(self, row: int) -> Entry:
        assert self.replay
        return self.replay.entry(row)

    def rowCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return min(self.size, MOST_ROWS)

    def data(self, index: ModelIndex, role: int = ItemRole.DisplayRole) -> object:
        shown = role in (ItemRole.DisplayRole, ItemRole.AccessibleTextRole)
        return ", ".join(self.texts(index.row())) if shown else None

    def texts(self, row: int) -> tuple[str, str]:
        assert self.replay
        if row not in self._texts:
            self._texts[row] = self.replay.entry_texts(row)
        return self._texts[row]

    @property
    def has_costs(self) -> bool:
        return bool(self.replay and self.replay.trace.costs is not None)

    def fitted_texts(self, row: int, metrics: QFontMetrics, room: int) -> tuple[str, str]:
        """A sum loses its spaces, then its terms, and a mere place goes. Then the keys are cut."""
        name, value = self.texts(row)
        alike = [(name, value), *map(self.texts, range(min(self.size, ALIKE_ROWS)))]
        # Judged by the longest of the first rows, so that the column looks even.
        longest_name, longest_value = (max(texts, key=len) for texts in zip(*alike, strict=True))
        forms = self._forms(longest_value)
        beside = room - metrics.horizontalAdvance(f"{longest_name} ")
        value = self._forms(value)[forms.index(_first_to_fit(forms, metrics, beside))]
        cell, space, keys = name.partition(" ")
        room -= metrics.horizontalAdvance(f"{cell} {value}" + " " * bool(value))
        keys = metrics.elidedText(keys, Qt.TextElideMode.ElideRight, room)
        return (cell + space + keys).rstrip(), value

    def _forms(self, value: str) -> list[str]:
        if not self.has_costs:
            return [value, ""]
        return [value, value.replace(" + ", "+").replace(" = ", "="), value.split(" = ")[0]]


class EntryDelegate(QStyledItemDelegate):
    """Paints a row directly. Qt's delegate asks for seven roles each, too slow for scrubbing."""

    def __init__(self, model: ContainerModel, selection: QItemSelectionModel) -> None:
        super().__init__(model)
        self._model, self._selection = model, selection

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        painter.setFont(option.font)
        palette, box = option.palette, option.rect.adjusted(6, 0, -6, 0)
        name, value = self._model.fitted_texts(index.row(), option.fontMetrics, box.width())
        if self._selection.isSelected(index):
            painter.fillRect(option.rect, palette.midlight())
        replay = self._model.replay
        # The top of a stack is ringed, as its cell is on the canvas.
        if index.row() == 0 and replay and replay.trace.script.container is STACK:
            painter.setPen(QPen(QColor(current_theme().focus), 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
        painter.setPen(palette.text().color())
        painter.drawText(box, LEFT, name)
        if not self._model.has_costs:
            painter.setPen(palette.placeholderText().color())
        painter.drawText(box, RIGHT, value)


class ContainerPane(QWidget):
    def __init__(self, studio: Studio, run: int) -> None:
        super().__init__()
        self._studio, self._run = studio, run
        self._script: Script | None = None
        self.model = ContainerModel()
        self.heading = plain_label(bold=True)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        # A table, since a list view lays out every row.
        self.view = view = QTableView(showGrid=False, wordWrap=False)
        view.setTabKeyNavigation(False)
        view.setModel(self.model)
        view.setItemDelegate(EntryDelegate(self.model, view.selectionModel()))
        view.setMouseTracking(True)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        view.verticalHeader().hide()
        view.verticalHeader().setMinimumSectionSize(1)
        view.entered.connect(self._point_at)
        view.viewportEntered.connect(lambda: studio.display.point_at(None))
        view.selectionModel().currentRowChanged.connect(self._reveal)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(3)
        column.addWidget(self.heading)
        column.addWidget(view)
        self._follow_font()

    def describe(self, script: Script) -> None:
        self._script = script
        self.view.setAccessibleName(script.container.name if script.container else "Container")

    def show_step(self) -> None:
        runs = self._studio.playback.runs
        self.model.show(runs[self._run].replay if self._run < len(runs) else None)
        self._show_heading()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._follow_font()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_heading()

    def leaveEvent(self, event: QEvent) -> None:
        self._studio.display.point_at(None)

    def _follow_font(self) -> None:
        """Under a style sheet, a widget does not hand its font down."""
        font, row_height = self.font(), round(self.fontMetrics().height() * ROW_PITCH)
        self.view.setFont(font)
        font.setBold(True)
        self.heading.setFont(font)
        self.view.verticalHeader().setDefaultSectionSize(row_height)
        self.view.setMinimumSize(100, LEAST_ROWS * row_height + 2 * self.view.frameWidth())
        self._show_heading()

    def _show_heading(self) -> None:
        container, replay = self._script and self._script.container, self.model.replay
        size = f"{self.model.size:,}"
        if not container:
            forms = ["No stack or queue is needed", "No stack or queue"]
        elif replay is None:
            forms = [container.name]
        elif isinstance(replay, ExplainedReplay) and (priority := replay.priority):
            forms = [f"{container.name} of {size}, by {priority}"]
            forms += [f"{container.name}: {priority}", f"Queue: {priority}"]
        else:
            forms = [f"{container.name} of {size}, {container.head} first"]
            forms += [f"{container.name} of {size}"]
        self.heading.setText(_first_to_fit(forms, self.heading.fontMetrics(), self.width()))

    def _cell(self, index: QModelIndex) -> Position:
        return self.model.entry(index.row()).cell

    def _point_at(self, index: QModelIndex) -> None:
        self._studio.display.point_at(self._cell(index))

    def _reveal(self, index: QModelIndex) -> None:
        if index.isValid():
            self._studio.display.reveal(self._cell(index))


def _first_to_fit(forms: Sequence[str], metrics: QFontMetrics, room: int) -> str:
    return next((form for form in forms if metrics.horizontalAdvance(form) <= room), forms[-1])
