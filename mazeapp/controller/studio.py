"""The controller as the window sees it."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings

from mazeapp.bundled import resource
from mazeapp.controller.checking import Checking
from mazeapp.controller.context import Context
from mazeapp.controller.display import Display
from mazeapp.controller.document import Origin
from mazeapp.controller.files import Files
from mazeapp.controller.importing import Importer
from mazeapp.controller.levels import Levels
from mazeapp.controller.playback import Playback
from mazeapp.controller.prompts import Prompts
from mazeapp.controller.recovery import Recovery
from mazeapp.controller.repairing import Repairing
from mazeapp.controller.reviewing import Reviewing
from mazeapp.controller.selection import Selection
from mazeapp.controller.solving import Solving
from mazeapp.controller.tools.toolbox import Toolbox
from mazeapp.controller.underlaying import Underlaying
from mazeapp.engine import load
from mazeapp.engine.model.dungeon import Dungeon

if TYPE_CHECKING:
    from mazeapp.controller.generating import Generating
    from mazeapp.controller.playing import Playing

FIRST_EXAMPLE = "loops.dat"


class Studio(Context):
    def __init__(self, prompts: Prompts, settings: QSettings, data_folder: Path) -> None:
        super().__init__(prompts, settings)
        self.importer = Importer(self)
        self.files = Files(self, self.importer)
        self.recovery = Recovery(self, self.files, data_folder / "recovery")
        self.playback = Playback(self.document)
        self.checking = Checking(self)
        self.display = Display(self, self.playback, self.checking)
        self.underlaying = Underlaying(self)
        self.underlaying.changed.connect(self.display.changed)
        self.solving = Solving(self, self.playback)
        self.solving.diagonal_switched.connect(self.checking.allow_diagonals)
        self.reviewing = Reviewing(self, self.files, self.playback, self.display, self.solving)
        self.repairing = Repairing(self, self.display, self.checking)
        self.levels = Levels(self, self.importer)
        self.selection = Selection(self, self.files, self.importer)
        self.tools = Toolbox(self, self.selection, self.playback, self.display)

    # These two are made when first wanted, to keep the launch quick.

    @cached_property
    def generating(self) -> "Generating":
        from mazeapp.controller.generating import Generating

        return Generating(self, self.files, self.playback)

    @cached_property
    def playing(self) -> "Playing":
        from mazeapp.controller.playing import Playing

        return Playing(self, self.playback)

    def show_example(self) -> None:
        """At once, so that the window is never seen empty."""
        self.show_maze(load(resource("examples", FIRST_EXAMPLE)), FIRST_EXAMPLE)

    def show_maze(self, dungeon: Dungeon, name: str) -> None:
        """One that has been read already, at launch."""
        self.document.open(dungeon, Origin(name))

    def toggle_comparing(self) -> None:
        if self.playback.review:
            self.reviewing.toggle_comparing()
        elif self.solving.comparing:
            self.solving.stop_comparing()
        else:
            self.solving.compare()

    def start(self, file: Path | None) -> None:
        """Offer back any work that a crash left, then open `file`, or else the last one."""
        self.recovery.start(lambda: self.files.open(file) if file else self.files.reopen_last())

    def shut_down(self) -> None:
        self.playback.pause()
        self.reviewing.stop_following()
        self.jobs.shut_down()
        self.underlaying.jobs.shut_down()
        self.checking.shut_down()
        self.recovery.shut_down()
        self.document.history.blockSignals(True)  # it signals as it is destroyed
