"""What a maze looks like in text, and which symbols may stand for its parts."""

import re
from collections.abc import Mapping
from functools import cached_property
from itertools import chain, zip_longest

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.formats.codes import Codes, byte_table, census, translate
from mazeapp.engine.formats.importers.text.lines import BLANK, Lines
from mazeapp.engine.formats.options import Role
from mazeapp.engine.formats.own.tile_rows import as_printed, draw_level
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress

PERIOD = ord(".")
# What a character shows. They are bits, because one symbol may fit several: E is entrance or end.
OPEN, SOLID, START, GOAL = 1, 2, 4, 8
LETTER_PAIRS = ("SG", "EX", "SE", "SF", "AB")  # of the start and a goal
WORD = re.compile(r"[^\W\d_]{2,}")
MOST_WALL_GUESSES = 5
MOST_TILES = 24  # in an anchor, and of each kind in a sample
VARIED_ROWS = 3

Indices = NDArray[np.intp]


class Symbols:
    """`legend` is that of the maze's own file, which counts beside the usual symbols."""

    def __init__(self, legend: Mapping[str, Role]) -> None:
        def own(role: Role) -> frozenset[str]:
            return frozenset(s for s, given in legend.items() if given == role and len(s) == 1)

        self.own_walls, self.own_floors = own("wall"), own("floor")
        # An end that the file does not mark is printed as floor, or as a part of the route.
        bare = self.own_floors | {" ", "."} if self.own_walls and self.own_floors else frozenset()
        self.bare_start, self.bare_goal = (
            frozenset() if own(end) else bare for end in ("start", "goal")
        )
        self.pairs = {(pair[0], pair[1]) for pair in LETTER_PAIRS} | {
            (start.upper(), goal.upper())
            for start in own("start") or self.bare_start | {"S"}
            for goal in own("goal") or self.bare_goal | {"G"}
        }
        self.starts, self.goals = ({pair[end] for pair in self.pairs} for end in (0, 1))
        self.letters = {*"XO", *self.starts, *self.goals, *map(str.upper, legend)}

    def words_in(self, text: str) -> list[re.Match[str]]:
        """A row of letters, such as XOOX or Svvv, is no word."""
        words = WORD.finditer(text)
        return [word for word in words if len({*word[0].upper()} - self.letters) > 1]

    def wall_guesses(self, lines: Lines, drawn: frozenset[str]) -> list[frozenset[str]]:
        """What the walls of an answer may be. `drawn` is what we print them with."""
        counts = census(lines.codes.reshape(1, -1), Progress())
        inks = [lines.alphabet[code] for code in counts if code > BLANK]
        likely = [ink for ink in inks if ink in "XxW" or not (ink == "." or _is_plain(ink))]
        guesses = [drawn, self.own_walls, *map(frozenset, likely[:MOST_WALL_GUESSES])]
        return [
            drawn,
            *(walls for walls in dict.fromkeys(guesses) if walls - drawn and walls & {*inks}),
        ]

    def fits(self, alphabet: tuple[str, ...], walls: frozenset[str]) -> Codes:
        """For each code of a text, what it may show. Floor may bear any mark but a wall."""
        table = np.zeros(256, np.uint8)
        for code, symbol in enumerate(alphabet):
            ends = START * (symbol.upper() in self.starts) | GOAL * (symbol.upper() in self.goals)
            table[code] = SOLID if symbol in walls else OPEN | ends
        return table


class Template:
    """One level, as `solve` prints it: what each character shows."""

    def __init__(self, dungeon: Dungeon, level: int, progress: Progress) -> None:
        self.name, self._grid = dungeon.levels[level].name, dungeon.grid_of(level)
        text = as_printed(dungeon, level, draw_level(dungeon, level, None, progress))
        start, goal = dungeon.markers.encode()
        kinds = {BLANK: OPEN, start: START, goal: GOAL}
        self.kinds = translate(text, byte_table(kinds, SOLID), progress)
        self.rows, self.cols = self.kinds.shape
        self.walls = frozenset(chr(code) for code in census(text, progress) if code not in kinds)
        self.ends = np.argwhere(self.kinds >= START)
        self.inked = int(np.count_nonzero(self.kinds != OPEN))

    @cached_property
    def cell_places(self) -> tuple[Indices, ...]:
        """The row and column of each cell's character, in reading order."""
        tiles = np.zeros(self._grid.tile_shape, np.uint8)
        self._grid.cells_of(tiles)[:] = 1
        return np.nonzero(self._grid.as_text(tiles) == 1)

    @cached_property
    def anchors(self) -> list[tuple[int, Indices]]:
        """Rows to look for, each with a few of its columns. The most telling come first.

        The columns run from ink to ink, since blanks at either end may have been trimmed.
        """
        rows = _spread(np.arange(self.rows), 4 * MOST_TILES)
        changes = np.count_nonzero(np.diff(self.kinds[rows]), axis=1)
        varied = rows[np.argsort(-changes, kind="stable")[:VARIED_ROWS]]
        anchors = []
        for row in dict.fromkeys([*_spread(self.ends, 2)[:, 0].tolist(), *varied.tolist()]):
            kinds = self.kinds[row]
            if len(ink := np.flatnonzero(kinds != OPEN)):
                ends = np.flatnonzero(kinds >= START)[:2]
                gaps = ink[0] + np.flatnonzero(kinds[ink[0] : ink[-1]] == OPEN)
                # Wall and floor by turns, so that a false start soon fails.
                turns = zip_longest(*(_spread(part, MOST_TILES // 2) for part in (ink, gaps)))
                cols = [col for col in chain(ends, *turns) if col is not None]
                anchors.append((row, np.array(cols)))
        return sorted(anchors, key=lambda anchor: anchor[0] == 0)  # a prompt may shift row 0

    @cached_property
    def sample(self) -> tuple[Indices, Indices]:
        """The rows and columns of enough characters to tell this level from another."""
        rows, cols = (_spread(np.arange(side), 4 * MOST_TILES + 1) for side in self.kinds.shape)
        part = self.kinds[np.ix_(rows, cols)]
        picks = [_spread(np.argwhere(part == kind), MOST_TILES) for kind in (OPEN, SOLID)]
        (in_rows, in_cols), ends = np.concatenate(picks).T, _spread(self.ends, MOST_TILES)
        return np.append(rows[in_rows], ends[:, 0]), np.append(cols[in_cols], ends[:, 1])


def _is_plain(symbol: str) -> bool:
    return symbol.isascii() and symbol.isalnum()


def _spread(items: Indices, most: int) -> Indices:
    """At most that many, from the first to the last."""
    return items[np.linspace(0, len(items) - 1, min(most, len(items))).astype(np.intp)]
