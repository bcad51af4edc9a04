"""What every part of the controller works with."""

from collections.abc import Callable

from PySide6.QtCore import QSettings

from mazeapp.controller.document import Document
from mazeapp.controller.jobs import Jobs
from mazeapp.controller.notices import Notices
from mazeapp.controller.prompts import Prompts
from mazeapp.controller.settings import Settings
from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.underlay import Shift
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted, in_a_list
from mazeapp.engine.progress import Progress

PATIENCE = 0.03  # seconds that a job may take before the window shows as busy
HUGE = 10_000_000  # tiles, on which no job is that quick, so a wait would only freeze the window


class Context:
    """Nothing edits the document while `jobs` is busy, so its work needs no snapshot."""

    def __init__(self, prompts: Prompts, settings: QSettings) -> None:
        self.prompts = prompts
        self.settings = Settings(settings)
        self.document = Document()
        self.notices = Notices()
        self.jobs = Jobs(self.refuse, PATIENCE)
        self.document.changed.connect(self.notices.clear)
        self.document.changed.connect(self._adjust_patience)
        self.document.edited.connect(self._mention_losses)

    def refuse(self, error: MazeError) -> None:
        self.notices.say(str(error), "bad")

    def rework(
        self,
        text: str,
        work: Callable[[Dungeon, Progress], Dungeon],
        then: Callable[[], object] = lambda: None,
        shift: Shift | None = None,
    ) -> None:
        """Work out a new state of the same levels on the thread, and make it one undo step."""
        document = self.document

        def plan(progress: Progress) -> Edit:
            edit = Edit.between(document.dungeon, work(document.dungeon, progress))
            document.overviews.prepare(edit.after, progress)
            return edit

        def done(edit: Edit) -> None:
            document.apply(text, edit, shift=shift)
            then()

        self.jobs.run(text, plan, done)

    def _adjust_patience(self) -> None:
        self.jobs.patience = 0 if self.document.dungeon.tile_count > HUGE else PATIENCE

    def _mention_losses(self, edit: Edit) -> None:
        """Say if an edit removed landmarks in passing, which the user may not have seen."""
        before, after = edit.before, edit.after
        gone = {
            "end": len(before.ends) - len(after.ends),
            "link": len(before.links) - len(after.links),
            "door": len(before.doors) - len(after.doors),
            "key": len(before.keys) - len(after.keys),
            "note": len(before.notes) - len(after.notes),
        }
        if lost := [counted(number, noun) for noun, number in gone.items() if number > 0]:
            self.notices.say(f"That removed {in_a_list(lost)}. Undo brings all back.")
