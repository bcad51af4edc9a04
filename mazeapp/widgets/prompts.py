"""The modal questions, as Qt dialogs."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPageLayout
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QHeaderView,
    QMessageBox,
    QToolButton,
    QWidget,
)

from mazeapp import APP_NAME
from mazeapp.controller.prompts import FileTypes
from mazeapp.widgets.icons import set_icon

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter

ButtonRole = QMessageBox.ButtonRole
DIALOG_OFFERS_PDF = sys.platform != "win32"  # there, printing needs a printer
FILE_DIALOG_ICONS = {
    "backButton": "arrow-left",
    "forwardButton": "arrow-right",
    "toParentButton": "arrow-up",
    "newFolderButton": "folder-plus-outline",
    "listModeButton": "view-grid-outline",
    "detailModeButton": "format-list-bulleted",
}


class DialogPrompts:
    def __init__(self) -> None:
        self.window: QWidget | None = None

    def ask(self, question: str, detail: str, answers: Sequence[str]) -> str | None:
        box = self._box(QMessageBox.Icon.Question, question, detail)
        roles = [ButtonRole.AcceptRole, *[ButtonRole.DestructiveRole] * len(answers)]
        buttons = [
            box.addButton(f"&{answer}", role) for answer, role in zip(answers, roles, strict=False)
        ]
        box.addButton(QMessageBox.StandardButton.Cancel)
        box.setDefaultButton(buttons[0])
        box.exec()
        clicked = box.clickedButton()
        box.deleteLater()
        return next((a for a, b in zip(answers, buttons, strict=True) if b is clicked), None)

    def pick(
        self,
        question: str,
        detail: str,
        columns: Sequence[str],
        rows: Sequence[Sequence[str]],
        answers: Sequence[str],
    ) -> tuple[str, int] | None:
        from mazeapp.widgets.dialogs.picking import PickDialog

        dialog = PickDialog(self._parent(), question, detail, columns, rows, answers)
        picked = (dialog.answer, dialog.table.currentIndex().row()) if dialog.exec() else None
        dialog.deleteLater()
        return picked

    def tell(self, headline: str, detail: str) -> None:
        box = self._box(QMessageBox.Icon.Warning, headline, detail)
        box.exec()
        box.deleteLater()

    def files_to_open(
        self, title: str, folder: Path, types: FileTypes, several: bool
    ) -> list[Path]:
        dialog = self._file_dialog(title, folder)
        dialog.setNameFilters([*_filters(types), "All files (*)"])
        modes = QFileDialog.FileMode
        dialog.setFileMode(modes.ExistingFiles if several else modes.ExistingFile)
        return _chosen(dialog)

    def file_to_save(self, title: str, suggestion: Path, types: FileTypes) -> Path | None:
        known = tuple(suffix for suffixes in types.values() for suffix in suffixes)
        while True:
            dialog = self._save_dialog(title, suggestion, types)
            path = next(iter(_chosen(dialog)), None)
            if path is None or path.name.lower().endswith(known):
                return path
            # Qt takes any dot for a suffix, as in "crypt v1.2". So it has neither added ours,
            # nor asked before overwriting the file that has it.
            suggestion = path.with_name(f"{path.name.rstrip('.')}.{dialog.defaultSuffix()}")
            if not os.path.lexists(suggestion) or self.ask(
                f"Replace “{suggestion.name}”?", f"The folder is {path.parent}.", ["Replace"]
            ):
                return suggestion

    def folder_to_fill(self, title: str, folder: Path) -> Path | None:
        dialog = self._file_dialog(title, folder)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        return next(iter(_chosen(dialog)), None)

    def choose_printer(self, paper: QPageLayout, file_name: str) -> "QPrinter | None":
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter  # or it would slow the launch

        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        if not printer.printerName() and not DIALOG_OFFERS_PDF:  # Qt would show nothing at all
            self.tell("There is no printer.", "Add one to this computer, or export a PDF instead.")
            return None
        printer.setDocName(file_name)  # from which Qt names the PDF
        printer.setPageSize(paper.pageSize())
        printer.setPageOrientation(paper.orientation())
        dialog = QPrintDialog(printer, self._parent())
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        chosen = dialog.exec()
        dialog.deleteLater()
        return printer if chosen else None

    def _save_dialog(self, title: str, suggestion: Path, types: FileTypes) -> QFileDialog:
        dialog = self._file_dialog(title, suggestion.parent)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        suffixes = dict(zip(_filters(types), (kind[0] for kind in types.values()), strict=True))
        dialog.setNameFilters(list(suffixes))
        for name, suffix in suffixes.items():
            if suffix == suggestion.suffix.lower():
                dialog.selectNameFilter(name)
        # The dialog adds the suffix itself, so that it asks before overwriting the right file.
        dialog.setDefaultSuffix(suggestion.suffix)
        dialog.filterSelected.connect(lambda name: _take_suffix(dialog, types, name))
        dialog.selectFile(suggestion.name)
        return dialog

    def _parent(self) -> QWidget | None:
        active = QApplication.activeModalWidget() or QApplication.activeWindow()
        return active if active and active.isVisible() else self.window

    def _file_dialog(self, title: str, folder: Path) -> QFileDialog:
        dialog = QFileDialog(self._parent(), title, str(folder))
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)  # first: it resets the filter
        dialog.resize(760, 480)
        return dialog

    def _box(self, icon: QMessageBox.Icon, headline: str, detail: str) -> QMessageBox:
        # One text, since the informative text guesses at HTML whatever the format.
        box = QMessageBox(icon, APP_NAME, "", parent=self._parent())
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(f"{headline}\n\n{detail}")
        return box


def _filters(types: FileTypes) -> list[str]:
    """In both cases, since some desktops' dialogs tell `.dat` from `.DAT`."""
    return [
        f"{name} ({' '.join(f'*{suffix} *{suffix.upper()}' for suffix in suffixes)})"
        for name, suffixes in types.items()
    ]


def _take_suffix(dialog: QFileDialog, types: FileTypes, chosen: str) -> None:
    """Some dialogs name the filter in full, and Qt's own without its patterns."""
    kind = max((kind for kind in types if chosen.startswith(kind)), key=len)
    dialog.setDefaultSuffix(types[kind][0])


def _chosen(dialog: QFileDialog) -> list[Path]:
    QTimer.singleShot(0, dialog, lambda: _tidy(dialog))
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    return paths


def _tidy(dialog: QFileDialog) -> None:
    """Qt's own dialog, for a desktop that has none, has black arrows and clips its columns."""
    for header in dialog.findChildren(QHeaderView):
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for button in dialog.findChildren(QToolButton):
        if name := FILE_DIALOG_ICONS.get(button.objectName()):
            set_icon(button, name)
