"""The table of all solvers, shown while two are compared."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QHeaderView, QTreeWidget, QTreeWidgetItem

from mazeapp.controller.studio import Studio
from mazeapp.engine.solvers import SOLVERS
from mazeapp.widgets.docks.dock import Dock

COLUMNS = ("Solver", "Route length", "Cells visited", "Steps", "Peak container")
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


class ScoresDock(Dock):
    def __init__(self, studio: Studio) -> None:
        super().__init__("All solvers")
        self._solving, self._jobs = studio.solving, studio.jobs
        self.table = table = QTreeWidget()
        table.setRootIsDecorated(False)
        table.setAlternatingRowColors(True)
        table.setAccessibleName("All solvers")
        table.setToolTip("Double-click a solver to put it on the right")
        table.setHeaderLabels(COLUMNS)
        table.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        for column in range(1, len(COLUMNS)):
            table.headerItem().setTextAlignment(column, RIGHT)
        table.activated.connect(lambda index: self._pick(index.row()))
        self.column.addWidget(table)
        self.setFeatures(QDockWidget.DockWidgetFeature.DockWidgetClosable)
        studio.playback.loaded.connect(self._fill)
        self._fill()

    def _pick(self, row: int) -> None:
        name = list(SOLVERS)[row]
        if name in self._solving.scores and not self._jobs.busy:
            self._solving.choose_rival(name)

    def _fill(self) -> None:
        self.table.clear()
        for name, solver in SOLVERS.items():
            item = QTreeWidgetItem(self.table, [solver.title, "cannot take links"])
            if score := self._solving.scores.get(name):
                length = (
                    score.outcome.replace("-", " ") if score.moves is None else f"{score.moves:,}"
                )
                for column, text in enumerate(
                    (length, f"{score.visited:,}", f"{score.steps:,}", f"{score.peak:,}"), 1
                ):
                    item.setText(column, text)
            font = self.font()
            font.setBold(name in (self._solving.solver, self._solving.rival))
            for column in range(len(COLUMNS)):
                item.setFont(column, font)
                if column:
                    item.setTextAlignment(column, RIGHT)
        rows = len(SOLVERS) * self.table.sizeHintForRow(0)
        self.table.setFixedHeight(rows + self.table.header().sizeHint().height() + 4)
