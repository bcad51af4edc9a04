"""The geometry of a level: all that depends on the shape of its cells.

A *cell* is a place to stand, and its *sides* are numbered clockwise from the left. The second half
of them are the *onward* sides: every wall between two cells is an onward side of at least one.
Where cells differ, a cell may *lack* some of the sides. Nothing lies beyond those.

Unless a grid says otherwise, its walls are thin and R×C cells take (2R+1)×(2C+1) tiles. Cell (r, c)
is tile (2r+1, 2c+1), and the wall between two cells is the tile midway between theirs. A tile that
is neither a cell nor a wall is a *post*, and is never open.

A place of the array that is no cell is *outside*: `contains` denies it, and its tiles are all wall.

Points of the drawing are (y, x), from its top left corner, in widths of a cell.
"""

from abc import ABC, abstractmethod
from copy import copy
from typing import Any, ClassVar, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.area import Area, Point
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.directions import BY_NAME, DOWN, NONE, UP
from mazeapp.engine.grids.lines import Lines, Polygons
from mazeapp.engine.grids.outside import outer_walls
from mazeapp.engine.grids.tiles import FLOOR, WALL, Mask, Tiles

Numbers = Any  # one number, or an array of them to be worked on at once
Pair = tuple[Numbers, Numbers]
Place = tuple[float, float]  # a point of the drawing
Index = Pair | Mask
Array = TypeVar("Array", bound=NDArray[Any])


class Grid(ABC):
    """A subclass is a kind of grid. An instance is one level's, and so has a size."""

    name: ClassVar[str]  # in files and on the command line
    title: ClassVar[str]  # follows "its" or "has": "thin walls"
    directions: ClassVar[tuple[int, ...]]  # for each side, which of the four it counts as
    squares: ClassVar[bool] = False
    thin: ClassVar[bool] = True  # whether walls are lines between the cells
    rings: ClassVar[bool] = False  # whether its rows are rings, whose number decides its columns
    bridges: ClassVar[bool] = False  # whether a passage can go under another
    pitch: ClassVar[int] = 2  # tiles from one cell to the next
    period: ClassVar[Point] = (1, 1)  # rows and columns after which the pattern of cells repeats
    least_cols: ClassVar[int] = 1  # for its cells to hang together
    least_pixels: ClassVar[int] = 4  # across a cell, for its walls to be told apart

    takes_outlines: ClassVar[bool] = True

    outside: NDArray[np.uint8] | None = None  # if it has an outline: by cell, 1 beyond that

    def __init__(self, rows: int, cols: int) -> None:
        self.rows, self.cols = self.shape = rows, cols
        self.sides = len(self.directions)

    # What each kind of grid has to say.

    @abstractmethod
    def beyond(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        """The cell across that side, which may be off the map."""

    @abstractmethod
    def least_moves(self, row: Numbers, col: Numbers, goal: Point) -> Numbers:
        """No route from the cell to `goal` is shorter, and it drops by at most one a move."""

    @abstractmethod
    def posts(self, area: Area) -> Index:
        """An index that picks the posts out of an array of the tiles of `area`."""

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float]:
        """The height and width of the drawing."""

    @abstractmethod
    def centre(self, row: Numbers, col: Numbers) -> Pair: ...

    @abstractmethod
    def corners(self, row: Numbers, col: Numbers) -> NDArray[np.float64]:
        """For each cell, a row of (y, x) for each corner. Side n runs from corner n to the next."""

    @abstractmethod
    def cell_at(self, y: Numbers, x: Numbers) -> Pair:
        """The cell under a point, which may be off the map."""

    # Cells and tiles.

    @classmethod
    def of_tiles(cls, tiles: NDArray[Any], outside: NDArray[np.uint8] | None = None) -> Self:
        return cls(*cls.cells_of(tiles).shape).outlined(outside)

    def outlined(self, outside: NDArray[np.uint8] | None) -> Self:
        grid = copy(self)
        grid.outside = outside
        return grid

    @classmethod
    def fits(cls, tiles: NDArray[Any]) -> bool:
        """Whether an array has the shape of some whole number of cells, and at least one."""
        grid = cls.of_tiles(tiles)
        return min(grid.shape) > 0 and grid.tile_shape == tiles.shape

    @property
    def size_text(self) -> str:
        if self.rings:
            return "1 ring" if self.rows == 1 else f"{self.rows} rings"
        return f"{self.rows}×{self.cols}"

    @property
    def area(self) -> Area:
        """All its cells."""
        return Area(0, 0, *self.shape)

    @property
    def tile_shape(self) -> tuple[int, int]:
        return self.tiles_of(self.area)[2:]

    @classmethod
    def tile_of(cls, row: Numbers, col: Numbers) -> Pair:
        return 2 * row + 1, 2 * col + 1

    @classmethod
    def tiles_of(cls, cells: Area) -> Area:
        """The tiles of these cells, and of the walls round them."""
        return Area(2 * cells.top, 2 * cells.left, 2 * cells.rows + 1, 2 * cells.cols + 1)

    @classmethod
    def cells_of(cls, by_tile: Array) -> Array:
        """A view of an array that has an entry for each tile, showing only those of the cells."""
        return by_tile[1::2, 1::2]  # type: ignore[return-value]

    def cell_of(self, tile: Point) -> Point:
        """The cell that a tile is; for any other tile, a cell beside it."""
        return self.clamped(tile[0] // self.pitch, tile[1] // self.pitch)

    def contains(self, row: Numbers, col: Numbers) -> Numbers:
        on_map = (row >= 0) & (row < self.rows) & (col >= 0) & (col < self.cols)
        if self.outside is None:
            return on_map
        return on_map & (self.outside[row * on_map, col * on_map] == 0)

    def clamped(self, row: int, col: int) -> Point:
        return max(0, min(self.rows - 1, int(row))), max(0, min(self.cols - 1, int(col)))

    # Sides and walls.

    def has_side(self, row: Numbers, col: Numbers, side: Numbers) -> Numbers:
        return np.True_

    def sides_of(self, row: int, col: int) -> list[int]:
        return [side for side in range(self.sides) if self.has_side(row, col, side)]

    def side_name(self, row: int, col: int, side: int) -> str:
        """Two sides that count as one direction are told apart by which way they lean."""
        name = next(name for name, way in BY_NAME.items() if way == self.directions[side])
        if self.directions.count(self.directions[side]) == 1:
            return name
        rightwards = self.centre(*self.beyond(row, col, side))[1] > self.centre(row, col)[1]
        return f"{name}-{'right' if rightwards else 'left'}"

    @classmethod
    def longest_moves(cls) -> Pair:
        """How far down and how far across some moves go, which no other move outdoes."""
        grid = cls(3, 3)
        ends = grid.centre(*grid.beyond(1, 1, np.array(grid.sides_of(1, 1))))
        return abs(ends[0] - grid.centre(1, 1)[0]), abs(ends[1] - grid.centre(1, 1)[1])

    def wall(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        """The tile that has to be floor for a move across that side."""
        far_row, far_col = self.beyond(row, col, side)
        return row + far_row + 1, col + far_col + 1

    def side_of(self, wall: Point) -> tuple[int, int, int] | None:
        """The row, column and side of a cell that has this wall. None for a cell or a post."""
        near = Area(*self.cell_of(wall), 1, 1).grown(1).clipped(self.shape)
        for row in range(near.top, near.bottom):
            for col in range(near.left, near.right):
                for side in self.sides_of(row, col):
                    if self.wall(row, col, side) == wall:
                        return row, col, side
        return None

    def side_towards(self, row: Numbers, col: Numbers, other: Pair) -> NDArray[np.int8]:
        """The side of each cell that the other cell lies across, or NONE if they do not touch."""
        found = np.full(np.shape(row), NONE, np.int8)
        for side in range(self.sides):
            far_row, far_col = self.beyond(row, col, side)
            found[(far_row == other[0]) & (far_col == other[1])] = side
        return found

    def passable(self, tiles: Tiles, cells: Area, side: Numbers) -> Mask:
        """Which of these cells can be left across that side."""
        row, col = cells.indices()
        far_row, far_col = self.beyond(row, col, side)
        far = self.cells_of(tiles)[far_row.clip(0, self.rows - 1), far_col.clip(0, self.cols - 1)]
        wall = self.wall(row, col, side)
        closed = self.cells_of(tiles)[cells.slices] | far | tiles[wall]
        return np.asarray((closed == FLOOR) & self.contains(far_row, far_col))

    def rim_tiles(self, row: int, col: int) -> list[Point]:
        """The tiles of the outer wall that belong to a cell, those above and below it first."""
        if self.outside is None and 0 < row < self.rows - 1 and 0 < col < self.cols - 1:
            return []
        outer = [s for s in self.sides_of(row, col) if not self.contains(*self.beyond(row, col, s))]
        outer.sort(key=lambda side: self.directions[side] not in (UP, DOWN))
        return [(int(r), int(c)) for r, c in (self.outer_wall(row, col, side) for side in outer)]

    def outer_wall(self, row: Numbers, col: Numbers, side: Numbers) -> Pair:
        """The tile of the outer wall on a side that has no cell beyond it."""
        return self.wall(row, col, side)

    def count_gaps(self, tiles: Tiles) -> int:
        """How many tiles of the outer wall are open."""
        if self.outside is not None:
            return int(np.count_nonzero(tiles[outer_walls(self)] == FLOOR))
        rows, cols = tiles.shape
        gaps = np.count_nonzero(tiles[sorted({0, rows - 1})] == FLOOR)
        return int(gaps + np.count_nonzero(tiles[1:-1, sorted({0, cols - 1})] == FLOOR))

    def raise_posts(self, tiles: Tiles) -> None:
        tiles[self.posts(Area(0, 0, *tiles.shape))] = WALL

    def first_open_post(self, tiles: Tiles) -> Point | None:
        posts = self.posts(Area(0, 0, *tiles.shape))
        if tiles[posts].all():
            return None
        open_posts = np.zeros(tiles.shape, bool)
        open_posts[posts] = tiles[posts] == FLOOR
        row, col = np.argwhere(open_posts)[0].tolist()
        return row, col

    @classmethod
    def can_be_wall(cls, tile_row: Numbers, tile_col: Numbers) -> Numbers:
        """Whether a tile can be made wall without filling in a cell that has walls of its own."""
        return (tile_row & tile_col & 1) == 0

    def all_walls_up(self) -> Tiles:
        """The tiles of a level in which no move can be made."""
        tiles = np.full(self.tile_shape, WALL, np.uint8)
        self.cells_of(tiles)[:] = FLOOR
        self.raise_posts(tiles)
        return tiles

    def all_walls_down(self) -> Tiles:
        """The tiles of a level in which every move can be made."""
        tiles = np.full(self.tile_shape, FLOOR, np.uint8)
        self.raise_posts(tiles)
        return tiles

    def close_edges(self, tiles: Tiles, rows: list[int], cols: list[int]) -> None:
        """Put up the outer wall along these edges, where a crop has cut through passages."""
        tiles[rows] = tiles[:, cols] = WALL

    def enclose(self, tiles: Tiles) -> None:
        tiles[[0, -1]] = tiles[:, [0, -1]] = WALL

    def fill(self, tiles: Tiles, cells: Mask) -> None:
        """Make these cells solid."""
        self.cells_of(tiles)[cells] = WALL
        self.seal(tiles)

    def seal(self, tiles: Tiles) -> None:
        """Put up the walls round each solid cell."""
        rows, cols = np.nonzero(self.solid_cells(tiles))
        for side in range(self.sides):
            tiles[self.wall(rows, cols, side)] = WALL

    def solid_cells(self, tiles: Tiles) -> Tiles:
        """A copy of the cells' tiles, with none set outside the outline."""
        cells = self.cells_of(tiles)
        return cells.copy() if self.outside is None else cells & ~self.outside

    # Drawing.

    def polygons(self, row: Numbers, col: Numbers) -> Polygons:
        """The cells in one list. A grid that has curved sides says here how they turn."""
        corners = self.corners(row, col).reshape(-1, self.sides, 2)
        return Polygons(corners, np.zeros(corners.shape[:2]))

    def move_lines(self, row: Numbers, col: Numbers, side: Numbers) -> Lines:
        """Lines that lead from the centre of each cell to that of the cell across its side."""
        return Lines.between(self.centre(row, col), self.centre(*self.beyond(row, col, side)))

    def route_lines(self, row: Numbers, col: Numbers, side: Numbers) -> Lines:
        """The same for the moves of a route, which need not touch the centres on its way."""
        return self.move_lines(row, col, side)

    def cells_under(self, top: float, left: float, bottom: float, right: float) -> Area:
        """At least the cells whose centres lie in a rectangle. Some may be off the map."""
        rows, cols = self.cell_at(np.array([top, bottom])[:, None], np.array([left, right]))
        return Area.spanning((int(rows.min()), int(cols.min())), (int(rows.max()), int(cols.max())))

    @classmethod
    def overhang(cls, thickness: float) -> float:
        """How much wider than `extent` a level is drawn: its outer wall straddles the edge."""
        return thickness

    def as_text(self, symbols: NDArray[np.uint8]) -> NDArray[np.uint8]:
        """Given a character for each tile, the rows of text that look most like the level."""
        return symbols


def needs_squares(what: str, grid: type[Grid]) -> str | None:
    """Why something that works only on squares cannot be used with this grid, if it cannot."""
    return None if grid.squares else f"{what} needs square cells, and this maze has {grid.title}."


def require_squares(what: str, grid: type[Grid]) -> None:
    if reason := needs_squares(what, grid):
        raise MazeError(reason)
