"""Reads a maze from a picture: dark is wall, at any whole number of pixels to a cell."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.codes import Codes, border, byte_table, census, find, translate
from mazeapp.engine.formats.importers import assembly
from mazeapp.engine.formats.importers.pictures.decoding import carried_file, open_picture
from mazeapp.engine.formats.importers.pictures.shades import LIGHT, SHADES, shades_of
from mazeapp.engine.formats.importers.text.legend import SymbolRoles, chosen_roles
from mazeapp.engine.formats.options import Doubt, Findings, Reading, ReadOptions, Role, TextLayout
from mazeapp.engine.formats.own.dungeon_reader import read_dungeon
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR, WALL
from mazeapp.engine.limits import check_goal_count
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

Cuts = NDArray[np.intp]  # where each run of like rows or columns begins, and where the last ends


def read_picture(
    data: bytes, kind: str, options: ReadOptions, found: Findings, progress: Progress
) -> Reading:
    image = open_picture(data, kind, progress)
    if carried := carried_file(image, progress):
        dungeon = read_dungeon(carried, progress).dungeon
        return Reading(dungeon, "the maze that Maze Studio stored in the picture")
    shades, layout, manner = _cells(shades_of(image, progress), options, progress)
    found.layout = layout
    counts = {SHADES[code]: count for code, count in census(shades, progress).items()}
    legend = _legend(counts, options)
    found.symbols = assembly.tabulate(counts, legend)
    if unknown := [shade for shade in counts if shade not in legend]:
        raise Doubt(
            f"The meaning of {assembly.listed(unknown)} in this picture is not known.",
            "roles",
            f"Give each a role (wall, floor, start or goal), as in --symbol {unknown[0]}=floor.",
        )
    if layout == "packed" and not chosen_roles(counts, options):
        _check_not_negative(shades, legend)
    dungeon, on_ends = assembly.settle_ends(
        _dungeon(shades, assembly.GRID_OF_LAYOUT[layout], legend, options, progress), options
    )
    return Reading(dungeon, assembly.note_of(manner, assembly.describe(legend), on_ends))


def _cells(
    shades: Codes, options: ReadOptions, progress: Progress
) -> tuple[Codes, TextLayout, str]:
    """A shade for each tile, their layout, and the scale in words."""
    down, across = _cuts(shades, progress)
    if len(down) == len(across) == 2:
        raise MazeError("This picture is all one shade. Draw dark walls on a light ground.")
    inner_down, inner_across = _inside_margin(shades, down), _inside_margin(shades.T, across)
    if (
        options.layout != "packed"
        and (drawn := _line_drawing(shades, inner_down, inner_across)) is not None
    ):
        if options.layout == "lines":
            return drawn, "lines", "a picture of thin walls"
        raise Doubt(
            "The walls in this picture are thinner than its passages. It may be a maze of "
            f"{len(drawn) // 2:,}×{drawn.shape[1] // 2:,} cells with thin walls, or one of blocks.",
            "layout",
            "Pass --layout lines for thin walls, or --layout packed for blocks.",
        )
    if options.layout == "lines":
        raise MazeError("The walls in this picture do not fit a lattice. Pass --layout packed.")
    # A margin is cut off only where it hides the scale. Otherwise it may be open ground.
    margin = ""
    if min(len(inner_down), len(inner_across)) > 3 and (
        _scale(inner_down, inner_across) > _scale(down, across)
    ):
        down, across, margin = inner_down, inner_across, ", inside a margin"
    scale = _scale(down, across)
    tiles = shades[down[0] : down[-1] : scale, across[0] : across[-1] : scale]
    return tiles, "packed", f"a picture of {counted(scale, 'pixel')} a cell{margin}"


def _cuts(shades: Codes, progress: Progress) -> tuple[Cuts, Cuts]:
    rows, cols = shades.shape
    down, across = np.ones(rows + 1, np.bool_), np.zeros(cols + 1, np.bool_)
    across[[0, -1]] = True
    for chunk in chunks_with_progress(rows, cols, progress):
        part = shades[chunk.start : chunk.stop + 1]
        down[chunk.start + 1 : chunk.start + len(part)] = (part[1:] != part[:-1]).any(axis=1)
        across[1:-1] |= (part[:, 1:] != part[:, :-1]).any(axis=0)
    return np.flatnonzero(down), np.flatnonzero(across)


def _inside_margin(shades: Codes, cuts: Cuts) -> Cuts:
    top, bottom = (int((shades[edge] == LIGHT).all()) for edge in (0, -1))
    return cuts[top : len(cuts) - bottom]


def _scale(down: Cuts, across: Cuts) -> int:
    return int(np.gcd.reduce(np.concatenate((np.diff(down), np.diff(across)))))


def _line_drawing(shades: Codes, down: Cuts, across: Cuts) -> Codes | None:
    """The tiles, if thin and thick runs take turns both ways, with walls only in the thin."""
    for runs in np.diff(down), np.diff(across):
        if len(runs) < 7 or len(runs) % 2 == 0:
            return None
        walls, passages = runs[::2], runs[1::2]
        if np.ptp(walls) or np.ptp(passages) or walls[0] >= passages[0]:
            return None
    tiles = shades[np.ix_(down[:-1], across[:-1])]
    wall = tiles[0, 0]
    posts = tiles[::2, ::2]
    if wall == LIGHT or (tiles[1::2, 1::2] == wall).any() or (posts == wall).mean() < 0.5:
        return None
    return tiles


def _legend(counts: dict[str, int], options: ReadOptions) -> SymbolRoles:
    legend = chosen_roles(counts, options)
    rest = sorted(counts.keys() - legend.keys(), key=SHADES.index)
    if (options.wall or len(counts) == 2) and "wall" in legend.values():
        return legend | dict.fromkeys(rest, "floor")
    if len(rest) == 2 and "wall" not in legend.values():
        return legend | {rest[0]: "wall", rest[1]: "floor"}
    usual: SymbolRoles = {"dark": "wall", "light": "floor"}
    return legend | {shade: usual[shade] for shade in rest if shade in usual}


def _check_not_negative(shades: Codes, legend: SymbolRoles) -> None:
    """A light border with two dark gaps in it is a wall, as likely as not."""
    rim = {legend[SHADES[code]]: n for code, n in census(border(shades)[None], Progress()).items()}
    if rim.get("wall") == 2 and rim.get("floor", 0) > 2:
        examples = " or ".join(f"--wall={shade}" for shade in legend)
        question = "The lighter shade runs round this picture as a wall would, with two gaps."
        raise Doubt(question, "wall", f"Name the wall, as in {examples}.")


def _dungeon(
    shades: Codes, kind: type[Grid], legend: SymbolRoles, options: ReadOptions, progress: Progress
) -> Dungeon:
    grid = kind.of_tiles(shades)

    def codes(role: Role) -> list[int]:
        return [SHADES.index(shade) for shade in legend if legend[shade] == role]

    def cells(role: Role) -> list[Position]:
        check_goal_count(sum(int((shades == code).sum()) for code in codes(role)))
        return sorted(
            {Position(0, *grid.cell_of(tile)) for tile in find(shades, codes(role), progress)}
        )

    tiles = translate(shades, byte_table(dict.fromkeys(codes("wall"), WALL), FLOOR), progress)
    grid.raise_posts(tiles)
    starts = [] if options.start else cells("start")
    if len(starts) > 1:
        question = f"The colour of the start covers {len(starts):,} cells."
        raise Doubt(question, "start", "Choose one with --start.")
    dungeon = Dungeon((Level(tiles),), grid=kind)
    dungeon = replace(dungeon, start=next(iter(starts), None), goals=tuple(cells("goal")))
    dungeon.check_landmarks()
    return dungeon
