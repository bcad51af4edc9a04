"""Finds the coloured marks in a picture, and the ends that they and the gaps stand for."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.fit import Lattice
from mazeapp.engine.formats.importers import assembly
from mazeapp.engine.formats.importers.pictures.enclosure import MOST_GAPS
from mazeapp.engine.formats.importers.pictures.filters import Pieces
from mazeapp.engine.formats.importers.pictures.sampling import MOST_MARKS
from mazeapp.engine.formats.importers.pictures.scan import Scan
from mazeapp.engine.formats.options import Doubt, ReadOptions, Role
from mazeapp.engine.grids.tiles import FLOOR
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

Marks = dict[str, list[Point]]  # the cells, by the colour's name

USUAL_ROLES: dict[str, Role] = {"green": "start", "red": "goal"}
# Each colour ends at this angle, in degrees round the plane of Cb and Cr.
HUES = {"purple": 80, "red": 135, "yellow": 200, "green": 277, "cyan": 320, "blue": 380}
# In passages' widths.
SMALLEST, LARGEST, FARTHEST_OUT = 0.1, 2.2, 3


def marks_in(
    scan: Scan, lattice: Lattice, gaps: list[Point], passage: float, progress: Progress
) -> Marks:
    """`passage` is how many cells a passage is wide. A mark outside belongs to a gap near it."""
    marks: Marks = {}
    for colour, box in _blots(scan, progress):
        x, y = lattice.in_maze(box[[1, 3, 3, 1]], box[[0, 0, 2, 2]])
        middle, sides = np.array([y.mean(), x.mean()]), np.array([np.ptp(y), np.ptp(x)]) / passage
        if sides.min() < SMALLEST:
            continue
        if (middle >= 0).all() and (middle < (lattice.rows, lattice.cols)).all():
            if sides.max() <= LARGEST:
                marks.setdefault(colour, []).append((int(middle[0]), int(middle[1])))
        elif gaps:
            distances = np.hypot(*(np.array(gaps) + 0.5 - middle).T) / passage
            if distances.min() <= FARTHEST_OUT and sides.max() <= 2 * FARTHEST_OUT:
                marks.setdefault(colour, []).append(gaps[distances.argmin()])
    return {c: sorted(set(cells)) for c, cells in marks.items() if len(set(cells)) <= MOST_MARKS}


def _blots(scan: Scan, progress: Progress) -> Iterator[tuple[str, np.ndarray]]:
    """Each patch of colour, with its top, left, bottom and right in the picture."""
    if scan.marked is None or not scan.marked.any():
        return
    blue, red = (np.asarray(scan.colours.getchannel(band))[scan.marked] for band in ("Cb", "Cr"))
    angles = (np.degrees(np.arctan2(red - np.float32(128), blue - np.float32(128))) - 20) % 360 + 20
    hues = np.searchsorted(list(HUES.values()), angles)
    for hue in np.flatnonzero(np.bincount(hues)):
        mask = np.zeros_like(scan.marked)
        mask[scan.marked] = hues == hue
        pieces = Pieces.of(mask, progress)
        sizes = pieces.sizes
        largest = np.argsort(-sizes)[:100]
        for box in pieces.boxes[largest[sizes[largest] >= 4]]:
            yield list(HUES)[hue], box * scan.shrink


def gaps_of(dungeon: Dungeon) -> list[Point]:
    """The cells at the gaps in the outer wall; none if there are so many that it is no wall."""
    floor, grid = dungeon.levels[0].tiles == FLOOR, dungeon.grid_of(0)
    floor[1:-1, 1:-1] = False
    if np.count_nonzero(floor) > MOST_GAPS:
        return []
    return sorted({grid.cell_of((row, col)) for row, col in np.argwhere(floor).tolist()})


def with_ends(
    dungeon: Dungeon, marks: Marks, gaps: list[Point], options: ReadOptions
) -> tuple[Dungeon, str | None]:
    """With the ends that are marked, and a remark on where they came from."""
    marks = {
        colour: standing
        for colour, cells in marks.items()
        if (standing := [cell for cell in cells if dungeon.is_open(Position(0, *cell))])
    }
    roles = USUAL_ROLES | dict(options.roles)
    if (
        "red" in marks
        and len(marks) == 2
        and len(gaps) < 2
        and "start" not in options.roles.values()
    ):
        roles.setdefault(next(iter(marks.keys() - {"red"})), "start")  # red ends, so it starts
    colours = {end: [c for c in marks if roles.get(c) == end] for end in ("start", "goal")}
    starts, goals = (sorted({cell for c in colours[end] for cell in marks[c]}) for end in colours)
    if (options.start and options.goal) or (
        sorted(starts + goals) in ([], gaps) and not (starts and goals)
    ):
        return assembly.settle_ends(dungeon, options)
    remarks = [
        f"{assembly.listed(named)} marks the {end}" for end, named in colours.items() if named
    ]
    if options.start:
        starts = [options.start[1:]]
    if options.goal:
        goals = [options.goal[1:]]
    spare = [gap for gap in gaps if gap not in starts + goals and options.gap_ends]
    if len(spare) == 1 and not (starts and goals):
        remarks.append(f"a gap in the outer wall is the {'goal' if starts else 'start'}")
        starts, goals = starts or spare, goals or spare
    if len(starts) > 1 or (not starts and (spare or len(goals) > 1)):
        raise Doubt(
            "The coloured marks leave it unclear where the maze starts.",
            "start",
            "Give the ends with --start ROW,COL and --goal ROW,COL, counted from 0.",
        )
    start = Position(0, *starts[0]) if starts else None
    ends = tuple(Position(0, *goal) for goal in goals if goal not in starts)
    dungeon, lacking = assembly.settle_ends(replace(dungeon, start=start, goals=ends), options)
    return dungeon, ", ".join(filter(None, (*remarks, lacking)))
