"""The game, held against the graph that the solvers use, on every grid."""

import random
from dataclasses import replace

import pytest

from mazeapp.engine import MazeError, shortest_route
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.play import steering
from mazeapp.engine.play.game import Game, Move
from mazeapp.engine.play.steering import EAST, NORTH, SOUTH, WEST
from mazeapp.engine.play.walk import Tally, Walk, best_route_from, clock_text, judge
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay import Replay
from tests import keyed
from tests.oracle import drawn
from tests.playing import at, key_behind_the_start, maze_on


def steer(game, *bearings):
    return [bool(move := steering.move_on(game, way)) and game.make(move) for way in bearings]


def standing_on(dungeon, cell):
    return Game(replace(dungeon, start=cell))


def open_cells(dungeon):
    graph = Graph(dungeon, Progress())
    return [graph.layout.position(v) for v in graph.open_cells(slice(None)).nonzero()[0]]


@pytest.mark.parametrize("grid", GRIDS)
def test_the_moves_are_the_graphs_and_each_has_a_key_of_its_own(grid):
    dungeon = maze_on(grid, loops=1)
    graph = Graph(dungeon, Progress())
    for cell in open_cells(dungeon):
        game, vertex = standing_on(dungeon, cell), graph.layout.vertex(cell)
        neighbours = {graph.neighbour(vertex, way) for way in range(graph.ways(vertex))} - {-1}
        by_key = steering.bearings_of_moves(game).values()
        assert {graph.layout.vertex(move.to) for move in by_key} == neighbours


@pytest.mark.parametrize("grid", GRIDS)
def test_dragging_along_the_best_route_is_a_perfect_walk(grid):
    game = Game(maze_on(grid))
    route = shortest_route(game.dungeon).route
    for cell in route[1:]:
        for move in steering.moves_towards(game, steering.centre_of(game, cell)):
            game.make(move)
    assert game.route() == route
    assert judge(game, 0, 0, Progress()).perfect


@pytest.mark.parametrize("seed", range(40))
def test_a_random_walk_keeps_the_rules_and_replays_its_trail(seed):
    dungeon, dice = keyed.random_locks(seed, terrain=True), random.Random(seed)
    game, states = Game(dungeon), keyed.states(dungeon)
    trails, cost = [[keyed.first_state(dungeon)]], 0
    for _ in range(80):
        trail, moves = trails[-1], game.passages(game.cell) + game.links(game.cell)
        if not moves or game.finished:
            break
        onward = {state[0]: state for state in states[trail[-1]]}
        assert {move.to for move in moves if not game.missing_key(move.to)} == set(onward)
        move = dice.choice(moves)
        assert game.make(move) == (move.to in onward)
        if state := onward.get(move.to):
            trails.append(trail[:-1] if trail[-2:-1] == [state] else [*trail, state])
            cost += states[trail[-1]][state]["weight"]
    assert game.route() == [cell for cell, _ in trails[-1]]
    assert (game.moves, game.cost) == (len(trails) - 1, cost)
    replay = Replay(game.trace())
    for step, trail in enumerate(trails, 1):
        replay.seek(step)
        stack = [replay.entry(rank).cell for rank in range(replay.size)]
        assert (stack[::-1], set(replay.keys_held)) == ([cell for cell, _ in trail], trail[-1][1])
    hint = best_route_from(game, game.trail[-1], Progress())
    least = keyed.best(dungeon, origin=trails[-1][-1])
    assert (hint.cost(dungeon, diagonal=False) if hint else None) == least


def test_a_game_needs_ends():
    with pytest.raises(MazeError, match="has no goal"):
        Game(drawn("S "))


def test_a_door_needs_its_key_and_the_way_back_from_the_key_is_new_trail():
    game = Game(key_behind_the_start())
    assert steer(game, EAST, EAST) == [True, False]
    assert game.missing_key(at(0, 4)) == "brass"
    steer(game, WEST, WEST, WEST, EAST, EAST, EAST, EAST, EAST)
    assert [cell.col for cell in game.route()] == [2, 1, 0, 1, 2, 3, 4, 5]
    assert (game.finished, game.moves) == (True, 9)
    assert steer(game, WEST) == [False]


def test_a_pit_goes_one_way_and_need_not_be_taken():
    pit = Link(at(0, 1), Position(1, 0, 0), True)
    game = Game(replace(drawn("S G", "  "), links=(pit,)))
    steer(game, EAST)
    assert game.cell == pit.source
    assert game.make(*game.links(game.cell))
    assert not game.make(Move(pit.source, link=0))
    assert not best_route_from(game, game.trail[-1], Progress())


def test_a_move_through_a_wall_is_refused():
    game = Game(drawn("S*G"))
    assert not game.make(Move(at(0, 1), side=2))
    assert steer(game, EAST, NORTH, SOUTH, WEST) == [False] * 4
    assert game.moves == 0


def test_a_run_follows_the_bends_and_stops_at_a_choice():
    game = Game(drawn("S  */** */    /G***"))
    for move in steering.run_on(game, steering.move_on(game, EAST)):
        game.make(move)
    assert game.cell == at(2, 2)


@pytest.mark.parametrize(
    ("place", "reached"),
    [
        ((0.5, 3.5), at(0, 3)),  # a quick drag
        ((1.5, 3.5), at(1, 3)),  # that cuts a corner
        ((1.4, 2.5), at(0, 2)),  # or slips onto the wall
        ((2.5, 0.5), at(0, 0)),  # beyond a wall
        ((0.5, 1.05), at(0, 0)),  # barely over the edge of the cell
        ((-40.0, 90.0), at(0, 0)),
    ],
)
def test_the_pointer_pulls_along_passages_and_never_solves_the_maze(place, reached):
    game = Game(drawn("S   /*** /G   "))
    for move in steering.moves_towards(game, place):
        game.make(move)
    assert game.cell == reached


@pytest.mark.parametrize(("cost", "stars"), [(10, 3), (12, 3), (13, 2), (20, 2), (21, 1)])
def test_stars(cost, stars):
    assert Walk(Tally(cost, cost), 0, 0, Tally(10, 10)).stars == stars


def test_the_walk_in_words():
    walk = Walk(Tally(12, 30), 61.9, 1, Tally(14, 16))
    assert walk.report == "12 moves, cost 30 in 1:01, with 1 hint"
    assert walk.verdict == "The best route takes 14 moves, cost 16"
    assert clock_text(3723) == "1:02:03"
