"""The numbered notes: a list of them, and the chosen one to write in."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QSignalBlocker, Qt
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListView, QPlainTextEdit

from mazeapp.controller.studio import Studio
from mazeapp.engine.model.landmarks import Note
from mazeapp.widgets.controls import icon_button, plain_label
from mazeapp.widgets.docks.container import NO_PARENT, ItemRole, ModelIndex
from mazeapp.widgets.docks.dock import Dock

LONGEST_ROW = 200  # letters; the list shows fewer still
HOW_TO_ADD = "There are no notes yet. Choose the Note tool (N), and click a room."


class NotesModel(QAbstractListModel):
    def __init__(self, notes: tuple[Note, ...]) -> None:
        super().__init__()
        self.notes = notes

    def rowCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return len(self.notes)

    def data(self, index: ModelIndex, role: int = ItemRole.DisplayRole) -> object:
        if role != ItemRole.DisplayRole:
            return None
        note = self.notes[index.row()]
        words = " — ".join(filter(None, (note.title, note.text)))[:LONGEST_ROW].split()
        return f"{index.row() + 1}.  {' '.join(words) or 'Untitled'}"

    def show(self, notes: tuple[Note, ...]) -> None:
        if len(notes) != len(self.notes):
            self.beginResetModel()
            self.notes = notes
            self.endResetModel()
        elif notes:
            self.notes = notes
            self.dataChanged.emit(self.index(0), self.index(len(notes) - 1))


class NotesDock(Dock):
    def __init__(self, studio: Studio) -> None:
        super().__init__("Notes")
        self._document, self._display = studio.document, studio.display
        self._furnisher, self._jobs = studio.tools.furnisher, studio.jobs
        self._model = NotesModel(studio.document.dungeon.notes)
        self._shown: Note | None = None  # what the title and the text say
        self.empty = plain_label(HOW_TO_ADD, quiet=True, wrap=True)
        self.list = QListView(uniformItemSizes=True, spacing=1)
        self.list.setAccessibleName("Notes")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setModel(self._model)
        self.list.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.where = plain_label(quiet=True)
        self.title = QLineEdit(placeholderText="Title")
        self.title.setAccessibleName("Title")
        self.text = QPlainTextEdit(placeholderText="What is here?", tabChangesFocus=True)
        self.text.setAccessibleName("Text")
        self.text.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.earlier = icon_button("arrow-up", "Number It Earlier", lambda: self._renumber(-1))
        self.later = icon_button("arrow-down", "Number It Later", lambda: self._renumber(1))
        self.remove = icon_button("delete-outline", "Remove Note", self._remove)
        row = QHBoxLayout()
        row.setSpacing(0)
        row.addWidget(self.where, 1)
        for button in self.earlier, self.later, self.remove:
            row.addWidget(button)
        self.column.addWidget(self.empty)
        self.column.addWidget(self.list, 3)
        self.column.addLayout(row)
        self.column.addWidget(self.title)
        self.column.addWidget(self.text, 2)

        self.list.selectionModel().currentRowChanged.connect(self._go_to)
        self.list.clicked.connect(self._go_to)
        self.title.textEdited.connect(lambda title: self._rewrite(title=title))
        self.title.returnPressed.connect(lambda: self.text.setFocus())
        self.text.textChanged.connect(lambda: self._rewrite(text=self.text.toPlainText()))
        self._document.changed.connect(self._follow_document)
        self._document.replaced.connect(lambda: self._choose(0))
        studio.jobs.busy_changed.connect(self._show_note)
        self._choose(0)

    def write_in(self, index: int) -> None:
        self.reveal()
        self._choose(index)
        self.title.setFocus()

    @property
    def _index(self) -> int:
        return self.list.currentIndex().row()

    def _follow_document(self) -> None:
        """The chosen note stays chosen, unless one other has changed, as by Undo."""
        before, notes, index = self._model.notes, self._document.dungeon.notes, self._index
        if notes is not before:
            known = set(before)
            changed = [place for place, note in enumerate(notes) if note not in known]
            if len(changed) == 1:
                index = changed[0]
            elif self._shown in notes and notes[index : index + 1] != (self._shown,):
                index = notes.index(self._shown)
            self._model.show(notes)
        self._choose(index)

    def _choose(self, index: int) -> None:
        """Without going there, as a choice of the user's does."""
        index = min(max(index, 0), len(self._model.notes) - 1)
        if index != self._index:
            with QSignalBlocker(self.list.selectionModel()):
                self.list.setCurrentIndex(self._model.index(index))
            self.list.scrollTo(self.list.currentIndex())
            self.list.viewport().update()
        self._show_note()

    def _go_to(self, index: QModelIndex) -> None:
        self._show_note()
        if index.isValid():
            self._display.reveal(self._model.notes[index.row()].at)

    def _show_note(self) -> None:
        notes, index, dungeon = self._model.notes, self._index, self._document.dungeon
        note = notes[index] if index >= 0 else None
        if note != self._shown:  # setting what has just been typed would move the cursor
            self._shown = note
            self.title.setText(note.title if note else "")
            self.title.setCursorPosition(0)
            with QSignalBlocker(self.text):
                self.text.setPlainText(note.text if note else "")
        self.where.setText(f"Note {index + 1}, at {dungeon.name_of(note.at)}" if note else "")
        self.empty.setVisible(not notes)
        free = not self._jobs.busy
        for editor in self.title, self.text:
            editor.setEnabled(note is not None)
            editor.setReadOnly(not free)  # disabled, it would pass the next letters to the maze
        self.list.setEnabled(free)
        self.remove.setEnabled(free and note is not None)
        self.earlier.setEnabled(free and index > 0)
        self.later.setEnabled(free and index < len(notes) - 1)

    def _rewrite(self, **fields: str) -> None:
        if self._shown:
            self._shown = self._shown._replace(**fields)  # type: ignore[arg-type]
            self._furnisher.rewrite_note(self._index, self._shown)

    def _renumber(self, by: int) -> None:
        self._furnisher.renumber_note(self._index, self._index + by)

    def _remove(self) -> None:
        if self._shown:
            self._furnisher.swap(self._shown, None)
