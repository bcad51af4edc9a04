"""What a student must be told, besides the pseudocode, for there to be only one right answer."""

from mazeapp.drawing.markers import link_label
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.solvers import SOLVERS, Solution
from mazeapp.engine.solvers.explaining.ways import Ways
from mazeapp.engine.solvers.heuristics import tightest
from mazeapp.engine.tracing.script import PRIORITY_QUEUE

Note = tuple[str, str]  # a heading, and a few sentences

SEEN = "A cell counts as seen from the moment that it joins the queue."
REINSERTING = (
    "A cheaper way to a cell adds a new entry, and the old one stays. "
    "A cell that has been extracted is never inserted again."
)
FINE_PRINT = {
    "dfs": "A cell counts as visited from the moment that it is pushed.",
    "dfs-frontier": "A cell counts as visited once it is popped, so it may be pushed twice.",
    "bfs": SEEN,
    "dijkstra": REINSERTING,
    "astar": REINSERTING,
    "greedy": f"{SEEN} Its priority is its estimate.",
    "bidirectional": f"{SEEN} It is on the same side as the cell that it was seen from.",
    "wall-follower": "Keep your left hand on the wall; the order only says which way to walk "
    "first if the start touches none. Begin with your hand on the first wall clockwise from the "
    "left of the page.",
    "tremaux": "A passage joins two neighbours. A cell that you have been in before is pushed, "
    "and then popped at once.",
    "dead-end-filling": "A dead end has one unfilled neighbour, diagonals aside, and no link. "
    "Enqueue the first ones row by row. When the queue runs out, enqueue the start.",
}
FORMULAS = {
    "manhattan": "Manhattan distance to the goal: rows apart + columns apart",
    "octile": "Octile distance to the goal: the greater of rows and columns apart, "
    "+ 0.414 × the lesser",
    "euclidean": "The straight line to the goal, from centre to centre",
    "chebyshev": "Chebyshev distance to the goal: the greater of rows and columns apart",
    "zero": "Zero for every cell",
    None: "The fewest moves to the goal if there were no walls",
}


def notes(dungeon: Dungeon, solution: Solution) -> list[Note]:
    found = [("Neighbour order", _order(dungeon, solution))]
    solver = SOLVERS[solution.solver]
    if solver.cheapest:
        found.append(("Cost", _cost(dungeon, solution)))
    if solver.guided:
        found.append(("Estimate", _estimate(dungeon, solution)))
    fine_print = FINE_PRINT.get(solution.solver, "")
    if solver.script.container is PRIORITY_QUEUE:
        fine_print += " Of equal priorities, the newest comes out first."
    return [*found, ("Note", fine_print.strip())] if fine_print else found


def levels_and_links(dungeon: Dungeon) -> list[str]:
    """A sentence for each."""
    several = dungeon.levels if dungeon.levels[1:] else ()
    sentences = [f"L{index:02} is {level.name}." for index, level in enumerate(several)]
    for index, (source, target, one_way) in enumerate(dungeon.links):
        joins = "leads only from {} to {}" if one_way else "joins {} and {}"
        ends = map(dungeon.name_of, (source, target))
        sentences.append(f"Link {link_label(index)} {joins.format(*ends)}.")
    return sentences


def _order(dungeon: Dungeon, solution: Solution) -> str:
    names = Ways(dungeon, solution.choices).names()
    names += ["then links, by number"] * bool(dungeon.links)
    after = " A diagonal needs both cells beside it open." * solution.choices.diagonal
    return f"{', '.join(names)}.{after}"


def _cost(dungeon: Dungeon, solution: Solution) -> str:
    text = "Each move costs 1."
    if dungeon.levels_with_terrain():
        text = "A move costs the number in the cell that it enters, or 1 if that is blank."
    return text + " A diagonal costs √2 times as much." * solution.choices.diagonal


def _estimate(dungeon: Dungeon, solution: Solution) -> str:
    choices = solution.choices
    heuristic = choices.heuristic or tightest(dungeon.grid, choices.diagonal)
    text = f"{FORMULAS[heuristic]}."
    if heuristic != "zero":
        if choices.heuristic and not dungeon.grid.squares:
            text += " Measure between the centres, in widths of a cell."
        if not dungeon.has_one_plain_goal:
            by_links = ", by way of any links at 1 each" * bool(dungeon.links)
            text += f" Take the nearest goal{by_links}."
    return text + f" Multiply it by {choices.weight:g}." * (choices.weight != 1)
