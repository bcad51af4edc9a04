"""Edits a book's plan, beside a preview of any of its pages."""

from contextlib import suppress

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QDialogButtonBox, QHBoxLayout, QLineEdit, QTabWidget, QWidget

from mazeapp.controller.books import USUAL_SECTION, Books
from mazeapp.controller.previewing import Draft
from mazeapp.controller.studio import Studio
from mazeapp.engine.errors import MazeError
from mazeapp.exports.book.pagination import paginate
from mazeapp.exports.book.plan import Plan
from mazeapp.widgets.controls import plain_label
from mazeapp.widgets.dialogs.book.look_fields import LooksPane
from mazeapp.widgets.dialogs.book.page_fields import PagesPane
from mazeapp.widgets.dialogs.book.sections import SectionsPane
from mazeapp.widgets.dialogs.previewed import PreviewedDialog
from mazeapp.widgets.dialogs.recipe_fields import SeedBox


class BookDialog(PreviewedDialog):
    def __init__(self, parent: QWidget, studio: Studio) -> None:
        super().__init__(parent, "Puzzle Book", "Save PDF…")
        self.books = books = Books(studio)
        self.title, self.seed = QLineEdit(), SeedBox()
        self.sections = SectionsPane(
            USUAL_SECTION, books.choose_mazes, studio.generating.choose_picture
        )
        self.pages = PagesPane()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Parts of the plan")
        self.tabs.addTab(self.sections, "Sections")
        self.tabs.addTab(self.pages, "Pages")
        self.looks = LooksPane(studio)
        self.tabs.addTab(self.looks, "Looks")
        seed_label, seed_row = plain_label("&Seed"), QHBoxLayout()
        seed_label.setBuddy(self.seed)
        seed_row.addWidget(self.seed)
        seed_row.addWidget(self.seed.dice)
        self.form.addRow("&Title", self.title)
        self.form.addRow(seed_label, seed_row)
        self.form.addRow(self.tabs)

        role = QDialogButtonBox.ButtonRole.ResetRole  # which keeps them apart from the others
        self.new_plan, self.open_plan, self.save_plan = (
            self.buttons.addButton(text, role) for text in ("New Plan", "Open Plan…", "Save Plan…")
        )
        for button in (self.new_plan, self.open_plan, self.save_plan):
            button.setAutoDefault(False)  # Enter is for the PDF
        self.new_plan.clicked.connect(lambda: self._take(books.new_plan(self.plan())))
        self.open_plan.clicked.connect(lambda: self._take(books.open_plan(self.plan())))
        self.save_plan.clicked.connect(lambda: books.save_plan(self.plan()))
        self.offer_printing(lambda: books.print_book(self.plan()))
        self.arrange()
        self.panes.setMinimumWidth(300)  # pages are upright
        self.resize(1020, 700)
        self.confirm.setDefault(True)
        self._take(books.recall())
        books.mark_safe(None)  # it may never have been saved
        self.sections.changed.connect(self.refresh)
        self.sections.chosen.connect(self._turn_to_section)
        front = self.pages.subtitle.textEdited, self.pages.author.textEdited
        for edited in (*front, self.pages.switches["title_page"].clicked):
            edited.connect(lambda: self.pager.number.setValue(1))  # where the change can be seen
        self.finished.connect(lambda: books.keep(self.plan()))
        self.title.setFocus()
        self.title.selectAll()

    def plan(self) -> Plan:
        sections, values = tuple(self.sections.sections), self.pages.values() | self.looks.values()
        return Plan(sections, self.title.text(), seed=self.seed.value(), **values)

    def draft(self) -> Draft:
        return self.books.draft(self.plan())

    def begin(self) -> bool:
        return self.books.write_book(self.plan(), self.pages.files.isChecked())

    def refresh(self) -> None:
        if self.isVisible():  # not while the controls take their first values
            super().refresh()

    def _take(self, plan: Plan | None) -> None:
        if plan:
            with QSignalBlocker(self.sections):
                self.sections.take(plan.sections)
            self.title.setText(plan.title)
            self.seed.setText(str(plan.seed))
            self.pages.take(plan)
            self.looks.take(plan)
            self.books.mark_safe(self.plan())
            self.pager.restart(at_end=False)
            self.refresh()

    def _turn_to_section(self, index: int) -> None:
        plan = self.plan()
        with suppress(MazeError):  # the preview will say why
            plan.check()
            leaves = [(leaf.kind, leaf.section) for leaf in paginate(plan)]
            with QSignalBlocker(self.pager.number):
                self.pager.set_count(len(leaves), self.page_noun)
                self.pager.number.setValue(leaves.index(("puzzles", index)) + 1)
        self.refresh()
