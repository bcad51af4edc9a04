"""A solution in words."""

from collections.abc import Iterator

from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import amount, counted
from mazeapp.engine.solvers import SOLVERS, Solution

NAMES_A_LINE = 9
NAMES_A_PIECE = 1000 * NAMES_A_LINE


def verdict(solution: Solution) -> str:
    solver = SOLVERS[solution.solver]
    if solution.moves is not None:
        return f"{_claim(solution, 'route')}: {counted(solution.moves, 'move')}{_price(solution)}"
    if solution.outcome == "gave-up":
        return f"{solver.title} gave up: it came round again. There may still be a route."
    return "There is no route from the start to the goal."


def standing(solution: Solution) -> str:
    """To set beside another solver's: `A*: 36 moves, cost 40, in 357 steps.`"""
    if solution.moves is not None:
        found = counted(solution.moves, "move") + _price(solution)
    else:
        found = solution.outcome.replace("-", " ")
    return f"{SOLVERS[solution.solver].title}: {found}, in {counted(len(solution.trace), 'step')}."


def measure(route: Route, dungeon: Dungeon) -> str:
    """`32 moves`, and `32 moves, cost 98` where the two differ."""
    moves, cost = len(route) - 1, route.cost(dungeon)
    return counted(moves, "move") + (f", cost {amount(cost)}" if cost != moves else "")


def cell_list(solution: Solution) -> str:
    """The route's cells by name, under a heading."""
    return "".join(cell_list_pieces(solution))


def cell_list_pieces(solution: Solution) -> Iterator[str]:
    """`cell_list`, some lines at a time, since a route may have millions of cells."""
    route = solution.route
    if not route:
        yield verdict(solution) + "\n"
        return
    with_level = len(route.layout.shapes) > 1
    heading = f"{_claim(solution, 'path')} from {route[0].name(with_level)}"
    yield f"{heading} to {route[-1].name(with_level)}{_price(solution)}:\n"
    for first in range(0, len(route), NAMES_A_PIECE):
        names = [cell.name(with_level) for cell in route[first : first + NAMES_A_PIECE]]
        lines = (names[at : at + NAMES_A_LINE] for at in range(0, len(names), NAMES_A_LINE))
        yield "".join(" ".join(line) + "\n" for line in lines)


def _claim(solution: Solution, noun: str) -> str:
    """The noun, with what the solver promises of it."""
    if solution.optimal:
        return f"{'Shortest' if solution.even else 'Cheapest'} {noun}"
    fewest = SOLVERS[solution.solver].shortest and not solution.warning
    return f"{noun.title()} of fewest moves" if fewest else noun.title()


def _price(solution: Solution) -> str:
    return "" if solution.even or solution.cost is None else f", cost {amount(solution.cost)}"
