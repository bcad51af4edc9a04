"""Tries lattices on a picture until one accounts for its ink."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from PIL import Image

from mazeapp.engine.formats.fit import Corners, Lattice, corners_of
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
FITS, NO_LATTICE = 0.15, 0.5  # misfits
KINDS: dict[str | None, tuple[Walls, ...]] = {"lines": ("thin",), "packed": ("block",)}
USUAL_THICKNESS, GUESSED_SIZE = (0.15, 0.15), (10, 10)


@dataclass(frozen=True, eq=False)
class Trial:
    """One lattice, and how well it does."""

    scan: Scan
    samples: Samples
    has_rival: bool = False  # there is another maze in the picture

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
        walls = self.samples.darkness >= 0.5
        gaps = enclosure.gaps_in(walls)
        all_but_gaps = len(enclosure.rim(walls)) - gaps <= enclosure.MOST_GAPS
        if gaps > enclosure.MOST_GAPS and (all_but_gaps or not self._is_whole_picture_of_blocks()):
            return "Its outer wall seems to be broken."
        drawn = _without_bare_posts(walls) if self.samples.walls == "thin" else walls
        if enclosure.is_framed(drawn) or enclosure.stands_apart(drawn):
            return "Its outer wall seems to be only a frame."
        inner = drawn[2:-1:2, 2:-1:2] if self.samples.walls == "thin" else drawn[1:-1, 1:-1]
        if not inner.size or inner.mean() < (0.62 if self.samples.walls == "thin" else 0.05):
            return "It seems to have few walls."
        widths = spaces_between(drawn), spaces_between(drawn.T)
        if any(np.count_nonzero(width == 1) <= len(width) / 20 for width in widths):
            return "Its passages seem to be wider than its cells."
        rooms = Pieces.of(~walls, Progress()).sizes
        if rooms.max(initial=0) < max(2, 0.3 * rooms.sum()):
            return "Most of it seems to be walled off."
        return None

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
    def demerit(self) -> tuple[bool, float]:
        return not self.fits, self.misfit + 0.2 * bool(self.flaw)

    def _is_whole_picture_of_blocks(self) -> bool:
        """Then where it ends is plain without an outer wall."""
        lattice = self.samples.lattice
        whole = np.array(self.scan.corners)
        slack = 0.25 / np.hypot(lattice.rows, lattice.cols)
        near = locating.apart(whole, np.array(lattice.corners)) < slack
        return near and self.samples.walls == "block"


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
        self.likeliest: Corners | None = None

    def trials(self) -> Iterator[Trial]:
        given = self.options.corners
        for scan in self.scans:
            frames = locating.frames(scan, self.progress, given)
            self.likeliest = self.likeliest or next(iter(frames), None)
            for rank, frame in enumerate((*frames[:MOST_FRAMES], given or scan.corners)):
                trial = self._in_frame(scan, frame)
                if rank < 2 and self._needs_a_closer_look(scan, trial):
                    closer = self._closer.negative() if scan.light_walls else self._closer
                    trial = self._in_frame(closer, frame) or trial
                if trial and trial.fits and self._has_rival(scan, frame, frames):
                    trial = replace(trial, has_rival=True)
                if trial:
                    yield trial

    def as_told(self, best: Trial | None) -> Trial:
        """With the corners and the size that the user gave, though they do not fit."""
        corners, size = self.options.corners, self.options.lattice
        if best and not corners and size in (None, _size_of(best)):
            return best
        scan = best.scan if best else self.scans[0]
        if corners is None:
            corners = best.samples.lattice.corners if best else self._guessed_corners(scan)
        lattice = Lattice(corners, *(size or (_size_of(best) if best else GUESSED_SIZE)))
        scan = scan if best else scan.wiped(corners)
        walls = best.samples.walls if best else self.kinds[0]
        return Trial(scan, sample(scan, Proposal(walls, lattice, USUAL_THICKNESS)))

    def _guessed_corners(self, scan: Scan) -> Corners:
        whole = np.array(scan.corners)
        return self.likeliest or corners_of(0.8 * whole + 0.2 * whole.mean(axis=0))

    @cached_property
    def _closer(self) -> Scan:
        return Scan.of(self.image, FINEST_PIXELS, self.progress)

    def _needs_a_closer_look(self, scan: Scan, trial: Trial | None) -> bool:
        if scan.shrink == 1 or (trial is None and scan is not self.scans[0]):
            return False
        if trial is None:
            return self.likeliest is not None
        return min(scan.pitches(trial.samples.lattice)) < TINY_PITCH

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
