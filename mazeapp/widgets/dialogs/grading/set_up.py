"""The form that says whose programs to run, how, and on which mazes."""

import os
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLineEdit, QSizePolicy, QVBoxLayout, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.engine.classroom.programs.assignment import MOST_SECONDS, USUAL_SECONDS, Assignment
from mazeapp.engine.classroom.programs.running.command import RUN_C, RUN_PYTHON
from mazeapp.widgets.controls import icon_button, plain_label
from mazeapp.widgets.dialogs.form import ScrollingForm
from mazeapp.widgets.dialogs.grading.signs import TonedLine
from mazeapp.widgets.dialogs.kept import kept_check_box, kept_number_box

WARNING = (
    "This is no sandbox. The programs run with your rights, and can read, change or send any file "
    "that you can. If you do not trust them, wrap the commands in bubblewrap or a container."
)
HOW_IT_RUNS = (
    "It runs with no shell, in a copy of each student's folder. The program is typed a maze's "
    "name, then one that does not exist. To give it the maze as an argument, write {maze}."
)


class SetUp(QWidget):
    edited = Signal()

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self._studio, self._form = studio, QFormLayout()
        self.set_folder = self._text("set", "A folder of mazes, such as Class Set writes")
        self.submissions = self._text("submissions", "A folder with a folder for each student")
        self.build = self._text("build", "If one is needed: javac Main.java, or gcc maze.c")
        self.run = self._text("run", f"{RUN_PYTHON}, or java Main, or {RUN_C}")
        settings = studio.settings
        self.seconds = kept_number_box(1, MOST_SECONDS, settings, "grade-seconds", USUAL_SECONDS)
        self.seconds.setSuffix(" s for each maze")
        self.strict = kept_check_box(
            "“&No route” must also show the maze", settings, "grade-strict"
        )
        self.warning = TonedLine("shield-alert-outline", "bad", WARNING)
        self.refusal = TonedLine("alert-circle", "bad")
        self.refusal.hide()

        self._form.setHorizontalSpacing(12)
        self._add_folder_row("&Mazes", self.set_folder, "Choose the Set of Mazes")
        self._add_folder_row("S&ubmissions", self.submissions, "Choose the Submissions")
        self._form.addRow("&Build with", self.build)
        self._form.addRow("&Run with", self.run)
        self._form.addRow("", plain_label(HOW_IT_RUNS, quiet=True, wrap=True))
        self.seconds.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._form.addRow("&Time limit", self.seconds)
        self._form.addRow("", self.strict)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(ScrollingForm(self._form), 1)
        column.addWidget(self.refusal)
        column.addWidget(self.warning)
        self.edited.connect(self.refusal.hide)

    @property
    def first_blank(self) -> QLineEdit | None:
        """Of the fields that are needed."""
        needed = (self.set_folder, self.submissions, self.run)
        return next((field for field in needed if not field.text().strip()), None)

    def assignment(self) -> Assignment:
        # Explorer's "Copy as path" adds quotes.
        texts = (field.text().strip().strip('"') for field in (self.set_folder, self.submissions))
        mazes, submissions = (Path(os.path.expanduser(text)) for text in texts)  # noqa: PTH111
        commands = self.run.text(), self.build.text()
        limit = self.seconds.value()
        return Assignment(mazes, submissions, *commands, limit, self.strict.isChecked())

    def _text(self, name: str, hint: str) -> QLineEdit:
        settings, key = self._studio.settings, f"grade/{name}"
        field = QLineEdit(settings.text(key), placeholderText=hint)
        field.textChanged.connect(lambda text: settings.put(key, text))
        field.textChanged.connect(self.edited)
        return field

    def _add_folder_row(self, text: str, field: QLineEdit, title: str) -> None:
        def browse() -> None:
            if folder := self._studio.files.choose_folder(title):
                field.setText(str(folder))

        label, row = plain_label(text), QHBoxLayout()
        label.setBuddy(field)
        row.addWidget(field)
        row.addWidget(icon_button("folder-open-outline", title, browse))
        self._form.addRow(label, row)
