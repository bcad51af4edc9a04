"""Chooses how to read a picture: exactly, by fitting a lattice, or pixel by pixel."""

from dataclasses import replace

import numpy as np
from PIL import Image

from mazeapp.engine.decoders.pixels import open_picture
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.fit import USUAL_THRESHOLD, Fit
from mazeapp.engine.formats.importers import assembly
from mazeapp.engine.formats.importers.pictures import exact, locating, marks, pixels, questions
from mazeapp.engine.formats.importers.pictures.carried import carried_file
from mazeapp.engine.formats.importers.pictures.enclosure import MOST_GAPS, SMALL
from mazeapp.engine.formats.importers.pictures.exact import ExactTiles
from mazeapp.engine.formats.importers.pictures.fitting import best_trial, light_walls_told
from mazeapp.engine.formats.importers.pictures.shades import Palette, with_visible_walls
from mazeapp.engine.formats.importers.pictures.trial import FITS, Trial
from mazeapp.engine.formats.options import Findings, Reading, ReadOptions
from mazeapp.engine.formats.own.dungeon_reader import read_dungeon
from mazeapp.engine.grids.square import BlockGrid, ThinGrid
from mazeapp.engine.grids.tiles import FLOOR, WALL, Tiles
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

SMALL_MAP = 64  # tiles a side. No drawing is made of so few pixels
SURE_SCALE = 3  # edges do not all fall on multiples of this many pixels by chance


def read_picture(
    data: bytes, kind: str, options: ReadOptions, found: Findings, progress: Progress
) -> Reading:
    image = open_picture(data, kind, progress)
    if carried := carried_file(image, progress):
        dungeon = read_dungeon(carried, progress).dungeon
        return Reading(dungeon, "the maze that Maze Studio stored in the picture")
    image = with_visible_walls(image)
    questions.check_options(options, image.size)
    reader = _Reader(image, options, found, progress)
    return reader.pixel_by_pixel() if options.pixels else reader.by_cells()


class _Reader:
    def __init__(
        self, image: Image.Image, options: ReadOptions, found: Findings, progress: Progress
    ) -> None:
        self.image, self.options, self.found, self.progress = image, options, found, progress
        self.threshold = options.threshold or USUAL_THRESHOLD

    def by_cells(self) -> Reading:
        palette = Palette.of(self.image)
        tiles = self._exact_tiles(palette) if palette.flat else None
        if tiles and self._is_certain(tiles):
            return self._exactly(tiles)
        trial = best_trial(self.image, self.options, self.progress)
        if tiles and tiles.scale and self._is_likelier(tiles, trial):
            return self._exactly(tiles)
        return self._as_fitted(trial)

    def _exact_tiles(self, palette: Palette) -> ExactTiles | None:
        """None if the user asks for some other lattice."""
        options = self.options
        tiles = exact.exact_tiles(self.image, palette, options, self.progress)
        lattice = tiles.lattice
        corners = np.array(options.corners or lattice.corners)
        moved = locating.apart(np.array(lattice.corners), corners) * max(lattice.rows, lattice.cols)
        resized = options.lattice not in (None, (lattice.rows, lattice.cols))
        return (
            None if moved > 0.3 or resized or (options.layout == "lines" and tiles.scale) else tiles
        )

    def _is_certain(self, tiles: ExactTiles) -> bool:
        if tiles.scale:
            return tiles.is_fine
        return self.options.layout == "lines" or (tiles.gaps <= MOST_GAPS and not tiles.unknown)

    def _is_likelier(self, tiles: ExactTiles, trial: Trial) -> bool:
        """Whether to believe the tiles. A few walls anywhere fit some lattice by chance."""
        coarser = trial.passage >= max(1.5 * tiles.scale, SURE_SCALE)
        clean = coarser and not trial.samples.doubtful.any()
        small = max(tiles.shades.shape) <= SMALL_MAP
        if clean and trial.fits and (min(trial.walls.shape) >= SMALL or not small):
            return False
        if tiles.scale >= SURE_SCALE or small:
            return True
        if tiles.unknown:
            return False
        if self.options.layout == "packed":
            return True
        detailed = min(trial.walls.shape) > 1.5 * SMALL and trial.misfit <= FITS
        maze_like = trial.fits and (clean or detailed)
        return not (maze_like or (clean and detailed) or tiles.is_a_figure(self.progress))

    def _exactly(self, tiles: ExactTiles) -> Reading:
        options = self.options
        walls = self._corrected(exact.wall_tiles(tiles, self.progress), not tiles.scale)
        self.found.symbols = assembly.tabulate(tiles.counts, tiles.legend)
        self._note(
            Fit(tiles.lattice, "block" if tiles.scale else "thin", walls, (), tiles.light_walls)
        )
        exact.check_legend(tiles, options)
        dungeon = exact.marked_dungeon(tiles, walls, options, self.progress)
        dungeon, on_ends = assembly.settle_ends(dungeon, options)
        return self._reading(dungeon, tiles.manner, assembly.describe(tiles.legend), on_ends)

    def _as_fitted(self, trial: Trial) -> Reading:
        options, samples = self.options, trial.samples
        thin, lattice = trial.kind == "thin", trial.lattice
        tiles = self._corrected((samples.darkness * 100 >= self.threshold).view(np.uint8), thin)
        unsure = ((row, col) for row, col in np.argwhere(samples.doubtful).tolist())
        doubtful = tuple(tile for tile in unsure if tile not in options.corrections)
        fit = self._note(Fit(lattice, trial.kind, tiles, doubtful, trial.scan.light_walls))
        dungeon = Dungeon((Level(tiles),), grid=ThinGrid if thin else BlockGrid)
        gaps = marks.gaps_of(dungeon)
        marked = marks.marks_in(trial.scan, lattice, gaps, 1, self.progress)
        try:
            dungeon, on_ends = marks.with_ends(dungeon, marked, gaps, options)
            self._note_ends(dungeon)
        finally:  # a doubt about the walls comes before one about the ends
            questions.check_fit(trial, fit, options)
        shade = "light " if trial.scan.light_walls else ""
        manner = f"a picture of {lattice.rows:,}×{lattice.cols:,} " + (
            f"cells with {shade}thin walls" if thin else f"{shade}blocks"
        )
        unchecked = f"{counted(len(doubtful), 'wall')} in doubt" if doubtful else None
        return self._reading(dungeon, manner, unchecked, on_ends)

    def pixel_by_pixel(self) -> Reading:
        options, progress = self.options, self.progress
        scan = pixels.scan_for_pixels(self.image, light_walls_told(options), progress)
        traced = pixels.traced(scan, self.threshold, options.corners, progress)
        lattice = pixels.pixel_lattice(scan)
        marked = marks.marks_in(scan, lattice, [], traced.passage, progress)
        ends = [(end.row, end.col) for end in (options.start, options.goal) if end]
        if len(ends) < 2:
            ends += [cell for colour in marks.USUAL_ROLES for cell in marked.get(colour, ())]
        tiles = self._corrected(traced.walls(ends).view(np.uint8), False)
        self._note(Fit(lattice, "pixels", tiles, (), scan.light_walls))
        if tiles.all() or not tiles.any():
            raise MazeError("No walls with floor between them were found. Try another --threshold.")
        dungeon, on_ends = marks.with_ends(
            Dungeon((Level(tiles),)), marked, [], replace(options, gap_ends=False)
        )
        manner = "a picture traced pixel by pixel, with the outside sealed off"
        return self._reading(dungeon, manner, on_ends)

    def _corrected(self, tiles: Tiles, thin: bool) -> Tiles:
        for (row, col), is_wall in self.options.corrections.items():
            on_map = 0 <= row < len(tiles) and 0 <= col < tiles.shape[1]
            if not on_map or (thin and (row + col) % 2 == 0):
                form = "ROW,COL,SIDE" if thin else "ROW,COL"
                raise MazeError(f"A correction is for no wall of this maze. Give --correct {form}.")
            tiles[row, col] = WALL if is_wall else FLOOR
        return tiles

    def _note(self, fit: Fit) -> Fit:
        self.found.fit, self.found.layout = fit, "lines" if fit.kind == "thin" else "packed"
        return fit

    def _note_ends(self, dungeon: Dungeon) -> None:
        assert self.found.fit
        start, goal = self.options.start or dungeon.start, self.options.goal
        goals = tuple((end.row, end.col) for end in ([goal] if goal else dungeon.goals))
        self._note(replace(self.found.fit, start=start and (start.row, start.col), goals=goals))

    def _reading(self, dungeon: Dungeon, *remarks: str | None) -> Reading:
        self._note_ends(dungeon)
        return Reading(dungeon, assembly.note_of(*remarks), fit=self.found.fit)
