"""The table of all solvers, shown while two are compared."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QHeaderView, QTreeWidget, QTreeWidgetItem

from mazeapp.controller.studio import Studio
from mazeapp.engine.model.wording import amount
from mazeapp.engine.solvers import SOLVERS
from mazeapp.widgets.docks.dock import Dock

COLUMNS = ("Solver", "Route length", "Cost", "Cells visited", "Steps", "Peak container")
NARROW_COLUMNS = ("Solver", "Route", "Cost", "Visited", "Steps", "Peak")
COST, STEPS = COLUMNS.index("Cost"), COLUMNS.index("Steps")
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ScoresDock(Dock):
    def __init__(self, studio: Studio) -> None:
        super().__init__("All solvers")
        self._solving, self._jobs = studio.solving, studio.jobs
        self._narrow = False
        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAlternatingRowColors(True)
        table.setAccessibleName("All solvers")
        table.setToolTip("Double-click a solver to put it on the right")
        table.setHeaderLabels(COLUMNS)
        table.header().setStretchLastSection(False)
        for column in range(1, len(COLUMNS)):
            table.headerItem().setTextAlignment(column, RIGHT)
            table.headerItem().setToolTip(column, COLUMNS[column])
        table.activated.connect(lambda index: self._pick(index.row()))
        self.column.addWidget(table, 1)
        self.column.addStretch()
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        studio.playback.loaded.connect(self._fill)
        self._fill()

    def set_narrow(self, narrow: bool) -> None:
        """With short headings, and all the room that the numbers leave given to the names."""
        self.table.setHeaderLabels(NARROW_COLUMNS if narrow else COLUMNS)
        header, mode = self.table.header(), QHeaderView.ResizeMode
        header.setSectionResizeMode(mode.ResizeToContents if narrow else mode.Stretch)
        header.setSectionResizeMode(0, mode.Stretch if narrow else mode.ResizeToContents)
        self._narrow = narrow
        self._choose_columns()

    @property
    def full_height(self) -> int:
        """With every row in view."""
        spare = self.table.maximumHeight() - self.table.sizeHint().height()
        return self.sizeHint().height() + max(0, spare)

    def _choose_columns(self) -> None:
        """The cost shows where it is not the length. If room is short, the steps give way to it."""
        priced = any(score.cost != score.moves for score in self._solving.scores.values())
        self.table.setColumnHidden(COST, not priced)
        self.table.setColumnHidden(STEPS, priced and self._narrow)

    def _pick(self, row: int) -> None:
        name = list(SOLVERS)[row]
        if name in self._solving.scores and not self._jobs.busy:
            self._solving.choose_rival(name)

    def _fill(self) -> None:
        self.table.clear()
        self._choose_columns()
        for name, solver in SOLVERS.items():
            item = QTreeWidgetItem(self.table, [solver.title])
            if score := self._solving.scores.get(name):
                length = (
                    score.outcome.replace("-", " ") if score.moves is None else f"{score.moves:,}"
                )
                cost = "" if score.cost is None else amount(score.cost)
                counts = (f"{count:,}" for count in (score.visited, score.steps, score.peak))
                for column, text in enumerate((length, cost, *counts), 1):
                    item.setText(column, text)
            else:
                item.setText(0, f"{solver.title} cannot take links")
                item.setFirstColumnSpanned(True)
                item.setDisabled(True)
            font = self.font()
            font.setBold(name in (self._solving.solver, self._solving.rival))
            for column in range(len(COLUMNS)):
                item.setFont(column, font)
                if column:
                    item.setTextAlignment(column, RIGHT)
        rows = len(SOLVERS) * self.table.sizeHintForRow(0)
        self.table.setMaximumHeight(rows + self.table.header().sizeHint().height() + 4)
