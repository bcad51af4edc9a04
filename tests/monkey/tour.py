"""A short run that tries every grid, tool, mode and command, by going after what it has missed."""

from functools import partial

from mazeapp.controller.tools.table import TOOLS
from mazeapp.engine.grids.table import GRIDS
from tests.monkey import editor, gestures, menus


def _opening(name):
    return partial(editor.drop_file, name=name)


def _running(*names):
    return [partial(editor.run, name=name) for name in names]


PLAIN, FURNISHED = _opening("MAZE3.DAT"), _opening("drowned-abbey.dungeon")
ESCAPE = partial(gestures.strike_mid_drag, keys=["Esc"])
# Some acts that lead to each. What the tools make is looked for too, in case they have not.
MODES = {
    "comparing": [PLAIN, *_running("Maze > Compare Solvers")],
    "replaying": [PLAIN, *_running("Maze > Solve", "Maze > Replay > Play or Pause")],
    "reviewing": [PLAIN, partial(editor.paste, name="steps.log")],
    "underlay": [_opening("block.png")],
    "PlayScreen": [PLAIN, *_running("Maze > Play")],
    "Presentation": [PLAIN, *_running("Teach > Present")],
    "in mid-drag, Esc": [partial(editor.interrupt_drag, among=[ESCAPE])],
    "Export to a file": [editor.export],
    "busy": [editor.solve],
    "outline": [_opening("heart.dungeon")],
    "costs": [_opening("marsh.dat")],
    **{feature: [FURNISHED] for feature in ("levels", "links", "doors", "keys", "notes")},
}
# Between them, these enable every command.
SCENES = (
    [PLAIN, *_running("Maze > Solve With > Depth-first search", "Edit > Select All")],
    [PLAIN, *_running("Maze > Solve With > A*", "Maze > Compare Solvers")],
    [
        *_running(
            "Maze > Levels > Add Level",
            "Maze > Levels > Add Level",
            "Maze > Levels > Previous Level",
        )
    ],
    MODES["underlay"],
    [editor.use_tool, *_running("Edit > Undo")],
)


def unreached(monkey):
    effects = [f"an effect of {name}" for name in TOOLS]
    grids = [f"every tool on {name}" for name in GRIDS]
    return [name for name in (*grids, *effects, *MODES, *monkey.commands) if not monkey.done[name]]


def tour(monkey):
    for grid in GRIDS:
        yield from _every_tool_on(monkey, grid)
    for name in TOOLS:
        while not monkey.done[f"an effect of {name}"]:
            yield from (PLAIN, editor.solve, *[partial(editor.use_tool, among=[name])] * 2)
    for mode, acts in MODES.items():
        while not monkey.done[mode]:
            yield from acts
            yield from _untried_commands(monkey, most=8)
    while unreached(monkey):
        for acts in SCENES:
            if unreached(monkey):
                yield from acts
                yield from _untried_commands(monkey, most=len(monkey.commands))


def _every_tool_on(monkey, grid):
    while not monkey.done[f"every tool on {grid}"]:
        if monkey.ui.dungeon.grid.name != grid:
            yield partial(editor.generate, grid=grid)
            continue
        usable = editor.usable_tools(monkey)
        if unused := [name for name in usable if not monkey.done[f"on {grid}, {name}"]]:
            yield partial(editor.use_tool, among=unused)
        elif usable:
            monkey.done[f"every tool on {grid}"] += 1
        else:  # a job is running
            yield editor.gesture
    yield from (editor.solve, editor.interrupt_drag, editor.take_offer, editor.undo_some)


def _untried_commands(monkey, most):
    """Those that are seldom enabled go first, while they can."""
    for _ in range(most):
        enabled = [name for name, action in monkey.commands.items() if action.isEnabled()]
        if not (untried := [name for name in enabled if not monkey.done[name]]):
            return
        rare = [name for name in untried if name not in monkey.enabled_at_launch]
        yield partial(menus.run_any, among=rare or untried)
