"""What can be done to a rectangle of squares. Nothing here changes a dungeon in place."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.editing.furnishings import joined, unfurnished
from mazeapp.engine.editing.levels import resize_level, with_level
from mazeapp.engine.editing.outlining import keep_outline
from mazeapp.engine.editing.rock import is_rock
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.grid import require_squares
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.model.costs import PLAIN, costs_with
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name, move_landmarks, on_open_cells
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.walls import switch_walls

Turn = Literal["none", "mirror", "upend", "clockwise", "anticlockwise"]
# Whether rows and columns swap, and then whether the rows and the columns reverse.
Facing = tuple[bool, int, int]
TURNS: dict[Turn, Facing] = {
    "none": (False, 1, 1),
    "mirror": (False, 1, -1),
    "upend": (False, -1, 1),
    "clockwise": (True, 1, -1),
    "anticlockwise": (True, -1, 1),
}
ROCK_MARGIN = 8  # cells round a selection that show what it lies in


def crop(dungeon: Dungeon, level: int, area: Area) -> Dungeon:
    """The area as a maze of its own, with the landmarks that lie wholly in it."""
    inside = _within(level, area, lambda row, col: Position(0, row, col), lambda _: None)
    cropped = replace(_part_of(dungeon, level, area), name=level_name(0))
    return replace(move_landmarks(dungeon, inside), levels=(cropped,))


def crop_with_far_ends(dungeon: Dungeon, level: int, area: Area) -> Dungeon:
    """`crop`, and under it the dungeon's own levels, so that `paste` can join the links again."""

    def is_inside(cell: Position) -> bool:
        return cell.level == level and area.holds(cell.row, cell.col)

    piece = crop(dungeon, level, area)
    leaving = tuple(link for link in dungeon.links if sum(map(is_inside, link[:2])) == 1)
    far = sorted({end.level for link in leaving for end in link[:2] if not is_inside(end)})
    to_clip = _within(
        level,
        area,
        lambda row, col: Position(0, row, col),
        lambda cell: cell._replace(level=1 + far.index(cell.level)),
    )
    links = Dungeon(dungeon.levels, links=leaving, secret_links=dungeon.secret_links)
    levels = (*piece.levels, *(dungeon.levels[index] for index in far))
    return joined(replace(piece, levels=levels), move_landmarks(links, to_clip))


def clear(dungeon: Dungeon, level: int, area: Area) -> Dungeon:
    """Bare ground, with no landmarks."""
    ground = _ground_without(dungeon, level, area)
    kept = move_landmarks(dungeon, _within(level, area, lambda *_: None, lambda cell: cell))
    return with_level(kept, level, **ground.layers)


def in_style_of(dungeon: Dungeon, clip: Dungeon) -> Dungeon:
    for maze in (dungeon, clip):
        require_squares("Pasting a piece", maze.grid)
    return clip if clip.grid is dungeon.grid else switch_walls(clip)


@dataclass(frozen=True, eq=False)
class Piece:
    """A rectangle that is off the ground, so that moving it on uncovers what it lay over."""

    dungeon: Dungeon  # whose landmarks inside `source` travel with the piece
    level: int
    ground: Level
    held: Level
    source: Area
    area: Area  # where it is now
    facing: Facing = TURNS["none"]
    # If it was pasted: its own links and furnishings. Of the dungeon's, only ends travel with it.
    brought: Dungeon | None = None

    def moved(self, shift: Point = (0, 0), turn: Turn = "none") -> "Piece":
        swap, row_way, col_way = TURNS[turn]
        swapped, *ways = self.facing
        ways = ways[::-1] if swap else ways
        facing = swap != swapped, ways[0] * row_way, ways[1] * col_way
        area, shape = self.area, self.dungeon.shape(self.level)
        rows, cols = (area.cols, area.rows) if swap else (area.rows, area.cols)
        if self._is_whole_level:  # the level's shape turns too
            return replace(self, area=Area(0, 0, rows, cols), facing=facing)
        down, across = int((area.rows - rows) / 2), int((area.cols - cols) / 2)
        area = Area(area.top + down, area.left + across, rows, cols)
        area = area.moved(*shift).nudged_into(shape)
        if area != area.clipped(shape):
            raise MazeError(f"Turned, the selection is {rows}×{cols}, and the level is too small.")
        return replace(self, area=area, facing=facing)

    def placed(self) -> Dungeon:
        (swap, row_way, col_way), area, before = self.facing, self.area, self.dungeon
        turned: dict[str, Any] = {
            name: (layer.T if swap else layer)[::row_way, ::col_way]
            for name, layer in self.held.layers.items()
        }
        piece = Level(**turned)

        def carried(row: int, col: int) -> Position:
            row, col = (col, row) if swap else (row, col)
            row, col = range(area.rows)[::row_way][row], range(area.cols)[::col_way][col]
            return Position(self.level, area.top + row, area.left + col)

        def is_covered(cell: Position) -> bool:
            travels = not self.brought and self.source.holds(cell.row, cell.col)
            if travels or cell.level != self.level or not area.holds(cell.row, cell.col):
                return False
            within = cell.row - area.top, cell.col - area.left
            return piece.outside is None or not piece.outside[within]

        carry = _within(self.level, self.source, carried, lambda cell: cell)
        spared = unfurnished(before, is_covered)
        moved = move_landmarks(spared, carry)
        if self.brought:
            spared = replace(spared, start=moved.start, goals=moved.goals)
            moved = joined(spared, move_landmarks(self.brought, carry))
        if moved.start in moved.goals and before.start not in before.goals:
            raise MazeError(
                "That would put the start and a goal on one cell. Move one of them first."
            )
        ground = piece.copy() if self._is_whole_level else self.ground
        return _stamp(moved, self.level, ground, area, piece)

    @property
    def _is_whole_level(self) -> bool:
        return self.held.tiles.shape == self.ground.tiles.shape


def lift(dungeon: Dungeon, level: int, area: Area) -> Piece:
    """The area with its landmarks, leaving bare ground behind."""
    ground, held = _ground_without(dungeon, level, area), _part_of(dungeon, level, area)
    return Piece(dungeon, level, ground, held, area, area)


def paste(dungeon: Dungeon, level: int, corner: Point, clip: Dungeon) -> Piece:
    """The first level of `clip`, which has the same walls, held over that corner.

    The level grows if it is too small. The clip's ends are taken where the dungeon has none
    outside the area. A link to another of its levels is kept if the dungeon has that very level.
    """
    places = {id(own.tiles): index for index, own in enumerate(dungeon.levels)}
    rows, cols = dungeon.shape(level)
    if clip.rows > rows or clip.cols > cols:
        dungeon = resize_level(dungeon, level, max(rows, clip.rows), max(cols, clip.cols))
    area = Area(*corner, clip.rows, clip.cols).nudged_into(dungeon.shape(level))

    def landed(cell: Position) -> Position | None:
        if cell.level == 0:
            return Position(level, cell.row + area.top, cell.col + area.left)
        far = places.get(id(clip.levels[cell.level].tiles))
        if far is None or (far == level and area.holds(cell.row, cell.col)):
            return None
        return cell._replace(level=far)

    brought = move_landmarks(clip, landed)
    outside = move_landmarks(dungeon, _within(level, area, lambda *_: None, lambda cell: cell))
    start = outside.start or brought.start or dungeon.start
    goals = dungeon.goals if outside.goals else brought.goals or dungeon.goals
    marked = dungeon if start in goals else replace(dungeon, start=start, goals=goals)
    ground = dungeon.levels[level].copy()
    return Piece(marked, level, ground, clip.levels[0], area, area, brought=brought)


def _within(
    level: int,
    area: Area,
    inside: Callable[[int, int], Position | None],
    outside: Callable[[Position], Position | None],
) -> Callable[[Position], Position | None]:
    """Map cells by whether they lie in the area. `inside` counts from the area's corner."""

    def to(cell: Position) -> Position | None:
        if cell.level == level and area.holds(cell.row, cell.col):
            return inside(cell.row - area.top, cell.col - area.left)
        return outside(cell)

    return to


def _part_of(dungeon: Dungeon, level: int, area: Area) -> Level:
    whole = dungeon.levels[level]
    parts: dict[str, Any] = {name: layer[area.slices] for name, layer in whole.layers.items()}
    parts["tiles"] = whole.tiles[dungeon.grid.tiles_of(area).slices]
    return replace(whole, **parts).copy()


def _ground_without(dungeon: Dungeon, level: int, area: Area) -> Level:
    """The level, with rock in the area if it was dug out of rock, and otherwise plain floor."""
    tiles = dungeon.levels[level].tiles.copy()
    if _is_dug_from_rock(dungeon.cells(level), area):
        tiles[dungeon.grid.tiles_of(area).slices] = WALL
    else:  # any walls between these cells and others stay, since they are the neighbours' too
        grid = dungeon.grid_of(level)
        tiles[grid.tiles_of(area).grown(1 - grid.pitch).slices] = FLOOR
        grid.raise_posts(tiles)
    keep_outline(dungeon.grid_of(level), tiles, dungeon.levels[level].tiles)
    costs = costs_with(dungeon.levels[level].costs, dungeon.shape(level), area, None)
    return Level(tiles, costs=costs, outside=dungeon.levels[level].outside)


def _is_dug_from_rock(cells: Tiles, area: Area) -> bool:
    """Whether it holds floor, is mostly walled round, and the walls near it are thick.

    Thickness tells rock from the walls of a maze, which can make up most of a rim too.
    """

    def is_mostly_wall(outer: Area, inner: Area) -> bool:
        whole, hole = cells[outer.clipped(cells.shape).slices], cells[inner.slices]
        return 2 * int(np.count_nonzero(whole) - np.count_nonzero(hole)) > whole.size - hole.size

    # A room that is selected with its walls may have a corridor running just outside them.
    walled = is_mostly_wall(area.grown(1), area) or (
        min(area.rows, area.cols) > 2 and is_mostly_wall(area.grown(2), area.grown(-1))
    )
    if cells[area.slices].all() or not walled:
        return False
    return is_rock(cells[area.grown(ROCK_MARGIN).clipped(cells.shape).slices] != FLOOR)


def _stamp(dungeon: Dungeon, level: int, ground: Level, area: Area, piece: Level) -> Dungeon:
    """As paint does, it spares the ends and removes the other landmarks that it buries.

    The ground keeps its outline, and shows through wherever the piece has no cell.
    """
    tiles, grid = ground.tiles.copy(), dungeon.grid.of_tiles(ground.tiles, ground.outside)
    covering = ~outside_tiles(dungeon.grid.of_tiles(piece.tiles, piece.outside))
    np.copyto(tiles[grid.tiles_of(area).slices], piece.tiles, where=covering)
    keep_outline(grid, tiles, ground.tiles)
    for end in dungeon.ends:
        if end.level == level:
            if not grid.contains(end.row, end.col):
                what = dungeon.landmark_at(end)
                raise MazeError(f"That would put {what} outside the outline. Move it first.")
            tiles[dungeon.tile_of(end)] = FLOOR
    costs = costs_with(ground.costs, grid.shape, area, piece.costs)
    if costs is not None and piece.outside is not None:
        under = PLAIN if ground.costs is None else ground.costs[area.slices]
        np.copyto(costs[area.slices], under, where=piece.outside != 0)
    stamped = with_level(dungeon, level, tiles=tiles, costs=costs, outside=ground.outside)
    return on_open_cells(stamped)
