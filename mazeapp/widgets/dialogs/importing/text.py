"""The Import dialog for text: the text, a live preview, and the choices of how to read it."""

import re
from dataclasses import replace
from typing import Any

from PySide6.QtGui import QFontDatabase, QTextCursor
from PySide6.QtWidgets import (
    QGridLayout,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)

from mazeapp.controller.import_preview import ImportPreview
from mazeapp.controller.importing import NAMES_AN_OPTION, Question
from mazeapp.drawing.layers import Picture
from mazeapp.engine.formats import Doubt
from mazeapp.engine.formats.importers.inspecting import Inspection
from mazeapp.engine.formats.importers.text.legend import COST_DIGITS
from mazeapp.engine.formats.options import Coordinates, TextLayout
from mazeapp.engine.model.landmarks import Position
from mazeapp.widgets.controls import Choice, PicturePane, check_box, number_box, plain_label
from mazeapp.widgets.dialogs.form import FormDialog
from mazeapp.widgets.dialogs.importing.symbols import SymbolTable

LAYOUTS: dict[TextLayout | None, str] = {
    None: "Work it out",
    "packed": "One character each",
    "spaced": "Parted by blanks or commas",
    "lines": "A line drawing",
}
COORDINATES: dict[Coordinates | None, str] = {
    None: "Work it out",
    "row-col": "Row, then column",
    "x-y": "x, then y",
}
ADVICE = {  # by the option that would settle a doubt
    "wall": "Give each symbol its role, below.",
    "roles": "Give each symbol its role, below.",
    "costs": "Tick “Digits are costs”, or give each symbol its role, below.",
    "maze": "Choose which maze, below.",
    "skip": "Skip the lines that are not part of the maze.",
    "all_rows": "Skip any header, and tick “No title or header”.",
    "start": "Type the start and the goal, below.",
    "layout": "Choose how the cells are written, below.",
    "coordinates": "Choose how the header gives the ends, below.",
}


class TextImportDialog(FormDialog):
    def __init__(self, parent: QWidget, question: Question) -> None:
        super().__init__(parent, f"Import {question.source.name}", "Open")
        self.options = question.source.options
        self.message = plain_label(wrap=True, bold=True)
        self.message.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The file’s text")
        self.text.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.preview = PicturePane()
        self.symbols = SymbolTable("Symbol")
        self.skip = number_box(0, 1_000_000, self.options.skip)
        self.maze = number_box(0, 1_000_000, self.options.maze or 0)
        self.cells, self.coordinates = Choice(LAYOUTS), Choice(COORDINATES)
        self.cells.set_value(self.options.layout)
        self.coordinates.set_value(self.options.coordinates)
        self.all_rows = check_box(
            "&No title or header: the rest is all rows", self.options.all_rows
        )
        self.gap_ends = check_box("Two &gaps in the outer wall are the ends", self.options.gap_ends)
        self.costs = check_box("&Digits are costs", self.options.costs)
        self.start, self.goal = (self._cell_box(field) for field in ("start", "goal"))
        self._arrange()

        self.skip.valueChanged.connect(lambda lines: self._change(skip=lines))
        self.maze.valueChanged.connect(lambda number: self._change(maze=number or None))
        self.cells.on_pick(lambda layout: self._change(layout=layout))
        self.coordinates.on_pick(lambda order: self._change(coordinates=order))
        self.all_rows.toggled.connect(lambda on: self._change(all_rows=on))
        self.gap_ends.toggled.connect(lambda on: self._change(gap_ends=on))
        self.costs.toggled.connect(lambda on: self._change(costs=on))
        self.symbols.assigned.connect(lambda roles: self._change(roles=roles))
        self.reader = ImportPreview(question.source)
        self.reader.inspected.connect(self._show)
        self.reader.failed.connect(self.message.setText)
        self.finished.connect(self.reader.jobs.shut_down)
        self.accepted.connect(lambda: question.answer(self.options))
        self._change()

    def _arrange(self) -> None:
        self.preview.setMinimumSize(340, 80)
        self.text.setMinimumWidth(340)
        self.form.addRow("Which &maze", self.maze)
        self.form.addRow("Lines to &skip", self.skip)
        self.form.addRow("&Cells", self.cells)
        self.form.addRow("&Header’s ends", self.coordinates)
        self.form.addRow("S&tart", self.start)
        self.form.addRow("Goa&l", self.goal)
        self.form.addRow(self.all_rows)
        self.form.addRow(self.gap_ends)
        self.form.addRow(self.costs)
        grid = QGridLayout()
        grid.setHorizontalSpacing(12)
        grid.setVerticalSpacing(8)
        grid.addWidget(self.message, 0, 0, 1, 2)
        grid.addWidget(self.text, 1, 0)
        grid.addWidget(self.preview, 1, 1)
        grid.addWidget(self.symbols, 2, 0)
        grid.addLayout(self.form, 2, 1)
        grid.setRowStretch(1, 1)
        self.lay_out(grid)
        self.resize(820, 600)

    def _cell_box(self, field: str) -> QLineEdit:
        given = getattr(self.options, field)
        box = QLineEdit(f"{given.row}, {given.col}" if given else "")
        box.setPlaceholderText("As the file says, or: row, column")

        def take(text: str) -> None:
            typed = re.fullmatch(r"\s*([0-9]{1,9})[,\s]+([0-9]{1,9})\s*", text)
            self._change(**{field: typed and Position(0, int(typed[1]), int(typed[2]))})

        box.textChanged.connect(take)
        return box

    def _change(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)
        self.confirm.setEnabled(False)
        self.reader.look(self.options)

    def _show(self, found: Inspection, picture: Picture | None) -> None:
        error, reading = found.error, found.reading
        if isinstance(error, Doubt) and error.setting == "maze" and not self.maze.value():
            self.maze.setValue(1)  # to have something to show
            return
        if reading:
            self.message.setText(f"Read as: {reading.note or 'our own format'}")
        else:
            self.message.setText(
                error.question if isinstance(error, Doubt) else NAMES_AN_OPTION.sub("", str(error))
            )
        self.confirm.setEnabled(reading is not None)
        self.preview.show_picture(
            picture, ADVICE.get(error.setting, "") if isinstance(error, Doubt) else ""
        )
        text = found.text + ("\n…" if found.truncated else "")
        if self.text.document().isEmpty():
            self.text.setPlainText(text)
        self.form.setRowVisible(self.maze, found.mazes > 1 or self.options.maze is not None)
        self.form.setRowVisible(
            self.coordinates, found.has_coordinates or self.options.coordinates is not None
        )
        for field in self.skip, self.all_rows, self.gap_ends:
            self.form.setRowVisible(field, not found.binary)
        self.symbols.setHidden(found.binary)
        has_digits = any(symbol.text in COST_DIGITS for symbol in found.symbols)
        self.form.setRowVisible(self.costs, has_digits or self.options.costs)
        self.maze.setSuffix(f" of {found.mazes}")
        self.maze.setMinimum(int(found.mazes > 1 and self.options.maze is not None))
        self._grey_out(found.skipped)
        self.symbols.show_symbols(found.symbols, self.options.roles)

    def _grey_out(self, lines: int) -> None:
        """The lines above the maze's first row."""
        above = QTextEdit.ExtraSelection()
        cursor = QTextCursor(self.text.document())
        cursor.movePosition(cursor.MoveOperation.NextBlock, cursor.MoveMode.KeepAnchor, lines)
        above.cursor = cursor
        above.format.setForeground(self.palette().placeholderText())
        above.format.setBackground(self.palette().alternateBase())
        self.text.setExtraSelections([above])
