"""Doors and keys, where they meet work that was made for bare mazes."""

import json
from dataclasses import replace

import numpy as np
import pytest

from mazeapp.engine import MazeError, generate, load, save, validate
from mazeapp.engine.analysis.repair import open_walls
from mazeapp.engine.analysis.secrets import Secrets
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.editing.selection import lift
from mazeapp.engine.generators import Recipe
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Door, Key, Note, Position
from mazeapp.engine.model.walls import to_block, to_thin
from mazeapp.engine.progress import Progress


@pytest.mark.parametrize(("side", "levels", "count"), [(31, 1, 12), (31, 2, 6), (151, 1, 2)])
def test_a_set_of_locked_dungeons_has_no_route_where_it_says_so(side, levels, count):
    mazes = ClassSet(Recipe(side, side, "dungeon", levels=levels, keys=2), count, no_route=1)
    for dungeon in mazes.mazes(Progress()):
        assert dungeon.locked_doors
        assert not validate(dungeon).solvable


def test_a_start_in_a_locked_doorway_is_not_shut_out_by_block_walls():
    maze = generate(4, 4, seed=1, thin=True)
    locked = replace(maze, doors=(Door(maze.start, "iron"),))
    assert validate(locked).solvable
    assert validate(to_block(locked)).solvable


def test_a_start_in_a_secret_doorway_still_shows_the_players_the_maze_in_blocks():
    maze = generate(4, 4, seed=1, thin=True)
    blocks = to_block(replace(maze, doors=(Door(maze.start, secret=True),)))
    assert Secrets(blocks, Progress()).players_map().goals == blocks.goals


def test_a_locked_exit_still_moves_out_to_its_gap():
    maze = generate(4, 4, seed=1, thin=True)
    blocks = to_block(replace(maze, doors=(Door(maze.goals[0], "iron"),)))
    assert blocks.goals == to_block(maze).goals
    assert not validate(blocks).solvable


def test_thin_walls_do_not_carry_a_door_in_from_the_outer_wall():
    maze = generate(9, 9, seed=1)
    gap = maze.goals[0]
    with pytest.raises(MazeError, match=f"a door at {gap.name()} would lie between"):
        to_thin(replace(maze, doors=(Door(gap, "iron"),)))


def test_thin_walls_name_what_is_in_their_way():
    maze = generate(9, 9, seed=1)
    row, col = np.argwhere(maze.cells(0)[1::2, 2:-1:2] == 0)[0].tolist()
    passage = Position(0, 2 * row + 1, 2 * col + 2)
    with pytest.raises(MazeError, match=f"a note at {passage.name()} would lie between"):
        to_thin(replace(maze, notes=(Note(passage),)))


def test_what_lies_under_the_outside_of_a_moved_piece_stays():
    outside = np.zeros((6, 6), np.uint8)
    outside[0, 0] = 1
    costs = np.ones((6, 6), np.uint8)
    costs[3, 3:5] = 7
    under, covered = Key(Position(0, 3, 3), "iron"), Key(Position(0, 3, 4), "gold")
    maze = Dungeon((Level(outside.copy(), costs=costs, outside=outside),), keys=(under, covered))
    moved = lift(maze, 0, Area(0, 0, 2, 2)).moved((3, 3)).placed()
    assert moved.keys == (under,)
    assert moved.costs(0)[3, 3:5].tolist() == [7, 1]


@pytest.mark.parametrize("name", ["", " "])
def test_a_key_with_no_name_is_not_saved(tmp_path, name):
    maze = generate(9, 9, seed=1)
    with pytest.raises(MazeError, match="blank name"):
        save(replace(maze, doors=(Door(maze.goals[0], name),)), tmp_path / "maze.dungeon")


def test_a_circle_is_not_read_with_an_outline(tmp_path):
    path, maze = tmp_path / "maze.dungeon", generate(3, 3, seed=1, grid="circle")
    save(maze, path)
    document = json.loads(path.read_text())
    document["levels"][0]["outline"] = ["#" * maze.cols] * maze.rows
    path.write_text(json.dumps(document))
    with pytest.raises(MazeError, match="cannot have an outline"):
        load(path)


@pytest.mark.parametrize(
    "door", [Door(Position(0, 3, 3), "iron"), Door(Position(0, 3, 3), None, True)]
)
@pytest.mark.parametrize("turns", range(4))
def test_a_repair_digs_no_way_round_a_locked_or_a_secret_door(door, turns):
    rows = ["*******", "*** ***", "** * **", "**   **", "*******"]
    tiles = np.array([[symbol == "*" for symbol in row] for row in rows], np.uint8)
    start, goal = Position(0, 2, 2), Position(0, 2, 4)
    maze = Dungeon((Level(tiles),), start, (goal,), doors=(door,))
    for _ in range(turns):
        maze = lift(maze, 0, Area(0, 0, *maze.shape(0))).moved(turn="clockwise").placed()
    repair = open_walls(maze)
    mended = repair.dungeon
    assert "way round" not in repair.summary
    assert validate(mended.without_locks()).valid
    report = validate(mended)
    assert report.needs_secret if door.secret else not report.solvable


def test_a_repair_that_digs_round_a_door_says_so():
    # The tunnel between two pockets runs along a room that lies behind a lock.
    maze = generate(31, 31, "dungeon", 39, keys=2, corridors=0.6)
    for pocket in (25, 23), (27, 23), (29, 22):
        maze.levels[0].tiles[pocket] = 0
    repair = open_walls(maze)
    keyless = (replace(repair.dungeon, keys=(key,)) for key in maze.keys)
    assert any(validate(dungeon).solvable for dungeon in keyless)
    assert repair.summary.endswith("which makes a way round a locked or secret door")
