"""Keeps the verdict, and whatever else is asked for, up to date while the dungeon is drawn."""

from dataclasses import dataclass, replace
from functools import partial
from operator import attrgetter
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QObject, QTimer, Signal

from mazeapp.controller.context import Context
from mazeapp.controller.jobs import Jobs
from mazeapp.drawing.labels import distance_labels
from mazeapp.drawing.layers import Labels, LegendEntry, RouteLayer, Tint, array_tint, distance_tint
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.statistics import Statistics, statistics
from mazeapp.engine.analysis.survey import Survey
from mazeapp.engine.analysis.validation import NEEDS_SECRET, Report, mark_cells, report_on
from mazeapp.engine.graph.distances import distances, least_costs
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.moves import diagonal_refusal
from mazeapp.engine.graph.waypoints import Waypoints
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route

Extra = Literal["marks", "route", "distances", "statistics"]
SMALL = 250_000  # tiles that can be checked between two frames of a stroke
SHORT_DELAY_MS, LONG_DELAY_MS = 15, 300  # from an edit to its check


@dataclass(frozen=True)
class Checkup:
    report: Report
    marks: Tint | None = None
    route: RouteLayer | None = None
    distances: Tint | None = None
    distance_labels: Labels | None = None
    statistics: Statistics | None = None


class Checking(QObject):
    """A `checkup` outlives a stroke, so that tints do not flicker; `stale` says that it is old.

    On a large maze of squares its report is renewed first, by a Survey, as soon as an edit ends.
    """

    updated = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, self._document = context, context.document
        self.extras: frozenset[Extra] = frozenset({"marks"})
        self._diagonal = False
        self.checkup: Checkup | None = None
        self.stale = True
        self._checked: Dungeon | None = None
        # A copy taken in the middle of an edit may be unsound; the edit brings another check.
        self.jobs = Jobs(report=lambda error: None)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._check_in_background)
        # On a thread of its own, so that it does not wait for a whole check to stop.
        self._survey, self._surveying = Survey(), Jobs(report=lambda error: None)
        self._report_is_new = False
        self._document.changed.connect(self._expire_report)
        # It lets the edit's last frame be painted first, or the two would compete for the GIL.
        self._survey_timer = QTimer(self, singleShot=True, interval=SHORT_DELAY_MS)
        self._survey_timer.timeout.connect(self._renew_report)
        self._document.settled.connect(self._survey_timer.start)
        context.jobs.busy_changed.connect(self._resume)

    @property
    def lagging(self) -> bool:
        """Whether the checkup is old, and will be for long enough to notice."""
        return self.stale and self._document.dungeon.tile_count > SMALL

    @property
    def verdict(self) -> Report | None:
        """The report, unless it is noticeably old."""
        is_current = self._report_is_new or not self.lagging
        return self.checkup.report if self.checkup and is_current else None

    def want(self, extra: Extra, wanted: bool) -> None:
        if wanted != (extra in self.extras):
            self.extras ^= {extra}
            self._expire()

    @property
    def diagonal(self) -> bool:
        """Whether the route and the distances take diagonal moves on this maze."""
        return self._diagonal and not diagonal_refusal(self._document.dungeon.grid)

    def allow_diagonals(self, allowed: bool) -> None:
        if allowed != self._diagonal:
            self._diagonal = allowed
            self._expire()

    def validate(self) -> None:
        """Check now, in the foreground, and say the verdict."""
        self.extras |= {"marks"}
        dungeon, extras, diagonal = self._document.dungeon, self.extras, self.diagonal
        self._timer.stop()
        self.jobs.drop()

        def done(checkup: Checkup) -> None:
            self._timer.stop()
            self._accept(checkup)
            if checkup.report.valid:
                verdict = "Valid: there is a route, and every cell can be reached and left"
                secret = f". {NEEDS_SECRET}" * checkup.report.needs_secret
                self._context.notices.say(verdict + secret, "good")
            else:
                self._context.notices.say(checkup.report.summary, "bad")

        self._context.jobs.run(
            "Validating", lambda progress: _examine(dungeon, extras, diagonal, progress), done
        )

    def shut_down(self) -> None:
        self._timer.stop()
        self.jobs.shut_down()
        self._survey_timer.stop()
        self._surveying.shut_down()

    def _resume(self) -> None:
        """`validate` takes the place of the live check, and may then be cancelled."""
        checking = self._context.jobs.busy or self.jobs.busy or self._timer.isActive()
        if self.stale and not checking:
            self._timer.start()

    def _expire_report(self) -> None:
        self._report_is_new = False
        self._survey_timer.stop()
        self._surveying.drop()
        self._expire()

    def _renew_report(self) -> None:
        dungeon = self._document.dungeon
        if dungeon.tile_count <= SMALL or not dungeon.grid.squares:
            self._survey = Survey()  # to free the plots of an earlier maze
        elif not self._report_is_new:
            survey = partial(self._survey.validate, dungeon)
            self._surveying.run("Checking", survey, self._accept_report)

    def _accept_report(self, report: Report) -> None:
        if not self.stale:
            return
        if self.extras <= {"marks"} and not (report.unreachable_cells or report.trapped_cells):
            self._timer.stop()  # there is nothing more to find out
            self.jobs.drop()
            self._accept(Checkup(report))
            return
        self.checkup = replace(self.checkup, report=report) if self.checkup else Checkup(report)
        self._report_is_new = True
        self.updated.emit()

    def _expire(self) -> None:
        dungeon = self._document.dungeon
        if not self._checked or (self._checked.levels, self._checked.grid) != (
            dungeon.levels,
            dungeon.grid,
        ):
            self.checkup = None  # its tints would not fit the new levels
        self.stale = True
        self.jobs.drop()
        if not self._timer.isActive():
            # The first check waits too, so that it does not hold up the window's first painting.
            soon = dungeon.tile_count <= SMALL and self._checked is not None
            self._timer.start(SHORT_DELAY_MS if soon else LONG_DELAY_MS)
        self.updated.emit()

    def _check_in_background(self) -> None:
        dungeon, extras, diagonal = self._document.dungeon, self.extras, self.diagonal
        self.jobs.run(
            "Checking",
            lambda progress: _examine(dungeon.copy(), extras, diagonal, progress),
            self._accept,
        )

    def _accept(self, checkup: Checkup) -> None:
        self.checkup, self.stale, self._checked = checkup, False, self._document.dungeon
        self._report_is_new = True
        self.updated.emit()


def _examine(
    dungeon: Dungeon, extras: frozenset[Extra], diagonal: bool, progress: Progress
) -> Checkup:
    reach = Reach(dungeon, progress)
    report = report_on(reach)
    marks = route = shades = labels = counts = None
    if "marks" in extras and (report.unreachable_cells or report.trapped_cells):
        entries = [LegendEntry("Unreachable", "unreachable")] * bool(report.unreachable_cells)
        entries += [LegendEntry("Trapped", "trapped")] * bool(report.trapped_cells)
        colours = attrgetter("unreachable", "trapped")
        marks = array_tint(mark_cells(reach), colours, *entries)
    if "route" in extras and report.solvable:
        best = shortest_route(dungeon, diagonal=diagonal, progress=progress)
        route = RouteLayer(dungeon, best.route, progress)
    if "distances" in extras and dungeon.start:
        graph = Graph(dungeon, progress, diagonal=diagonal)
        far = _from_the_start(graph, progress)
        shades = distance_tint(graph.layout.split(far))
        meaning = "Moves from the start" if graph.even else "Cost from the start"
        labels = distance_labels(graph.layout.split(far), meaning, fractions=diagonal)
    if "statistics" in extras:
        counts = statistics(dungeon, progress)
    return Checkup(report, marks, route, shades, labels, counts)


def _from_the_start(graph: Graph, progress: Progress) -> NDArray[Any]:
    if graph.dungeon.locked_doors:
        return Waypoints(graph, progress).least_costs()
    measure = distances if graph.even else least_costs
    return measure(graph, np.array([graph.start], np.int32), progress)
