"""A numbered set of maze files for a class, some with no route, and their answers."""

import json
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from glob import glob
from pathlib import Path

import numpy as np

from mazeapp.engine.classroom.edge_cases import EDGE_CASES, EdgeCase, edge_case_mazes, squared
from mazeapp.engine.classroom.saving import check_can_be_saved
from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import FORMATS, check_reopens, default_suffix, maze_text
from mazeapp.engine.formats.file_sets import FileSet, write_into
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.series import check_series, series
from mazeapp.engine.graph.distances import distances
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.grids.grid import require_squares
from mazeapp.engine.grids.tiles import WALL
from mazeapp.engine.limits import MAX_TILES
from mazeapp.engine.model.dungeon import Dungeon, on_open_cells
from mazeapp.engine.model.walls import as_tiles
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route
from mazeapp.engine.solvers.route_text import verdict

ANSWERS = "answers"
PURPOSES = f"{ANSWERS}/edge-cases.json"  # what each maze tests


@dataclass(frozen=True)
class ClassSet:
    recipe: Recipe
    count: int
    no_route: float = 0.0  # the share of the ordinary mazes
    edge_cases: bool = False  # they come first, and ordinary mazes make up the count

    @property
    def cases(self) -> tuple[EdgeCase, ...]:
        return EDGE_CASES[: self.count] if self.edge_cases else ()

    @property
    def ordinary(self) -> "ClassSet":
        """The part of the set that follows the edge cases."""
        recipe = squared(self.recipe) if self.edge_cases else self.recipe
        return ClassSet(recipe, self.count - len(self.cases), self.no_route)

    @property
    def without_route(self) -> int:
        cut = int(self.ordinary.count * self.no_route + 0.5)
        return cut + sum(not case.has_route for case in self.cases)

    def check(self) -> None:
        require_squares("A class set", self.recipe.grid)
        check_series(self.ordinary.recipe, self.count, MAX_TILES)
        if not 0 <= self.no_route <= 1:
            raise MazeError(f"The share with no route is {self.no_route}. Give one from 0 to 1.")
        check_can_be_saved(self.ordinary.recipe)

    def write(self, folder: Path, progress: Progress) -> list[Path]:
        self.check()
        return write_into((folder, folder / ANSWERS), self._files(folder, progress), progress)

    def name_of(self, index: int) -> str:
        return f"maze-{index + 1:0{max(2, len(str(self.count)))}}"

    def mazes(self, progress: Progress) -> Iterator[Dungeon]:
        yield from edge_case_mazes(self.recipe, len(self.cases), progress)
        yield from self.ordinary._ordinary_mazes(progress)

    def _ordinary_mazes(self, progress: Progress) -> Iterator[Dungeon]:
        random = Random(~self.recipe.seed)
        lots = [random.bits() for _ in range(self.count)]
        blocked = set(sorted(range(self.count), key=lots.__getitem__)[: self.without_route])
        for index, dungeon in enumerate(series(self.recipe, self.count, progress)):
            yield cut_route(dungeon, random, progress) if index in blocked else dungeon

    def _files(self, folder: Path, progress: Progress) -> FileSet:
        purposes = []
        for index, dungeon in enumerate(self.mazes(progress)):
            name = self.name_of(index)
            suffix = default_suffix(dungeon)
            check_reopens(dungeon, suffix)
            yield folder / f"{name}{suffix}", FORMATS[suffix].writer(dungeon, None, progress)
            if index < len(self.cases):
                tests = self.cases[index].tests
                purposes.append({"maze": name + suffix, "tests": tests, "crc": _checksum(dungeon)})
            solution = shortest_route(dungeon, progress=progress)
            heading = "" if solution.route else f"{verdict(solution)}\n"
            answer = heading + maze_text(dungeon, solution.route, progress)
            yield folder / ANSWERS / f"{name}.txt", [answer.encode()]
        if purposes:
            yield folder / PURPOSES, [json.dumps(purposes, indent=2).encode(), b"\n"]


def purpose_of(dungeon: Dungeon, folder: Path) -> str | None:
    """What a maze of the set in `folder` tests, if it is one of the edge cases written there.

    It is known by its content, since it may have been renamed, edited or replaced since.
    """
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        entries = json.loads((folder / PURPOSES).read_bytes())
        return str({entry["crc"]: entry["tests"] for entry in entries}[_checksum(dungeon)])
    return None


def _checksum(dungeon: Dungeon) -> int:
    ends = np.array(dungeon.ends, "<i8").tobytes()
    return zlib.crc32(dungeon.levels[0].tiles.data, zlib.crc32(ends))


def set_files_in(folder: Path) -> list[str]:
    """The mazes and answers that an earlier set left there. An unreadable folder has none."""
    patterns = "maze-[0-9]*.*", f"{ANSWERS}/maze-[0-9]*.txt"
    # Path.glob raises where it may not look.
    return [name for pattern in patterns for name in glob(pattern, root_dir=folder)]  # noqa: PTH207


def cut_route(dungeon: Dungeon, random: Random, progress: Progress) -> Dungeon:
    """Wall up every way to the goal at one distance from the start, near the route's middle.

    The tiles change in place. What is returned lacks any door, key or note that was buried.
    """
    # Through locks a route doubles back, so its steps would not be distances.
    board = as_tiles(dungeon.without_costs().without_locks())
    graph = Graph(board, progress)
    away = distances(graph, np.array([graph.start], np.int32), progress)
    route = shortest_route(board, progress=progress).route
    _, rows, cols = route.positions().T
    steps = np.arange(len(route))
    between_posts = (rows + cols) % 2 == 1  # where a wall looks as if it belonged
    usable = ~np.isin(steps, away[graph.layout.vertices(board.entrances)])
    usable &= dungeon.grid.can_be_wall(rows, cols)
    if not usable.any():
        raise MazeError("These mazes are too small to have their route cut. Use a larger size.")
    aim = len(route) // 3 + random.below(len(route) // 3 + 1)
    cost = np.abs(steps - aim) + len(route) * ~between_posts
    rings = graph.layout.split(away == steps[usable][cost[usable].argmin()])

    for level, ring in zip(board.levels, rings, strict=True):
        level.tiles[ring] = WALL
    beyond = distances(Graph(on_open_cells(board), progress), graph.goals, progress) != NONE
    for level, ring, far in zip(dungeon.levels, rings, graph.layout.split(beyond), strict=True):
        near = np.pad(far, 1)
        touching = near[:-2, 1:-1] | near[2:, 1:-1] | near[1:-1, :-2] | near[1:-1, 2:]
        level.tiles[ring & touching] = WALL
    return on_open_cells(dungeon)
