"""A solution in words."""

from collections.abc import Iterator

from mazeapp.engine.model.wording import counted
from mazeapp.engine.solvers import SOLVERS, Solution

NAMES_A_LINE = 9
NAMES_A_PIECE = 1000 * NAMES_A_LINE


def verdict(solution: Solution) -> str:
    solver = SOLVERS[solution.solver]
    if solution.moves is not None:
        return (
            f"{'Shortest route' if solver.shortest else 'Route'}: {counted(solution.moves, 'move')}"
        )
    if solution.outcome == "gave-up":
        return f"{solver.title} gave up: it came round again. There may still be a route."
    return "There is no route from the start to the goal."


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
    heading = "Shortest path" if SOLVERS[solution.solver].shortest else "Path"
    yield f"{heading} from {route[0].name(with_level)} to {route[-1].name(with_level)}:\n"
    for first in range(0, len(route), NAMES_A_PIECE):
        names = [cell.name(with_level) for cell in route[first : first + NAMES_A_PIECE]]
        lines = (names[at : at + NAMES_A_LINE] for at in range(0, len(names), NAMES_A_LINE))
        yield "".join(" ".join(line) + "\n" for line in lines)
