"""Takes the clock and chance out of the window, so that a seed runs alike on any machine."""

import time
from functools import partial
from weakref import WeakSet

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QApplication

from mazeapp.controller import books, checking
from mazeapp.controller.jobs import Jobs
from mazeapp.engine.analysis.survey import Survey
from mazeapp.widgets.dialogs import recipe_fields

STUCK = 90  # seconds
NEVER = 1 << 30  # milliseconds


class SteadyClock:
    """A second passes between any two looks."""

    def elapsed(self):
        return 1000

    start = restart = elapsed


class Pace:
    """A job ends before the next act, unless `holding` keeps it busy, as a large maze would."""

    def __init__(self, patch, draw_seed, faults):
        self._faults = faults
        self.holding, self._studio, self._all_jobs = False, None, WeakSet()
        run = Jobs.run

        def paced(jobs, label, work, *outcomes, **named):
            self._all_jobs.add(jobs)
            if self.holding and jobs is self._studio.jobs:
                patience, work = 0, partial(self._held, work)
            else:
                patience = jobs.patience and STUCK
            usual, jobs.patience = jobs.patience, patience
            try:
                run(jobs, label, work, *outcomes, **named)
            finally:
                jobs.patience = usual

        patch.setattr(Jobs, "run", paced)
        for module in books, recipe_fields:
            patch.setattr(module, "fresh_seed", draw_seed)
        # So that small mazes too get their verdict plot by plot.
        patch.setattr(checking, "SMALL", 250)
        patch.setattr(checking, "Survey", partial(Survey, 5))
        patch.setattr(checking, "SHORT_DELAY_MS", 0)
        patch.setattr(checking, "LONG_DELAY_MS", 4)

    def follow(self, studio):
        self._studio = studio
        studio.playback._clock = studio.playback._on_level = SteadyClock()
        studio.playback._timer.setInterval(NEVER)
        studio.playback._timer.setTimerType(Qt.TimerType.CoarseTimer)  # Windows limits precise ones

    def next_frame(self):
        if self._studio.playback.playing:
            self._studio.playback._timer.timeout.emit()

    def settle(self):
        deadline, calm = time.monotonic() + STUCK, 0
        while calm < 2 and not self._faults:  # one round of events may post the next
            assert time.monotonic() < deadline, "The work never ended"
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            calm = 0 if self._working() else calm + 1
            time.sleep(0 if calm else 0.001)

    def _working(self):
        studio = self._studio
        held = self.holding and studio.jobs.busy and not studio.jobs.current.progress.cancelled
        # A held Validate has taken the place of the live check.
        checking = studio.checking._timer.isActive() if held else studio.checking.stale
        return (checking and not studio.jobs._closed) or any(
            jobs.busy and not (held and jobs is studio.jobs) for jobs in self._all_jobs
        )

    def _held(self, work, progress):
        while self.holding and not progress.cancelled:
            time.sleep(0.001)
        return work(progress)
