"""The controls for a book's paper, and what its pages hold."""

from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from mazeapp.exports.book.plan import PER_PAGE, Plan
from mazeapp.exports.pages.sizes import BOOK_PAPERS, USUAL_PAPER, paper_named
from mazeapp.widgets.controls import Choice
from mazeapp.widgets.dialogs.book.sections import GAP_UNDER_TABS, roomy_form

SWITCHES = {  # by field of Plan
    "blank_backs": "&Blank backs, so that a pen does not show through",
    "page_numbers": "Page &numbers",
    "stars": "Sta&rs for difficulty",
    "seed_line": "The see&d, under the answers",
    "title_page": "T&itle page and contents",
}


class PagesPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        papers: dict[str | None, str] = {name: paper.title for name, paper in BOOK_PAPERS.items()}
        self.paper = Choice(papers | {None: "Another size"})
        self.other_paper = QLineEdit("170x240mm", placeholderText="Like 5.5x8.5in or 170x240mm")
        self.other_paper.setAccessibleName("Width and height of the paper")
        self.per_page = Choice({number: f"{number} on a page" for number in PER_PAGE})
        self.answers_per_page = Choice[int | None](
            {None: "As the mazes", **{number: f"{number} on a page" for number in PER_PAGE}}
        )
        self.switches = {name: QCheckBox(text) for name, text in SWITCHES.items()}
        self.subtitle, self.author = QLineEdit(), QLineEdit()
        self.files = QCheckBox("Sa&ve each maze as a file too")

        self._form = form = roomy_form(self, GAP_UNDER_TABS)
        form.addRow("Pap&er", self.paper)
        form.addRow("", self.other_paper)
        form.addRow("&Mazes", self.per_page)
        form.addRow("&Answers", self.answers_per_page)
        for switch in self.switches.values():
            form.addRow(switch)
        form.addRow("S&ubtitle", self.subtitle)
        form.addRow("Aut&hor", self.author)
        form.addRow(self.files)
        self.paper.currentIndexChanged.connect(self._show_what_applies)
        self.switches["title_page"].toggled.connect(self._show_what_applies)

    def take(self, plan: Plan) -> None:
        sides = paper_named(plan.paper)[1:]
        listed = next((name for name, paper in BOOK_PAPERS.items() if paper[1:] == sides), None)
        self.paper.set_value(listed)
        if not listed:
            self.other_paper.setText(plan.paper or USUAL_PAPER)
        self.per_page.set_value(plan.per_page)
        self.answers_per_page.set_value(plan.answers_per_page)
        for name, switch in self.switches.items():
            switch.setChecked(getattr(plan, name))
        self.subtitle.setText(plan.subtitle)
        self.author.setText(plan.author)
        self._show_what_applies()

    def values(self) -> dict[str, Any]:
        """By field of Plan."""
        return {name: switch.isChecked() for name, switch in self.switches.items()} | {
            "paper": self.paper.value() or self.other_paper.text(),
            "per_page": self.per_page.value(),
            "answers_per_page": self.answers_per_page.value(),
            "subtitle": self.subtitle.text(),
            "author": self.author.text(),
        }

    def _show_what_applies(self) -> None:
        self._form.setRowVisible(self.other_paper, self.paper.value() is None)
        for line in (self.subtitle, self.author):
            self._form.setRowVisible(line, self.switches["title_page"].isChecked())
