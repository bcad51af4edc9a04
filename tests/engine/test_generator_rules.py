"""Every step of a generator is one that its rule allows, and its random choices are fair.

A rule follows the recording of one seed. What it leaves to chance is tallied over many.
"""

from dataclasses import replace
from functools import cached_property
from itertools import groupby, pairwise, product
from typing import NamedTuple

import networkx as nx
import numpy as np
import pytest
from networkx.utils import UnionFind

from mazeapp.engine.generators import GENERATORS, Recipe, build_recorded
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Position
from tests.engine.neighbours import neighbours
from tests.engine.odds import Odds
from tests.oracle import around

SEEDS = range(40)
SHAPES = ((5, 6), (6, 5), (4, 7), (7, 7))


class Step(NamedTuple):
    action: str
    cell: Position
    opened: set  # of passages
    closed: set


def passage(one, other):
    return frozenset((one, other))


def other_end(step):
    """The cell from which the step carved its one passage."""
    (opened,) = step.opened
    (other,) = opened - {step.cell}
    return other


def grid_of(rows, cols, walls="thin"):
    """Each cell's neighbours, with no walls."""
    cells = [Position(0, row, col) for row, col in product(range(rows), range(cols))]
    return {
        cell: [other for other in around(cell, walls=walls) if other in cells] for cell in cells
    }


class Digging:
    """A recording. With the ends placed inside, no step opens the outer wall."""

    def __init__(self, name, seed, shape=None, loops=0, walls="thin"):
        self.rows, self.cols = shape or SHAPES[seed % len(SHAPES)]
        grid = GRIDS["block" if GENERATORS[name].needs_rock else walls]
        recipe = Recipe(self.rows, self.cols, name, seed, grid, loops, longest=True)
        self.dungeon, self.recording = build_recorded(recipe)

    @cached_property
    def grid(self):
        return grid_of(self.rows, self.cols, self.dungeon.grid.name)

    @cached_property
    def walls(self):
        pairs = ((cell, other) for cell in self.grid for other in self.grid[cell] if cell < other)
        return [passage(*pair) for pair in pairs]

    @cached_property
    def steps(self):
        trace = self.recording.trace
        states = pairwise(map(self.passages_at, range(len(trace) + 1)))
        return [
            Step(step.action, Position(*step[1:]), after - before, before - after)
            for step, (before, after) in zip(trace, states, strict=True)
        ]

    def passages_at(self, step):
        level = replace(self.dungeon.levels[0], tiles=self.recording.tiles_at(0, step))
        ways = neighbours(replace(self.dungeon, levels=(level,)))
        return {passage(cell, other) for cell in ways for other in ways[cell]}

    def floor_at(self, step):
        tiles = self.recording.tiles_at(0, step)
        return {Position(0, row, col) for row, col in np.argwhere(tiles == 0).tolist()}

    def beside(self, cell, but):
        return [other for other in self.grid[cell] if other not in but]


def backtracker(seed, odds, walls="thin"):
    digging = Digging("backtracker", seed, walls=walls)
    first, *steps = digging.steps
    stack, visited = [first.cell], {first.cell}
    for step in steps:
        if fresh := digging.beside(stack[-1], but=visited):
            odds.choice("unvisited neighbour", step.cell, fresh)
            assert (step.action, other_end(step)) == ("push", stack[-1])
            stack.append(step.cell)
            visited.add(step.cell)
        else:
            assert step == ("pop", stack.pop(), set(), set())
    assert not stack


def prim(seed, odds, walls="thin"):
    digging = Digging("prim", seed, walls=walls)
    steps = iter(digging.steps)
    frontier, maze = [next(steps).cell], set()
    for step in steps:
        odds.choice("cell of the frontier", step.cell, frontier)
        if maze:
            inside = [other for other in digging.grid[step.cell] if other in maze]
            odds.choice("neighbour in the maze", other_end(step), inside)
        frontier.remove(step.cell)
        maze.add(step.cell)
        fresh = digging.beside(step.cell, but=maze.union(frontier))
        added = [next(steps) for _ in fresh]
        assert {(new.action, new.cell) for new in added} == {("push", cell) for cell in fresh}
        frontier += [new.cell for new in added]
    assert maze == set(digging.grid)


def kruskal(seed, odds, walls="thin"):
    digging, sets = Digging("kruskal", seed, walls=walls), UnionFind()
    assert len(digging.steps) == len(digging.walls)
    for step in digging.steps:
        if step.opened:
            parting = [wall for wall in digging.walls if len({sets[cell] for cell in wall}) == 2]
            odds.choice("wall between two sets", passage(step.cell, other_end(step)), parting)
            sets.union(step.cell, other_end(step))
        else:
            assert any(sets[other] == sets[step.cell] for other in digging.grid[step.cell])
    assert len({sets[cell] for cell in digging.grid}) == 1


def wilson(seed, odds, walls="thin"):
    digging = Digging("wilson", seed, walls=walls)
    root, *steps = digging.steps
    maze, walk = {root.cell}, []
    for before, step in pairwise([root, *steps]):
        if before.action == "push":
            ways = digging.grid[walk[-1]]
            erases = step.action == "pop" and not step.opened
            odds.toss("meets itself", erases, sum(cell in walk for cell in ways) / len(ways))
            odds.toss("meets the maze", step.opened, sum(cell in maze for cell in ways) / len(ways))
        if walk and before.opened:  # once the walk has reached the maze, all of it is carved
            assert (step.cell, other_end(step)) == (walk[-1], before.cell)
        if step.action == "push":
            if walk:
                odds.choice("step", step.cell, digging.beside(walk[-1], but=maze.union(walk)))
            else:
                assert step.cell == min(set(digging.grid) - maze)
            assert not step.opened
            walk.append(step.cell)
        else:
            assert step.cell == walk.pop()
            if step.opened:
                assert other_end(step) in maze
                maze.add(step.cell)
            else:
                assert walk, "erasing a loop leaves the cell at which it closed"
    assert maze == set(digging.grid)


def aldous_broder(seed, odds, walls="thin"):
    digging, visited = Digging("aldous-broder", seed, (4, 5), walls=walls), set()
    for before, step in pairwise(digging.steps):
        visited.add(before.cell)
        assert len(visited) < len(digging.grid)
        ways, fresh = digging.grid[before.cell], digging.beside(before.cell, but=visited)
        odds.choice("any neighbour", step.cell, ways)
        odds.toss("a new cell", step.cell in fresh, len(fresh) / len(ways))
        assert step.opened == (set() if step.cell in visited else {passage(before.cell, step.cell)})
    assert visited | {digging.steps[-1].cell} == set(digging.grid)


def eller(seed, odds):
    digging, sets = Digging("eller", seed), UnionFind()
    carved = [passage(step.cell, other_end(step)) for step in digging.steps]
    expected = []
    for row, cells in groupby(digging.grid, lambda cell: cell.row):
        cells, is_last = list(cells), row == digging.rows - 1
        for pair in pairwise(cells):
            if sets[pair[0]] != sets[pair[1]]:
                if not is_last:
                    odds.toss("join two sets", passage(*pair) in carved, 1 / 2)
                if is_last or passage(*pair) in carved:
                    sets.union(*pair)
                    expected.append(passage(*pair))
        gone_down = []
        for at, cell in enumerate([] if is_last else cells):
            (below,) = around(cell, ["down"])
            must = all(sets[other] != sets[cell] for other in gone_down + cells[at + 1 :])
            if not must:
                odds.toss("carve down", passage(cell, below) in carved, 1 / 3)
            if must or passage(cell, below) in carved:
                sets.union(cell, below)
                gone_down.append(cell)
                expected.append(passage(cell, below))
    assert carved == expected


def hunt_and_kill(seed, odds, walls="thin"):
    digging, visited = Digging("hunt-and-kill", seed, walls=walls), set()
    assert digging.steps[0].cell == min(digging.grid)
    for before, step in pairwise(digging.steps):
        visited.add(before.cell)
        if fresh := digging.beside(before.cell, but=visited):
            odds.choice("unvisited neighbour", step.cell, fresh)
            assert other_end(step) == before.cell
        else:
            assert step.cell == min(set(digging.grid) - visited)
            inside = [other for other in digging.grid[step.cell] if other in visited]
            odds.choice("neighbour in the maze", other_end(step), inside)
    assert len(digging.steps) == len(digging.grid)


def growing_tree(seed, odds, walls="thin"):
    digging = Digging("growing-tree", seed, walls=walls)
    growing, visited = [digging.steps[0].cell], {digging.steps[0].cell}
    for before, step in pairwise(digging.steps):
        taken = other_end(step) if step.action == "push" else step.cell
        assert taken in growing
        if before.action == "push":
            odds.toss("the newest", taken == before.cell, 3 / 4 + 1 / 4 / len(growing))
            if taken != before.cell:
                odds.choice("any older", taken, growing[:-1])
        if fresh := digging.beside(taken, but=visited):
            odds.choice("unvisited neighbour", step.cell, fresh)
            growing.append(step.cell)
            visited.add(step.cell)
        else:
            assert step == ("pop", taken, set(), set())
            growing.remove(taken)
    assert not growing


def binary_tree(seed, odds):
    digging = Digging("binary-tree", seed)
    for cell, step in zip(list(digging.grid)[1:], digging.steps, strict=True):
        ways = [other for other in around(cell, ["up", "left"]) if other in digging.grid]
        assert step.cell == cell
        odds.choice("up or left", other_end(step), ways)


def sidewinder(seed, odds):
    digging, run = Digging("sidewinder", seed), []
    steps = iter(digging.steps)
    for cell in digging.grid:
        run.append(cell)
        (right,) = around(cell, ["right"])
        if cell.row == 0 and right not in digging.grid:
            run = []
            continue
        step = next(steps)
        goes_on = step.opened == {passage(cell, right)}
        if cell.row == 0:
            assert goes_on
        elif right in digging.grid:
            odds.toss("the run goes on", goes_on, 1 / 2)
        if not goes_on:
            odds.choice("door of the run", step.cell, run)
            assert [other_end(step)] == around(step.cell, ["up"])
            run = []
    assert not list(steps)


def division(seed, odds):
    digging = Digging("division", seed)
    whole, *steps = digging.steps
    assert whole.opened == set(digging.walls)
    stack = [set(digging.grid)]
    while stack:
        chamber = stack.pop()
        assert steps.pop(0) == ("pop", min(chamber), set(), set())
        lines = {axis: sorted({getattr(cell, axis) for cell in chamber}) for axis in ("row", "col")}
        shorter, longer = sorted(map(len, lines.values()))
        if shorter == 1:
            continue
        built = [wall for _ in range(shorter - 1) for wall in steps.pop(0).closed]
        near, far = sorted(built[0])
        axis = "row" if near.row != far.row else "col"
        assert len(lines[axis]) == longer
        if shorter == longer:
            odds.choice("way to cut a square", axis, lines)
        odds.choice("place of the wall", getattr(near, axis), lines[axis][:-1])
        half = {cell for cell in chamber if getattr(cell, axis) <= getattr(near, axis)}
        across = [wall for wall in digging.walls if wall <= chamber and len(wall & half) == 1]
        (door,) = set(across) ^ set(built)
        odds.choice("door", door, across)
        for part in (chamber - half, half):
            assert steps.pop(0) == ("push", min(part), set(), set())
            stack.append(part)
    assert not steps


def labyrinth(seed, odds):
    digging = Digging("labyrinth", seed)
    path = nx.Graph(map(tuple, digging.passages_at(digging.rows)))
    first, last = sorted(cell for cell in path if path.degree(cell) == 1)
    assert (first.row, last.row) == (0, digging.rows - 1)
    assert len(nx.shortest_path(path, first, last)) == len(path)
    for step in digging.steps[digging.rows :]:
        ((one, other),) = step.closed
        detour = nx.shortest_path(nx.Graph(map(tuple, step.opened)), one, other)
        assert len(step.opened) == len(detour) - 1 == 3
        assert not any(cell in path for cell in detour[1:-1])
        nx.add_path(path, detour)
    assert set(path) == set(digging.grid)


def corridor(first, second):
    """Along the first's row, and then along the second's column."""
    rows, cols = sorted((first.row, second.row)), sorted((first.col, second.col))
    along = {first._replace(col=col) for col in range(cols[0], cols[1] + 1)}
    return along | {second._replace(row=row) for row in range(rows[0], rows[1] + 1)}


def rooms(seed, odds):
    digging, sectors = Digging("rooms", seed, (31, 41)), grid_of(3, 4)  # each of 10×10 tiles
    floors = pairwise(map(digging.floor_at, range(len(digging.recording.trace) + 1)))
    steps = zip((Position(*step[1:]) for step in digging.recording.trace), floors, strict=True)

    def sector_of(tile):
        return Position(0, tile.row // 10, tile.col // 10)

    doors = {}
    for sector in sectors:
        doors[sector], (before, after) = next(steps)
        room = after - before
        height, width = max(room).row - min(room).row + 1, max(room).col - min(room).col + 1
        odds.choice("height", height, (3, 5, 7))
        odds.choice("width", width, (3, 5, 7, 9))
        assert len(room) == height * width
        assert doors[sector] in room
        assert set(map(sector_of, room)) == {sector}

    stack, joined = [min(sectors)], {min(sectors)}
    while stack:
        if fresh := [sector for sector in sectors[stack[-1]] if sector not in joined]:
            door, (before, after) = next(steps)
            odds.choice("next sector", sector := sector_of(door), fresh)
            assert after == before | corridor(doors[stack[-1]], doors[sector])
            stack.append(sector)
            joined.add(sector)
        else:
            stack.pop()

    for _ in range(len(sectors) // 4):
        door, (before, after) = next(steps)
        assert after in [before | corridor(doors[near], door) for near in sectors[sector_of(door)]]
    assert not list(steps)


def dungeon(seed, odds):
    """Rooms first, then a tree, then loops, then corridors that lead nowhere, and keys last."""
    digging = Digging("dungeon", seed, (21, 27), loops=1)
    trace, floor, parts = digging.recording.trace, nx.Graph(), UnionFind()
    kinds = [trace.event(step).line for step in range(len(trace))]
    assert kinds == sorted(kinds)
    for step, kind in enumerate(kinds):
        dug = digging.floor_at(step + 1) - set(floor)
        touched = {other for cell in dug for other in around(cell) if other in floor}
        assert Position(*trace[step][1:]) in dug | set(floor)
        if kind == 1:  # a room
            assert len(dug) >= 9
            assert not touched
        elif kind == 2:  # the tree joins only what was apart
            assert len({parts[cell] for cell in touched}) == len(touched)
        elif kind == 4:  # winding
            assert (len(dug), len(touched)) == (2, 1)
        floor.add_nodes_from(dug)
        parts.union(*dug, *touched)
        if kind > 2:
            assert len({parts[cell] for cell in floor}) == 1


def percentages(seed):
    """SplitMix64, as published. The noise of a cave is never dug, so no recording shows it."""
    while True:
        mixed = seed = (seed + 0x9E3779B97F4A7C15) % 2**64
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB % 2**64
        yield ((mixed ^ mixed >> 31) >> 32) * 100 >> 32


def caves(seed, odds):
    digging = Digging("caves", seed, (21, 27))
    inside = [Position(0, row, col) for row, col in product(range(1, 20), range(1, 26))]

    def nine(tile):
        steps = product((-1, 0, 1), repeat=2)
        return {Position(0, tile.row + down, tile.col + across) for down, across in steps}

    floor = {tile for tile, drawn in zip(inside, percentages(seed), strict=False) if drawn >= 46}
    for _ in range(4):
        floor = {tile for tile in inside if len(nine(tile) - floor) < 5}
    floor |= nine(Position(0, 10, 13))
    assert digging.floor_at(len(floor)) == floor

    rock = nx.Graph([(tile, other) for tile in inside for other in around(tile)]).subgraph(inside)
    caverns = [min(cavern) for cavern in nx.connected_components(rock.subgraph(floor))]
    tunnels = nx.Graph()
    for cavern in caverns:
        dug = nx.shortest_path_length(rock, cavern, weight=lambda _, to, __: to not in floor)
        tunnels.add_weighted_edges_from((cavern, other, dug[other]) for other in caverns)
    finished = digging.floor_at(len(digging.recording.trace))
    assert nx.is_connected(rock.subgraph(finished))
    # Less, where two tunnels share some rock.
    assert len(finished - floor) <= nx.minimum_spanning_tree(tunnels).size("weight")


RULES = {
    "backtracker": backtracker,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "aldous-broder": aldous_broder,
    "eller": eller,
    "hunt-and-kill": hunt_and_kill,
    "growing-tree": growing_tree,
    "binary-tree": binary_tree,
    "sidewinder": sidewinder,
    "division": division,
    "rooms": rooms,
    "dungeon": dungeon,
    "caves": caves,
    "labyrinth": labyrinth,
}


@pytest.mark.parametrize("name", GENERATORS)
def test_generator_keeps_to_its_rule(name):
    odds = Odds()
    for seed in SEEDS:
        RULES[name](seed, odds)
    odds.check()


@pytest.mark.parametrize(
    "name", [n for n, row in GENERATORS.items() if not row.refusal(GRIDS["hex"])]
)
def test_the_rule_is_the_same_on_hexagons(name):
    odds = Odds()
    for seed in SEEDS:
        RULES[name](seed, odds, "hex")
    odds.check()


def test_labyrinths_wind_differently():
    levels = [Digging("labyrinth", seed, (12, 12)).dungeon.levels[0] for seed in SEEDS]
    assert len({level.tiles.tobytes() for level in levels}) > len(SEEDS) * 0.9


def dead_ends(passages):
    maze = nx.Graph(map(tuple, passages))
    return sorted(cell for cell in maze if maze.degree(cell) == 1)


def test_loops_open_random_dead_ends_until_the_share_has_gone():
    odds = Odds()
    for seed, share in product(SEEDS, (0.4, 1)):
        perfect, looped = Digging("binary-tree", seed), Digging("binary-tree", seed, loops=share)
        dug = len(perfect.recording.trace)
        passages = perfect.passages_at(dug)
        assert looped.passages_at(dug) == passages
        may_stay = len(dead_ends(passages)) - round(share * len(dead_ends(passages)))
        for step in looped.steps[dug:]:
            assert len(dead_ends(passages)) > may_stay
            odds.choice("dead end", step.cell, dead_ends(passages))
            passages.add(passage(step.cell, other_end(step)))
        assert len(dead_ends(passages)) <= may_stay
    odds.check()
