"""One walk from the start, by the rules that the solvers keep.

It asks the grid about one cell at a time, and builds no graph, so any maze is ready at once.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from mazeapp.engine.arrays.area import Area
from mazeapp.engine.graph.layout import Layout, StateLayout
from mazeapp.engine.graph.route import Route
from mazeapp.engine.graph.rules import Rules
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.solvers import require_ends
from mazeapp.engine.tracing.script import STACK, Event, Script
from mazeapp.engine.tracing.trace import EVENT_BITS, Trace

START, ADVANCE, TAKE_LINK, PICK_UP, BACK_UP, FINISH = range(6)
SCRIPT = Script(
    STACK,
    """\
push the start
until you stand on a goal:
  if you go back the way you came: pop
  else: push the cell that you enter""",
    (
        Event("push", "the start", 0),
        Event("push", "you walked on", 3),
        Event("push", "you took the stairs or a pit", 3),
        Event("push", "you picked up a key", 3),
        Event("pop", "you backed up", 2, backtrack=True),
        Event("push", "you reached the goal", 3),
    ),
)


class State(NamedTuple):
    cell: Position
    held: int  # the keys, as Rules counts them


class Move(NamedTuple):
    to: Position
    side: int | None = None  # the one that it crosses
    link: int | None = None  # or else its link's place among the dungeon's


class Game:
    """The *trail* is a stack of states. It shrinks on a move back to the state before the last.

    So the way back from a key is new ground, and the trail is always a route that keeps the rules.
    """

    def __init__(self, dungeon: Dungeon) -> None:
        require_ends(dungeon)
        dungeon.check_landmarks()
        assert dungeon.start
        self.dungeon, self.rules = dungeon, Rules(dungeon)
        self.goals = frozenset(dungeon.goals)
        self.trail = [State(dungeon.start, self.rules.at_start)]
        self.arrivals = [Move(dungeon.start)]  # the move that made each state of the trail
        self.cost = 0
        self._layout = Layout.of(dungeon)
        self._steps = [(START, self.trail[0])]
        self._links: dict[Position, list[Move]] = defaultdict(list)
        for index, link in enumerate(dungeon.links):
            self._links[link.source].append(Move(link.target, link=index))
            if not link.one_way:
                self._links[link.target].append(Move(link.source, link=index))

    @property
    def cell(self) -> Position:
        return self.trail[-1].cell

    @property
    def held(self) -> int:
        return self.trail[-1].held

    @property
    def moves(self) -> int:
        """All that were made, backwards too."""
        return len(self._steps) - 1

    @property
    def finished(self) -> bool:
        return self.cell in self.goals

    def passages(self, cell: Position) -> list[Move]:
        """The moves on foot out of a cell, those into a locked door among them."""
        level, row, col = cell
        grid, tiles = self.dungeon.grid_of(level), self.dungeon.levels[level].tiles
        return [
            Move(Position(level, *map(int, grid.beyond(row, col, side))), side)
            for side in range(grid.sides)
            if grid.passable(tiles, Area(row, col, 1, 1), side).item()
        ]

    def links(self, cell: Position) -> list[Move]:
        """The stairs and pits that can be taken from a cell. None has to be."""
        return self._links.get(cell, [])

    def missing_key(self, cell: Position) -> str | None:
        """The name of the key without which the cell cannot be entered now."""
        return next(iter(self.rules.named(self.rules.needs.get(cell, 0) & ~self.held)), None)

    def make(self, move: Move) -> bool:
        """False, with nothing changed, if the rules forbid it or the game is over."""
        offered = self.passages(self.cell) if move.link is None else self.links(self.cell)
        held = self.rules.enter(move.to, self.held)
        if self.finished or held is None or move not in offered:
            return False
        state = State(move.to, held)
        if self.trail[-2:-1] == [state]:
            self.arrivals.pop()
            self._steps.append((BACK_UP, self.trail.pop()))
        else:
            self._steps.append((self._event_of(move, held), state))
            self.trail.append(state)
            self.arrivals.append(move)
        self.cost += self.dungeon.cost_of(move.to)
        return True

    def route(self) -> Route:
        return Route(self._layout, self._layout.vertices(state.cell for state in self.trail))

    def trace(self) -> Trace:
        """The start, and then a step for each move."""
        events, states = zip(*self._steps, strict=True)
        layout, vertices = self._layout, self._layout.vertices(state.cell for state in states)
        if self.held:
            pairs = vertices, [state.held for state in states]
            (cells, held), numbers = np.unique(pairs, axis=1, return_inverse=True)
            layout = StateLayout(layout, cells.astype(np.int32), held.astype(np.uint16), self.rules)
            vertices = numbers.ravel().astype(np.int32)
        return Trace(SCRIPT, layout, vertices << EVENT_BITS | np.array(events, np.int32))

    def _event_of(self, move: Move, held: int) -> int:
        if move.to in self.goals:
            return FINISH
        if held != self.held:
            return PICK_UP
        return ADVANCE if move.link is None else TAKE_LINK
