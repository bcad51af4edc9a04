"""`mazeapp solve` and `mazeapp prompt`."""

import sys
from collections.abc import Iterable

import click

from mazeapp.cli.file_names import name_in
from mazeapp.cli.option_groups import OptionTable, option_group
from mazeapp.cli.output import NO, json_option, progress_bar
from mazeapp.cli.reading import read_maze, reading_options, shown_name
from mazeapp.cli.solution_json import solution_json
from mazeapp.engine import solvers
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import CannotOpen, ReadOptions, maze_text
from mazeapp.engine.grids.directions import DEFAULT_ORDER, parse_order
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.features import furnishing_words
from mazeapp.engine.solvers import DEFAULT_SOLVER, SOLVERS, Choices, Solution
from mazeapp.engine.solvers.heuristics import HEURISTICS
from mazeapp.engine.solvers.route_text import cell_list_pieces, verdict


def _order(context: click.Context, option: click.Parameter, order: str) -> str:
    parse_order(order)  # checked now, or the error would be given the name of the maze's file
    return order


solver_option = click.option(
    "--solver", type=click.Choice(list(SOLVERS)), default=DEFAULT_SOLVER, show_default=True
)
CHOICES: OptionTable = {
    "order": (
        "--order",
        {
            "default": ",".join(DEFAULT_ORDER),
            "show_default": True,
            "callback": _order,
            "help": "The order in which neighbours are tried.",
        },
    ),
    "diagonal": ("--diagonal", {"is_flag": True, "help": "Move eight ways, with block walls."}),
    "heuristic": (
        "--heuristic",
        {
            "type": click.Choice(list(HEURISTICS)),
            "help": "For astar and greedy.  [default: the tightest that never overestimates]",
        },
    ),
    "weight": (
        "--weight",
        {"default": 1.0, "metavar": "W", "help": "Multiplies the heuristic.  [default: 1]"},
    ),
}
choice_options = option_group("choices", CHOICES, Choices)
choices_but_order = option_group(
    "choices", {k: v for k, v in CHOICES.items() if k != "order"}, Choices
)


@click.command()
@click.argument("file")
@solver_option
@choice_options
@click.option("--cells", is_flag=True, help="Print the route's cells instead of the maze.")
@click.option("--trace", is_flag=True, help="Print every push and pop too.")
@json_option
@reading_options
def solve(
    file: str,
    solver: str,
    choices: Choices,
    cells: bool,
    trace: bool,
    as_json: bool,
    options: ReadOptions,
) -> None:
    """Print the maze in FILE with its route in periods."""
    dungeon, solution = solve_file(file, options, solver, choices)
    pieces: Iterable[str]
    if as_json:
        pieces = solution_json(solution, trace)
    else:
        for index in range(len(solution.trace) if trace else 0):
            print(solution.trace.sentence(index))
        pieces = cell_list_pieces(solution) if cells else [_solved_text(dungeon, solution)]
    for piece in pieces:
        click.echo(piece, nl=False)
    remark_on(solution, with_cost=not (as_json or cells))
    if not (as_json or cells):
        _mention_unshown(dungeon)
    sys.exit(0 if solution.route else NO)


@click.command()
@solver_option
@choice_options
@reading_options
def prompt(solver: str, choices: Choices, options: ReadOptions) -> None:
    """Ask for a file name, solve that maze, and ask again.

    A name that cannot be opened, or the end of input, ends it.
    """
    solvers.require_heeded(solver, choices)
    while name := _ask():
        try:
            dungeon, solution = solve_file(name, options, solver, choices)
        except MazeError as error:
            click.echo(error, err=True)
            if isinstance(error, CannotOpen):
                return
        else:
            click.echo(_solved_text(dungeon, solution))
            remark_on(solution)
            _mention_unshown(dungeon)


def solve_file(
    name: str, options: ReadOptions, solver: str, choices: Choices
) -> tuple[Dungeon, Solution]:
    solvers.require_heeded(solver, choices)
    dungeon = read_maze(name, options)
    with about_file(shown_name(name)), progress_bar("Solving") as progress:
        return dungeon, solvers.solve_with(dungeon, solver, choices, progress)


def remark_on(solution: Solution, with_cost: bool = True) -> None:
    """What the periods do not show. On standard error, so that the output stays a maze."""
    if with_cost and solution.route and not solution.even:
        click.echo(verdict(solution), err=True)
    if solution.warning:
        click.echo(solution.warning, err=True)


def _ask() -> str:
    click.echo("Maze file: ", nl=False)
    line = sys.stdin.buffer.readline() if sys.stdin else b""
    if not line or not sys.stdin.isatty():  # no terminal echoed a line end
        click.echo()
    return name_in(line)


def _mention_unshown(dungeon: Dungeon) -> None:
    if dungeon.furnishings:
        click.echo(f"Text cannot show {furnishing_words(dungeon)}.", err=True)


def _solved_text(dungeon: Dungeon, solution: Solution) -> str:
    if solution.route:
        return maze_text(dungeon, solution.route)
    return f"{verdict(solution)}\n{maze_text(dungeon)}"
