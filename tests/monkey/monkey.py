"""Works the real window at random, and checks it after every act."""

import random
import traceback
from collections import Counter

import pytest
from PySide6.QtWidgets import QApplication, QDialog, QMenu

from mazeapp.engine.model.features import features
from tests.driver import Driver
from tests.monkey import dialogs, editor, hands, menus
from tests.monkey.pace import Pace
from tests.monkey.watch import Watch, stray_faults
from tests.monkey.whims import Whims


class Fault(AssertionError):
    pass


class Monkey:
    """`done` counts what it has done and where it has been, by name."""

    def __init__(self, qtbot, folder, seed, echo=None):
        self._qtbot, self._folder, self.seed, self._echo = qtbot, folder, seed, echo
        self.acts, self.log, self.done = 0, [], Counter()
        self.chance = random.Random(seed)

    def run(self, most_acts, plan=editor.at_random):
        """`plan(monkey)` yields what to do whenever the main window is in front."""
        self._plan = plan(self)
        with pytest.MonkeyPatch.context() as patch, stray_faults(patch) as faults:
            self.pace = Pace(patch, lambda: self.chance.randrange(1_000_000), faults)
            self.whims = Whims(self._folder / "files", self)
            QApplication.clipboard().clear()
            try:
                self._launch()
                while self.acts < most_acts and self._plan and not faults:
                    self._act()
            except Exception:
                faults.append(traceback.format_exc())
            finally:
                self._quit()
        if faults:
            replay = f"python -m tests.monkey {self.seed} --acts {self.acts} --verbose"
            replay += " --tour" * (plan is not editor.at_random)
            headline = f"Seed {self.seed} failed at act {self.acts}. Replay it with: {replay}"
            raise Fault("\n".join([*self.log, "", faults[0], headline]))

    @property
    def front(self):
        return hands.front(self.ui.window)

    @property
    def is_open(self):
        return self.ui.window.isVisible()

    def note(self, text):
        self.log.append(f"{self.acts:5} {text}")
        if self._echo:
            self._echo(self.log[-1])

    def choose(self, options, prefix=""):
        """One that has not been chosen yet, if there is any."""
        options = list(options)
        fresh = [option for option in options if not self.done[f"{prefix}{option}"]]
        chosen = self.chance.choice(fresh or options)
        self.done[f"{prefix}{chosen}"] += 1
        self.note(f"{prefix}{chosen}")
        return chosen

    def _launch(self):
        self.ui = Driver(self._qtbot, self._folder / "home", editor.SIZES[0], self.whims)
        self.commands = menus.commands_of(self.ui.window.menuBar())
        self.enabled_at_launch = {name for name, row in self.commands.items() if row.isEnabled()}
        self.pace.follow(self.ui.studio)
        self._watch = Watch(self.ui, self._folder)
        self.ui.studio.start(None)
        self.pace.settle()

    def _quit(self):
        self.pace.holding = False
        while self.front is not self.ui.window:
            self.front.close()
        self.ui.close()
        self.whims.answers.clear()
        QApplication.clipboard().clear()

    def _act(self):
        self.acts += 1
        # Each act has its own numbers, so that one which differs does not upset all the rest.
        self.chance = random.Random(f"{self.seed} {self.acts}")
        self._hold_or_let_go()
        front = self.front
        if not isinstance(front, QMenu) and not front.isActiveWindow():
            front.activateWindow()
            self._qtbot.waitUntil(front.isActiveWindow)
        if isinstance(front, QMenu):
            menus.answer_popup(self, front)
        elif isinstance(front, QDialog):
            dialogs.act_in(self, front)
        elif front is not self.ui.window:
            hands.strike(front, "Esc")
        elif act := next(self._plan, None):
            act(self)
        else:
            self._plan = None
        self.pace.next_frame()
        self._settle()
        self._watch.check()
        self._note_modes()

    def _settle(self):
        self.pace.settle()
        if not self.is_open:
            self._quit()
            self._launch()

    def _hold_or_let_go(self):
        busy = self.ui.studio.jobs.busy
        self.pace.holding = self.chance.random() < (0.7 if busy else 0.12)
        if busy:
            self.note("while a job runs:" if self.pace.holding else "lets the job end")
            self._settle()

    def _note_modes(self):
        studio = self.ui.studio
        modes = {
            "busy": studio.jobs.busy,
            "replaying": studio.playback.playing,
            "comparing": studio.solving.comparing,
            "reviewing": studio.playback.review,
            "underlay": studio.underlaying.shown,
        }
        self.done.update(mode for mode, holds in modes.items() if holds)
        self.done.update([*features(self.ui.dungeon), type(self.front).__name__])
