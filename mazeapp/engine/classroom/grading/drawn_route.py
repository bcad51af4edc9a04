"""A route that is marked on the maze, and whether the walls and ends round it are unchanged."""

import numpy as np

from mazeapp.engine.arrays.masks import first_marked
from mazeapp.engine.classroom.grading.finding.sighting import Sighting
from mazeapp.engine.classroom.grading.finding.template import PERIOD, Symbols, Template
from mazeapp.engine.classroom.grading.grade import Fault, Grade, whereabouts
from mazeapp.engine.classroom.grading.periods.path import PeriodPath
from mazeapp.engine.formats.codes import Codes, among, census, find
from mazeapp.engine.formats.importers.text.lines import BLANK
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.costs import COSTS
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

MOST_MARKS = 3


class DrawnRoute:
    def __init__(
        self,
        sighting: Sighting,
        dungeon: Dungeon,
        templates: list[Template],
        symbols: Symbols,
        progress: Progress,
    ) -> None:
        self.sighting, self.dungeon, self._symbols = sighting, dungeon, symbols
        self._progress, self._alphabet = progress, sighting.alphabet
        self._walls = self._codes(sighting.walls)
        self.tiles = [self._by_tile(level, template) for level, template in enumerate(templates)]
        self._letters = self._end_letters()
        counts: dict[int, int] = {}
        for tiles in self.tiles:
            counts |= census(tiles, progress)
        plain = {" ", *symbols.own_floors, *sighting.walls}
        plain |= {*map(self._shown, dungeon.ends)} - {"."}
        if dungeon.levels_with_terrain():
            plain |= set(map(str, COSTS[1:]))
        self._marks = [code for code in counts if self._alphabet[code] not in plain]
        # Where periods are the floor of the maze's own file, the route needs another mark.
        if "." in symbols.own_floors and BLANK not in counts and sighting.walls & symbols.own_walls:
            self.route_marks = self._marks[:MOST_MARKS]
        else:
            self.route_marks = [PERIOD] if PERIOD in counts else []

    def cells(self, mark: int | None) -> list[Mask]:
        return [self.dungeon.grid.cells_of(mask) for mask in self._masks(mark)]

    def grade(self, mark: int | None, budget: int) -> Grade:
        """Of the route that is made of this mark."""
        if misfit := self.sighting.misfit:
            return Grade(False, f"Changed size: {misfit.message}.", line=misfit.line)
        path = PeriodPath(self.dungeon.without_costs(), self._masks(mark), self._progress)
        change = self._first_change()
        fault = change or path.first_fault(budget)
        if fault is None:
            return Grade(True, moves=path.moves)
        if mark is None and self._marks and not change:
            fault = self._unknown_mark()
        line = int(self.sighting.numbers[fault.tile.level][fault.tile.row])
        cell = whereabouts(self.dungeon, fault.tile)[1]
        return Grade(False if fault.certain else None, fault.message, cell, line=line)

    def is_this_maze(self, ends_may_be_marked: bool) -> bool:
        """But for its marks, which a search that found no route may have left on the ends too."""
        misfit = self.sighting.misfit
        return not (misfit and misfit.wider) and not self._first_change(ends_may_be_marked)

    def _first_change(self, ends_may_be_marked: bool = False) -> Fault | None:
        """In reading order."""
        # X is an exit to some, and to others a cell that was backed out of.
        misplaced = self._codes(
            {*self._letters.values()} - {"X", " ", ".", *self._symbols.own_floors}
        )
        for index, (tiles, level) in enumerate(zip(self.tiles, self.dungeon.levels, strict=True)):
            differs = (among(tiles, self._walls) != (level.tiles != 0)) | among(tiles, misplaced)
            for end, letter in self._letters.items():
                if end.level == index:
                    tile, shown = self.dungeon.tile_of(end), self._shown(end)
                    spoilt = shown in self.sighting.walls or tiles[tile] in misplaced
                    kept = shown.upper() == letter or shown in self._bare(end)
                    differs[tile] = not kept and (spoilt or not ends_may_be_marked)
            if differs.any():
                return self._describe(Position(index, *first_marked(differs)))
        return None

    def _by_tile(self, level: int, template: Template) -> Codes:
        """Squares are printed tile for tile. Of other cells, only what stands in them is read."""
        tiles = matrix = self.sighting.matrices[level]
        grid = self.dungeon.grid_of(level)
        if not grid.squares:
            walls = self.dungeon.levels[level].tiles
            tiles = np.where(walls, np.uint8(self._walls[0]), np.uint8(BLANK))
            printed = grid.outlined(None).contains(*np.indices(grid.shape))
            grid.cells_of(tiles)[printed] = matrix[template.cell_places]
        if grid.outside is not None and self._walls:  # which is solid, but printed as blanks
            tiles = np.where(
                outside_tiles(grid) & (tiles == BLANK), np.uint8(self._walls[0]), tiles
            )
        return tiles

    def _masks(self, mark: int | None) -> list[Mask]:
        masks = [among(tiles, [] if mark is None else [mark]) for tiles in self.tiles]
        for end in self.dungeon.ends:
            masks[end.level][self.dungeon.tile_of(end)] = False
        return masks

    def _codes(self, symbols: set[str] | frozenset[str]) -> list[int]:
        return [code for code, symbol in enumerate(self._alphabet) if symbol in symbols]

    def _shown(self, cell: Position) -> str:
        return self._alphabet[int(self.tiles[cell.level][self.dungeon.tile_of(cell)])]

    def _bare(self, end: Position) -> frozenset[str]:
        """What may show there in place of a letter."""
        symbols = self._symbols
        return symbols.bare_start if end == self.dungeon.start else symbols.bare_goal

    def _end_letters(self) -> dict[Position, str]:
        """What each end should show, in whichever pair of letters the answer uses."""
        dungeon = self.dungeon
        ends = [*dict.fromkeys(dungeon.ends[:3])][:2]
        shown = [self._shown(end).upper() for end in ends]
        pairs = [(dungeon.markers[0], dungeon.markers[1]), *sorted(self._symbols.pairs)]
        start, goal = max(pairs, key=lambda pair: sum(map(str.__eq__, pair, shown)))
        return {end: start if end == dungeon.start else goal for end in dungeon.ends}

    def _unknown_mark(self) -> Fault:
        level, at = next(
            (level, at)
            for level, tiles in enumerate(self.tiles)
            for at in find(tiles, self._marks, self._progress)
        )
        return self._describe(Position(level, *at))

    def _describe(self, tile: Position) -> Fault:
        dungeon = self.dungeon
        where, cell = whereabouts(dungeon, tile)
        symbol = self._alphabet[self.tiles[tile.level][tile[1:]]]
        names = {" ": "a blank", ".": "a period"} | dict.fromkeys(self.sighting.walls, "a wall")
        shown = names.get(symbol, f"“{symbol}”" if symbol.isprintable() else repr(symbol))
        if dungeon.levels[tile.level].tiles[tile[1:]]:
            return Fault(f"Changed wall {where}: there is {shown} in place of the wall.", tile)
        if cell in dungeon.ends and dungeon.tile_of(cell) == tile[1:]:
            end = "start" if cell == dungeon.start else "goal"
            return Fault(f"Changed end {where}: there is {shown} in place of the {end}.", tile)
        if symbol in self.sighting.walls:
            return Fault(f"Changed wall {where}: a wall has been added.", tile)
        if symbol in self._letters.values():
            return Fault(f"Changed end {where}: {shown} does not belong there.", tile)
        return Fault(f"Unknown symbol {where}: {shown}. Mark the route with periods.", tile)
