"""Whether every cell can be reached, and whether one can get out again."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.analysis.lock_faults import LockFault, lock_faults
from mazeapp.engine.analysis.reach import Network, Reach
from mazeapp.engine.containers.disjoint_sets import DisjointSets
from mazeapp.engine.grids.tiles import FLOOR, Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import missing_ends

MOST_LISTED = 200  # regions of each kind; the smaller ones are only counted
UNREACHABLE, TRAPPED = 1, 2  # in `mark_cells`
ENCLOSED = "All boundaries correct"  # the one check that validity does not need

NEEDS_SECRET = "Every route passes a secret door or link."

ProblemKind = Literal[
    "no-start", "no-goal", "no-route", "unreachable", "trapped", "locked-out", "soft-lock"
]


class Problem(NamedTuple):
    kind: ProblemKind
    message: str
    cell: Position | None = None


@dataclass(frozen=True)
class Report:
    solvable: bool
    unreachable_cells: int
    unreachable_regions: int
    trapped_cells: int
    enclosed: bool
    all_visited: bool  # no open cell is walled in on every side
    all_reachable: bool
    problems: tuple[Problem, ...]
    needs_secret: bool = False  # which is allowed
    lock_faults: tuple[LockFault, ...] = ()  # more about the first so many problems

    @property
    def valid(self) -> bool:
        return not self.problems

    @property
    def checks(self) -> dict[str, bool]:
        return {
            "All cells visited": self.all_visited,
            ENCLOSED: self.enclosed,
            "All cells reachable": self.all_reachable,
            "Solvable": self.solvable,
        }

    @property
    def every_check(self) -> dict[str, bool]:
        """`checks` and the one for traps, which is kept out of the lines that scripts read."""
        return {**self.checks, "No cells trapped": not self.trapped_cells}

    @property
    def summary(self) -> str:
        """`Valid`, or why not, in a few words."""
        if self.lock_faults:  # the cause, of which the other problems are mostly effects
            return f"Not valid. {self.lock_faults[0].message}"
        kinds = {problem.kind for problem in self.problems}
        faults = [
            kind.replace("-", " ") for kind in ("no-start", "no-goal", "no-route") if kind in kinds
        ]
        if "unreachable" in kinds:
            faults.append(counted(self.unreachable_cells, "unreachable cell"))
        if "trapped" in kinds:
            faults.append(counted(self.trapped_cells, "trapped cell"))
        return f"Not valid: {', '.join(faults)}" if faults else "Valid"


def validate(dungeon: Dungeon, *, progress: Progress | None = None) -> Report:
    """A dungeon is valid if it has a route, and no cell is unreachable or trapped."""
    return report_on(Reach(dungeon, progress or Progress()))


def report_on(reach: Network) -> Report:
    dungeon, regions = reach.dungeon, reach.regions
    missing = missing_ends(dungeon)
    faults = lock_faults(reach)[:MOST_LISTED]
    problems = [
        Problem("soft-lock" if fault.pit else "locked-out", fault.message, fault.cell)
        for fault in faults
    ]
    problems += [
        Problem("no-start" if end == "start" else "no-goal", f"There is no {end}.")
        for end in missing
    ]
    if not missing and not reach.solvable:
        message = "There is no route from the start to the goal."
        problems.append(Problem("no-route", message, dungeon.goals[0]))
    unreachable = _linked_sizes(reach, reach.unreachable)
    problems += _list(reach, unreachable, "unreachable", "no way there from the start")
    if reach.solvable:  # with no route every cell is trapped, and one problem says so
        trapped = _linked_sizes(reach, reach.trapped)
        problems += _list(reach, trapped, "trapped", "no way on to a goal")
    walled_in = regions.sizes == 1
    walled_in[reach.arcs] = False  # a door, a cell beside one, or the end of a link
    return Report(
        solvable=reach.solvable,
        unreachable_cells=int(unreachable.sum()),
        unreachable_regions=int(np.count_nonzero(unreachable)),
        trapped_cells=int(regions.sizes[reach.trapped].sum()),
        enclosed=_is_enclosed(dungeon),
        all_visited=not walled_in.any(),
        all_reachable=bool(reach.reached.all()),
        problems=tuple(problems),
        needs_secret=reach.needs_secret,
        lock_faults=tuple(faults),
    )


def mark_cells(reach: Reach) -> list[NDArray[np.uint8]]:
    """An array for each level, of UNREACHABLE, TRAPPED or 0."""
    marks = reach.unreachable * UNREACHABLE + (reach.trapped & reach.solvable) * TRAPPED
    return reach.layout.split(reach.regions.spread(marks.astype(np.uint8)))


def _is_enclosed(dungeon: Dungeon) -> bool:
    """Whether the outer wall is whole but at the start, the goals and the ends of links."""
    gaps = sum(
        dungeon.grid_of(index).count_gaps(level.tiles) for index, level in enumerate(dungeon.levels)
    )
    entrances = sum(
        dungeon.levels[cell.level].tiles[tile] == FLOOR
        for cell in set(dungeon.entrances)
        for tile in dungeon.rim_tiles(cell)
    )
    return bool(gaps == entrances)


def _linked_sizes(reach: Network, chosen: Mask) -> NDArray[np.int32]:
    """Each chosen region's size. Those that links or doors join count as one, under the first."""
    sizes = reach.regions.sizes * chosen
    arcs = reach.arcs[chosen[reach.arcs].all(axis=1)]
    sets = DisjointSets(reach.regions.count)
    for source, target in arcs.tolist():
        sets.join(source, target)
    for region in np.unique(arcs).tolist():
        if (first := sets.find(region)) != region:
            sizes[first] += sizes[region]
            sizes[region] = 0
    return sizes


def _list(reach: Network, sizes: NDArray[np.int32], kind: ProblemKind, why: str) -> list[Problem]:
    found = np.flatnonzero(sizes)
    found = found[np.argsort(-sizes[found], kind="stable")]
    problems = []
    for region in found[:MOST_LISTED].tolist():
        cell = reach.layout.position(reach.regions.first_cells[region])
        cells = counted(int(sizes[region]), f"{kind} cell")
        problems.append(Problem(kind, f"{cells} at {reach.dungeon.name_of(cell)}: {why}.", cell))
    if len(found) > MOST_LISTED:
        more = counted(len(found) - MOST_LISTED, f"more {kind} region")
        problems.append(Problem(kind, f"And {more}, none larger."))
    return problems
