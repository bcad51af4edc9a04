"""The list of levels, with a thumbnail of each."""

from dataclasses import replace

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt, QTimer
from PySide6.QtGui import QDropEvent, QIcon, QPixmap
from PySide6.QtWidgets import QApplication, QHBoxLayout, QListView

from mazeapp.controller.studio import Studio
from mazeapp.drawing.level import fitted_image
from mazeapp.widgets.action_table import LEVEL_COMMANDS
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.controls import tool_button
from mazeapp.widgets.docks.container import NO_PARENT, ItemRole, ModelIndex
from mazeapp.widgets.docks.dock import Dock

THUMBNAIL = QSize(72, 60)


class LevelsModel(QAbstractListModel):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._document = studio, studio.document
        self._count = len(self._document.dungeon.levels)
        self._document.changed.connect(self._refresh)

    def rowCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return self._count

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.ItemIsDropEnabled
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable | Qt.ItemFlag.ItemIsDragEnabled

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.MoveAction

    def data(self, index: ModelIndex, role: int = ItemRole.DisplayRole) -> object:
        dungeon, level = self._document.dungeon, index.row()
        if level >= len(dungeon.levels):
            return None
        if role == ItemRole.EditRole:
            return dungeon.levels[level].name
        if role == ItemRole.DisplayRole:
            return f"{dungeon.levels[level].name}\nL{level:02} · {dungeon.grid_of(level).size_text}"
        if role == ItemRole.DecorationRole:
            picture = replace(self._studio.display.bare_picture(level), landmarks=False)
            ratio = QApplication.primaryScreen().devicePixelRatio()
            pixmap = QPixmap(fitted_image(picture, current_theme(), THUMBNAIL, ratio))
            thumbnail = QIcon(pixmap)
            thumbnail.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
            return thumbnail
        return None

    def setData(self, index: ModelIndex, value: object, role: int = ItemRole.EditRole) -> bool:
        if self._studio.jobs.busy:  # the editor commits as the list is disabled
            return False
        self._studio.levels.rename(index.row(), str(value))
        return True

    def _refresh(self) -> None:
        count = len(self._document.dungeon.levels)
        if count == self._count:
            self.dataChanged.emit(self.index(0), self.index(count - 1))
        else:
            self.beginResetModel()
            self._count = count
            self.endResetModel()


class LevelsList(QListView):
    def __init__(self, studio: Studio) -> None:
        super().__init__(spacing=3, uniformItemSizes=True)
        self.setIconSize(THUMBNAIL)
        self._studio = studio
        self.setModel(LevelsModel(studio))
        self.model().setParent(self)
        self.setAccessibleName("Levels")
        self.setDragDropMode(QListView.DragDropMode.InternalMove)
        self.setEditTriggers(QListView.EditTrigger.DoubleClicked)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def dropEvent(self, event: QDropEvent) -> None:
        """The move is the controller's to make, as an undo step."""
        source, y = self.currentIndex().row(), event.position().y()
        rows = [
            self.visualRect(self.model().index(row, 0)) for row in range(self.model().rowCount())
        ]
        target = sum(rect.center().y() < y for row, rect in enumerate(rows) if row != source)
        event.ignore()
        if target != source:
            QTimer.singleShot(0, self, lambda: self._studio.levels.move(source, target))


class LevelsDock(Dock):
    def __init__(self, studio: Studio, actions: Actions) -> None:
        super().__init__("Levels")
        self._document, self._jobs = studio.document, studio.jobs
        self.list = LevelsList(studio)
        buttons = QHBoxLayout()
        buttons.setSpacing(0)
        for command in LEVEL_COMMANDS:
            buttons.addWidget(tool_button(actions[command]))
        self.column.addWidget(self.list)
        self.column.addLayout(buttons)
        self.list.selectionModel().currentRowChanged.connect(self._choose)
        self._document.changed.connect(self._show_current)
        self._document.level_changed.connect(self._show_current)
        self._jobs.busy_changed.connect(self._show_current)
        self._show_current()

    def rename(self) -> None:
        self.reveal()
        self.list.edit(self.list.currentIndex())

    def _choose(self, index: QModelIndex) -> None:
        self._document.show_level(index.row())

    def _show_current(self) -> None:
        self.list.setDisabled(self._jobs.busy)
        self.list.setCurrentIndex(self.list.model().index(self._document.level, 0))
