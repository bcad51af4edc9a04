"""Tells walls as bits from any other text, by its first lines, and reads them."""

from itertools import islice

from mazeapp.engine.analysis.regions import Regions
from mazeapp.engine.formats.importers.assembly import check_maze_count, chosen_maze, note_of
from mazeapp.engine.formats.importers.bits import rows
from mazeapp.engine.formats.importers.bits.micromouse import is_num, read_maz, read_num
from mazeapp.engine.formats.importers.bits.notes import Notes, with_noted_ends
from mazeapp.engine.formats.importers.bits.tables import Table, find_tables, runs_of
from mazeapp.engine.formats.importers.bits.walls import WallBits
from mazeapp.engine.formats.importers.text.decoding import text_of
from mazeapp.engine.formats.importers.text.legend import chosen_roles
from mazeapp.engine.formats.options import Doubt, Findings, Reading, ReadOptions, Symbol
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

HEAD_BYTES, HEAD_ROWS = 1 << 17, 100
ENOUGH_CHARACTERS = 8000  # of wide rows, to tell bits by without slowing every other text


def read_bits(
    data: bytes, options: ReadOptions, found: Findings, progress: Progress
) -> Reading | None:
    """None if it is some other file, or if the user says that its cells are blocks."""
    if reading := read_maz(data, options):
        chosen_maze(1, options)
        return reading
    if options.layout in ("packed", "spaced"):
        return None
    lines = [*islice(rows.lines_of(text_of(data[:HEAD_BYTES]), options.skip, progress), HEAD_ROWS)]
    lines = lines[: max(8, ENOUGH_CHARACTERS // max([1, *(len(text) for _, text in lines)]))]
    head = [*islice(rows.rows_of(lines), HEAD_ROWS)]
    if is_num(head):
        chosen_maze(1, options)
        return read_num(rows.rows_of(rows.lines_of(text_of(data), options.skip, progress)), options)
    for spelling in rows.packed, rows.decimal, rows.hexadecimal:
        # A few numbers above some other maze might agree by chance.
        runs = (
            run
            for run in runs_of(head, spelling)
            if run.is_large or len(lines) <= 2 * len(run.lines) + 1
        )
        if any(run.bits() for run in runs):
            return _read_tables(text_of(data), spelling, options, found, progress)
    return None


def _read_tables(
    text: str, spelling: rows.Spelling, options: ReadOptions, found: Findings, progress: Progress
) -> Reading | None:
    tables: list[Table] = []
    for table in find_tables(rows.rows_of(rows.lines_of(text, options.skip, progress)), spelling):
        tables.append(table)
        check_maze_count(len(tables))
    if not tables:
        return None
    found.mazes = len(tables)
    index = chosen_maze(len(tables), options)
    table = tables[index]
    found.skipped = table.lines[0] - 1
    bits = table.bits.upright()
    turned = bits.sides != table.bits.sides
    dungeon, sense = _dungeon(bits, options, found, progress)

    after = tables[index - 1].lines[-1] if index else options.skip
    before = tables[index + 1].lines[0] if index + 1 < len(tables) else float("inf")
    own = {*table.lines}
    notes = Notes.of(
        (
            (number, line if number not in own else rows.without_lists(line))
            for number, line in rows.lines_of(text, after, progress)
            if number < before and (number not in own or "[[" in line)
        ),
        bits.matrix.shape,
    )
    found.has_coordinates = bool(notes.labelled or notes.beyond_size(bits.matrix.shape))
    dungeon, ends = with_noted_ends(dungeon, notes, options, len(tables) == 1 and not turned)
    note = note_of(
        f"maze {index + 1:,} of {len(tables):,}" if len(tables) > 1 else None,
        f"a bit for each {sense}",
        "each line is a column" if turned else None,
        ends,
    )
    return Reading(dungeon, note)


def _dungeon(
    bits: WallBits, options: ReadOptions, found: Findings, progress: Progress
) -> tuple[Dungeon, str]:
    """And what a set bit stands for."""
    if bits.border.any() or not _is_divided(bits, progress):
        return bits.dungeon(bits.set_is_wall), "wall" if bits.set_is_wall else "opening"
    roles = chosen_roles("10", options)
    ones = int(sum((bits.matrix & bit > 0).sum() for bit in bits.sides))
    counts = {"1": ones, "0": 4 * bits.matrix.size - ones}
    found.symbols = tuple(Symbol(bit, n, roles.get(bit, "unknown")) for bit, n in counts.items())
    walls = [bit for bit in roles if roles[bit] == "wall"]
    if len(walls) != 1:
        raise Doubt(
            "This is walls as bits, and may leave out its outer wall. Either a 1 bit or a 0 bit "
            "may be wall.",
            "wall",
            "Say which, with --wall=1 or --wall=0.",
        )
    dungeon = bits.dungeon(walls == ["1"])
    tiles = dungeon.levels[0].tiles
    tiles[[0, -1]] = tiles[:, [0, -1]] = WALL
    return dungeon, "wall" if walls == ["1"] else "opening"


def _is_divided(bits: WallBits, progress: Progress) -> bool:
    """Whether it falls into more pieces with its bits as openings than with them as walls."""

    def pieces(set_is_wall: bool) -> int:
        return Regions(bits.dungeon(set_is_wall), progress).count

    return pieces(False) > pieces(True)
