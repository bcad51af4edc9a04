"""Reads a picture that a program drew tile by tile: flat colours, and whole numbers of pixels.

That takes no fitting, so it is quick at any size, and the map need not look like a maze.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.arrays.chunks import chunks_with_progress
from mazeapp.engine.errors import MazeError, shell_word
from mazeapp.engine.formats.border import border
from mazeapp.engine.formats.codes import Codes, among, byte_table, census, find, translate
from mazeapp.engine.formats.fit import Lattice, corners_of
from mazeapp.engine.formats.importers import assembly
from mazeapp.engine.formats.importers.pictures import enclosure
from mazeapp.engine.formats.importers.pictures.filters import Pieces, spaces_between
from mazeapp.engine.formats.importers.pictures.marks import USUAL_ROLES
from mazeapp.engine.formats.importers.pictures.questions import which_shade
from mazeapp.engine.formats.importers.pictures.shades import SHADES, Palette, shades_of
from mazeapp.engine.formats.importers.text.legend import SymbolRoles, chosen_roles
from mazeapp.engine.formats.options import Doubt, ReadOptions, Role
from mazeapp.engine.grids.square import BlockGrid, ThinGrid
from mazeapp.engine.grids.tiles import FLOOR, WALL, Mask, Tiles
from mazeapp.engine.limits import check_goal_count
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

Cuts = NDArray[np.intp]  # where each run of like rows or columns begins, and where the last ends

FINE_ENOUGH = 0.15  # of the passages and of the walls, the part that is one tile wide
LOOKED_AT = 1500  # tiles a side, where a sample will do


@dataclass(frozen=True, eq=False)
class ExactTiles:
    shades: Codes  # one for each tile
    counts: dict[str, int]
    legend: SymbolRoles
    lattice: Lattice
    scale: int  # pixels along a block; 0 for thin walls
    light_walls: bool
    margin: bool = False

    @property
    def manner(self) -> str:
        if not self.scale:
            return "a picture of thin walls"
        return f"a picture of {counted(self.scale, 'pixel')} a cell" + (
            ", inside a margin" if self.margin else ""
        )

    @property
    def unknown(self) -> list[str]:
        return [shade for shade in self.counts if shade not in self.legend]

    @property
    def gaps(self) -> int:
        return int(np.count_nonzero(~among(border(self.shades), self.codes("wall"))))

    def codes(self, role: Role) -> list[int]:
        return [SHADES.index(shade) for shade in self.legend if self.legend[shade] == role]

    @cached_property
    def _middle(self) -> Mask:
        """The walls in the middle of the map, or what look likeliest to be."""
        rows, cols = (max(0, (side - LOOKED_AT) // 2) for side in self.shades.shape)
        part = self.shades[rows : rows + LOOKED_AT, cols : cols + LOOKED_AT]
        return among(part, self.codes("wall") or [SHADES.index(next(iter(self.counts)))])

    @property
    def is_fine(self) -> bool:
        """Whether walls and passages are often a single tile, which no larger cell would allow."""
        masks = self._middle, ~self._middle
        widths = (np.concatenate((spaces_between(mask), spaces_between(mask.T))) for mask in masks)
        return all(width.size and np.mean(width == 1) >= FINE_ENOUGH for width in widths)

    def is_a_figure(self, progress: Progress) -> bool:
        """Whether it is one large line drawing on open ground, which a route could go round."""
        walls = among(self.shades, self.codes("wall"))
        if enclosure.rim(walls).mean() > 0.5 or not (box := enclosure.box_of(walls)):
            return False
        spaces, strokes = spaces_between(walls), spaces_between(~walls)
        if spaces.size < 2 * min(box.rows, 100) or 2 * np.median(strokes) > np.median(spaces):
            return False  # these are a few solid shapes, and no lines
        boxes = Pieces.of(walls, progress).boxes
        return bool((boxes[:, 2:] - boxes[:, :2] > (box.rows / 3, box.cols / 3)).all(axis=1).any())


def exact_tiles(
    image: Image.Image, palette: Palette, options: ReadOptions, progress: Progress
) -> ExactTiles:
    shades = shades_of(image, palette, progress)
    down, across = _cuts(shades, progress)
    if len(down) == len(across) == 2:
        raise MazeError("This picture is all one shade. Draw dark walls on a light ground.")
    ground = SHADES.index(palette.darkest_first({*palette.brightness})[-1])
    inner = _inside_margin(shades, down, ground), _inside_margin(shades.T, across, ground)
    drawn = None if options.layout == "packed" else _line_drawing(shades, *inner, ground)
    if drawn is not None:
        top, bottom, left, right = (
            cuts[end].mean() for cuts in inner for end in ([0, 1], [-2, -1])
        )
        lattice = _lattice(top, left, bottom, right, len(drawn) // 2, drawn.shape[1] // 2)
        return _with_legend(drawn, lattice, 0, palette, options, progress)
    # A margin may be open ground, unless it hides the scale or lies round an outer wall.
    margin = min(map(len, inner)) > 3 and _scale(*inner) > _scale(down, across)
    down, across = inner if margin else (down, across)
    scale = _scale(down, across)
    blocks = shades[down[0] : down[-1] : scale, across[0] : across[-1] : scale]
    lattice = _lattice(down[0], across[0], down[-1], across[-1], *blocks.shape)
    tiles = replace(_with_legend(blocks, lattice, scale, palette, options, progress), margin=margin)
    return _without_margin(tiles)


def _lattice(top: float, left: float, bottom: float, right: float, *size: int) -> Lattice:
    corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float64)
    return Lattice(corners_of(corners), *size)


def _cuts(shades: Codes, progress: Progress) -> tuple[Cuts, Cuts]:
    rows, cols = shades.shape
    down, across = np.ones(rows + 1, np.bool_), np.zeros(cols + 1, np.bool_)
    across[[0, -1]] = True
    for chunk in chunks_with_progress(rows, cols, progress):
        part = shades[chunk.start : chunk.stop + 1]
        down[chunk.start + 1 : chunk.start + len(part)] = (part[1:] != part[:-1]).any(axis=1)
        across[1:-1] |= (part[:, 1:] != part[:, :-1]).any(axis=0)
    return np.flatnonzero(down), np.flatnonzero(across)


def _inside_margin(shades: Codes, cuts: Cuts, ground: int) -> Cuts:
    top, bottom = (int((shades[edge] == ground).all()) for edge in (0, -1))
    return cuts[top : len(cuts) - bottom]


def _scale(down: Cuts, across: Cuts) -> int:
    return int(np.gcd.reduce(np.concatenate((np.diff(down), np.diff(across)))))


def _line_drawing(shades: Codes, down: Cuts, across: Cuts, ground: int) -> Codes | None:
    """The tiles, if thin and thick runs take turns both ways, with walls only in the thin."""
    for runs in np.diff(down), np.diff(across):
        if len(runs) < 7 or len(runs) % 2 == 0:
            return None
        walls, passages = runs[::2], runs[1::2]
        if np.ptp(walls) or np.ptp(passages) or walls[0] >= passages[0]:
            return None
    tiles = shades[np.ix_(down[:-1], across[:-1])]
    wall = tiles[0, 0]
    if (
        wall == ground
        or (tiles[1::2, 1::2] == wall).any()
        or (tiles[::2, ::2] == wall).mean() < 0.5
    ):
        return None
    # With a line between every two cells, it is a grid, and its walls are some colour of block.
    return (
        None
        if (tiles[2:-1:2, 1::2] == wall).all() and (tiles[1::2, 2:-1:2] == wall).all()
        else tiles
    )


def _without_margin(tiles: ExactTiles) -> ExactTiles:
    """Cut to the outer wall if that has gaps, or a route would go round the outside."""
    wall = tiles.codes("wall")
    if not wall or among(border(tiles.shades), wall).mean() > 0.9:
        return tiles
    walls = among(tiles.shades, wall)
    box = enclosure.walled_part(walls)
    if box is None or enclosure.gaps_in(walls[box.slices]) < 2:
        return tiles
    shades = tiles.shades[box.slices].copy()
    for point in np.argwhere(among(tiles.shades, tiles.codes("start") + tiles.codes("goal")))[:100]:
        nearest = tuple((point - box[:2]).clip(0, (box.rows - 1, box.cols - 1)))
        if shades[nearest] not in wall:  # a mark in front of a gap moves into it
            shades[nearest] = tiles.shades[tuple(point)]
    return replace(tiles, shades=shades, lattice=_part(tiles.lattice, box), margin=True)


def _part(lattice: Lattice, box: Area) -> Lattice:
    (left, right), (top, bottom) = lattice.in_picture((box.left, box.right), (box.top, box.bottom))
    return _lattice(round(top), round(left), round(bottom), round(right), box.rows, box.cols)


def _with_legend(
    shades: Codes,
    lattice: Lattice,
    scale: int,
    palette: Palette,
    options: ReadOptions,
    progress: Progress,
) -> ExactTiles:
    counts = {SHADES[code]: count for code, count in census(shades, progress).items()}
    darker, *_, lighter = palette.darkest_first({*list(counts)[:2]}) * 2
    wall = {"dark": darker, "light": lighter}.get(options.wall or "", options.wall)
    legend = chosen_roles(
        counts, options if options.wall in counts else replace(options, wall=wall)
    )
    for colour, role in USUAL_ROLES.items():
        if counts.get(colour) == 1 and len(counts) > 2 and role not in legend.values():
            legend.setdefault(colour, role)
    rest = palette.darkest_first(counts.keys() - legend.keys())
    if (options.wall or len(counts) == 2) and "wall" in legend.values():
        legend |= dict.fromkeys(rest, "floor")
    elif len(rest) == 2 and "wall" not in legend.values():
        legend |= {rest[0]: "wall", rest[1]: "floor"}
    else:
        usual: SymbolRoles = {"dark": "wall", "light": "floor"}
        legend |= {shade: usual[shade] for shade in rest if shade in usual}
    return ExactTiles(shades, counts, legend, lattice, scale, legend.get(lighter) == "wall")


def wall_tiles(exact: ExactTiles, progress: Progress) -> Tiles:
    table = byte_table(dict.fromkeys(exact.codes("wall"), WALL), FLOOR)
    return translate(exact.shades, table, progress)


def check_legend(exact: ExactTiles, options: ReadOptions) -> None:
    if unknown := exact.unknown:
        example = shell_word(f"{unknown[0]}=ROLE")
        raise Doubt(
            f"The meaning of {assembly.listed(unknown)} in this picture is not known.",
            "roles",
            f"Give each a role (wall, floor, start or goal), as in --symbol {example}.",
        )
    if not exact.scale or options.wall or "wall" in options.roles.values():
        return
    walls = among(exact.shades, exact.codes("wall"))
    negative = enclosure.is_negative(walls) and (exact.gaps or exact.is_fine)
    if negative or (exact.is_fine and _is_a_network(exact, walls)):
        raise which_shade()


def _is_a_network(exact: ExactTiles, walls: Mask) -> bool:
    """Whether the walls are all one piece that no outer wall holds, as passages would be."""
    inked = ~among(exact.shades, exact.codes("floor"))
    if min(walls.shape) < enclosure.SMALL or enclosure.rim(walls).any() or walls.mean() < 0.25:
        return False
    return not enclosure.walled_part(walls) and len(Pieces.of(inked, Progress()).sizes) == 1


def marked_dungeon(
    exact: ExactTiles, tiles: Tiles, options: ReadOptions, progress: Progress
) -> Dungeon:
    kind = BlockGrid if exact.scale else ThinGrid
    grid = kind.of_tiles(tiles)

    def cells(role: Role) -> list[Position]:
        check_goal_count(sum(exact.counts[SHADES[code]] for code in exact.codes(role)))
        points = find(exact.shades, exact.codes(role), progress)
        return sorted({Position(0, *grid.cell_of(point)) for point in points})

    grid.raise_posts(tiles)
    starts = [] if options.start else cells("start")
    if len(starts) > 1:
        question = f"The colour of the start covers {len(starts):,} cells."
        raise Doubt(question, "start", "Choose one with --start.")
    start, goals = next(iter(starts), None), tuple(cells("goal"))
    dungeon = replace(Dungeon((Level(tiles),), grid=kind), start=start, goals=goals)
    dungeon.check_landmarks()
    return dungeon
