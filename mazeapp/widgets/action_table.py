"""The commands that have a button somewhere, as well as a place in a menu."""

from functools import partial

from mazeapp.controller.tools.table import TOOLS
from mazeapp.widgets import openers
from mazeapp.widgets.commands import Command, Keys
from mazeapp.widgets.window import Window


def has_replay(window: Window) -> bool:
    return bool(window.studio.playback.runs)


def _can_backtrack(window: Window) -> bool:
    runs = window.studio.playback.runs
    return bool(runs) and any(event.backtrack for event in runs[0].replay.trace.script.events)


def _solve(window: Window) -> None:
    window.studio.solving.solve()


def _validate(window: Window) -> None:
    window.docks.reveal("validation")
    window.studio.checking.validate()
    window.studio.display.bring_forward("marks")


def _step_by(steps: int, window: Window) -> None:
    window.studio.playback.go_to(window.studio.playback.step + steps)


def _move_level(by: int, window: Window) -> None:
    level = window.studio.document.level
    window.studio.levels.move(level, level + by)


def _add_from_files(window: Window) -> None:
    window.studio.levels.add_from_files(
        window.studio.files.choose_to_open("Add Levels from Files", several=True)
    )


def has_level(offset: int, window: Window) -> bool:
    document = window.studio.document
    return 0 <= document.level + offset < len(document.dungeon.levels)


def _tool(name: str) -> Command:
    row = TOOLS[name]
    return Command(
        row.title,
        lambda w: w.studio.tools.choose(name),
        [row.key],
        row.icon,
        refusal=lambda w: w.studio.tools.refusal(name),
        checked=lambda w: w.studio.tools.name == name,
        group="tool",
    )


GENERATE = Command("&Generate…", openers.generate, ["Ctrl+G"], "auto-fix")
OPEN = Command(
    "&Open…", lambda w: w.studio.files.browse(), [Keys.Open], "folder-open-outline", button="Load"
)
SAVE = Command("&Save", lambda w: w.studio.files.save(), [Keys.Save], "content-save-outline")
SOLVE = Command("&Solve", _solve, ["F5"], "map-marker-path")
VALIDATE = Command("&Validate", _validate, ["F7"], "check-decagram-outline")
TOOLBAR = (GENERATE, OPEN, SAVE, SOLVE, VALIDATE)

COMPARE = Command(
    "&Compare Solvers",
    lambda w: w.studio.toggle_comparing(),
    ["Shift+F5"],
    checked=lambda w: w.studio.solving.comparing,
)
PRESENT = Command("Pres&ent", lambda w: w.present(), ["F11"])

TOOL_COMMANDS = {name: _tool(name) for name in TOOLS}
FIT = Command("&Fit", lambda w: w.canvas.fit(), ["Ctrl+0"], "fit-to-screen-outline", harmless=True)
REPAIR = Command("&Repair…", lambda w: w.studio.repairing.preview(fill=False), ["Ctrl+R"])
FILL = Command("&Fill Unreachable…", lambda w: w.studio.repairing.preview(fill=True))

_replay = partial(Command, enabled=has_replay, harmless=True)
PLAY = _replay("&Play or Pause", lambda w: w.studio.playback.toggle(), ["F6"], "play")
TRANSPORT = (
    _replay("&First Step", lambda w: w.studio.playback.go_to(0), ["<"], "page-first"),
    _replay(
        "P&revious Backtrack",
        lambda w: w.studio.playback.go_to_backtrack(False),
        ["["],
        "arrow-u-left-top",
        enabled=_can_backtrack,
    ),
    _replay("Step &Back", partial(_step_by, -1), [","], "chevron-left"),
    PLAY,
    _replay("Step F&orward", partial(_step_by, 1), ["."], "chevron-right"),
    _replay(
        "&Next Backtrack",
        lambda w: w.studio.playback.go_to_backtrack(True),
        ["]"],
        "arrow-u-right-top",
        enabled=_can_backtrack,
    ),
    _replay(
        "&Last Step",
        lambda w: w.studio.playback.go_to(w.studio.playback.length),
        [">"],
        "page-last",
    ),
)

LEVEL_COMMANDS = (
    Command("&Add Level", lambda w: w.studio.levels.add(), icon="plus"),
    Command("Add Levels from &Files…", _add_from_files, icon="file-plus-outline"),
    Command("D&uplicate Level", lambda w: w.studio.levels.duplicate(), icon="content-duplicate"),
    Command(
        "Move Level U&p", partial(_move_level, -1), icon="arrow-up", enabled=partial(has_level, -1)
    ),
    Command(
        "Move Level Do&wn",
        partial(_move_level, 1),
        icon="arrow-down",
        enabled=partial(has_level, 1),
    ),
    Command("Re&size…", openers.resize, icon="resize"),
    Command(
        "&Delete Level",
        lambda w: w.studio.levels.delete(),
        icon="delete-outline",
        enabled=lambda w: len(w.studio.document.dungeon.levels) > 1,
    ),
)
