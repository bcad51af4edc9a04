"""The menus, as one table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction

from mazeapp.controller.checking import Extra
from mazeapp.controller.selection import TURN_NAMES
from mazeapp.engine.editing.selection import Turn
from mazeapp.engine.grids.grid import needs_squares
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.model.dungeon import Markers
from mazeapp.widgets import action_table as table
from mazeapp.widgets import openers
from mazeapp.widgets.appearance import Scheme
from mazeapp.widgets.commands import Command, Keys, Menu, harmless, menu_text
from mazeapp.widgets.maze_view import WHEEL_STEP
from mazeapp.widgets.solver_menus import EXPLAIN_MENU, SOLVER_MENU
from mazeapp.widgets.window import DockName, Window

MenuRole = QAction.MenuRole


def _opening(path: Path, text: str, as_example: bool = False) -> Command:
    return Command(menu_text(text), lambda w: w.studio.files.open(path, as_example))


def _recent(window: Window) -> list[Command | None]:
    files = [
        _opening(path, f"{path.name}  —  {path.parent}") for path in window.studio.files.recent
    ]
    clear = Command("&Clear List", lambda w: w.studio.files.clear_recent(), enabled=lambda w: files)
    return [*files, None, clear]


def _examples(window: Window) -> list[Command | None]:
    return [
        _opening(path, title, as_example=True)
        for path, title in window.studio.files.examples().items()
    ]


def _has_route(window: Window) -> bool:
    solution = window.studio.playback.solution
    return bool(solution and solution.route)


def _has_selection(window: Window) -> bool:
    return window.studio.selection.area is not None


def _on_squares(what: str) -> Callable[[Window], str | None]:
    return lambda w: needs_squares(what, w.studio.document.dungeon.grid)


def _save_solution(window: Window) -> None:
    if solution := window.studio.playback.solution:
        window.studio.files.save_solution(solution.route)


def _escape(window: Window) -> None:
    window.studio.jobs.cancel()
    window.studio.tools.escape()
    window.canvas.setFocus()
    window.studio.notices.clear()


def _select_all(window: Window) -> None:
    window.studio.tools.choose("select")
    window.studio.selection.select(window.studio.selection.whole_level)


def _turn(turn: Turn, key: str) -> Command:
    return Command(
        TURN_NAMES[turn], lambda w: w.studio.tools.turn(turn), [key], refusal=_on_squares("Turning")
    )


def _extra(text: str, extra: Extra) -> Command:
    def shown(window: Window) -> bool:
        return extra in window.studio.checking.extras

    return harmless(text, lambda w: w.studio.display.show_extra(extra, not shown(w)), checked=shown)


def _dock(text: str, name: DockName) -> Command:
    return harmless(
        text,
        lambda w: w.docks.toggle(name),
        checked=lambda w: w.docks.is_shown(name),
    )


def _scheme(text: str, scheme: Scheme) -> Command:
    return harmless(
        text, lambda w: w.set_scheme(scheme), checked=lambda w: w.scheme == scheme, group="scheme"
    )


def _ends(text: str, markers: Markers) -> Command:
    return Command(
        text,
        lambda w: w.studio.levels.mark_ends(markers),
        checked=lambda w: w.studio.document.dungeon.markers == markers,
        group="ends",
    )


def _go_to_level(offset: int, text: str, key: str) -> Command:
    def go(window: Window) -> None:
        window.studio.document.show_level(window.studio.document.level + offset)

    return Command(text, go, [key], enabled=partial(table.has_level, offset))


UNDO = Command(
    "&Undo",
    lambda w: w.studio.document.history.undo(),
    [Keys.Undo],
    enabled=lambda w: w.studio.document.history.canUndo(),
    button="Undo",
)
REDO = Command(
    "&Redo",
    lambda w: w.studio.document.history.redo(),
    [Keys.Redo, "Ctrl+Y"],
    enabled=lambda w: w.studio.document.history.canRedo(),
    button="Redo",
)

FILE = (
    Command("&New…", openers.new, [Keys.New]),
    table.OPEN,
    Menu("Open &Recent", fill=_recent),
    Menu("E&xamples", fill=_examples),
    Command("Recover &Unsaved Work…", lambda w: w.studio.recovery.offer_again()),
    None,
    table.SAVE,
    Command("Save &As…", lambda w: w.studio.files.save_as(), [Keys.SaveAs, "Ctrl+Shift+S"]),
    Command("Save So&lution As…", _save_solution, enabled=_has_route),
    None,
    Command("&Export…", openers.export, ["Ctrl+E"]),
    Command("&Print…", openers.printing, [Keys.Print]),
    Command("Puzzle &Book…", openers.book),
    None,
    harmless("&Quit", lambda w: w.widget.close(), ["Ctrl+Q"], role=MenuRole.QuitRole),
)
EDIT = (
    UNDO,
    REDO,
    None,
    Command(
        "Cu&t",
        lambda w: w.studio.selection.copy(then_clear=True),
        [Keys.Cut],
        enabled=_has_selection,
    ),
    Command(
        "&Copy",
        lambda w: w.studio.selection.copy(),
        [Keys.Copy],
        refusal=_on_squares("Copying a piece"),
    ),
    Command("&Paste", lambda w: w.studio.selection.paste(), [Keys.Paste]),
    Command(
        "&Delete",
        lambda w: w.studio.selection.clear(),
        ["Del", "Backspace"],
        enabled=_has_selection,
    ),
    None,
    Command("Copy as Te&xt", lambda w: w.studio.solving.copy_as_text(), ["Ctrl+Shift+C"]),
    Command("Copy as P&icture", openers.copy_picture),
    Command("Copy Route’s Ce&lls", lambda w: w.studio.solving.copy_cells(), enabled=_has_route),
    None,
    Command("Select &All", _select_all, [Keys.SelectAll], refusal=_on_squares("Selecting")),
    harmless("Cancel or Des&elect", _escape, ["Esc"]),
    Menu(
        "&Flip and Rotate",
        (
            _turn("mirror", "X"),
            _turn("upend", "Y"),
            _turn("clockwise", "Z"),
            _turn("anticlockwise", "Shift+Z"),
        ),
    ),
    Menu("T&ool", tuple(table.TOOL_COMMANDS.values())),
)
VIEW = (
    harmless("Zoom &In", lambda w: w.canvas.zoom_by(WHEEL_STEP), [Keys.ZoomIn, "Ctrl+="]),
    harmless("Zoom &Out", lambda w: w.canvas.zoom_by(1 / WHEEL_STEP), [Keys.ZoomOut]),
    table.FIT,
    None,
    harmless(
        "&Map Style",
        lambda w: w.studio.display.show_map_style(not w.studio.display.map_style),
        checked=lambda w: w.studio.display.map_style,
    ),
    EXPLAIN_MENU,
    harmless(
        "&Graph",
        lambda w: w.studio.display.show_graph(not w.studio.display.graph),
        checked=lambda w: w.studio.display.graph,
    ),
    _extra("&Distances", "distances"),
    _extra("&Problem Cells", "marks"),
    _extra("Live Shortest Ro&ute", "route"),
    harmless(
        "Level &Below",
        lambda w: w.studio.display.show_level_below(not w.studio.display.level_below),
        checked=lambda w: w.studio.display.level_below,
    ),
    harmless(
        "Picture Underneat&h",
        lambda w: w.studio.underlaying.show(not w.studio.underlaying.shown),
        refusal=lambda w: w.studio.underlaying.refusal,
        checked=lambda w: w.studio.underlaying.shown,
    ),
    None,
    _dock("&Replay", "replay"),
    _dock("&Validation", "validation"),
    _dock("&Statistics", "statistics"),
    _dock("&Levels", "levels"),
    _dock("&Notes", "notes"),
    replace(_dock("&All Solvers", "scores"), enabled=lambda w: w.studio.solving.comparing_solvers),
    harmless(
        "Pseudo&code",
        lambda w: w.docks.toggle_pseudocode(),
        checked=lambda w: w.docks.shows_pseudocode,
    ),
    None,
    Menu(
        "&Theme",
        (
            _scheme("Follow the &System", "system"),
            _scheme("&Light", "light"),
            _scheme("&Dark", "dark"),
        ),
    ),
)
LEVELS = (
    _go_to_level(-1, "Pre&vious Level", "PgUp"),
    _go_to_level(1, "&Next Level", "PgDown"),
    None,
    *table.LEVEL_COMMANDS,
    Command("&Rename Level", lambda w: w.docks.rename_level(), ["F2"]),
)
MAZE = (
    table.GENERATE,
    Command(
        "Generate &in Selection…",
        partial(openers.generate, in_selection=True),
        enabled=_has_selection,
    ),
    None,
    table.SOLVE,
    SOLVER_MENU,
    table.COMPARE,
    Menu("Re&play", table.TRANSPORT),
    Command("Pla&y", lambda w: w.play(), ["F9"]),
    None,
    table.VALIDATE,
    table.REPAIR,
    table.FILL,
    None,
    Menu("&Levels", LEVELS),
    Command(
        "&Thin Walls",
        lambda w: w.studio.levels.switch_walls(),
        refusal=_on_squares("Converting the walls"),
        checked=lambda w: w.studio.document.dungeon.grid is not BlockGrid,
    ),
    Menu(
        "&Ends", (_ends("&Start and Goal (S, G)", "SG"), _ends("&Entrance and Exit (E, X)", "EX"))
    ),
)
TEACH = (
    table.PRESENT,
    Command("&Worksheet…", openers.worksheet),
    None,
    Command("Class &Set…", openers.class_set),
    Command("&Check Answers…", lambda w: w.docks.check_answers()),
    Command("&Grade Programs…", openers.grade_programs),
    None,
    Command("&Replay a Trace…", lambda w: w.studio.reviewing.choose()),
    Command("&Paste a Trace", lambda w: w.studio.reviewing.paste(), ["Ctrl+Shift+V"]),
)
HELP = (
    harmless("&Guide", openers.guide, ["F1"]),
    harmless("&Keyboard Shortcuts", openers.shortcuts),
    None,
    harmless("&About Maze Studio", openers.about, role=MenuRole.AboutRole),
)
MENU_BAR = (
    Menu("&File", FILE),
    Menu("&Edit", EDIT),
    Menu("&View", VIEW),
    Menu("&Maze", MAZE),
    Menu("&Teach", TEACH),
    Menu("&Help", HELP),
)
