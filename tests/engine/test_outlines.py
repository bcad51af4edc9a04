"""Mazes within outlines, against NetworkX."""

import hashlib
import json
import math
from dataclasses import replace
from itertools import product

import networkx as nx
import numpy as np
import pytest

from mazeapp.engine import MazeError, generate, load, save, solve, validate
from mazeapp.engine.analysis.repair import fill_unreachable, open_walls
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.editing import selection
from mazeapp.engine.editing.infilling import generate_inside
from mazeapp.engine.editing.levels import add_level, resize_level, with_level
from mazeapp.engine.editing.outlining import CUT, KEPT
from mazeapp.engine.editing.shapes import Patch
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.formats import maze_text
from mazeapp.engine.generators import GENERATORS, Recipe, build, build_recorded
from mazeapp.engine.grids.outside import outside_tiles
from mazeapp.engine.model.dungeon import Position
from mazeapp.engine.model.walls import switch_walls
from mazeapp.engine.outlines import SHAPES, Painted, TooFine, letters
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from tests import oracle, outlined
from tests.outlined import outside_cells

GRIDS = outlined.GRIDS | {"weave": {"grid": "weave"}}
OUTLINES = [*({"outline": name} for name in SHAPES), {"letters": "B!"}]
FILLING = [name for name, row in GENERATORS.items() if not (row.needs_rock or row.needs_rows)]


def least(**options):
    """At the size that the refusal of a smaller one names."""
    with pytest.raises(TooFine) as refusal:
        generate(3, 3, **options)
    rows, cols = refusal.value.size
    assert f"Use at least {rows}×{cols}." in str(refusal.value)
    return generate(rows, cols, **options)


def assert_outside_is_solid(dungeon):
    for index, level in enumerate(dungeon.levels):
        assert level.tiles[outside_tiles(dungeon.grid_of(index))].all()
    assert not outside_cells(dungeon) & set(oracle.network(dungeon))


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("outline", OUTLINES, ids=str)
def test_each_generator_spans_the_outline_with_a_tree(grid, outline):
    for seed, generator in enumerate(FILLING):
        maze = least(generator=generator, seed=seed, **GRIDS[grid], **outline)
        graph = oracle.network(maze).to_undirected()
        assert nx.is_tree(graph), generator
        cells = product(*map(range, maze.shape(0)))
        within = {(0, *cell) for cell in cells} - outside_cells(maze)
        assert {cell for cell in within if grid != "block" or cell[1] & cell[2] & 1} <= set(graph)
        assert_outside_is_solid(maze)
        assert all(validate(maze).every_check.values())


@pytest.mark.parametrize("generator", sorted(set(GENERATORS) - set(FILLING)))
def test_a_generator_that_needs_a_rectangle_says_why(generator):
    with pytest.raises(MazeError, match=f"{GENERATORS[generator].title} .*, so it cannot fill an"):
        generate(31, 31, generator, outline="heart")


@pytest.mark.parametrize("grid", GRIDS)
def test_solvers_agree_with_networkx_with_loops_levels_and_terrain(grid):
    for seed, outline in enumerate(OUTLINES):
        options = {"loops": 0.6, "levels": 1 + seed % 3, "terrain": 0.3}
        maze = least(seed=seed, **options, **GRIDS[grid], **outline)
        assert_outside_is_solid(maze)
        assert all(validate(maze).every_check.values())
        assert solve(maze, "bfs").moves == oracle.shortest_moves(maze)
        for solver in ("dijkstra", "astar"):
            assert solve(maze, solver).cost == oracle.least_cost(maze)
        perfect = least(seed=seed, **GRIDS[grid], **outline)
        [route] = nx.all_simple_paths(oracle.network(perfect), perfect.start, perfect.goals[0])
        assert all(list(solve(perfect, solver).route) == route for solver in SOLVERS)


@pytest.mark.parametrize("grid", GRIDS)
def test_all_loops_leave_only_dead_ends_that_have_one_neighbour(grid):
    maze = generate(25, 25, seed=1, loops=1, outline="star", **GRIDS[grid])
    graph, step = oracle.network(maze), 2 if grid == "block" else 1
    for cell in (cell for cell in graph if graph.out_degree(cell) == 1 and cell not in maze.ends):
        beside = [
            [a + step * (b - a) for a, b in zip(cell, near, strict=True)]
            for near in oracle.around_in(maze, cell)
        ]
        assert sum(tuple(near) in graph for near in beside) == 1


@pytest.mark.parametrize("grid", GRIDS)
@pytest.mark.parametrize("outline", OUTLINES, ids=str)
def test_the_ends_are_far_apart_at_gaps_that_lead_to_the_edge(grid, outline):
    maze = generate(41, 41, seed=5, **GRIDS[grid], **outline)
    level, graph = maze.grid_of(0), oracle.network(maze)
    centres = np.array([level.centre(*cell[1:]) for cell in graph])
    apart = math.dist(*(level.centre(*end[1:]) for end in maze.ends))
    assert apart > 0.8 * np.ptp(centres, axis=0).max()
    outside = outside_cells(maze)
    beyond = nx.Graph()
    for cell in outside:
        for near in oracle.around_in(maze, Position(*cell)):
            beyond.add_edges_from([(cell, near)] if near in outside else [])
            beyond.add_edges_from([] if maze.contains(near) else [(cell, "edge")])
    open_air = nx.node_connected_component(beyond, "edge")
    for end in maze.ends:
        assert any(
            near in open_air or not maze.contains(near) for near in oracle.around_in(maze, end)
        )
        assert [maze.levels[0].tiles[tile] for tile in maze.rim_tiles(end)].count(0) == 1


def test_pieces_are_joined_by_the_shortest_bridges():
    rows = "###....###", "###....###", "..........", "..........", "###.......", "###......."
    outside = (np.array(list(map(list, rows))) == ".").astype(np.uint8)
    grid = generate(6, 10, thin=True).grid_of(0)
    maze = generate(6, 10, thin=True, outline=Painted.on(grid.outlined(outside)))
    assert (maze.levels[0].outside <= outside).all()
    assert outside.sum() - maze.levels[0].outside.sum() == 4 + 2


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("side", [20, 21])
def test_shapes_are_symmetrical_and_keep_their_proportions(name, side):
    within = generate(side, 3 * side, thin=True, outline=name).levels[0].outside == 0
    assert np.array_equal(within, within[:, ::-1])
    assert side - 2 <= within.any(axis=1).sum() <= side
    assert side - 2 <= within.any(axis=0).sum() <= 1.2 * side


@pytest.mark.parametrize("cols", range(38, 42))
def test_a_triangle_of_triangles_has_straight_sides(cols):
    widths = (generate(20, cols, grid="triangle", outline="triangle").levels[0].outside == 0).sum(1)
    assert set(np.diff(widths[widths > 0])) == {2}
    assert (widths[widths > 0] % 2).all()


def test_the_size_that_is_named_is_the_least():
    rows, cols = least(thin=True, letters="MAZE").shape(0)
    for size in ((rows - 1, cols), (rows, cols - 1)):
        with pytest.raises(TooFine, match=f"{rows}×{cols}\\.$"):
            generate(*size, thin=True, letters="MAZE")


def test_letters_take_the_lines_that_suit_the_size_however_they_were_typed():
    def bands(rows, cols, text):
        within = generate(rows, cols, thin=True, letters=text).levels[0].outside == 0
        lettered = within.sum(axis=1) > 4  # more than bridges
        return np.count_nonzero(np.diff(lettered, prepend=False) & lettered)

    assert (bands(20, 80, "HE HE"), bands(60, 40, "HE HE")) == (1, 2)
    typed = "Zoë B", " Zoe\N{COMBINING DIAERESIS}\N{NO-BREAK SPACE} B\n"
    first, second = (generate(40, 80, seed=1, thin=True, letters=text) for text in typed)
    assert first == second != generate(40, 80, seed=1, thin=True, letters="Zoe B")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"outline": "hart"}, "no outline 'hart', and no file of that name. Choose from heart"),
        ({"outline": "x" * 5000}, "no file of that name"),
        ({"letters": " "}, "no letters"),
        ({"letters": "迷路"}, "has no '迷'"),
        ({"letters": "a\0"}, r"has no U\+0000"),
        ({"letters": "A" * 10**6}, "past the limit of 60"),
        ({"letters": "A", "outline": "star"}, "one or the other"),
    ],
)
def test_what_is_no_outline_is_refused(options, message):
    with pytest.raises(MazeError, match=message):
        generate(41, 41, **options)


@pytest.mark.parametrize(
    ("options", "digest"),
    [
        ({"outline": "heart"}, "2a5fe2083a90"),
        ({"outline": "star", "grid": "hex"}, "c3919920db01"),
        ({"letters": "Hé", "thin": True}, "244b451dee4c"),
    ],
)
def test_a_seed_keeps_its_maze(options, digest):
    text = maze_text(generate(25, 31, seed=1, **options))
    assert hashlib.sha256(text.encode()).hexdigest()[:12] == digest


def test_the_digging_can_be_replayed():
    recipe = Recipe(20, 24, "wilson", seed=3, outline="ring", loops=0.3)
    maze, recording = build_recorded(recipe)
    assert maze == build(recipe)
    assert np.array_equal(recording.tiles_at(0, len(recording.trace)), maze.levels[0].tiles)


@pytest.mark.parametrize("grid", GRIDS)
def test_it_is_compared_and_saved_and_plain_formats_refuse_it(grid, tmp_path):
    maze = least(seed=1, outline="heart", levels=2, **GRIDS[grid])
    save(maze, path := tmp_path / "heart.dungeon")
    assert (load(path), json.loads(path.read_text())["version"]) == (maze, 2)
    assert maze != with_level(maze, 1, outside=None)
    with pytest.raises(MazeError, match=r"would lose its outline. Save it as \.dungeon"):
        save(least(outline="heart", **GRIDS[grid]), tmp_path / "heart.txt")


def test_an_outline_that_leaves_nothing_out_is_none(tmp_path):
    plain = generate(9, 9, seed=1)
    whole = with_level(plain, 0, outside=np.zeros((9, 9), np.uint8))
    save(whole, tmp_path / "maze.dat")
    assert whole == plain


@pytest.mark.parametrize(
    ("outline", "message"),
    [
        (["###", "###"], r"outline has 2 rows, but the level has 3"),
        (["###", "#?#", "###"], r"outline\[1\] has an unknown symbol at character 2"),
        (["###", "#.#", "###"], r"rows\[1\] is open outside the outline at character 2"),
    ],
)
def test_a_wrong_outline_in_a_file_is_named(outline, message, tmp_path):
    level = {"rows": ["***", "S G", "***"], "outline": outline}
    path = tmp_path / "maze.dungeon"
    path.write_text(json.dumps({"format": "mazeapp", "version": 2, "levels": [level]}))
    with pytest.raises(MazeError, match=message):
        load(path)


def test_no_route_is_found_through_an_outside_that_a_program_left_open():
    maze = with_level(generate(9, 9, seed=1), 0, outside=np.ones((9, 9), np.uint8))
    with pytest.raises(MazeError, match="1 only on solid"):
        solve(maze)


@pytest.mark.parametrize("grid", GRIDS)
def test_repairs_keep_within_the_outline_and_leave_its_wall_whole(grid):
    maze = generate(25, 25, seed=2, outline="ring", **GRIDS[grid])
    assert fill_unreachable(maze).dungeon == maze
    broken = maze.copy()
    route = list(solve(maze).route)
    for cell in route[3:-3:4]:
        broken.cells(0)[cell.row, cell.col] = 1
    broken.grid_of(0).seal(broken.levels[0].tiles)
    mended = open_walls(broken).dungeon
    assert (validate(broken).valid, all(validate(mended).every_check.values())) == (False, True)
    assert_outside_is_solid(mended)


def test_a_hole_in_the_outer_wall_is_noticed():
    maze = generate(15, 15, seed=1, thin=True, outline="ring")
    row, col = np.argwhere(maze.levels[0].outside[4:, 7:8])[0] + (4, 7)
    maze.levels[0].tiles[2 * row, 2 * col + 1] = 0
    assert not validate(maze).enclosed


def test_block_and_thin_walls_convert_with_the_outline():
    thin, block = (
        generate(15, 15, seed=4, thin=True, outline="star"),
        generate(31, 31, seed=4, outline="star"),
    )
    assert switch_walls(thin) == block
    assert switch_walls(block) == thin


@pytest.mark.parametrize("grid", GRIDS)
def test_a_level_keeps_its_outline_when_it_is_resized_and_lends_it_to_a_new_one(grid):
    maze = least(seed=1, outline="star", **GRIDS[grid])
    rows, cols = maze.shape(0)
    grown = resize_level(maze, 0, rows + 4, cols + 4, (0.5, 0.5), "empty")
    assert nx.is_isomorphic(oracle.network(grown), oracle.network(maze))
    assert validate(grown).enclosed
    assert (
        resize_level(grown, 0, rows, cols, (0.5, 0.5)).levels[0].details == maze.levels[0].details
    )
    two = add_level(maze, 0)
    assert np.array_equal(two.levels[1].outside, maze.levels[0].outside)
    assert validate(two).enclosed
    assert_outside_is_solid(two)


@pytest.mark.parametrize("grid", ["block", "thin"])
def test_selections_keep_to_the_outline_and_a_whole_level_turns_with_it(grid):
    maze = generate(21, 25, seed=1, outline="heart", **GRIDS[grid])
    bare, corner = replace(maze, start=None, goals=()), Area(10, 0, 11, 13)
    upended = selection.lift(maze, 0, Area(0, 0, 21, 25)).moved(turn="upend").placed()
    assert np.array_equal(upended.levels[0].outside, maze.levels[0].outside[::-1])
    clip = selection.crop(bare, 0, corner)
    assert np.array_equal(clip.levels[0].outside, maze.levels[0].outside[10:, :13])
    filled = generate_inside(maze, 0, corner, Recipe(3, 3), Progress())
    assert all(validate(filled).every_check.values())
    for changed in (
        filled,
        selection.clear(maze, 0, corner),
        selection.paste(maze, 0, (10, 12), clip).placed(),
        selection.lift(bare, 0, Area(6, 8, 7, 7)).moved((8, -8)).placed(),
    ):
        assert outside_cells(changed) == outside_cells(maze)
        assert_outside_is_solid(changed)
    with pytest.raises(MazeError, match="would put the start outside the outline"):
        selection.lift(maze, 0, Area(*maze.start[1:], 1, 1)).moved((99, -99)).placed()


@pytest.mark.parametrize("grid", GRIDS)
def test_whatever_is_painted_can_be_saved_filled_and_undone(grid, tmp_path):
    chance = np.random.default_rng(1)
    for seed in range(12):
        maze = generate(13, 14, seed=seed, **GRIDS[grid])
        before, stroke = maze.copy(), Stroke(maze)
        for value in (CUT, CUT, KEPT, CUT, KEPT):
            area = Area(*chance.integers(-3, 12, 2).tolist(), *chance.integers(1, 9, 2).tolist())
            stroke.paint_outline(0, [Patch(area, value, chance.random(area[2:]) < 0.8)])
        painted = stroke.dungeon
        assert_outside_is_solid(painted)
        save(painted, path := tmp_path / "painted.dungeon")
        assert load(path) == painted
        if painted.levels[0].has_outline:
            filled = generate(
                13, 14, seed=seed, outline=Painted.on(painted.grid_of(0)), **GRIDS[grid]
            )
            assert nx.is_tree(oracle.network(filled).to_undirected())
            assert all(validate(filled).every_check.values())
        for flip in stroke.flips:
            flip.apply()
        assert maze == before


def test_a_circle_has_a_shape_of_its_own():
    with pytest.raises(MazeError, match="cannot have an outline"):
        generate(9, 9, grid="circle", outline="star")


def test_every_letter_that_is_offered_can_be_drawn():
    for letter in (*letters.KNOWN, *"àáâãäåÀÁÂÃÄÅìíîïÌÍÎÏñÑöÖüÜýÿĺĥŵ"):
        assert letters.letter_stencils(letter)[0].thickness > letters.FATTENING, letter
