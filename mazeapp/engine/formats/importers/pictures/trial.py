"""Judges a lattice: does it account for the ink, and is the result like a maze?"""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mazeapp.engine.formats.fit import USUAL_THRESHOLD, Lattice, corners_of
from mazeapp.engine.formats.importers.pictures import enclosure, locating
from mazeapp.engine.formats.importers.pictures.block_walls import sample_blocks
from mazeapp.engine.formats.importers.pictures.filters import Pieces, spaces_between
from mazeapp.engine.formats.importers.pictures.sampling import Samples
from mazeapp.engine.formats.importers.pictures.scan import Scan
from mazeapp.engine.formats.importers.pictures.spacing import Kind, Proposal
from mazeapp.engine.formats.importers.pictures.thin_walls import is_perfect, sample_thin_walls
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.progress import Progress

FITS, NO_LATTICE = 0.15, 0.3  # misfits
BEYOND = 4  # tiles: how far round a maze is searched for more of it
PARITIES = (0, 0), (0, 1), (1, 0), (1, 1)


@dataclass(frozen=True, eq=False)
class Trial:
    """One lattice, and how well it does."""

    scan: Scan
    samples: Samples
    has_rival: bool = False  # there is another maze in the picture

    @classmethod
    def of(cls, scan: Scan, proposal: Proposal) -> "Trial":
        sample = sample_thin_walls if proposal.kind == "thin" else sample_blocks
        return cls(scan, sample(scan, proposal))

    @property
    def kind(self) -> Kind:
        return self.samples.proposal.kind

    @property
    def lattice(self) -> Lattice:
        return self.samples.proposal.lattice

    @cached_property
    def walls(self) -> Mask:
        return self.samples.darkness * 100 >= USUAL_THRESHOLD

    @property
    def is_tiny(self) -> bool:
        """A few lines anywhere make a maze of a few cells."""
        tiles, picture = min(self.walls.shape), locating.area(np.array(self.scan.corners))
        return tiles < 7 or (tiles <= enclosure.SMALL and self._area < picture / 8)

    @property
    def is_hopeless(self) -> bool:
        return self.is_tiny or self.misfit > NO_LATTICE

    @cached_property
    def misfit(self) -> float:
        """The part of the maze that is in doubt or holds stray ink, bar letters on the ends."""
        samples = self.samples
        walls_to_a_cell = 2 if self.kind == "thin" else 1
        littered = max(0, float(samples.litter.sum()) - min(2, samples.litter.size / 8))
        return float(samples.doubtful.sum() / walls_to_a_cell + littered) / samples.litter.size

    @cached_property
    def flaw(self) -> str | None:
        """Why this is not like a maze, however well the lattice fits."""
        walls, blocks = self.walls, self.kind == "block"
        if self.is_tiny:
            return "It seems to be only a detail."
        if (blocks or min(self.samples.proposal.thickness) > 0.5) and enclosure.is_negative(walls):
            return "Its walls and its floor seem to be the wrong way round."
        needs_a_wall = not (blocks and self._fills_picture())
        if needs_a_wall and enclosure.gaps_in(walls) > enclosure.MOST_GAPS:
            return "Its outer wall seems to be broken."
        drawn = walls if blocks else _without_bare_posts(walls)
        if enclosure.is_only_a_frame(drawn) or enclosure.holds_a_margin(walls):
            return "Its outer wall seems to be only a frame."
        inner = drawn[1:-1, 1:-1] if blocks else drawn[2:-1:2, 2:-1:2]
        # In a lattice twice too fine, every other post stands bare, in the middle of a cell.
        alike = [inner] if blocks or inner.size < 36 else [inner[r::2, c::2] for r, c in PARITIES]
        if any(not part.size or part.mean() < (0.05 if blocks else 0.62) for part in alike):
            return "It seems to have few walls."
        widths = spaces_between(drawn), spaces_between(drawn.T)
        if any(np.count_nonzero(width == 1) <= len(width) / 20 for width in widths):
            return "Its passages seem to be wider than its cells."
        rooms = Pieces.of(~walls, Progress()).sizes
        if rooms.max(initial=0) < max(2, 0.3 * rooms.sum()):
            return "Most of it seems to be walled off."
        if self.misfit <= FITS and self._goes_on():
            return "It seems to be only part of a maze."
        return None

    @property
    def fits(self) -> bool:
        # Light walls are rare, and any page is light round its edge.
        return self.misfit <= FITS / (5 if self.scan.light_walls else 1) and not self.flaw

    @property
    def is_perfect(self) -> bool:
        return self.kind == "thin" and is_perfect(self.walls)

    @property
    def is_clear(self) -> bool:
        return not self.misfit and self.fits

    @property
    def passage(self) -> float:
        """How many of the picture's pixels a passage is wide."""
        pitch = min(self.scan.pitches(self.lattice)) * self.scan.shrink
        return pitch * (1 - max(self.samples.proposal.thickness))

    @property
    def demerit(self) -> tuple[bool, bool, float]:
        gaps = 1 - float(enclosure.rim(self.walls).mean())
        return not self.fits, self.is_tiny, self.misfit + (0.1 + gaps if self.flaw else 0)

    def _goes_on(self) -> bool:
        """Whether the lattice finds more walls beyond a side."""
        samples, old = self.samples, self.lattice
        step = 1 if self.kind == "block" else 2  # tiles to a cell
        more = BEYOND // step
        corners = old.grown(more)
        if not locating.is_convex(corners) or locating.area(corners) > 9 * self._area:
            return False  # it would reach the horizon
        lattice = Lattice(corners_of(corners), old.rows + 2 * more, old.cols + 2 * more)
        wider = Trial.of(self.scan, samples.proposal._replace(lattice=lattice)).samples
        sure = np.where(wider.doubtful, 0, np.sign(wider.darkness - 0.5))  # 1 is wall, -1 floor
        for side in range(4):
            band = np.rot90(sure, side)[step - 1 : BEYOND : step, BEYOND:-BEYOND]
            litter = np.rot90(wider.litter, side)[:more, more:-more]
            # A title has upright strokes too, but among others.
            crossings = np.count_nonzero(np.diff(band) == 2, axis=1) - (litter > 0).sum(axis=1)
            if crossings.max() >= max(2, band.shape[1] / 7):
                return True
        return False

    @property
    def _area(self) -> float:
        return locating.area(np.array(self.lattice.corners))

    def _fills_picture(self) -> bool:
        """Then where it ends is plain without an outer wall."""
        lattice = self.lattice
        slack = 0.25 / math.hypot(lattice.rows, lattice.cols)
        return locating.apart(np.array(self.scan.corners), np.array(lattice.corners)) < slack


def _without_bare_posts(walls: Mask) -> Mask:
    drawn, padded = walls.copy(), np.pad(walls, 1)
    beside = padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    drawn[::2, ::2] = beside[::2, ::2]
    return drawn
