"""The controls for a picture's own looks. They stay out of sight, and unused, until ticked."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import cast

from PySide6.QtCore import QLocale
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QColorDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QWidget,
)

from mazeapp.controller.settings import Settings
from mazeapp.controller.studio import Studio
from mazeapp.drawing.theme import LINE_ENDS, LineEnds
from mazeapp.engine.decoders.kinds import PICTURE_SUFFIXES
from mazeapp.engine.errors import MazeError
from mazeapp.exports.decor import END_MARKS, TRANSPARENT, Decor, colour_code
from mazeapp.widgets.dialogs.kept import KeptChoice, kept_check_box
from mazeapp.widgets.icons import icon

PICTURE_TYPES = {"Pictures": PICTURE_SUFFIXES}
UNITS = {"in": "inches", "mm": "mm"}
AFTER = QLineEdit.ActionPosition.TrailingPosition


class KeptText(QLineEdit):
    def __init__(self, settings: Settings, key: str, placeholder: str) -> None:
        super().__init__(settings.text(f"export/{key}"), placeholderText=placeholder)
        self.textChanged.connect(lambda text: settings.put(f"export/{key}", text))

    def value(self) -> str | None:
        return self.text().strip() or None


class ColourField(KeptText):
    """A colour is typed, or picked by a click on its swatch."""

    def __init__(self, settings: Settings, key: str) -> None:
        super().__init__(settings, key, "As the style")
        self.pick = self.addAction(QIcon(), AFTER)
        self.pick.setText("Pick a colour")
        self.pick.triggered.connect(self._open_picker)
        self.textChanged.connect(self._show_swatch)
        self._show_swatch()

    def _colour(self) -> QColor | None:
        with suppress(MazeError):  # the preview says what is wrong
            if code := colour_code(self.value()):
                return QColor(code)
        return None

    def _open_picker(self) -> None:
        picker = QColorDialog(self._colour() or QColor("white"), self)
        picker.colorSelected.connect(lambda colour: self.setText(colour.name()))
        picker.finished.connect(picker.deleteLater)
        picker.open()

    def _show_swatch(self) -> None:
        if (colour := self._colour()) is None:
            self.pick.setIcon(icon("palette-outline"))
            return
        swatch = QPixmap(16, 16)
        swatch.fill(self.palette().placeholderText().color())
        with QPainter(swatch) as painter:
            painter.fillRect(1, 1, 14, 14, colour)
        self.pick.setIcon(swatch)


class PictureField(KeptText):
    def __init__(self, studio: Studio, key: str) -> None:
        super().__init__(studio.settings, key, "A small picture")
        self._studio = studio
        self.browse = self.addAction(icon("folder-open-outline"), AFTER)
        self.browse.setText("Choose a picture")
        self.browse.triggered.connect(self._browse)

    def _browse(self) -> None:
        folder = Path(self.text()).parent if self.value() else self._studio.files.folder
        prompts = self._studio.prompts
        for path in prompts.files_to_open("Choose a Picture", folder, PICTURE_TYPES, False):
            self.setText(str(path))


class DecorFields:
    def __init__(self, studio: Studio) -> None:
        settings = studio.settings
        self.wanted = kept_check_box("My &own colours, size and ends", settings, "decor")
        self.wall, self.route, self.background = (
            ColourField(settings, key) for key in ("wall-colour", "route-colour", "background")
        )
        self.transparent = kept_check_box("None", settings, "transparent")
        self.transparent.setAccessibleName("Transparent background")
        self.transparent.setToolTip("A transparent background")
        ends = {"": "As the grid has them"} | LINE_ENDS
        self.line_ends = KeptChoice(ends, settings, "line-ends", "")
        imperial = QLocale().measurementSystem() is QLocale.MeasurementSystem.ImperialUSSystem
        self.width = KeptText(settings, "width", "Width")
        self.height = KeptText(settings, "height", "Height")
        self.unit = KeptChoice(UNITS, settings, "unit", "in" if imperial else "mm")
        marks = END_MARKS | {"pictures": "My pictures"}
        self.end_marks = KeptChoice(marks, settings, "end-marks", "letters")
        self.words = (
            KeptText(settings, "start-word", "Start"),
            KeptText(settings, "goal-word", "Finish"),
        )
        self.pictures = PictureField(studio, "start-picture"), PictureField(studio, "goal-picture")
        names = {
            self.width: "Width",
            self.height: "Height",
            self.unit: "Unit",
            self.background: "Background colour",
        }
        for control, name in names.items():
            control.setAccessibleName(name)
        self._size = _side_by_side(self.width, self.height, self.unit)
        self._rows: list[tuple[str, QWidget]] = [
            ("Wall colour", self.wall),
            ("Route colour", self.route),
            ("Background", _side_by_side(self.background, self.transparent)),
            ("Line ends", self.line_ends),
            ("Size", self._size),
            ("Ends as", self.end_marks),
            *zip(("Start", "Goal") * 2, self.words + self.pictures, strict=True),
        ]

    def add_to(self, form: QFormLayout, changed: Callable[[], object]) -> None:
        """`changed` is called when other rows may have to come or go."""
        form.addRow("", self.wanted)
        for label, control in self._rows:
            form.addRow(label, control)
        for box in self.wanted, self.transparent:
            box.toggled.connect(lambda: changed())
        for side in self.width, self.height:
            side.textChanged.connect(lambda: changed())
        self.end_marks.currentIndexChanged.connect(lambda: changed())

    def show_only(self, form: QFormLayout, offered: bool, solved: bool) -> None:
        marks = self.end_marks.value()
        unused: list[QWidget] = [] if solved else [self.route]
        unused += () if marks == "words" else self.words
        unused += () if marks == "pictures" else self.pictures
        form.setRowVisible(self.wanted, offered)
        for _, control in self._rows:
            form.setRowVisible(
                control, offered and self.wanted.isChecked() and control not in unused
            )
        self.background.setDisabled(self.transparent.isChecked())

    def decor(self, solved: bool) -> Decor:
        if not self.wanted.isChecked():
            return Decor()
        marks = self.end_marks.value()
        words = [field.value() if marks == "words" else None for field in self.words]
        pictures = [field.value() if marks == "pictures" else None for field in self.pictures]
        return Decor(
            wall_colour=self.wall.value(),
            route_colour=self.route.value() if solved else None,
            background=TRANSPARENT if self.transparent.isChecked() else self.background.value(),
            line_ends=cast(LineEnds | None, self.line_ends.value() or None),
            width=self._length(self.width),
            height=self._length(self.height),
            end_marks=marks if marks in END_MARKS else Decor.end_marks,
            start_word=words[0],
            goal_word=words[1],
            start_picture=pictures[0],
            goal_picture=pictures[1],
        )

    def _length(self, field: KeptText) -> str | None:
        """With the chosen unit, unless one was typed."""
        if (text := field.value()) is None:
            return None
        text = text.replace(QLocale().decimalPoint(), ".")
        return text if text[-1].isalpha() else text + self.unit.value()


def _side_by_side(*controls: QWidget) -> QWidget:
    whole = QWidget()
    row = QHBoxLayout(whole)
    row.setContentsMargins(0, 0, 0, 0)
    for control in controls:
        row.addWidget(control)
    return whole
