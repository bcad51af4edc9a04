"""The menus that choose a search, and what its replay shows. The presentation has them too."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import permutations

from mazeapp.controller.display import Rulers
from mazeapp.drawing.replaying import Numbering
from mazeapp.engine.graph.moves import diagonal_refusal
from mazeapp.engine.grids.directions import DEFAULT_ORDER
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.solvers.heuristics import HEURISTICS
from mazeapp.widgets.commands import Command, Menu, harmless
from mazeapp.widgets.window import Window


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


def _numbers(text: str, numbers: Numbering) -> Command:
    return harmless(
        text,
        lambda w: w.studio.display.show_in_cells(numbers=numbers),
        checked=lambda w: w.studio.display.shown.numbers == numbers,
        group="numbers",
    )


def _rulers(text: str, when: Rulers) -> Command:
    return harmless(
        text,
        lambda w: w.studio.display.show_rulers(when),
        checked=lambda w: w.studio.display.rulers == when,
        group="rulers",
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

EXPLAIN = (
    _numbers("The &Solver’s Own Numbers", "own"),
    _numbers("&Costs: g, h and f", "costs"),
    _numbers("&Distance in Moves", "moves"),
    _numbers("&Order of Visit", "order"),
    _numbers("&No Numbers", "none"),
    None,
    harmless(
        "Arrows to &Parents",
        lambda w: w.studio.display.show_in_cells(arrows=not w.studio.display.shown.arrows),
        checked=lambda w: w.studio.display.shown.arrows,
    ),
    harmless(
        "Depth-first Search as &Recursion",
        lambda w: w.studio.display.show_recursion(not w.studio.playback.recursive),
        checked=lambda w: w.studio.playback.recursive,
    ),
    None,
    _rulers("Rulers &with a Replay", "replay"),
    _rulers("Rulers &Always", "always"),
    _rulers("No R&ulers", "never"),
)
EXPLAIN_MENU = Menu("&Explain", EXPLAIN)
