"""What a replay says and knows at every step, against searches written out plainly."""

import heapq
import math
import random
from collections import deque
from itertools import count

import numpy as np
import pytest

from mazeapp.engine import generate, solve
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.solvers.estimate import Estimate
from mazeapp.engine.solvers.explaining import ExplainedReplay
from mazeapp.engine.tracing.replay import DONE
from tests.oracle import STEPS, around, drawn, entry_cost, network, random_terrain

HEX_NAMES = {"up": ("up-left", "up-right"), "down": ("down-right", "down-left")}
SEEDS = range(60)


class Simulation:
    """Each search is a generator of (cell, reasons), which keeps `tree` and `orders` as it goes."""

    def __init__(self, dungeon, choices):
        self.dungeon, self.choices = dungeon, choices
        self.on_foot = network(type(dungeon)(dungeon.levels, grid=dungeon.grid))
        self.tree, self.orders = {}, {}  # a cell's parent, moves and cost; and its place in order

    def ways(self, cell, backward=False):
        """Each as its name, its neighbour or what blocks it, and its length."""
        order, walls = self.choices.order, self.dungeon.grid.name
        names = [n for name in order for n in (walls == "hex" and HEX_NAMES.get(name)) or [name]]
        for name, far in zip(names, around(cell, order, walls), strict=True):
            yield name, far if self.on_foot.has_edge(cell, far) else self.obstacle(far), 1
        for place, first in enumerate(order if self.choices.diagonal else ()):
            for second in order[place + 1 :]:
                down, across = np.add(STEPS[first], STEPS[second]).tolist()
                if down and across:
                    far = Position(cell.level, cell.row + down, cell.col + across)
                    name = f"{'up' if down < 0 else 'down'}-{'left' if across < 0 else 'right'}"
                    beside = cell._replace(row=far.row), cell._replace(col=far.col)
                    clear = far if all(map(self.on_foot.has_node, beside)) else "corner"
                    yield name, clear if far in self.on_foot else self.obstacle(far), math.sqrt(2)
        for number, link in enumerate(self.dungeon.links, 1):
            near, far = link[1::-1] if backward else link[:2]
            if cell == near or (cell == far and not link.one_way):
                yield f"link {number}", far if cell == near else near, 1

    def obstacle(self, cell):
        return "wall" if self.dungeon.contains(cell) else "edge"

    def attach(self, cell, parent=None, cost=0):
        _, moves, spent = self.tree[parent] if parent else (None, -1, 0)
        self.tree[cell] = parent, moves + 1, spent + cost

    def visit(self, cell):
        self.orders.setdefault(cell, len(self.orders) + 1)

    def cheapest(self, cell, far):
        return entry_cost(self.dungeon, far) * min(n for _, to, n in self.ways(cell) if to == far)

    def said(self, parts, cell=None):
        return (f"From {self.dungeon.name_of(cell)}, " if cell else "") + ", ".join(parts)

    def depth_first(self):
        stack = [self.dungeon.start]
        self.attach(stack[0])
        self.visit(stack[0])
        yield stack[0], ""
        while stack and stack[-1] not in self.dungeon.goals:
            top, parts = stack[-1], []
            for name, far, _ in self.ways(top):
                fresh = not isinstance(far, str) and far not in self.tree
                word = far if isinstance(far, str) else "unvisited" if fresh else "visited"
                parts.append(f"{name}: {word}")
                if fresh:
                    stack.append(far)
                    self.attach(far, top, self.cheapest(top, far))
                    self.visit(far)
                    yield far, self.said(parts, top)
                    break
            else:
                yield stack.pop(), self.said(parts)

    def spreading(self, solver, estimate):
        """All the searches that take a cell out, and put its neighbours in."""
        start, goals = self.dungeon.start, self.dungeon.goals
        line, heap, ticket, backward = deque(), [], count(0, -1), set()
        weighing, two_sided = solver in ("astar", "dijkstra"), solver == "bidirectional"

        def put(cell):
            if weighing or solver == "greedy":
                priority = round(estimate(cell) + weighing * self.tree[cell][2], 5)
                heapq.heappush(heap, (priority, next(ticket), cell))
            else:
                line.append(cell)

        for root in [start, *(goals if two_sided and start not in goals else ())]:
            self.attach(root)
            put(root)
            backward.update([root] * (root != start))
            yield root, ""
        while (line or heap) and not (two_sided and start in goals):
            take = line.pop if solver == "dfs-frontier" else line.popleft
            cell = heapq.heappop(heap)[2] if heap else take()
            if cell in self.orders:
                yield cell, ""
                continue
            self.visit(cell)
            if cell in goals and not two_sided:
                yield cell, ""
                return
            ways, inward = list(self.ways(cell, cell in backward)), cell in backward
            met = [to for _, to, _ in ways if to in self.tree and (to in backward) != inward]
            parts, pushes, known = [], [], {far: spent for far, (*_, spent) in self.tree.items()}
            for name, far, length in ways:
                if isinstance(far, str) or far in met or far in self.orders:
                    word = "the other side" if far in met else "visited"
                    parts.append(f"{name}: {far if isinstance(far, str) else word}")
                    continue
                cost = self.cheapest(*((far, cell) if inward else (cell, far)))
                cost = length * entry_cost(self.dungeon, far) if weighing else cost
                total = known[cell] + cost
                if solver == "dfs-frontier" or far not in known:
                    word = "unvisited" if solver == "dfs-frontier" else "unseen"
                elif weighing and total < known[far] - 1e-6:
                    word = f"cheaper ({two_places(total)} < {two_places(known[far])})"
                else:
                    parts.append(f"{name}: {'no cheaper' if weighing else 'waiting'}")
                    continue
                parts.append(f"{name}: {word}")
                if not met:
                    known[far] = total
                    pushes.append((far, cost, self.said(parts, cell)))
            yield cell, self.said(parts)
            if met:
                return
            for far, cost, reasons in pushes:
                self.attach(far, cell, cost)
                backward.update([far] * inward)
                put(far)
                yield far, reasons


def two_places(cost):
    return f"{cost:.2f}".removesuffix(".00")


def a_search(seed, solver):
    chance = random.Random(seed)
    dungeon = random_terrain(seed, most_side=7, most_links=0 if solver == "wall-follower" else 4)
    choices = {"order": chance.sample(list(STEPS), 4)}
    choices["diagonal"] = dungeon.grid.name == "block" and chance.random() < 0.6
    if SOLVERS[solver].guided:
        choices["weight"] = chance.choice([1, 1, 2.5])
    solution = solve(dungeon, solver, **choices)
    return dungeon, solution, ExplainedReplay(dungeon, solution)


def known(replay, dungeon):
    """For each cell in the tree: its parent, moves, g, h and order."""
    layout, cells = replay.trace.layout, {}
    for level in range(len(dungeon.levels)):
        reached = replay.reached(level, Area(0, 0, *dungeon.shape(level)))
        for row, col, parent, *rest in zip(*(field.tolist() for field in reached), strict=True):
            cells[Position(level, row, col)] = (
                layout.position(parent) if parent >= 0 else None,
                *rest,
            )
    return cells


@pytest.mark.parametrize(
    "solver", ["dfs", "dfs-frontier", "bfs", "dijkstra", "astar", "greedy", "bidirectional"]
)
def test_every_step_has_the_reasons_parents_and_numbers_of_a_plain_search(solver):
    heard = ""
    for seed in SEEDS:
        dungeon, solution, replay = a_search(seed, solver)
        graph = solution.choices.graph(dungeon, Progress())
        at = Estimate(graph, solution.choices, Progress()).at

        def estimate(cell, at=at, layout=graph.layout):
            return at(layout.vertex(cell)) * SOLVERS[solver].guided

        plain = Simulation(dungeon, solution.choices)
        steps = plain.depth_first() if solver == "dfs" else plain.spreading(solver, estimate)
        step = 0
        for step, (cell, reasons) in enumerate(steps, 1):
            replay.seek(step)
            assert (solution.trace[step - 1][1:], replay.reasons) == (cell, reasons), (seed, step)
            heard += reasons
            found = known(replay, dungeon)
            assert found.keys() == plain.tree.keys()
            for each, (parent, moves, spent) in plain.tree.items():
                assert found[each][:2] == (parent, moves), (seed, step)
                assert abs(found[each][2] - spent) < 1e-4, (seed, step)
                assert found[each][3:] == (estimate(each), plain.orders.get(each, 0))
        assert step == replay.length
    rare = {"astar": ["cheaper (", "no cheaper"], "bidirectional": ["the other side"]}
    for word in ("edge", "corner", "link 2", "down-left", *rare.get(solver, ())):
        assert word in heard


@pytest.mark.parametrize("solver", ["wall-follower", "tremaux", "dead-end-filling"])
def test_the_other_solvers_name_walls_truly_and_their_parents_make_the_route(solver):
    for seed in SEEDS:
        dungeon, solution, replay = a_search(seed, solver)
        plain = Simulation(dungeon, solution.choices)
        names = {dungeon.name_of(cell): cell for cell in plain.on_foot}
        for step, (_, *place) in enumerate(solution.trace, 1):
            replay.seek(step)
            parts = replay.reasons.split(", ") if replay.reasons else []
            moved = parts and parts[0].startswith("From ")
            cell = names[parts.pop(0).removeprefix("From ")] if moved else Position(*place)
            ways = {name: far for name, far, _ in plain.ways(cell)}
            for name, word in (part.split(": ") for part in parts):
                blocked = isinstance(ways[name], str)
                assert word == ways[name] if blocked else word not in ("wall", "edge", "corner")
            assert not moved or ways[parts[-1].split(": ")[0]] == tuple(place)
        tree, route = known(replay, dungeon), list(solution.route)
        assert [tree[cell][:2] for cell in route] == list(
            zip([None, *route], range(len(route)), strict=False)
        )


def sentences(dungeon, solver, recursive=False, **choices):
    replay = ExplainedReplay(dungeon, solve(dungeon, solver, **choices))
    replay.recursive = recursive
    for step in range(1, replay.length + 1):
        replay.seek(step)
        yield replay.sentence


def test_a_pop_is_a_dead_end_only_where_there_is_one_way_out():
    said = list(sentences(drawn("S *G/  * "), "dfs"))
    assert (
        said[4]
        == "Pop R01C00: no unvisited neighbour\nleft: edge, right: visited, up: visited, down: edge"
    )
    assert list(sentences(drawn("S *G"), "dfs"))[2].startswith("Pop R00C01: dead end\n")


def test_recursion_is_the_same_trace_as_calls_and_returns():
    said = [text.split("\n")[0] for text in sentences(drawn(" SG"), "dfs", recursive=True)]
    assert said == [
        "Call search(R00C01): the start",
        "Call search(R00C00): first unvisited neighbour",
        "Return false from search(R00C00): dead end",
        "Call search(R00C02): the goal, so every call returns true",
    ]
    assert next(sentences(drawn(" SG"), "bfs", recursive=True)) == "Enqueue R00C01: the start"


def test_the_walkers_and_the_filler_have_words_of_their_own():
    assert list(sentences(drawn("S *G/  * "), "tremaux"))[4:7] == [
        "Push R00C00: a passage with no mark, to a known place\n"
        "From R01C00, left: edge, right: marked, up: no mark",
        "Pop R00C00: been here before, so turn back",
        "Pop R01C00: every passage here is marked\n"
        "left: edge, right: marked, up: marked, down: edge",
    ]
    assert list(sentences(drawn("S */* G"), "wall-follower"))[2].endswith(
        "From R00C01, up: edge, right: wall, down: open"
    )
    filling = [text.partition("\n")[2] for text in sentences(drawn("  SG"), "dead-end-filling")]
    assert filling[2] == "left: filled, right: open, up: edge, down: edge"
    assert filling[5] == "left: filled, right: unseen, up: edge, down: edge"


@pytest.mark.parametrize(
    ("solver", "priority", "figure"),
    [
        ("astar", "f = g + h", "3 = 1 + 2"),
        ("dijkstra", "g", "1"),
        ("greedy", "h", "2"),
        ("bfs", "", "1"),
    ],
)
def test_an_entry_shows_what_its_container_is_ordered_by(solver, priority, figure):
    dungeon = drawn("S  G")
    replay = ExplainedReplay(dungeon, solve(dungeon, solver))
    replay.seek(3)
    assert (replay.priority, replay.entry_texts(0)) == (priority, ("R00C01", figure))


def test_a_cell_with_very_many_links_lists_only_some():
    links = [Link(Position(0, 0, 0), Position(0, 0, col)) for col in range(2, 42)]
    reasons = list(sentences(drawn("S*" + " " * 40 + "G", links=links), "bfs"))[1]
    assert reasons.endswith("link 7: unseen, 32 more, link 40: unseen")


@pytest.mark.parametrize("shrink", [1, 2, 8])
def test_the_goal_s_side_is_told_apart_at_any_zoom(shrink):
    dungeon = generate(65, 65, seed=1, loops=1)
    replay = ExplainedReplay(dungeon, solve(dungeon, "bidirectional"))
    states = replay.statuses(0, shrink, Area(0, 0, 65, 65).shrunk(shrink))
    start, goal = (states[end.row // shrink, end.col // shrink] for end in dungeon.ends)
    assert 0 < start <= DONE < goal
