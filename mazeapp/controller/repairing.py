"""Shows a problem, and what a repair would change, and makes the change if the user agrees."""

from collections.abc import Callable
from functools import partial

from mazeapp.controller.checking import Checking
from mazeapp.controller.context import Context
from mazeapp.controller.display import Display
from mazeapp.drawing.layers import Changes, RouteLayer, changes_between
from mazeapp.engine.analysis.lock_faults import LockFault, lock_faults, walk_to
from mazeapp.engine.analysis.lock_repair import move_keys, pits_to_stairs
from mazeapp.engine.analysis.reach import Reach
from mazeapp.engine.analysis.repair import Repair, fill_unreachable, open_walls
from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress


class Repairing:
    def __init__(self, context: Context, display: Display, checking: Checking) -> None:
        self._context, self._display, self._checking = context, display, checking

    def show_problem(self, index: int) -> None:
        """Go to one of the checkup's problems. For a lock, draw the walk that gets there."""
        checkup, dungeon = self._checking.checkup, self._context.document.dungeon
        if not checkup or not (cell := checkup.report.problems[index].cell):
            return
        self._display.bring_forward("marks")
        self._display.reveal(cell)
        if index < len(faults := checkup.report.lock_faults) and not self._checking.stale:
            self._context.jobs.run(
                "Finding the walk",
                lambda progress: RouteLayer(dungeon, walk_to(faults[index], dungeon, progress)),
                partial(self._display.show_overlay, checkup.marks),
            )

    def preview(self, fill: bool) -> None:
        """Walls come first, since a key may only need digging out."""
        dungeon = self._context.document.dungeon

        def work(progress: Progress) -> Callable[[], None]:
            repair = (fill_unreachable if fill else open_walls)(dungeon, progress)
            only_locks = dungeon.locked_doors and not (fill or repair.changed)
            if only_locks and (faults := lock_faults(Reach(dungeon, progress))):
                return partial(self._offer_for_lock, faults[0])
            edit = Edit.between(dungeon, repair.dungeon)
            changes = changes_between(dungeon, repair.dungeon)
            return partial(self._offer, fill, repair, edit, changes)

        self._context.jobs.run("Planning the repair", work, lambda offer: offer())

    def _offer(self, fill: bool, repair: Repair, edit: Edit, changes: Changes) -> None:
        notices, left = self._context.notices, _left(repair)
        if not repair.changed:
            notices.say(left or "There is nothing to repair", "bad" if left else "good")
            return
        plan = (
            f"fill {counted(repair.changed, 'cell')}"
            if fill
            else f"open {counted(repair.changed, 'wall')}"
        )
        apply = partial(self._apply, "Fill Unreachable" if fill else "Repair", repair, edit)
        notices.say(
            f"This would {plan}, marked in orange{repair.harm}. {left}".strip(),
            "question",
            offers={"Apply": apply, "Cancel": notices.clear},
        )
        self._display.show_changes(changes)
        document, touched = self._context.document, {flip.level for flip in edit.flips}
        if touched and document.dungeon.levels[document.level] not in touched:
            document.show_level(document.dungeon.levels.index(edit.flips[0].level))

    def _offer_for_lock(self, fault: LockFault) -> None:
        notices, keys = self._context.notices, self._context.document.dungeon.keys
        verb = "Move" if any(key.name == fault.wanted[0] for key in keys) else "Add"
        means = {f"{verb} the Key": move_keys}
        means |= {"Make the Pit Stairs": pits_to_stairs} if fault.pit else {}
        offers = {title: partial(self._mend_locks, title, mend) for title, mend in means.items()}
        notices.say(fault.message, "question", offers={**offers, "Cancel": notices.clear})
        self._display.reveal(fault.cell)

    def _mend_locks(self, title: str, mend: Callable[[Dungeon, Progress], Repair]) -> None:
        dungeon = self._context.document.dungeon

        def work(progress: Progress) -> tuple[Repair, Edit]:
            repair = mend(dungeon, progress)
            return repair, Edit.between(dungeon, repair.dungeon)

        def done(plan: tuple[Repair, Edit]) -> None:
            self._apply(title, *plan)
            if moved := [key for key in plan[0].dungeon.keys if key not in dungeon.keys]:
                self._display.reveal(moved[0].at)

        self._context.jobs.run("Mending the locks", work, done)

    def _apply(self, title: str, repair: Repair, edit: Edit) -> None:
        self._context.document.apply(title, edit)
        left = _left(repair)
        self._context.notices.say(
            f"{repair.summary}. {left or 'It is valid now.'}", "bad" if left else "good"
        )


def _left(repair: Repair) -> str:
    """The first problem that remains, and a count of the others."""
    more = len(repair.remaining) - 1
    return "".join(repair.remaining[:1]) + (f" ({counted(more, 'more problem')})" * (more > 0))
