"""Reads any maze in text, our own included: lines, then sections, cells, roles and ends."""

import re
from dataclasses import replace
from itertools import islice

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.border import on_border
from mazeapp.engine.formats.codes import byte_table, find, translate
from mazeapp.engine.formats.importers import assembly
from mazeapp.engine.formats.importers.assembly import listed
from mazeapp.engine.formats.importers.ends import with_stated_ends
from mazeapp.engine.formats.importers.text import labels, questions
from mazeapp.engine.formats.importers.text.cells import DRAWN_WALL, Cells
from mazeapp.engine.formats.importers.text.choosing import choose
from mazeapp.engine.formats.importers.text.decoding import decode
from mazeapp.engine.formats.importers.text.layouts import find_cells
from mazeapp.engine.formats.importers.text.legend import (
    MOVING_AI_ROLES,
    SymbolRoles,
    all_as,
    chosen_roles,
    costs_of,
    having,
    infer,
    is_usual,
    keys_and_doors,
    names_wall,
    own_legend,
    own_markers,
)
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.options import Doubt, Findings, Reading, ReadOptions
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.limits import MAX_TILES, check_goal_count, check_size
from mazeapp.engine.model.costs import PLAIN
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

SIZE_LINE = re.compile(rb"\s{0,9}([0-9]{1,30})(?:[ ,]{1,9}([0-9]{1,30}))?\s{1,9}[^\s0-9]")


def read_text(data: bytes, options: ReadOptions, found: Findings, progress: Progress) -> Reading:
    if len(data) > MAX_TILES and not options.skip and (size := SIZE_LINE.match(data)):
        check_size(int(size[1]) * int(size[2] or size[1]))  # before seconds go on the rest
    text = Lines.split(*decode(data, progress), progress)
    header, which = choose(text, options, found, progress)
    section, sidebar = header.section, header.section.sidebar
    found.skipped = header.body.number(0) - 1 if len(header.body) else 0

    cells = find_cells(header, options, progress)
    if not options.wall:
        options = replace(options, roles={**sidebar.roles, **options.roles})
    found.layout = cells.layout
    legend, own = _legend(cells, options, found, progress)
    prices = costs_of(legend, cells.symbols, options) if not section.moving_ai else {}
    dungeon = _dungeon(cells, legend, own, options, progress)
    if costs_given := max(prices.values(), default=PLAIN) > PLAIN:
        table = byte_table({cells.alphabet.index(digit): prices[digit] for digit in prices}, PLAIN)
        costs = translate(dungeon.grid.cells_of(cells.matrix), table, progress)
        dungeon = replace(dungeon, levels=(replace(dungeon.levels[0], costs=costs),))
    stated = _stated_ends(cells, dungeon, options)
    found.has_coordinates = bool(stated)
    lettered = {symbol: role for symbol, role in legend.items() if symbol not in prices}
    wall_is_known = section.moving_ai or cells.layout == "lines" or is_usual(lettered)
    if not (wall_is_known or names_wall(legend, chosen_roles(legend, options))):
        questions.check_border_wall(dungeon, legend, stated.values())
    line = section.header_line or section.footer_line
    dungeon, on_numbers = with_stated_ends(dungeon, stated, options, line)
    marked = bool(dungeon.ends)
    dungeon, on_ends = assembly.settle_ends(dungeon, options)
    if dungeon.ends and not (marked or options.start or options.goal):
        around, shape = text[max(0, options.skip) :], dungeon.cells(0).shape
        labels.check_gaps_are_ends(around, header.body, sidebar.texts, shape, bool(line))

    used = len(header.body) + len(section.header) + 3 * section.moving_ai
    ignored = int((text.trimmed > 0).sum()) - used + int((header.body.trimmed == 0).sum())
    covered = own and costs_given and "." in legend
    is_plain = own and not (ignored or covered or sidebar.texts or which)
    if is_plain and (cells.layout == "lines" or marked or not dungeon.ends):
        native = cells.layout != "spaced" and "." not in legend
        return Reading(dungeon, native=native, legend=lettered)
    unlocked = "floor" in map(legend.get, keys_and_doors(cells.symbols))
    note = assembly.note_of(
        which,
        "a Moving AI map" if section.moving_ai else cells.manner,
        "the size is columns then rows" if cells.size.swapped else None,
        assembly.describe(lettered),
        "keys and doors are floor" if unlocked else None,
        "digits are costs" if prices else None,
        "each period costs 1" if covered else None,
        on_numbers,
        on_ends,
        sidebar.remark,
        f"{counted(ignored, 'line')} ignored" if ignored > 0 and not which else None,
    )
    return Reading(dungeon, note, legend=lettered)


def _legend(
    cells: Cells, options: ReadOptions, found: Findings, progress: Progress
) -> tuple[SymbolRoles, bool]:
    """The role of every symbol, and whether all is as in one of our own formats."""
    counts, drawn, section = cells.symbols, cells.layout == "lines", cells.header.section
    chosen = chosen_roles(counts, options)
    if options.wall and not drawn and "wall" not in chosen.values():
        found.symbols = assembly.tabulate(counts, {})
        question = f"The wall that was named is not in the maze, which has {listed([*counts])}."
        raise Doubt(question, "wall", "Name one of those with --wall.")
    markers = None if drawn else own_markers(counts, sized=cells.own)
    usual = own_legend(counts, markers) if markers else {}
    if section.moving_ai and not options.wall:
        usual = {symbol: MOVING_AI_ROLES[symbol] for symbol in counts if symbol in MOVING_AI_ROLES}
        legend = usual | chosen
    elif usual and chosen.items() <= usual.items():
        legend = usual
    else:
        if section.moving_ai:
            chosen = all_as("floor", counts) | chosen
        things = keys_and_doors(counts) | section.sidebar.things
        legend = infer(counts, cells.rim, chosen, things, drawn, bool(options.wall))
    found.symbols = assembly.tabulate(counts, legend)
    questions.check_symbols(cells, legend, chosen, options, progress)
    return legend, cells.own and (drawn or legend == usual)


def _dungeon(
    cells: Cells, legend: SymbolRoles, own: bool, options: ReadOptions, progress: Progress
) -> Dungeon:
    wall, start, goal = (cells.codes_of(having(role, legend)) for role in ("wall", "start", "goal"))
    table = byte_table(dict.fromkeys([DRAWN_WALL, *wall], WALL), FLOOR)
    starts = list(islice(find(cells.matrix, start, progress), 2))
    if len(starts) > 1 and options.start is None:
        cause = f"This is a second start; the first is on line {cells.line_of(starts[0])}."
        doubt = Doubt(cause, "start", "Remove one of them, or choose with --start.")
        raise cells.at(starts[1], MazeError(f"{cause} Remove one of them.") if own else doubt)
    check_goal_count(sum(cells.counts[code] for code in goal))
    goals = [_cell(cells, tile) for tile in find(cells.matrix, goal, progress)]
    letters = {symbol.upper(): role for symbol, role in legend.items()}
    crossed = letters.get("E") == "start" or (letters.get("X") == "goal" and not starts)
    dungeon = Dungeon(
        (Level(translate(cells.matrix, table, progress)),),
        _cell(cells, starts[0]) if len(starts) == 1 else None,
        tuple(goals),
        grid=assembly.GRID_OF_LAYOUT[cells.layout],
        markers="EX" if crossed else "SG",
    )
    dungeon.check_landmarks()
    return dungeon


def _cell(cells: Cells, tile: Point) -> Position:
    """The cell that an end is marked in, or beside if the mark is in a gap of the outer wall."""
    grid = assembly.GRID_OF_LAYOUT[cells.layout].of_tiles(cells.matrix)
    cell = grid.cell_of(tile)
    offsets = zip(tile, grid.tile_of(*cell), cells.matrix.shape, strict=True)
    if any(at != centre and 0 < at < size - 1 for at, centre, size in offsets):
        raise cells.at(tile, MazeError("This end is between two cells. Move it into one."))
    return Position(0, *cell)


def _stated_ends(cells: Cells, dungeon: Dungeon, options: ReadOptions) -> dict[str, Point]:
    """The ends that the file gives in numbers, before or after the rows."""
    section, numbers = cells.header.section, [*cells.size.coordinates]
    footer = section.footer
    if len(footer) == 4 and not numbers and footer[:2] != footer[2:]:
        numbers = footer
    elif footer and not (options.start and options.goal):
        # After a size that fits, they cannot be a row. Zeros end many a contest's input.
        explained = not any(footer) or len(numbers) == 4 or (dungeon.start and dungeon.goals)
        if not (section.header and explained):
            may_be_row = not section.header and {*"".join(map(str, footer))} <= cells.symbols.keys()
            keep = ", or --all-rows if they are a row" * may_be_row
            question = "The meaning of the numbers after the maze is not known."
            advice = f"Pass --start and --goal to ignore them{keep}."
            raise Doubt(question, "start", advice, line=section.footer_line)
    pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
    alone = len(pairs) == 1 and not (dungeon.ends or section.labelled or options.start)
    if alone and any(on_border(point, dungeon.cells(0)) for point in (pairs[0], pairs[0][::-1])):
        question = "The file gives one cell, on the border. It may be the way in or the way out."
        raise Doubt(question, "start", labels.GIVE_ENDS, line=section.header_line)
    return section.labelled | dict(zip(("start", "goal"), pairs, strict=False))
