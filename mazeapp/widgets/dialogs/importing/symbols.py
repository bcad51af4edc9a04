"""The symbols of a text, or the colours of a picture, each with a role to choose."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from mazeapp.engine.formats.options import Symbol
from mazeapp.widgets.controls import Choice

ROLES = {"unknown": "Choose…", "wall": "Wall", "floor": "Floor", "start": "Start", "goal": "Goal"}


class SymbolTable(QTableWidget):
    assigned = Signal(object)  # the roles, as `ReadOptions` takes them

    def __init__(self, heading: str) -> None:
        super().__init__(0, 3)
        self._symbols: tuple[Symbol, ...] = ()
        self._roles: Mapping[str, Any] = {}
        self.setAccessibleName(f"{heading}s")
        self.setHorizontalHeaderLabels([heading, "Count", "Role"])
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)

    def show_symbols(self, symbols: tuple[Symbol, ...], roles: Mapping[str, str]) -> None:
        """`roles` are those that the user has given so far."""
        # The same rows are kept where they can be, so that the one in use keeps the focus.
        if [symbol.text for symbol in symbols] != [symbol.text for symbol in self._symbols]:
            self.setRowCount(0)
            self.setRowCount(len(symbols))
            for row, symbol in enumerate(symbols):
                choice = Choice(ROLES, f"Role of {symbol.label}")
                choice.on_pick(partial(self._assign, symbol.text))
                self.setCellWidget(row, 2, choice)
        self._symbols, self._roles = symbols, roles
        for row, symbol in enumerate(symbols):
            for column, text in enumerate((symbol.label, f"{symbol.occurrences:,}")):
                item = QTableWidgetItem(text)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.setItem(row, column, item)
            self.role_choice(row).set_value(symbol.role)

    def role_choice(self, row: int) -> Choice[str]:
        choice = self.cellWidget(row, 2)
        assert isinstance(choice, Choice)
        return choice

    def _assign(self, symbol: str, role: str) -> None:
        roles = {**self._roles, symbol: role}
        self._roles = {text: role for text, role in roles.items() if role != "unknown"}
        self.assigned.emit(self._roles)
