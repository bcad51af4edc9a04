"""The menus, as one table."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import permutations
from pathlib import Path

from PySide6.QtGui import QAction

from mazeapp.controller.checking import Extra
from mazeapp.controller.display import Rulers
from mazeapp.controller.selection import TURN_NAMES
from mazeapp.drawing.replaying import Numbers
from mazeapp.engine.editing.selection import Turn
from mazeapp.engine.graph.moves import diagonal_refusal
from mazeapp.engine.grids.directions import DEFAULT_ORDER
from mazeapp.engine.grids.grid import needs_squares
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.model.dungeon import Markers
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.solvers.heuristics import HEURISTICS
from mazeapp.widgets import action_table as table
from mazeapp.widgets import openers
from mazeapp.widgets.appearance import Scheme
from mazeapp.widgets.commands import Command, Keys, Menu, menu_text
from mazeapp.widgets.maze_view import WHEEL_STEP
from mazeapp.widgets.window import DockName, Window

MenuRole = QAction.MenuRole
_view = partial(Command, harmless=True)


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

    return _view(text, lambda w: w.studio.display.show_extra(extra, not shown(w)), checked=shown)


def _numbers(text: str, numbers: Numbers) -> Command:
    return _view(
        text,
        lambda w: w.studio.display.show_in_cells(numbers=numbers),
        checked=lambda w: w.studio.display.shown.numbers == numbers,
        group="numbers",
    )


def _rulers(text: str, when: Rulers) -> Command:
    return _view(
        text,
        lambda w: w.studio.display.show_rulers(when),
        checked=lambda w: w.studio.display.rulers == when,
        group="rulers",
    )


def _dock(text: str, name: DockName) -> Command:
    return _view(
        text,
        lambda w: w.docks.toggle(name),
        checked=lambda w: w.docks.is_shown(name),
    )


def _scheme(text: str, scheme: Scheme) -> Command:
    return _view(
        text, lambda w: w.set_scheme(scheme), checked=lambda w: w.scheme == scheme, group="scheme"
    )


def _solver(name: str) -> Command:
    return Command(
        SOLVERS[name].title,
        lambda w: w.studio.solving.choose(name),
        checked=lambda w: w.studio.solving.solver == name,
        group="solver",
    )


def _rival(name: str) -> Command:
    return Command(
        SOLVERS[name].title,
        lambda w: w.studio.solving.choose_rival(name),
        checked=lambda w: w.studio.solving.rival == name,
        group="rival",
    )


def _orders(window: Window) -> list[Command | None]:
    orders = permutations(DEFAULT_ORDER)
    return [_choice(", ".join(order).capitalize(), "order", order) for order in orders]


def _choice(text: str, field: str, value: object) -> Command:
    """One value for a field of the solver's Choices."""
    return Command(
        text,
        lambda w: w.studio.solving.change(**{field: value}),
        checked=lambda w: getattr(w.studio.solving.choices, field) == value,
        group=field,
    )


def _estimate_menu(title: str, field: str, values: Mapping[str, object]) -> Menu:
    def refusal(window: Window) -> str | None:
        return None if window.studio.solving.uses_estimate else "This is for A* and greedy search."

    choices = (_choice(text, field, value) for text, value in values.items())
    return Menu(title, [replace(choice, refusal=refusal) for choice in choices])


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
DIAGONAL = Command(
    "&Diagonal Moves",
    lambda w: w.studio.solving.change(diagonal=not w.studio.solving.choices.diagonal),
    refusal=lambda w: diagonal_refusal(w.studio.document.dungeon.grid),
    checked=lambda w: w.studio.solving.choices.diagonal,
)
HEURISTIC_TITLES = {"&Best for This Maze": None} | {f"&{name.title()}": name for name in HEURISTICS}
WEIGHTS = (0.5, 1, 1.2, 1.5, 2, 5, 10)
SOLVER_MENU = Menu(
    "Solve &With",
    (
        *map(_solver, SOLVERS),
        None,
        DIAGONAL,
        Menu("Neighbour &Order", fill=_orders),
        _estimate_menu("&Heuristic", "heuristic", HEURISTIC_TITLES),
        _estimate_menu("&Weight", "weight", {f"Estimate × {weight}": weight for weight in WEIGHTS}),
    ),
)
RIVAL_MENU = Menu("Comp&are With", tuple(map(_rival, SOLVERS)))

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
    _view("&Quit", lambda w: w.widget.close(), ["Ctrl+Q"], role=MenuRole.QuitRole),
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
    _view("Cancel or Des&elect", _escape, ["Esc"]),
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
EXPLAIN = (
    _numbers("The &Solver’s Own Numbers", "own"),
    _numbers("&Costs: g, h and f", "costs"),
    _numbers("&Distance in Moves", "moves"),
    _numbers("&Order of Visit", "order"),
    _numbers("&No Numbers", "none"),
    None,
    _view(
        "Arrows to &Parents",
        lambda w: w.studio.display.show_in_cells(arrows=not w.studio.display.shown.arrows),
        checked=lambda w: w.studio.display.shown.arrows,
    ),
    _view(
        "Depth-first Search as &Recursion",
        lambda w: w.studio.display.show_recursion(not w.studio.playback.recursive),
        checked=lambda w: w.studio.playback.recursive,
    ),
    None,
    _rulers("Rulers &with a Replay", "replay"),
    _rulers("Rulers &Always", "always"),
    _rulers("No R&ulers", "never"),
)
VIEW = (
    _view("Zoom &In", lambda w: w.canvas.zoom_by(WHEEL_STEP), [Keys.ZoomIn, "Ctrl+="]),
    _view("Zoom &Out", lambda w: w.canvas.zoom_by(1 / WHEEL_STEP), [Keys.ZoomOut]),
    table.FIT,
    None,
    Menu("&Explain", EXPLAIN),
    _view(
        "&Graph",
        lambda w: w.studio.display.show_graph(not w.studio.display.graph),
        checked=lambda w: w.studio.display.graph,
    ),
    _extra("&Distances", "distances"),
    _extra("&Problem Cells", "marks"),
    _extra("Live Shortest Ro&ute", "route"),
    _view(
        "Level &Below",
        lambda w: w.studio.display.show_level_below(not w.studio.display.level_below),
        checked=lambda w: w.studio.display.level_below,
    ),
    None,
    _dock("&Replay", "replay"),
    _dock("&Validation", "validation"),
    _dock("&Statistics", "statistics"),
    _dock("&Levels", "levels"),
    replace(_dock("&All Solvers", "scores"), enabled=lambda w: w.studio.solving.comparing_solvers),
    _view(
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
    _view("&Guide", openers.guide, ["F1"]),
    _view("&Keyboard Shortcuts", openers.shortcuts),
    None,
    _view("&About Maze Studio", openers.about, role=MenuRole.AboutRole),
)
MENU_BAR = (
    Menu("&File", FILE),
    Menu("&Edit", EDIT),
    Menu("&View", VIEW),
    Menu("&Maze", MAZE),
    Menu("&Teach", TEACH),
    Menu("&Help", HELP),
)
