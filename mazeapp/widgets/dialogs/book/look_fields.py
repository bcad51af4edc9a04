"""The controls for a book's lettering, its lines and the marks of its ends."""

from typing import Any

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from mazeapp.controller.studio import Studio
from mazeapp.drawing.theme import LINE_ENDS
from mazeapp.exports.book.plan import Plan
from mazeapp.exports.decor import END_MARKS
from mazeapp.exports.options import STYLES, THICKNESSES
from mazeapp.widgets.controls import Choice, DropDown, number_box
from mazeapp.widgets.dialogs.book.sections import GAP_UNDER_TABS, roomy_form
from mazeapp.widgets.dialogs.decor import ColourField, PictureField

ON_PAPER = "ink"


class LooksPane(QWidget):
    def __init__(self, studio: Studio) -> None:
        super().__init__()
        fonts = [name for name in QFontDatabase.families() if QFontDatabase.isScalable(name)]
        self.family = DropDown()
        self.family.addItems(["The system’s", *fonts])
        self.family.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.colours = Choice({name: row.title for name, row in STYLES.items()})
        least, most = (round(100 * share) for share in THICKNESSES)
        self.thickness = number_box(least, most, least)
        self.thickness.setSuffix("% of a cell")
        self.thickness.setToolTip("Of thin walls")
        self.line_ends = Choice({None: "As the grid has them"} | LINE_ENDS)
        self.end_marks = Choice(END_MARKS)
        self.texts: dict[str, QLineEdit] = {  # by field of Plan
            "wall_colour": ColourField(studio.settings, "book-wall-colour"),
            "route_colour": ColourField(studio.settings, "book-route-colour"),
            "start_word": QLineEdit(placeholderText="Your own"),
            "goal_word": QLineEdit(placeholderText="Your own"),
            "start_picture": PictureField(studio, "book-start-picture"),
            "goal_picture": PictureField(studio, "book-goal-picture"),
        }
        form = roomy_form(self, GAP_UNDER_TABS)
        for label, control in {
            "&Font": self.family,
            "St&yle": self.colours,
            "Wall thic&kness": self.thickness,
            "&Line ends": self.line_ends,
            "&Walls": self.texts["wall_colour"],
            "&Route": self.texts["route_colour"],
            "&Ends as": self.end_marks,
            "St&art word": self.texts["start_word"],
            "&Goal word": self.texts["goal_word"],
            "Start p&icture": self.texts["start_picture"],
            "G&oal picture": self.texts["goal_picture"],
        }.items():
            form.addRow(label, control)

    def take(self, plan: Plan) -> None:
        if plan.font and self.family.findText(plan.font) < 0:  # the preview says if it is missing
            self.family.addItem(plan.font)
        self.family.setCurrentIndex(self.family.findText(plan.font) if plan.font else 0)
        self.colours.set_value(plan.style or ON_PAPER)
        self.thickness.setValue(round(100 * plan.thickness))
        self.line_ends.set_value(plan.line_ends)
        self.end_marks.set_value(plan.end_marks)
        for name, line in self.texts.items():
            line.setText(getattr(plan, name) or "")

    def values(self) -> dict[str, Any]:
        """By field of Plan."""
        return {name: line.text().strip() or None for name, line in self.texts.items()} | {
            "font": self.family.currentText() if self.family.currentIndex() else None,
            "style": None if self.colours.value() == ON_PAPER else self.colours.value(),
            "thickness": self.thickness.value() / 100,
            "line_ends": self.line_ends.value(),
            "end_marks": self.end_marks.value(),
        }
