"""Validates a large dungeon of squares again after an edit, looking only at what has changed.

Each level is cut into *plots*, which share their edge cells with the next. A plot's regions are
kept for as long as its tiles and landmarks stay the same, and are joined at those edges.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.analysis.reach import Network
from mazeapp.engine.analysis.regions import Regions, join_pairs
from mazeapp.engine.analysis.validation import Report, report_on
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.graph.layout import Layout, Vertices
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.grids.tiles import FLOOR, Tiles
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

PLOT_SIDE = 512  # cells. Smaller plots are quicker to look at again, and have more edges to join

Labels = NDArray[np.int32]
Packed = NDArray[np.uint8]  # tiles, eight to a byte
Corner = tuple[int, int, int]  # a plot's level, top and left


class Terms(NamedTuple):
    """All that decides a plot, besides its tiles."""

    grid: type[Grid]
    area: Area
    offset: int  # the level's first vertex
    level_cols: int
    landmarks: tuple[Position, ...]
    singled_out: tuple[Position, ...]


class Plot:
    """Its cells go by their vertices in the dungeon, and its regions by numbers of its own."""

    def __init__(self, terms: Terms, packed: Packed, progress: Progress) -> None:
        self.packed, self._terms = packed, terms
        self.band: Packed | None = None  # the last that it was found to agree with
        area = terms.area
        # From the packed copy, since the dungeon's own tiles may be drawn on meanwhile.
        span = terms.grid.tiles_of(area)
        tiles = np.unpackbits(packed, axis=1)[:, span.left % 8 :][:, : span.cols].copy()
        alone = Dungeon((Level(tiles),), grid=terms.grid)
        regions = Regions(alone, progress, self._within(terms.singled_out))
        is_open = alone.cells(0) == FLOOR
        down, across = np.arange(area.rows) * area.cols, np.arange(area.cols)

        def along(cells: NDArray[np.int64]) -> Labels:
            return regions.holding(cells[is_open.ravel()[cells]].astype(np.int32))

        self.top, self.bottom = along(across), along(across + down[-1])
        self.left, self.right = along(down), along(down + across[-1])
        # A cell that is shared counts towards the earlier plot.
        self.sizes = regions.sizes
        if area.top:
            np.subtract.at(self.sizes, self.top, 1)
        if area.left:
            np.subtract.at(self.sizes, along(down[1:] if area.top else down), 1)
        self.first_cells = self._in_dungeon(regions.first_cells)
        self.thresholds = self._in_dungeon(regions.thresholds)
        landmarks = regions.layout.vertices(self._within(terms.landmarks))
        known = np.concatenate((landmarks, regions.thresholds.ravel()))
        self.known_cells, self.known_regions = self._in_dungeon(known), regions.holding(known)

    def _within(self, cells: Iterable[Position]) -> list[Position]:
        area = self._terms.area
        return [Position(0, cell.row - area.top, cell.col - area.left) for cell in cells]

    def _in_dungeon(self, cells: Vertices) -> Vertices:
        area, cols = self._terms.area, self._terms.level_cols
        row, col = np.divmod(cells, area.cols)
        return np.asarray(self._terms.offset + (row + area.top) * cols + col + area.left)


@dataclass(frozen=True)
class JoinedRegions:
    """What Regions would find, but it can place only landmarks and the ends of thresholds."""

    count: int
    sizes: NDArray[np.int32]
    first_cells: Vertices
    thresholds: Vertices
    known_cells: Vertices  # in order
    known_regions: Labels

    def holding(self, vertices: Vertices) -> Labels:
        return self.known_regions[np.searchsorted(self.known_cells, vertices)]


class Survey:
    """Keeps the plots from one validation to the next, even if that is cancelled."""

    def __init__(self, side: int = PLOT_SIDE) -> None:
        self._side = side
        self._plots: dict[Terms, Plot] = {}
        self._bands: dict[tuple[int, int], Packed] = {}
        self.plots_made = 0

    def validate(self, dungeon: Dungeon, progress: Progress) -> Report:
        """The report that `validate` would give."""
        used: set[Terms] = set()
        report = report_on(Network(dungeon, progress, partial(self._regions, used)))
        self._plots = {terms: self._plots[terms] for terms in used}
        in_use = {id(plot.band) for plot in self._plots.values()}
        self._bands = {at: band for at, band in self._bands.items() if id(band) in in_use}
        return report

    def _regions(
        self,
        used: set[Terms],
        dungeon: Dungeon,
        progress: Progress,
        singled_out: Sequence[Position],
    ) -> JoinedRegions:
        layout, side, plots = Layout.of(dungeon), self._side, {}
        landmarks = self._by_plot(sorted({*dungeon.entrances, *singled_out}))
        singled = self._by_plot(singled_out)
        for level, (rows, cols) in enumerate(layout.shapes):
            for top in range(0, max(1, rows - 1), side):
                span = dungeon.grid.tiles_of(Area(top, 0, side + 1, cols).clipped((rows, cols)))
                band = self._band(level, top, dungeon.levels[level].tiles[span.slices])
                for left in range(0, max(1, cols - 1), side):
                    corner = level, top, left
                    area = Area(top, left, side + 1, side + 1).clipped((rows, cols))
                    cells = tuple(landmarks[corner]), tuple(singled[corner])
                    terms = Terms(dungeon.grid, area, layout.offsets[level], cols, *cells)
                    plots[corner] = self._plot(terms, band, progress)
                    used.add(terms)
        return _joined(plots, side)

    def _band(self, level: int, top: int, tiles: Tiles) -> Packed:
        """The tiles of a row of plots. It is the same object as last time if they are the same."""
        packed, last = np.packbits(tiles, axis=1), self._bands.get((level, top))
        if last is None or not np.array_equal(last, packed):
            self._bands[level, top] = packed
        return self._bands[level, top]

    def _plot(self, terms: Terms, band: Packed, progress: Progress) -> Plot:
        progress.advance(0)
        plot = self._plots.get(terms)
        if plot is None or plot.band is not band:
            span = terms.grid.tiles_of(terms.area)
            packed = band[:, span.left // 8 : (span.right + 7) // 8].copy()
            packed[:, 0] &= 0xFF >> span.left % 8  # the other bits are the neighbours'
            packed[:, -1] &= 0xFF << -span.right % 8 & 0xFF
            if plot is None or not np.array_equal(plot.packed, packed):
                plot = self._plots[terms] = Plot(terms, packed, progress)
                self.plots_made += 1
            plot.band = band
        return plot

    def _by_plot(self, cells: Iterable[Position]) -> dict[Corner, list[Position]]:
        """A cell on an edge is in each plot that shares it."""
        side, found = self._side, defaultdict(list)
        for cell in cells:
            for top in {cell.row // side * side, (cell.row - 1) // side * side}:
                for left in {cell.col // side * side, (cell.col - 1) // side * side}:
                    found[cell.level, top, left].append(cell)
        return found


def _joined(plots: dict[Corner, Plot], side: int) -> JoinedRegions:
    """The plots' regions are *pieces*, numbered on from one plot to the next."""
    each = plots.values()
    bases = np.cumsum([0, *(len(plot.sizes) for plot in each)], dtype=np.int32)
    base = dict(zip(plots, bases, strict=False))
    ours, theirs = [np.empty(0, np.int32)], [np.empty(0, np.int32)]
    for corner, plot in plots.items():
        level, top, left = corner
        if (above := (level, top - side, left)) in plots:
            ours.append(plot.top + base[corner])
            theirs.append(plots[above].bottom + base[above])
        if (beside := (level, top, left - side)) in plots:
            ours.append(plot.left + base[corner])
            theirs.append(plots[beside].right + base[beside])
    pairs = np.column_stack((np.concatenate(ours), np.concatenate(theirs)))
    least = join_pairs(int(bases[-1]), pairs.data)

    firsts = np.concatenate([plot.first_cells for plot in each])
    np.minimum.at(firsts, least, firsts.copy())
    leaders = np.flatnonzero(least == np.arange(len(least)))
    leaders = leaders[np.argsort(firsts[leaders])]
    numbers = np.empty(len(least), np.int32)
    numbers[leaders] = np.arange(len(leaders))
    region_of = numbers[least]
    sizes = np.zeros(len(leaders), np.int32)
    np.add.at(sizes, region_of, np.concatenate([plot.sizes for plot in each]))

    known = np.concatenate([plot.known_cells for plot in each])
    pieces = np.concatenate([plot.known_regions + base[at] for at, plot in plots.items()])
    known, places = np.unique(known, return_index=True)
    thresholds = np.concatenate([plot.thresholds for plot in each])
    return JoinedRegions(
        len(leaders), sizes, firsts[leaders], thresholds, known, region_of[pieces[places]]
    )
