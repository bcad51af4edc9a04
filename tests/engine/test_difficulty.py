import random
from dataclasses import replace
from statistics import mean, stdev

import networkx as nx
import pytest

from mazeapp.engine import generate
from mazeapp.engine.analysis.effort import effort
from mazeapp.engine.analysis.statistics import statistics
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.generators import Recipe, build, build_recorded
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Door, Key, Position
from mazeapp.engine.progress import Progress
from tests.oracle import drawn, network, random_dungeon, shortest_moves


def sight(dungeon):
    return 2 if dungeon.grid.thin else 4


def in_sight_of_an_end(dungeon, graph):
    left, hidden = graph.to_undirected(), set()
    for _ in range(sight(dungeon)):
        tips = {cell for cell in left if left.degree(cell) == 1} - set(dungeon.entrances)
        left.remove_nodes_from(tips)
        hidden |= tips
    return hidden


def simulated(dungeon, walks):
    """What each of many walkers enters, tossing a coin of Python's at every turning."""
    graph, coin, counts = network(dungeon), random.Random(1), []
    hidden = in_sight_of_an_end(dungeon, graph)
    ways = {cell: [way for way in graph[cell] if way not in hidden] for cell in graph}
    near = nx.multi_source_dijkstra_path_length(graph.reverse(), dungeon.goals, sight(dungeon))
    for _ in range(walks):
        trail, seen = [dungeon.start], {dungeon.start}
        while trail[-1] not in near:
            if untried := [way for way in ways[trail[-1]] if way not in seen]:
                trail.append(coin.choice(untried))
                seen.add(trail[-1])
            else:
                trail.pop()
        counts.append(len(seen) - 1 + near[trail[-1]])
    return counts


@pytest.mark.parametrize("seed", range(30))
def test_effort_is_what_a_simulated_walker_explores(seed):
    dungeon = random_dungeon(seed)
    if seed % 2:
        dungeon = generate(13, 13, "kruskal", seed, loops=seed % 3 / 4, levels=1 + seed % 5 // 4)
    if not dungeon.start or not dungeon.goals or shortest_moves(dungeon) is None:
        assert effort(dungeon, Progress()) is None
        return
    counts = simulated(dungeon, 300)
    assert effort(dungeon, Progress()) == pytest.approx(mean(counts), abs=0.3 * stdev(counts))


@pytest.mark.parametrize("grid", GRIDS.values())
def test_without_loops_it_is_the_route_and_half_of_the_wrong_branches(grid):
    dungeon = build(Recipe(9, 9, "wilson", 5, grid))
    moves, tree = Graph(dungeon, Progress()), nx.Graph()
    for cell in range(moves.size):
        beside = (moves.neighbour(cell, way) for way in range(moves.ways(cell)))
        at = moves.layout.position
        tree.add_edges_from((at(cell), at(other)) for other in beside if other >= 0)
    route = nx.shortest_path(tree, dungeon.start, dungeon.goals[0])
    tree.remove_nodes_from({*in_sight_of_an_end(dungeon, tree), route[-1 - sight(dungeon)]})
    wrong = nx.node_connected_component(tree, dungeon.start) - set(route)
    assert wrong
    assert effort(dungeon, Progress()) == len(route) - 1 + len(wrong) / 2


def test_a_long_dead_end_adds_work_and_one_in_sight_or_past_the_goal_does_not():
    rows = "S     G", "    S     G", "S     G        ", "          S     G", "          S   G"
    assert [statistics(drawn(row)).effort for row in rows] == [6, 6, 6, 9, 4]
    assert statistics(drawn("S * G")).effort is None


@pytest.mark.parametrize("grid", GRIDS.values())
@pytest.mark.parametrize("generator", ["backtracker", "wilson"])
def test_hard_is_plainly_more_work_than_easy(grid, generator):
    side = 11 if grid.thin else 23

    def work(difficulty):
        recipes = (
            Recipe(side, side, generator, seed, grid, difficulty=difficulty) for seed in (1, 2)
        )
        return mean(effort(build(recipe), Progress()) for recipe in recipes)

    easy, medium, hard = map(work, ("easy", "medium", "hard"))
    assert easy < medium < hard
    assert hard > 1.4 * easy


def test_a_seed_keeps_its_maze_of_each_difficulty():
    mazes = [generate(20, 20, seed=7, thin=True, difficulty=d) for d in ("easy", "medium", "hard")]
    assert [(shortest_moves(maze), statistics(maze).effort) for maze in mazes] == [
        (68, 103),
        (107, 196),
        (251, 291),
    ]


def test_the_digging_that_is_recorded_is_of_the_maze_that_was_chosen():
    recipe = Recipe(15, 15, seed=2, difficulty="hard")
    dungeon, recording = build_recorded(recipe)
    assert dungeon == build(recipe) != build(replace(recipe, difficulty=None))
    assert (recording.tiles_at(0, len(recording.trace)) == dungeon.levels[0].tiles).all()


@pytest.mark.parametrize(
    ("side", "difficulty", "reason"),
    [(9, "cruel", "easy, medium or hard"), (3001, "hard", "up to")],
)
def test_what_cannot_be_chosen_is_refused(side, difficulty, reason):
    with pytest.raises(MazeError, match=reason):
        generate(side, side, difficulty=difficulty)


def test_choosing_can_be_cancelled():
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        build(Recipe(9, 9, difficulty="easy"), progress)


def test_fetching_a_key_is_work_too():
    corridor = drawn("          S          G")
    locked = replace(
        corridor,
        doors=(Door(Position(0, 0, 12), "brass"),),
        keys=(Key(Position(0, 0, 0), "brass"),),
    )
    assert effort(corridor, Progress()) == 11 + 6 / 2
    assert effort(locked, Progress()) == pytest.approx(10 + 21, abs=0.5)
