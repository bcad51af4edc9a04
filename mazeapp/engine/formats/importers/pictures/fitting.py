"""Tries lattices on a picture until one accounts for its ink."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image

from mazeapp.engine.formats.fit import USUAL_THRESHOLD, Corners, Lattice, corners_of
from mazeapp.engine.formats.importers.pictures import enclosure, locating
from mazeapp.engine.formats.importers.pictures.filters import Pieces, spaces_between
from mazeapp.engine.formats.importers.pictures.sampling import Samples, sample
from mazeapp.engine.formats.importers.pictures.scan import Scan
from mazeapp.engine.formats.importers.pictures.spacing import Proposal, Walls, proposals
from mazeapp.engine.formats.options import ReadOptions
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

# A picture is searched at the first size, and looked at again at the second if its cells are tiny.
SEARCHED_PIXELS, FINEST_PIXELS, TINY_PITCH = 2_200_000, 40_000_000, 9
MOST_FRAMES, MOST_PROPOSALS = 6, 5
FITS, NO_LATTICE = 0.15, 0.3  # misfits
BEYOND = 4  # tiles: how far round a maze is searched for more of it
KINDS: dict[str | None, tuple[Walls, ...]] = {"lines": ("thin",), "packed": ("block",)}
USUAL_THICKNESS, GUESSED_SIZE = (0.15, 0.15), (10, 10)


@dataclass(frozen=True, eq=False)
class Trial:
    """One lattice, and how well it does."""

    scan: Scan
    samples: Samples
    has_rival: bool = False  # there is another maze in the picture

    @cached_property
    def walls(self) -> Mask:
        return self.samples.darkness * 100 >= USUAL_THRESHOLD

    @property
    def is_tiny(self) -> bool:
        """A few lines anywhere make a maze of a few cells."""
        tiles, picture = min(self.walls.shape), locating.area(np.array(self.scan.corners))
        return tiles < 5 or (tiles <= enclosure.SMALL and self._area < picture / 8)

    @property
    def is_hopeless(self) -> bool:
        return self.is_tiny or self.misfit > NO_LATTICE

    @cached_property
    def misfit(self) -> float:
        """The part of the maze that is in doubt or holds stray ink, bar letters on the ends."""
        samples = self.samples
        walls_to_a_cell = 2 if samples.walls == "thin" else 1
        littered = max(0, np.count_nonzero(samples.littered) - 2)
        return float(samples.doubtful.sum() / walls_to_a_cell + littered) / samples.littered.size

    @cached_property
    def flaw(self) -> str | None:
        """Why this is not like a maze, however well the lattice fits."""
        walls, blocks = self.walls, self.samples.walls == "block"
        if self.is_tiny:
            return "It seems to be only a detail."
        if blocks and enclosure.is_negative(walls):
            return "Its walls and its floor seem to be the wrong way round."
        needs_a_wall = not (blocks and self._fills_picture())
        if needs_a_wall and enclosure.gaps_in(walls) > enclosure.MOST_GAPS:
            return "Its outer wall seems to be broken."
        drawn = walls if blocks else _without_bare_posts(walls)
        if enclosure.is_only_a_frame(drawn):
            return "Its outer wall seems to be only a frame."
        inner = drawn[1:-1, 1:-1] if blocks else drawn[2:-1:2, 2:-1:2]
        if not inner.size or inner.mean() < (0.05 if blocks else 0.62):
            return "It seems to have few walls."
        widths = spaces_between(drawn), spaces_between(drawn.T)
        if any(np.count_nonzero(width == 1) <= len(width) / 20 for width in widths):
            return "Its passages seem to be wider than its cells."
        rooms = Pieces.of(~walls, Progress()).sizes
        if rooms.max(initial=0) < max(2, 0.3 * rooms.sum()):
            return "Most of it seems to be walled off."
        return (
            "It seems to be only part of a maze."
            if self.misfit <= FITS and self._goes_on()
            else None
        )

    @property
    def fits(self) -> bool:
        return self.misfit <= FITS and not self.flaw

    @property
    def passage(self) -> float:
        """How many of the picture's pixels a passage is wide."""
        samples = self.samples
        pitch = min(self.scan.pitches(samples.lattice)) * self.scan.shrink
        return pitch * (1 - max(samples.thickness))

    @property
    def demerit(self) -> tuple[bool, bool, float]:
        gaps = 1 - float(enclosure.rim(self.walls).mean())
        return not self.fits, self.is_tiny, self.misfit + (0.1 + gaps if self.flaw else 0)

    def _goes_on(self) -> bool:
        """Whether the lattice finds more walls beyond a side."""
        samples, old = self.samples, self.samples.lattice
        more = BEYOND if samples.walls == "block" else BEYOND // 2
        corners = old.grown(more)
        if not locating.is_convex(corners) or locating.area(corners) > 9 * self._area:
            return False  # it would reach the horizon
        lattice = Lattice(corners_of(corners), old.rows + 2 * more, old.cols + 2 * more)
        wider = sample(self.scan, Proposal(samples.walls, lattice, samples.thickness))
        walls = (wider.darkness > 0.5) & ~wider.doubtful
        rows = slice(0, BEYOND) if samples.walls == "block" else slice(1, BEYOND, 2)
        for side in range(4):
            band = np.rot90(walls, side)[rows, BEYOND:-BEYOND]
            crossings = np.count_nonzero(band[:, 1:] & ~band[:, :-1], axis=1).max()
            if crossings >= max(2, band.shape[1] / 7):
                return True
        return False

    @property
    def _area(self) -> float:
        return locating.area(np.array(self.samples.lattice.corners))

    def _fills_picture(self) -> bool:
        """Then where it ends is plain without an outer wall."""
        lattice = self.samples.lattice
        slack = 0.25 / math.hypot(lattice.rows, lattice.cols)
        return locating.apart(np.array(self.scan.corners), np.array(lattice.corners)) < slack


def _without_bare_posts(walls: Mask) -> Mask:
    drawn, padded = walls.copy(), np.pad(walls, 1)
    beside = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    drawn[::2, ::2] = beside[::2, ::2]
    return drawn


def best_trial(image: Image.Image, options: ReadOptions, progress: Progress) -> Trial:
    """The lattice that fits, or the nearest thing to one."""
    search = _Search(image, options, progress)
    best = None
    for trial in search.trials():
        if trial.fits:
            return trial
        best = min(best or trial, trial, key=lambda trial: trial.demerit)
    return search.as_told(best)


def light_walls_told(options: ReadOptions) -> bool | None:
    """Whether the user says that the walls are the lighter shade; None if nothing is said."""
    walls = {*(options.wall or "").split(",")}
    walls |= {shade for shade, role in options.roles.items() if role == "wall"}
    return True if "light" in walls else False if "dark" in walls else None


class _Search:
    def __init__(self, image: Image.Image, options: ReadOptions, progress: Progress) -> None:
        self.image, self.options, self.progress = image, options, progress
        self.kinds = KINDS.get(options.layout, ("thin", "block"))
        scan, told = Scan.of(image, SEARCHED_PIXELS, progress), light_walls_told(options)
        self.scans = [s for s in (scan, scan.negative()) if told in (None, s.light_walls)]

    def trials(self) -> Iterator[Trial]:
        given = self.options.corners
        for scan in self.scans:
            frames = locating.frames(scan, self.progress, given)
            for rank, frame in enumerate((*frames[:MOST_FRAMES], given or scan.corners)):
                trial = self._in_frame(scan, frame)
                if rank < min(2, len(frames)) and self._needs_a_closer_look(scan, trial):
                    closer = self._closer.negative() if scan.light_walls else self._closer
                    trial = self._in_frame(closer, frame) or trial
                if trial and trial.fits and self._has_rival(scan, frame, frames):
                    trial = replace(trial, has_rival=True)
                if trial:
                    yield trial

    def as_told(self, best: Trial | None) -> Trial:
        """With the corners and the size that the user gave, though they do not fit."""
        corners, size = self.options.corners, self.options.lattice
        best = None if best and best.is_hopeless and not (corners or size) else best
        if best and not corners and size in (None, _size_of(best)):
            return best
        scan = best.scan if best else self.scans[0]
        if corners is None:
            corners = best.samples.lattice.corners if best else scan.corners
        lattice = Lattice(corners, *(size or (_size_of(best) if best else GUESSED_SIZE)))
        scan = scan if best else scan.wiped(corners)
        walls = best.samples.walls if best else self.kinds[0]
        return Trial(scan, sample(scan, Proposal(walls, lattice, USUAL_THICKNESS)))

    @cached_property
    def _closer(self) -> Scan:
        return Scan.of(self.image, FINEST_PIXELS, self.progress)

    def _needs_a_closer_look(self, scan: Scan, trial: Trial | None) -> bool:
        if trial is None:
            return scan.shrink > 1 and scan is self.scans[0]
        return scan.shrink > 1 and min(scan.pitches(trial.samples.lattice)) < TINY_PITCH

    def _in_frame(self, scan: Scan, frame: Corners) -> Trial | None:
        wiped = scan.wiped(frame)
        best = self._best_proposal(wiped, frame)
        if (best is None or best.flaw) and wiped.marked is not None and wiped.marked.mean() > 0.05:
            # What seemed to be marks may be the walls, within a frame or a grid of another colour.
            plain = self._best_proposal(scan, frame)
            return plain if plain and plain.fits else best
        return best

    def _best_proposal(self, scan: Scan, frame: Corners) -> Trial | None:
        best = None
        for proposal in proposals(scan, frame, self.kinds, self.options.lattice)[:MOST_PROPOSALS]:
            self.progress.advance(0)
            trial = Trial(scan, sample(scan, proposal))
            if not (best and _refines(trial, best)):
                best = min(best or trial, trial, key=lambda trial: trial.demerit)
            if best and best.fits and not best.misfit:
                break
        return best

    def _has_rival(self, scan: Scan, frame: Corners, frames: list[Corners]) -> bool:
        whole, least = Lattice(frame, 1, 1), locating.area(np.array(frame)) / 2
        for other in frames:
            middle = np.array(whole.in_maze(*np.mean(other, axis=0)))
            beside = np.abs(middle - 0.5).max() > 0.75 and locating.area(np.array(other)) > least
            if beside and (trial := self._in_frame(scan, other)) and trial.fits:
                return True
        return False


def _size_of(trial: Trial) -> tuple[int, int]:
    return trial.samples.lattice.rows, trial.samples.lattice.cols


def _refines(trial: Trial, coarser: Trial) -> bool:
    """Whether it only cuts up the cells of a lattice that already accounts for the ink."""
    divides = not np.remainder(_size_of(trial), _size_of(coarser)).any()
    return divides and coarser.misfit <= FITS and trial.samples.walls == coarser.samples.walls
