"""What to say when the symbols of a text cannot all be explained."""

import re
import shlex
from collections.abc import Iterable
from itertools import product

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import border, census, find, gap_cells, on_border
from mazeapp.engine.formats.importers.assembly import listed
from mazeapp.engine.formats.importers.text.cells import Cells, counts_up
from mazeapp.engine.formats.importers.text.legend import (
    COST_DIGITS,
    LIKELY_FLOORS,
    WALLS,
    SymbolRoles,
)
from mazeapp.engine.formats.options import Doubt, ReadOptions, symbol_label
from mazeapp.engine.grids.tiles import FLOOR, Tiles
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

STROKES = "+-_|/\\"  # of walls that are drawn with several symbols
DRAWN_WITH = {
    frozenset(strokes): shape
    for shape, sets in {
        "hexagons": ("/\\|", "/\\|*"),
        "triangles": ("/\\-", "/\\-*"),
        "a circle": ("~|",),
        "a weave": ("*-", "*|", "*-|"),
    }.items()
    for strokes in sets
}
NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
MOST_UNKNOWN = 5  # with more, it is hardly a maze
MOST_WALL = 0.7  # of what lies inside a border. A maze has about half
SMALL_FIELD = 100  # tiles. In so few, a few obstacles are as dense as a maze's passages


def rim_counts(cells: Cells) -> dict[str, int]:
    counts = census(border(cells.matrix)[None], Progress())
    return {cells.alphabet[code]: count for code, count in counts.items()}


def check_first_row(cells: Cells, options: ReadOptions) -> None:
    """0,1,2,3 may number the columns, or be floor, wall, start and goal."""
    rows, cols = cells.matrix.shape
    settled = options.all_rows or (cells.size and cells.size.rows)
    if not settled and rows > 1 and cols > 2 and counts_up(cells.matrix[0], cells.alphabet):
        line = cells.place((0, 0))[0]
        advice = f"Pass --skip {line} to ignore it, or --all-rows if it is part of the maze."
        raise Doubt("The first row may only number the columns.", "skip", advice, line=line)


def check_costs(cells: Cells, chosen: SymbolRoles, progress: Progress) -> None:
    """A cost of 12 or 2.5 must not pass for the one symbol that is left over, the wall."""
    for symbol in cells.symbols:
        if symbol not in chosen and NUMBER.fullmatch(symbol) and float(symbol):
            tile = next(find(cells.matrix, [cells.alphabet.index(symbol)], progress))
            line, column = cells.place(tile)
            question = f"{symbol} cannot be a cost, since those are whole and from 1 to 9."
            advice = f"Change it, or pass --symbol {symbol}=wall."
            raise Doubt(question, "roles", advice, line=line, column=column)


def check_explained(
    cells: Cells, legend: SymbolRoles, options: ReadOptions, progress: Progress
) -> None:
    unknown = [symbol for symbol in cells.symbols if symbol not in legend]
    if not unknown:
        return
    if not options.wall:
        _check_squares(cells, unknown)
    digits = COST_DIGITS.keys() & cells.symbols
    if len(digits) > 2 and digits & {*unknown} and not any(map(str.isalpha, unknown)):
        raise Doubt(
            f"This has {len(cells.symbols)} different symbols, and the digits may be costs.",
            "costs",
            "Pass --costs if they are. Otherwise name the walls with --wall, or give a symbol "
            "its role with --symbol.",
            line=cells.body.number(0),
        )
    if len(unknown) > MOST_UNKNOWN and not options.roles:
        cause = f"it has {len(cells.symbols)} different symbols."
        if next(iter(rim_counts(cells))) in {*WALLS, *"-|"}:  # perhaps a game's keys and doors
            question = f"This may be a maze with things in it: {cause}"
            raise Doubt(question, "wall", "Name the walls with --wall.", line=cells.body.number(0))
        raise MazeError(
            f"This is not a grid of walls and floor: {cause} Choose a maze file, or name the "
            "walls with --wall.",
            line=cells.body.number(0),
        )
    if "wall" not in legend.values() and cells.layout != "lines":
        walls = [symbol for symbol in unknown if symbol != " "] or unknown
        if "|" in walls:
            walls = ["".join(symbol for symbol in walls if symbol in STROKES)]
        examples = " or ".join(f"--wall={shlex.quote(symbol)}" for symbol in walls[:2])
        raise Doubt(
            f"Nothing shows which symbol is wall, among {listed(list(cells.symbols))}.",
            "wall",
            f"Name it, as in {examples}.",
        )
    row, col = next(find(cells.matrix, [cells.alphabet.index(unknown[-1])], progress))
    line, column = cells.place((row, col))
    symbol = shlex.quote(f"{unknown[-1]}=floor")
    if unknown[-1] == " " and (cells.matrix[row, col:] == ord(" ")).all():
        question = "This row is shorter than the others, and the rest of it may be wall or floor."
        advice = f"Fill it out, or pass --symbol {symbol} or --symbol ' =wall'."
    else:
        others = f", nor that of {listed(unknown[:-1])}" if unknown[1:] else ""
        question = f"The meaning of the symbol {symbol_label(unknown[-1])} is not known{others}."
        advice = (
            f"Replace it, or give it a role (wall, floor, start or goal), as in --symbol={symbol}."
        )
        advice += " If digits are costs, pass --costs." * (unknown[-1] in COST_DIGITS)
    raise Doubt(question, "roles", advice, line=line, column=column)


def _check_squares(cells: Cells, unknown: list[str]) -> None:
    """What `solve` prints for other grids is only for the eye."""
    strokes = frozenset(cells.symbols) & {*STROKES, "~", "*"}
    drawn = " " in cells.symbols and strokes.intersection(unknown)
    if cells.layout != "lines" and drawn and (shape := DRAWN_WITH.get(strokes)):
        raise Doubt(
            f"This looks like a drawing of {shape}, which cannot be read. Open the maze’s "
            ".dungeon file instead.",
            "wall",
            "If its cells are plain squares, name the walls with --wall.",
        )


def check_shape(cells: Cells, legend: SymbolRoles, options: ReadOptions) -> None:
    """A lone column or row with no header may be a maze that has lost its line breaks."""
    rows, cols = cells.matrix.shape
    stated = cells.size is not None and cells.size.cols is not None
    ended = {"start", "goal"} <= {*legend.values()} or (options.start and options.goal)
    if not stated and options.layout is None and (cols == 1 or (rows == 1 and not ended)):
        raise Doubt(
            f"This is a single {'column' if cols == 1 else 'row'}, which may be a list of cells "
            "rather than a maze.",
            "layout",
            f"Put each row on a line of its own, or pass --layout {cells.layout} to read it so.",
        )


def check_border_wall(dungeon: Dungeon, legend: SymbolRoles, stated: Iterable[Point]) -> None:
    """Open ground fills a border as well as a wall does. Ask, if it looks more like that."""
    tiles = dungeon.levels[0].tiles
    walls = [symbol for symbol, role in legend.items() if role == "wall"]
    if min(tiles.shape) < 2 or not walls:
        return
    ends = {*map(dungeon.tile_of, dungeon.ends), *(s for at in stated for s in (at, at[::-1]))}
    rows, cols = (((0, 1), (side - 1, side - 2)) for side in tiles.shape)
    inside = tiles[1:-1, 1:-1]
    # A way in through the border shows it to be a wall, however much of the inside is solid.
    doors = ends or {*map(dungeon.tile_of, gap_cells(dungeon) or ())}
    entered = any(_leads_in(door, tiles) for door in doors)
    # A small maze with no route may have its doors blocked, so there a marked one is enough.
    shut = not entered and not any(on_border(end, tiles) for end in ends)
    if any(
        (row, col) in ends and tiles[row, inner_col] and tiles[inner_row, col]
        for (row, inner_row), (col, inner_col) in product(rows, cols)
    ):
        sign = "an end lies in a corner of it"
    elif not entered and np.count_nonzero(inside) > MOST_WALL * inside.size:
        sign = "it fills most of the inside too"
    elif shut and tiles.size <= SMALL_FIELD and LIKELY_FLOORS.issuperset(walls):
        sign = "it is usually floor, and no way leads through it"
    else:
        return
    raise Doubt(
        f"{listed(walls)} runs all round the border, but may be open ground, since {sign}.",
        "wall",
        "Name the wall symbol with --wall.",
    )


def _leads_in(point: Point, tiles: Tiles) -> bool:
    """Whether a tile is on the border, with floor beside it."""
    row, col = point
    beside = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return on_border(point, tiles) and any(
        0 <= r < len(tiles) and 0 <= c < tiles.shape[1] and tiles[r, c] == FLOOR for r, c in beside
    )
