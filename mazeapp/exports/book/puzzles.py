"""The mazes of a book, no two the same, and how hard each is."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from mazeapp.engine.analysis.effort import effort
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import Doubt, read_file
from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.generators.difficulty import fitting, progress_of_one
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route
from mazeapp.exports.book.plan import FromFiles, Generated, Plan, about_section, check_tiles

MOST_STARS = 5
# Five stars are at least so many times the work of one. Mazes that are more alike share stars.
LEAST_SPREAD = 3
# The search for another maze ends after so many mazes in a row that the book has already. The more
# it has, the longer it can take to come upon the last one that is missing.
PATIENCE, PATIENCE_FOR_EACH = 300, 10
FROM_A_DRAW = 3  # of the candidates for a difficulty, since to take only the best is slow

Fittings = dict[Recipe, list[Recipe]]


@dataclass(frozen=True)
class Puzzle:
    dungeon: Dungeon
    route: Route
    work: float  # its effort in tiles, by which block and thin walls can be compared


def puzzles_of(plan: Plan, progress: Progress, known: Fittings | None = None) -> list[Puzzle]:
    """In the book's order. `known` keeps what was slow to choose, for the next plan."""
    maker = _Maker(plan, progress, {} if known is None else known)
    made: dict[int, list[Puzzle]] = {}
    # Files first, since a generated maze can make way for one of them.
    sections = sorted(enumerate(plan.sections), key=lambda pair: isinstance(pair[1], Generated))
    for index, section in sections:
        with about_section(index, len(sections)):
            if isinstance(section, FromFiles):
                made[index] = [maker.opened(file) for file in section.files]
            else:
                made[index] = maker.generated(plan.recipe_of(index), section.count)
    return [puzzle for index in sorted(made) for puzzle in made[index]]


def stars_of(puzzles: list[Puzzle]) -> list[int]:
    """From the book's easiest to its hardest, each star stands for so many times more work."""
    logs = [math.log1p(puzzle.work) for puzzle in puzzles]
    middle, spread = (min(logs) + max(logs)) / 2, max(logs) - min(logs)
    a_star = max(spread, math.log(LEAST_SPREAD)) / MOST_STARS
    return [
        max(1, min(MOST_STARS, math.ceil(MOST_STARS / 2 + (log - middle) / a_star))) for log in logs
    ]


class _Maker:
    def __init__(self, plan: Plan, progress: Progress, known: Fittings) -> None:
        self._total, self._progress, self._known = plan.count, progress, known
        self._tiles = plan.generated_tiles
        self._taken: dict[Hashable, Path | None] = {}  # each maze so far, and its file

    def generated(self, recipe: Recipe, count: int) -> list[Puzzle]:
        """The easiest first."""
        mazes = self._different(recipe, count)
        return sorted(map(self._puzzle, mazes), key=lambda puzzle: puzzle.work)

    def opened(self, file: Path) -> Puzzle:
        with about_file(str(file)):
            try:
                dungeon = read_file(file, progress=self._progress).dungeon
            except Doubt as doubt:
                mend = "Open it in Maze Studio, or convert it, and save it as .dungeon."
                raise MazeError(f"{doubt.question} {mend}") from doubt
            self._tiles += dungeon.tile_count
            check_tiles(self._tiles)
            if twin := self._taken.get(_identity(dungeon)):
                raise MazeError(f"This is the same maze as {twin.name}. Leave one of them out.")
            self._taken[_identity(dungeon)] = file
            return self._puzzle(dungeon)

    def _different(self, recipe: Recipe, count: int) -> Iterator[Dungeon]:
        seeds, each = Random(recipe.seed), progress_of_one(recipe.tile_count, self._progress)
        found = repeats = 0
        while found < count:
            if repeats > PATIENCE + PATIENCE_FOR_EACH * len(self._taken):
                raise MazeError(_too_few(recipe, count, found, len(self._taken) > found))
            self._report()
            drawn = replace(recipe, seed=seeds.bits())
            if drawn not in self._known:
                self._known[drawn] = fitting(drawn, build, self._progress)
            enough = min(count, found + FROM_A_DRAW)
            for candidate in self._known[drawn]:
                dungeon = build(candidate, each)
                if (identity := _identity(dungeon)) in self._taken:
                    repeats += 1
                    continue
                self._taken[identity] = None
                found, repeats = found + 1, 0
                yield dungeon
                if found == enough:
                    break

    def _puzzle(self, dungeon: Dungeon) -> Puzzle:
        each = progress_of_one(dungeon.tile_count, self._progress)
        route = shortest_route(dungeon, progress=each).route
        if not route:
            raise MazeError("This maze has no route. Repair it, or leave it out.")
        work = effort(dungeon, each) or len(route)
        self._report()
        # A note's number would mean nothing without its text.
        return Puzzle(replace(dungeon, notes=()), route, work * dungeon.grid.pitch)

    def _report(self) -> None:
        self._progress.begin(self._total)  # again, since a large maze begins stages of its own
        self._progress.advance(len(self._taken))


def _identity(dungeon: Dungeon) -> Hashable:
    """What a solver would notice. Names and letters make no other puzzle."""
    walls = tuple((level.tiles.shape, level.tiles.tobytes()) for level in dungeon.levels)
    return dungeon.grid, walls, dungeon.ends, dungeon.links, dungeon.locked_doors, dungeon.keys


def _too_few(recipe: Recipe, count: int, found: int, others: bool) -> str:
    kind = " ".join(filter(None, ("different", recipe.difficulty, "mazes")))
    besides = " that the book does not have already" if others else ""
    return (
        f"There cannot be {count:,} {kind} like this: a long search found "
        f"{'only ' + counted(found, 'maze') if found else 'none'}{besides}. "
        "Ask for fewer, or use a larger size."
    )
