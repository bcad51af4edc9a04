"""A solution in words."""

from mazeapp.engine.solvers import SOLVERS, Solution
from mazeapp.engine.wording import counted

NAMES_A_LINE = 9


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
    if not solution.route:
        return verdict(solution) + "\n"
    with_level = len(solution.route.layout.shapes) > 1
    names = [cell.name(with_level) for cell in solution.route]
    heading = "Shortest path" if SOLVERS[solution.solver].shortest else "Path"
    lines = [" ".join(names[at : at + NAMES_A_LINE]) for at in range(0, len(names), NAMES_A_LINE)]
    return "\n".join([f"{heading} from {names[0]} to {names[-1]}:", *lines, ""])
