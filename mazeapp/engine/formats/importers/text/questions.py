"""What to say when the symbols of a text cannot all be explained.

An option is named only where it may give the right maze, and with its value, ready to be typed.
"""

import re
from collections.abc import Iterable
from itertools import product

import numpy as np

from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.arrays.area import Area, Point, beside
from mazeapp.engine.errors import MazeError, shell_word
from mazeapp.engine.formats.border import MOST_GAPS, border, gap_cells, on_border
from mazeapp.engine.formats.codes import census
from mazeapp.engine.formats.importers.assembly import listed
from mazeapp.engine.formats.importers.text.cells import Cells, counts_up
from mazeapp.engine.formats.importers.text.kinds import NAME
from mazeapp.engine.formats.importers.text.legend import (
    COST_DIGITS,
    FLOORS,
    LIKELY_FLOORS,
    WALLS,
    SymbolRoles,
    having,
    keys_and_doors,
)
from mazeapp.engine.formats.options import Doubt, ReadOptions, symbol_label
from mazeapp.engine.grids.tiles import FLOOR, Tiles
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

STROKES = "+-_|/\\"  # of walls that are drawn with several symbols
DRAWN_WITH = {  # the strokes, in order of their codes
    **dict.fromkeys(("/\\|", "*/\\|"), "hexagons"),
    **dict.fromkeys(("-/\\", "*-/\\"), "triangles"),
    **dict.fromkeys(("*-", "*|", "*-|"), "a weave"),
    "|~": "a circle",
}
NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
ROW_NUMBER = re.compile(r"\s*([0-9]+)[\s:|]")
MOST_UNKNOWN = 5  # with more, it is hardly a maze
LONGEST_CORRIDOR = 8  # cells of a lone row or column. With walls in it, a longer one is a list
MOST_WALL = 0.7  # of what lies inside a border. A maze has about half
NEARLY_ALL = 0.8  # of a small maze, border and all. The smallest have two thirds
SMALL_FIELD = 100  # tiles. In so few, a few obstacles are as dense as a maze's passages


def check_symbols(
    cells: Cells, legend: SymbolRoles, chosen: SymbolRoles, options: ReadOptions, progress: Progress
) -> None:
    """Raise the first doubt that there is. `chosen` is what the user gave of the legend."""
    if not options.all_rows and len(cells.matrix) > 1:
        _check_numbering(cells, options)
        _check_title(cells, chosen)
    unchosen = [symbol for symbol in cells.symbols if symbol not in chosen]
    if "\t" in unchosen:
        raise MazeError(
            "There are tabs among the cells. If they part cells, fill the empty ones with a "
            "period. Otherwise replace them with blanks.",
            line=cells.line_of(cells.first("\t", progress)),
        )
    _check_shape(cells, legend, options)
    # A cost of 12 or 2.5 must not pass for the one symbol that is left over, the wall.
    for symbol in _beyond_costs(unchosen) if options.costs else ():
        question = f"{symbol} cannot be a cost, since those are whole and from 1 to 9."
        advice = f"Change it, or pass --symbol={symbol}=wall if it is a wall."
        raise cells.at(cells.first(symbol, progress), Doubt(question, "roles", advice))
    if unknown := [symbol for symbol in cells.symbols if symbol not in legend]:
        _check_squares(cells, unknown)
        _check_no_empty_column(cells, unknown)
        _check_variety(cells, legend, unknown, options)
        raise _which_role(cells, legend, unknown, progress)


def _either(flag: str, values: Iterable[str]) -> str:
    return " or ".join(f"{flag}={shell_word(value)}" for value in values)


def _check_numbering(cells: Cells, options: ReadOptions) -> None:
    """Numbers along the side or the top. 0,1,2,3 may also be floor, wall, start and goal."""
    body, cols = cells.header.body, cells.matrix.shape[1]
    if len(body) < 2 or cols < 3:
        return
    line, last_rows = cells.line_of((0, 0)), body[1:].texts(-5, len(body))
    numbers = [found[1] for found in map(ROW_NUMBER.match, last_rows) if found]
    numbered = len(numbers) == len(last_rows) > 3 and (np.diff([*map(int, numbers)]) == 1).all()
    if numbered and not options.costs and WALLS & cells.symbols.keys():
        raise MazeError("The rows seem to be numbered. Remove their numbers.", line=line)
    if not cells.size.rows and counts_up(cells.matrix[0], cells.alphabet):
        recurring = np.isin(cells.matrix[0], cells.matrix[1:100, :100]).mean() > 0.5
        keep = ", or --all-rows if it is part of the maze" * bool(cols < 5 or recurring)
        advice = f"Pass --skip {line} to ignore it{keep}."
        raise Doubt("The first row may only number the columns.", "skip", advice, line=line)


def _check_title(cells: Cells, chosen: SymbolRoles) -> None:
    """One as wide as the rows passes for a row, but has letters that no other has."""
    if cells.layout == "lines" or not len(body := cells.header.body):
        return
    top = census(cells.matrix[:1], Progress())
    own = {cells.alphabet[code] for code in top if top[code] == cells.counts[code]} - chosen.keys()
    rare = [symbol for symbol in own - {*"SGsg"} if symbol.isalnum()]
    if len(rare) > 2 and any(map(str.isalpha, rare)) and NAME.search(body.text(0)):
        line = body.number(0)
        advice = f"Pass --skip {line} to ignore it, or --all-rows if it is part of the maze."
        raise Doubt("The first row may be a title.", "skip", advice, line=line)


def _check_shape(cells: Cells, legend: SymbolRoles, options: ReadOptions) -> None:
    """A lone column or row with no header may be a maze that has lost its line breaks."""
    rows, cols = cells.matrix.shape
    ended = {"start", "goal"} <= {*legend.values()} or (options.start and options.goal)
    if cells.size.cols is None and not options.layout and (cols == 1 or (rows == 1 and not ended)):
        unknown = len(cells.symbols.keys() - legend.keys())
        is_open = not unknown and "wall" not in legend.values()
        is_corridor = is_open or (rows * cols <= LONGEST_CORRIDOR and unknown <= 2)
        insist = f", or pass --layout {cells.layout} to read it so" * is_corridor
        what = "column" if cols == 1 else "row"
        question = f"This is a single {what}, which may be a list of cells rather than a maze."
        raise Doubt(question, "layout", f"Put each row on a line of its own{insist}.")


def _beyond_costs(symbols: Iterable[str]) -> list[str]:
    return [s for s in symbols if s not in COST_DIGITS and NUMBER.fullmatch(s) and float(s)]


def _which_role(
    cells: Cells, legend: SymbolRoles, unknown: list[str], progress: Progress
) -> MazeError:
    """Which symbol is wall, if that is not known. Otherwise, what the rarest one means."""
    walls = [symbol for symbol in unknown if symbol not in " SG"]
    if "wall" not in legend.values() and cells.layout != "lines" and {*walls} - FLOORS:
        walls = [_drawn_walls(cells)] if "|" in walls else walls[:2]
        question = f"Nothing shows which symbol is wall, among {listed([*cells.symbols])}."
        return Doubt(question, "wall", f"Name it, as in {_either('--wall', walls)}.")
    symbol = unknown[-1]
    row, col = cells.first(symbol, progress)
    if symbol == " " and (cells.matrix[row, col:] == ord(" ")).all():
        question = "This row is shorter than the others, and the rest of it may be wall or floor."
        advice = f"Fill it out, or pass {_either('--symbol', [' =floor', ' =wall'])}."
    else:
        others = f", nor that of {listed(unknown[:-1])}" if unknown[1:] else ""
        question = f"The meaning of the symbol {symbol_label(symbol)} is not known{others}."
        roles = _either("--symbol", (f"{symbol}={r}" for r in _roles_for(symbol, cells, legend)))
        advice = f"Replace it, or give it a role (wall, floor, start or goal), as in {roles}."
        advice += " If digits are costs, pass --costs." * (symbol in COST_DIGITS)
    return cells.at((row, col), Doubt(question, "roles", advice))


def _check_no_empty_column(cells: Cells, unknown: list[str]) -> None:
    """Where no other cell is blank, it is a spreadsheet's spacer, and not floor."""
    if " " in unknown and cells.layout == "spaced":
        empty = cells.origin[1] + 1 + np.flatnonzero(cells.matrix.max(axis=0) == ord(" "))
        if len(empty) * len(cells.matrix) == cells.symbols[" "]:
            mend = "Remove it, and any others that are no part of the maze."
            raise MazeError(f"Column {empty[0]:,} is empty. {mend}")


def _roles_for(symbol: str, cells: Cells, legend: SymbolRoles) -> list[str]:
    """Those that it is likely to have, the likeliest first."""
    count = cells.symbols[symbol]
    if symbol in STROKES and "|" in cells.symbols:
        return ["wall"]
    if symbol in FLOORS:
        return ["floor", "wall"] if count <= MOST_GAPS and "floor" in legend.values() else ["floor"]
    if symbol in WALLS and count == max(cells.symbols.get(wall, 0) for wall in WALLS):
        return ["wall"] if count > 1 else ["wall", "goal", "floor"]
    lacking = [end for end in ("start", "goal") if end not in legend.values()]
    ends = [end for end in lacking if count == 1 or (end == "goal" and symbol in "GFEX")]
    gaps = sum(n for rim, n in cells.rim.items() if legend.get(rim) == "floor")
    if lacking == ["goal"] and gaps == 1:  # the gap is the way out, so this is more likely a prize
        return ["floor", *ends]
    return [*ends, "floor"] if ends else ["floor", "wall"]


def _check_variety(
    cells: Cells, legend: SymbolRoles, unknown: list[str], options: ReadOptions
) -> None:
    """Many symbols may be costs, or things in a maze, or no maze at all."""
    line, cause = cells.header.body.number(0), f"{len(cells.symbols)} different symbols"
    walls = _likely_walls(cells)
    name_them = f"name all the walls, as in {_either('--wall', walls)}" if walls else None
    if cells.layout == "lines":  # its walls are known, and naming one makes floor of the rest
        name_them = f"pass {_either('--wall', '|')}"
    if _may_be_costs(cells, legend, unknown):
        advice = "Pass --costs if they are." + (f" Otherwise {name_them}." if name_them else "")
        raise Doubt(f"This has {cause}, and the digits may be costs.", "costs", advice, line=line)
    if options.roles:
        return
    things = sorted(keys_and_doors(cells.symbols) & {*unknown}, key=str.lower)
    if name_them and (things or len(unknown) > MOST_UNKNOWN):
        question = f"This may be a maze with things in it: it has {cause}."
        if things:
            question = f"{listed(things)} seem to be keys and doors, which are not read from text."
        raise Doubt(question, "wall", f"To open it with those as floor, {name_them}.", line=line)
    if len(unknown) > MOST_UNKNOWN:
        hint = " If they are costs, make them 1 to 9." * (len(_beyond_costs(unknown)) > 1)
        message = f"This is not a grid of walls and floor: it has {cause}.{hint}"
        raise MazeError(f"{message} Choose a maze file.", line=line)


def _may_be_costs(cells: Cells, legend: SymbolRoles, unknown: list[str]) -> bool:
    ends = having("start", legend) + having("goal", legend)
    digits = (COST_DIGITS.keys() & cells.symbols).difference(ends)
    others = {*unknown} - digits - FLOORS - WALLS - {"0"}
    may_be_wall = len(others) <= 1 and not any(map(str.isalpha, others))
    return len(digits) > 2 and bool(digits & {*unknown}) and may_be_wall


def _drawn_walls(cells: Cells) -> str:
    """Walls that have a bar among them are drawn with several symbols."""
    many = (symbol for symbol, count in cells.symbols.items() if count > 2 or symbol in STROKES)
    return "".join(symbol for symbol in many if symbol in {*STROKES, *WALLS})


def _likely_walls(cells: Cells) -> list[str]:
    """What fills most of the border, and the usual walls of which there is a fair amount."""
    if "|" in (rim := cells.rim):
        return [_drawn_walls(cells)]
    most = [s for s in rim.keys() - FLOORS if rim[s] > 0.6 * sum(rim.values())]
    usual = [s for s, n in cells.symbols.items() if s in WALLS and 20 * n > cells.matrix.size]
    return [*dict.fromkeys(most + usual)][:2]


def _check_squares(cells: Cells, unknown: list[str]) -> None:
    """What `solve` prints for other grids is only for the eye."""
    strokes = cells.symbols.keys() & {*STROKES, "~", "*"}
    drawn = " " in cells.symbols and strokes.intersection(unknown) and cells.layout != "lines"
    shape = DRAWN_WITH.get("".join(sorted(strokes))) if drawn else None
    if shape and not (shape == "a weave" and {*"-|"} & cells.rim.keys()):
        question = f"This looks like a drawing of {shape}, which cannot be read."
        raise Doubt(question, "wall", "Open the maze’s .dungeon file instead.")


def check_border_wall(dungeon: Dungeon, legend: SymbolRoles, stated: Iterable[Point]) -> None:
    """Open ground fills a border as well as a wall does. Ask, if it looks more like that."""
    tiles = dungeon.levels[0].tiles
    if not (walls := having("wall", legend)):
        return
    ends = {*map(dungeon.tile_of, dungeon.ends), *(s for at in stated for s in (at, at[::-1]))}
    rows, cols = (((0, 1), (side - 1, side - 2)) for side in tiles.shape)
    inside, small = tiles[1:-1, 1:-1], tiles.size <= SMALL_FIELD
    solid = small and np.count_nonzero(tiles) >= NEARLY_ALL * tiles.size
    # A way in through the border shows it to be a wall, however much of the inside is solid.
    doors = ends or {*map(dungeon.tile_of, gap_cells(dungeon) or ())}
    entered = any(_leads_in(door, tiles) for door in doors)
    # A small maze with no route may have its doors blocked, so there a marked one is enough.
    shut = not entered and not any(on_border(end, tiles) for end in ends)
    if min(tiles.shape) > 1 and any(
        (row, col) in ends and tiles[row, inner_col] and tiles[inner_row, col]
        for (row, inner_row), (col, inner_col) in product(rows, cols)
    ):
        sign = "an end lies in a corner of it"
    elif not entered and np.count_nonzero(inside) > MOST_WALL * inside.size:
        sign = "it fills most of the inside too"
    elif solid and not border(tiles).all() and Regions(dungeon, Progress()).count > 1:
        sign = "there is little else, and that is in pieces"
    elif not inside.size:
        sign = "there is nothing inside it"
    elif shut and small and LIKELY_FLOORS.issuperset(walls):
        sign = "it is usually floor, and no way leads through it"
    else:
        return
    question = f"{listed(walls)} runs all round the border, but may be open ground, since {sign}."
    choices = _either("--wall", having("floor", legend)[:1] + walls[:1])
    raise Doubt(question, "wall", f"Name the wall: {choices}.")


def _leads_in(point: Point, tiles: Tiles) -> bool:
    """Whether a tile is on the border, with floor beside it."""
    on_map = (at for at in beside(*point) if Area(0, 0, *tiles.shape).holds(*at))
    return on_border(point, tiles) and any(tiles[at] == FLOOR for at in on_map)
