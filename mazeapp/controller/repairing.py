"""Shows what a repair would change, and makes the change if the user agrees."""

from mazeapp.controller.context import Context
from mazeapp.controller.display import Display
from mazeapp.drawing.layers import Changes, changes_between
from mazeapp.engine.analysis.repair import Repair, fill_unreachable, open_walls
from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress


class Repairing:
    def __init__(self, context: Context, display: Display) -> None:
        self._context, self._display = context, display

    def preview(self, fill: bool) -> None:
        dungeon = self._context.document.dungeon

        def work(progress: Progress) -> tuple[Repair, Edit, Changes]:
            repair = (fill_unreachable if fill else open_walls)(dungeon, progress)
            edit = Edit.between(dungeon, repair.dungeon)
            return repair, edit, changes_between(dungeon, repair.dungeon)

        self._context.jobs.run("Planning the repair", work, lambda plan: self._offer(fill, *plan))

    def _offer(self, fill: bool, repair: Repair, edit: Edit, changes: Changes) -> None:
        notices = self._context.notices
        left = repair.remaining[0] if repair.remaining else ""
        if len(repair.remaining) > 1:
            left += f" ({counted(len(repair.remaining) - 1, 'more problem')})"
        if not repair.changed:
            notices.say(left or "There is nothing to repair", "bad" if left else "good")
            return

        def apply() -> None:
            self._context.document.apply("Fill Unreachable" if fill else "Repair", edit)
            notices.say(
                f"{repair.summary}. {left or 'It is valid now.'}", "bad" if left else "good"
            )

        plan = (
            f"fill {counted(repair.changed, 'cell')}"
            if fill
            else f"open {counted(repair.changed, 'wall')}"
        )
        notices.say(
            f"This would {plan}, marked in orange. {left}".strip(),
            "question",
            offers={"Apply": apply, "Cancel": notices.clear},
        )
        self._display.show_changes(changes)
        document, touched = self._context.document, {flip.level for flip in edit.flips}
        if touched and document.dungeon.levels[document.level] not in touched:
            document.show_level(document.dungeon.levels.index(edit.flips[0].level))
