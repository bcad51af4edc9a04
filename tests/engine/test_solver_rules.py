"""Each solver takes exactly the steps of its rule, written out here as plainly as can be.

A reference yields the steps, and returns the route.
"""

from dataclasses import replace
from itertools import permutations

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.engine import generate, solve
from mazeapp.engine.solvers import SOLVERS
from tests.engine.neighbours import CLOCKWISE, ORDER, neighbours
from tests.oracle import around_in, drawn, dungeons, entry_cost, network, seeds, terrains


def push(cell):
    return ("push", *cell)


def pop(cell):
    return ("pop", *cell)


def way_to(cell, came_from):
    route = [cell]
    while came_from[route[-1]] is not None:
        route.append(came_from[route[-1]])
    return route[::-1]


def depth_first(dungeon, order):
    ways = neighbours(dungeon, order)
    stack, visited = [dungeon.start], {dungeon.start}
    yield push(dungeon.start)
    while stack and stack[-1] not in dungeon.goals:
        if fresh := [cell for cell in ways[stack[-1]] if cell not in visited]:
            visited.add(fresh[0])
            stack.append(fresh[0])
            yield push(fresh[0])
        else:
            yield pop(stack.pop())
    return stack


def depth_first_pushing_all(dungeon, order):
    ways = neighbours(dungeon, order)
    stack, came_from = [(dungeon.start, None)], {}
    yield push(dungeon.start)
    while stack:
        cell, previous = stack.pop()
        yield pop(cell)
        if cell in came_from:
            continue
        came_from[cell] = previous
        if cell in dungeon.goals:
            return way_to(cell, came_from)
        for other in ways[cell]:
            if other not in came_from:
                stack.append((other, cell))
                yield push(other)
    return []


def each_cell_once(dungeon, order, choose, filled=()):
    """Take the waiting cell that `choose` names, and let its unseen neighbours wait."""
    ways = neighbours(dungeon, order)
    waiting, came_from = [dungeon.start], {dungeon.start: None}
    yield push(dungeon.start)
    while waiting:
        waiting.remove(cell := choose(waiting))
        yield pop(cell)
        if cell in dungeon.goals:
            return way_to(cell, came_from)
        for other in ways[cell]:
            if other not in came_from and other not in filled:
                came_from[other] = cell
                waiting.append(other)
                yield push(other)
    return []


def breadth_first(dungeon, order, filled=()):
    return each_cell_once(dungeon, order, lambda waiting: waiting[0], filled)


def estimates(dungeon):
    """The moves to a goal if there were no walls; the number of cells if there is still no way."""
    bare = tuple(replace(level, tiles=np.zeros_like(level.tiles)) for level in dungeon.levels)
    graph = network(replace(dungeon, levels=bare))
    moves = nx.multi_source_dijkstra_path_length(graph.reverse(), set(dungeon.goals))
    return {cell: moves.get(cell, len(graph)) for cell in graph}


def greedy(dungeon, order):
    estimate = estimates(dungeon)
    return each_cell_once(dungeon, order, lambda waiting: min(reversed(waiting), key=estimate.get))


def dijkstra(dungeon, order):
    return a_star(dungeon, order, dict.fromkeys(network(dungeon), 0))


def a_star(dungeon, order, estimate=None):
    ways, estimate = neighbours(dungeon, order), estimate or estimates(dungeon)
    waiting, fewest, came_from = [(dungeon.start, 0)], {dungeon.start: 0}, {dungeon.start: None}
    yield push(dungeon.start)
    while waiting:
        cell, moves = min(reversed(waiting), key=lambda entry: entry[1] + estimate[entry[0]])
        waiting.remove((cell, moves))
        yield pop(cell)
        if moves > fewest[cell]:
            continue
        if cell in dungeon.goals:
            return way_to(cell, came_from)
        for other in ways[cell]:
            if (further := moves + entry_cost(dungeon, other)) < fewest.get(other, np.inf):
                fewest[other], came_from[other] = further, cell
                waiting.append((other, further))
                yield push(other)
    return []


def bidirectional(dungeon, order):
    """Each side in turn takes a whole ring, and the goals' side takes links backwards."""
    turned = tuple(link._replace(source=link.target, target=link.source) for link in dungeon.links)
    ways = neighbours(dungeon, order), neighbours(replace(dungeon, links=turned), order)
    rings = [[dungeon.start], list(dungeon.goals)]
    came_from = [dict.fromkeys(ring) for ring in rings]
    yield from map(push, dungeon.ends)
    while any(rings):
        for side, far_side in ((0, 1), (1, 0)):
            ring, rings[side] = rings[side], []
            for cell in ring:
                yield pop(cell)
                if met := [other for other in ways[side][cell] if other in came_from[far_side]]:
                    route = way_to(cell, came_from[side])
                    route += reversed(way_to(met[0], came_from[far_side]))
                    return route[::-1] if side else route
                for other in ways[side][cell]:
                    if other not in came_from[side]:
                        came_from[side][other] = cell
                        rings[side].append(other)
                        yield push(other)
    return []


def left_hand(dungeon, order):
    """With a side at your back or on your left, the leftmost way on is the next one clockwise."""
    ways = neighbours(dungeon, order)

    def walls(cell):
        return [place for place in around_in(dungeon, cell, CLOCKWISE) if place not in ways[cell]]

    stack = [dungeon.start]
    yield push(dungeon.start)
    while stack[-1] not in dungeon.goals and not walls(stack[-1]):
        if not (new := [cell for cell in ways[stack[-1]] if cell not in stack]):
            break
        stack.append(new[0])
        yield push(stack[-1])
    cell, walked = stack[-1], set()
    behind = next(iter(walls(cell)), around_in(dungeon, cell, CLOCKWISE)[-1])
    while cell not in dungeon.goals:
        sides = around_in(dungeon, cell, CLOCKWISE)
        onward = (sides * 2)[sides.index(behind) + 1 :]
        ahead = next((place for place in onward if place in ways[cell]), None)
        if ahead is None or (cell, ahead) in walked:
            return []
        walked.add((cell, ahead))
        behind, cell = cell, ahead
        if cell not in stack:
            stack.append(cell)
            yield push(cell)
        while stack[-1] != cell:
            yield pop(stack.pop())
    return stack


def tremaux(dungeon, order):
    ways = neighbours(dungeon, order)
    stack, known, marked = [dungeon.start], {dungeon.start}, []
    yield push(dungeon.start)
    while stack and stack[-1] not in dungeon.goals:
        if unmarked := [cell for cell in ways[stack[-1]] if {stack[-1], cell} not in marked]:
            marked.append({stack[-1], cell := unmarked[0]})
            stack.append(cell)
            yield push(cell)
            if cell in known:
                yield pop(stack.pop())
            known.add(cell)
        else:
            yield pop(stack.pop())
    return stack


def dead_end_filling(dungeon, order):
    ways, filled = neighbours(dungeon, order), set()

    def dead_ends(cells):
        free = [cell for cell in cells if cell not in filled and cell not in dungeon.landmarks]
        return [cell for cell in free if len(set(ways[cell]) - filled) == 1]

    queue = dead_ends(sorted(ways))
    yield from map(push, queue)
    while queue:
        filled.add(cell := queue.pop(0))
        yield pop(cell)
        queue += (exposed := dead_ends(ways[cell]))
        yield from map(push, exposed)
    return (yield from breadth_first(dungeon, order, filled))


RULES = {
    "dfs": depth_first,
    "dfs-frontier": depth_first_pushing_all,
    "bfs": breadth_first,
    "dijkstra": dijkstra,
    "astar": a_star,
    "greedy": greedy,
    "bidirectional": bidirectional,
    "wall-follower": left_hand,
    "tremaux": tremaux,
    "dead-end-filling": dead_end_filling,
}


def within_the_rule(name, dungeon):
    """Trémaux's rule speaks only of passages that go both ways, one between any two cells."""
    links = dungeon.links if SOLVERS[name].takes_links else ()
    if name == "tremaux":
        apart = (k for k in links if k.target not in around_in(dungeon, k.source))
        links = tuple(link._replace(one_way=False) for link in apart)
    return replace(dungeon, links=links)


def steps_and_route(reference):
    steps = []
    while True:
        try:
            steps.append(next(reference))
        except StopIteration as end:
            return steps, end.value


looped_mazes = seeds.map(lambda seed: generate(13, 17, "prim", seed, loops=0.6, longest=seed % 2))


@pytest.mark.parametrize("name", SOLVERS)
@settings(max_examples=200)
@given(dungeons() | dungeons(most_links=40) | looped_mazes, st.sampled_from([*permutations(ORDER)]))
def test_solver_takes_the_steps_of_its_rule(name, dungeon, order):
    dungeon = within_the_rule(name, dungeon)
    solution = solve(dungeon, name, order=order)
    steps, route = steps_and_route(RULES[name](dungeon, order))
    assert list(solution.trace) == steps
    assert list(solution.route) == route


def test_the_hand_on_the_wall_is_the_left():
    """The walker comes up to a fork, and both branches lead to the goal."""
    route = solve(drawn(" G / * /   /*S*"), "wall-follower").route
    assert [cell[1:] for cell in route] == [(3, 1), (2, 1), (2, 0), (1, 0), (0, 0), (0, 1)]


@given(seeds)
def test_filling_a_perfect_maze_leaves_only_its_route(seed):
    dungeon = generate(11, 14, "kruskal", seed)
    pushed = [step[1:] for step in solve(dungeon, "dead-end-filling").trace if step[0] == "push"]
    searched = pushed[pushed.index(dungeon.start) :]
    assert searched == nx.shortest_path(network(dungeon), dungeon.start, dungeon.goals[0])


@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy", "bfs"])
@given(terrains())
def test_the_rule_holds_on_terrain(name, dungeon):
    solution = solve(dungeon, name)
    steps, route = steps_and_route(RULES[name](dungeon, ORDER))
    assert (list(solution.trace), list(solution.route)) == (steps, route)
