"""The Import dialog for a picture: the picture itself, with the lattice laid over it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from mazeapp.controller.fitting import Attempt, Fitting
from mazeapp.controller.importing import NAMES_AN_OPTION, Question
from mazeapp.controller.jobs import Jobs
from mazeapp.engine.formats import Doubt
from mazeapp.engine.formats.options import NO_OPTIONS
from mazeapp.widgets.controls import PicturePane, plain_label, tool_button
from mazeapp.widgets.dialogs.form import FormDialog, ScrollingForm
from mazeapp.widgets.dialogs.importing.lattice_view import ENDS, LatticeView, Tool
from mazeapp.widgets.dialogs.importing.original_view import halvings
from mazeapp.widgets.dialogs.importing.picture_fields import PictureFields
from mazeapp.widgets.icons import set_icon

TOOLS: dict[Tool, tuple[str, str, str]] = {  # its title, icon and key
    "walls": ("Walls", "pencil", "W"),
    "start": ("Start", "alpha-s-circle", "S"),
    "goal": ("Goal", "alpha-g-box", "G"),
}
ADVICE: dict[str | None, str] = {  # by the option that is in doubt
    "pixels": "If its cells are square, drag the four blue dots to its corners. If not, trace it.",
    "corners": "Drag the four blue dots to the maze’s corners, and check the rows and columns.",
    "threshold": "Blue is wall. Look at those in orange rings, and click any that is wrong.",
    "wall": "Blue is wall. If that is the wrong way round, change “Walls are”.",
    "roles": "Give each colour its role, in the table.",
    "start": "Choose Start or Goal, and click where it belongs.",
}
VERDICTS = {  # by whether the maze is solvable
    True: "A route joins the ends.",
    False: "No route joins the ends.",
    None: "An end is missing.",
}
ZOOM_STEP = 1.5


class PictureImportDialog(FormDialog):
    def __init__(self, parent: QWidget, question: Question) -> None:
        super().__init__(parent, f"Import {question.source.name}", "Open")
        self.fitting = fitting = Fitting(question.source)
        self.view = view = LatticeView(fitting)
        self.fields = PictureFields(self.form, fitting)
        self.message = plain_label(wrap=True, bold=True)
        self.advice = plain_label(wrap=True)
        self.preview, self.verdict = PicturePane(), plain_label(quiet=True)
        self.trace = _button("Trace &Pixel by Pixel", lambda: fitting.choose_kind("pixels"))
        self.next_doubt = _button("&Next Doubtful Wall", view.go_to_next_doubt)
        self.start_again = _button("Start A&gain", fitting.start_again)
        self.tools = {
            tool: self._action(title, glyph, [key], partial(self._choose, tool))
            for tool, (title, glyph, key) in TOOLS.items()
        }
        self.undo = self._action("Undo", "undo", ["Ctrl+Z"], fitting.undo)
        self.trace.hide()
        self._tracing = False
        self._arrange()
        for action in self.tools.values():  # elsewhere, a letter picks from a list
            action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            view.addAction(action)
            self.removeAction(action)
            action.triggered.connect(lambda: view.setFocus())

        fitting.changed.connect(self._refresh)
        self.trace.clicked.connect(lambda: view.setFocus())
        view.holding_changed.connect(self._refresh)
        view.tool_used.connect(self._choose_what_is_next)
        view.missed.connect(
            lambda: self.advice.setText("There is no floor there. Click in a passage.")
        )
        self.accepted.connect(lambda: fitting.settled and question.answer(fitting.settled))
        self.decoding = Jobs(lambda error: None)  # the reading reports the same fault
        self.decoding.run("Decoding", partial(halvings, question.source.data), view.show_original)
        for jobs in fitting.jobs, self.decoding:
            self.finished.connect(jobs.shut_down)
        self._choose("walls")
        view.setFocus()

    def _action(
        self, title: str, glyph: str, keys: list[str], act: Callable[[], object]
    ) -> QAction:
        action = QAction(title, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{title} ({key})")
        action.triggered.connect(lambda: act())
        set_icon(action, glyph)
        self.addAction(action)
        return action

    def _tool_row(self) -> QHBoxLayout:
        row, group, view = QHBoxLayout(), QActionGroup(self), self.view
        row.setSpacing(2)
        for action in self.tools.values():
            group.addAction(action).setCheckable(True)
            row.addWidget(button := tool_button(action))
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        row.addSpacing(10)
        row.addWidget(self.advice, 1)
        for action in (
            self.undo,
            self._action(
                "Zoom Out",
                "magnify-minus-outline",
                ["-", "Ctrl+-"],
                lambda: view.zoom_by(1 / ZOOM_STEP),
            ),
            self._action(
                "Zoom In",
                "magnify-plus-outline",
                ["+", "=", "Ctrl++", "Ctrl+="],
                lambda: view.zoom_by(ZOOM_STEP),
            ),
            self._action("Fit", "fit-to-screen-outline", ["0", "Ctrl+0"], view.fit),
        ):
            row.addWidget(tool_button(action))
        return row

    def _arrange(self) -> None:
        self.form.addRow(self.next_doubt)
        self.preview.setMinimumSize(60, 60)
        head, side, grid = QHBoxLayout(), QVBoxLayout(), QGridLayout()
        for label in self.message, self.advice:  # so that the picture never moves under the pointer
            label.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)
        head.addWidget(self.message, 1)
        head.addWidget(self.trace)
        side.setSpacing(6)
        side.addWidget(ScrollingForm(self.form))
        side.addWidget(self.preview, 1)
        side.addWidget(self.verdict, alignment=Qt.AlignmentFlag.AlignCenter)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(6)
        grid.addLayout(head, 0, 0, 1, 2)
        grid.addLayout(self._tool_row(), 1, 0, 1, 2)
        grid.addWidget(self.view, 2, 0)
        grid.addLayout(side, 2, 1)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(0, 1)
        self.lay_out(grid, self.start_again)
        self.resize(1040, 760)

    def _choose(self, tool: Tool) -> None:
        self.view.tool = tool
        self.tools[tool].setChecked(True)
        self._refresh()

    def _choose_what_is_next(self) -> None:
        lacking = [end for end in ENDS if not self.fitting.cells_of(end)]
        self._choose(lacking[0] if lacking else "goal" if self._tracing else "walls")

    def _refresh(self) -> None:
        fitting, attempt = self.fitting, self.fitting.attempt
        fit, busy = fitting.fit, fitting.jobs.busy
        if not busy and self._tracing != fitting.options.pixels:
            self._tracing = fitting.options.pixels
            if self._tracing:
                self._choose_what_is_next()
            else:
                self._choose("walls")
        self.fields.refresh()
        self.confirm.setEnabled(fitting.settled is not None)
        self.undo.setEnabled(fitting.can_undo)
        self.start_again.setEnabled(fitting.options != NO_OPTIONS)
        self.form.setRowVisible(self.next_doubt, fitting.worth_checking)
        for tool, action in self.tools.items():
            action.setEnabled(fit is not None and not (self._tracing and tool == "walls"))
        self.view.update()
        if busy:
            self.verdict.setText("Reading…")
        if attempt is None or (busy and fit is None):
            self.message.setText("Reading the picture…")
        elif not busy:
            self.message.setText(_headline(attempt))
            self.trace.setVisible(attempt.in_doubt in ("pixels", "corners", "threshold"))
            self.preview.show_picture(attempt.preview, "The maze will show here.")
            self.verdict.setText(VERDICTS[attempt.solvable] if attempt.preview else "")
        self.advice.setText(self._advice())

    def _advice(self) -> str:
        fitting, tool = self.fitting, self.view.tool
        fit, attempt = fitting.fit, fitting.attempt
        if self.view.corner is not None:
            return "Put it on the maze’s corner. The arrow keys nudge it, and Enter lets go."
        if fit and self._tracing and all(map(fitting.cells_of, ENDS)):
            return "Blue is wall. If walls are broken or passages closed, move the threshold."
        if fit and tool != "walls":
            return f"Click to place the {tool}."
        if attempt and attempt.in_doubt in ADVICE:
            return ADVICE[attempt.in_doubt]
        return "Blue is wall. Click a wall to change it, or drag a corner’s dot." if fit else ""


def _headline(attempt: Attempt) -> str:
    error = attempt.error or attempt.accepted
    if isinstance(error, Doubt):
        return error.question
    return NAMES_AN_OPTION.sub("", error.message) if error else f"Read as: {attempt.note}"


def _button(text: str, act: Callable[[], object]) -> QPushButton:
    button = QPushButton(text, autoDefault=False)
    button.clicked.connect(lambda: act())
    return button
