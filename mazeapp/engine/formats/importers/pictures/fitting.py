"""Tries lattices on a picture until one fits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

import numpy as np
from PIL import Image

from mazeapp.engine.formats.fit import Corners, Lattice, corners_of
from mazeapp.engine.formats.importers.pictures import locating
from mazeapp.engine.formats.importers.pictures.scan import Scan
from mazeapp.engine.formats.importers.pictures.spacing import Kind, Proposal, proposals
from mazeapp.engine.formats.importers.pictures.trial import FITS, Trial
from mazeapp.engine.formats.options import ReadOptions
from mazeapp.engine.progress import Progress

# A picture is searched at the first size, and looked at again at the second if its cells are tiny.
SEARCHED_PIXELS, FINEST_PIXELS, TINY_PITCH = 2_200_000, 40_000_000, 9
MOST_FRAMES, MOST_PROPOSALS = 6, 5
KINDS: dict[str | None, tuple[Kind, ...]] = {"lines": ("thin",), "packed": ("block",)}
USUAL_THICKNESS, GUESSED_SIZE = (0.15, 0.15), (10, 10)


def best_trial(image: Image.Image, options: ReadOptions, progress: Progress) -> Trial:
    """The lattice that fits, or the nearest thing to one."""
    search = _Search(image, options, progress)
    best = None
    for trial in search.trials():
        if best and best.fits:  # though loosely, as a window's frame may by chance
            if trial.scan.light_walls != best.scan.light_walls:
                break
            if trial.is_clear and trial.walls.size > best.walls.size / 2:
                return trial
        elif trial.fits and (trial.misfit <= FITS / 3 or trial.is_perfect):
            return trial
        else:
            best = min(best or trial, trial, key=lambda trial: trial.demerit)
    return best if best and best.fits else search.as_told(best)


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
        self._located: dict[bool, list[Corners]] = {}

    def trials(self) -> Iterator[Trial]:
        given = self.options.corners
        for scan in self.scans:
            if scan.light_walls and "block" in self.kinds:
                yield from (trial for trial in self._round_dark_passages(scan) if trial.is_clear)
            frames = self._frames(scan)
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
            corners = best.lattice.corners if best else scan.corners
        lattice = Lattice(corners, *(size or (_size_of(best) if best else GUESSED_SIZE)))
        scan = scan if best else scan.wiped(corners)
        guesses = (Proposal(kind, lattice, USUAL_THICKNESS) for kind in self.kinds)
        trials = (Trial.of(scan, guess) for guess in guesses)
        return min(trials, key=lambda trial: trial.demerit)

    def _round_dark_passages(self, light: Scan) -> Iterator[Trial]:
        """Light blocks on a light page show no outer wall. It lies just round the passages."""
        dark = self.scans[0] if len(self.scans) > 1 else light.negative()
        for frame in self._frames(dark)[:3]:
            for proposal in proposals(dark, frame, ("block",), None)[:1]:
                old, passages = proposal.lattice, Trial.of(dark, proposal).walls
                # A side with a gap in it is the outer wall already.
                top, right, bottom, left = (np.rot90(passages, n)[0].sum() > 2 for n in range(4))
                x, y = (-int(left), old.cols + int(right)), (-int(top), old.rows + int(bottom))
                corners = np.stack(old.in_picture((*x, *x[::-1]), np.repeat(y, 2)), axis=1)
                lattice = Lattice(corners_of(corners), y[1] - y[0], x[1] - x[0])
                if self.options.lattice in (None, (lattice.rows, lattice.cols)):
                    scan = light.wiped(frame)
                    yield Trial.of(scan, proposal._replace(lattice=lattice))

    def _frames(self, scan: Scan) -> list[Corners]:
        if scan.light_walls not in self._located:
            found = locating.frames(scan, self.progress, self.options.corners)
            self._located[scan.light_walls] = found
        return self._located[scan.light_walls]

    @cached_property
    def _closer(self) -> Scan:
        return Scan.of(self.image, FINEST_PIXELS, self.progress)

    def _needs_a_closer_look(self, scan: Scan, trial: Trial | None) -> bool:
        if trial is None:
            return scan.shrink > 1 and scan is self.scans[0]
        return scan.shrink > 1 and min(scan.pitches(trial.lattice)) < TINY_PITCH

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
            trial = Trial.of(scan, proposal)
            if not (best and _refines(trial, best)):
                best = min(best or trial, trial, key=lambda trial: trial.demerit)
            if best and best.is_clear:
                break
        return best

    def _has_rival(self, scan: Scan, frame: Corners, frames: list[Corners]) -> bool:
        whole, least = Lattice(frame, 1, 1), locating.area(np.array(frame)) / 6
        for other in frames:
            middle = np.array(whole.in_maze(*np.mean(other, axis=0)))
            beside = np.abs(middle - 0.5).max() > 0.75 and locating.area(np.array(other)) > least
            if beside and (trial := self._in_frame(scan, other)) and trial.fits:
                return True
        return False


def _size_of(trial: Trial) -> tuple[int, int]:
    return trial.lattice.rows, trial.lattice.cols


def _refines(trial: Trial, coarser: Trial) -> bool:
    """Whether it only cuts up the cells of a lattice that already accounts for the ink."""
    divides = not np.remainder(_size_of(trial), _size_of(coarser)).any()
    return divides and coarser.misfit <= FITS and trial.kind == coarser.kind
