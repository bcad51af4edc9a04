"""The options of `convert` that choose steps of a replay, and what is shown of them."""

import re
from typing import TYPE_CHECKING, NamedTuple

import click

from mazeapp.cli.option_groups import OptionTable, option_group
from mazeapp.engine.errors import MazeError
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, Choices, Solution
from mazeapp.exports.options import Steps

if TYPE_CHECKING:
    from mazeapp.drawing.replaying import Numbering
    from mazeapp.exports.slides.narrator import Narrator

STEPS = re.compile(r"([0-9]{1,18})(?:(-)([0-9]{0,18}))?")


def _steps(context: click.Context, option: click.Parameter, text: str | None) -> Steps:
    if text in (None, "all"):
        return Steps()
    if text == "end":
        return Steps(None)
    if not (found := STEPS.fullmatch(str(text).strip().removesuffix("end"))):
        raise click.BadParameter(f"'{text}' is not like 12, end, 5-20, 5-end or all.")
    first, dash, last = found.groups()
    return Steps(int(first), int(last) if last else None if dash else int(first))


step_option = click.option(
    "--step",
    "--steps",
    "steps",
    callback=_steps,
    metavar="K",
    help="Show that step, with its container: from 0, or end. A PDF or a GIF takes 5-20, or all.",
)


class Details(NamedTuple):
    numbers: "Numbering"
    arrows: bool
    graph: bool
    recursion: bool
    level: int | None

    def narrator(
        self, dungeon: Dungeon, solver: str, choices: Choices, progress: Progress
    ) -> tuple["Narrator", Solution | None]:
        from mazeapp.controller.narrating import RunNarrator, Telling
        from mazeapp.controller.solver_runs import solver_run
        from mazeapp.drawing.replaying import Shown

        if self.recursion and solver != "dfs":
            raise MazeError(f"{SOLVERS[solver].title} is not recursive. Choose the solver dfs.")
        run = solver_run(dungeon, solver, choices, progress)
        telling = Telling(Shown(self.numbers, self.arrows), self.graph, self.recursion)
        return RunNarrator(dungeon, run, telling, shared=False), run.solution


DETAILS: OptionTable = {
    "numbers": (
        "--numbers",
        {
            "type": click.Choice(["own", "costs", "moves", "order", "none"]),
            "default": "own",
            "help": "In a step's cells.  [default: own, which the solver goes by]",
        },
    ),
    "arrows": ("--arrows/--no-arrows", {"default": True, "help": "To each cell's parent."}),
    "graph": ("--graph", {"is_flag": True, "help": "Show a step on the graph."}),
    "recursion": ("--recursion", {"is_flag": True, "help": "Show dfs as calls and returns."}),
    "level": (
        "--level",
        {
            "type": click.IntRange(0),
            "metavar": "N",
            "help": "The one level to print, or to show of a step, from 0.  "
            "[default: all, or where the search is]",
        },
    ),
}
detail_options = option_group("details", DETAILS, Details)
