from collections import Counter
from dataclasses import replace

import networkx as nx
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.engine import MazeError, generate, solve, validate
from mazeapp.engine.generators import GENERATORS, Recipe, build, build_recorded
from mazeapp.engine.grids.square import ThinGrid
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.walls import to_block, to_thin
from mazeapp.engine.progress import Progress
from tests.neighbourhoods import ring_size
from tests.oracle import network, seeds, shortest_moves

every_generator = pytest.mark.parametrize("name", GENERATORS)
PERFECT = [name for name, row in GENERATORS.items() if row.perfect]


@st.composite
def recipes(draw, name, **fixed):
    row = GENERATORS[name]
    grid = draw(st.sampled_from([grid for grid in GRIDS.values() if not row.refusal(grid)]))
    side = st.integers(row.least_tiles // grid.pitch + grid.rings, 14 if grid.thin else 26)
    recipe = Recipe(
        draw(side),
        max(2, draw(side)),
        name,
        draw(seeds),
        grid,
        loops=draw(st.sampled_from([0, 0, 0.4, 1])),
        levels=draw(st.integers(1, 3)),
        longest=draw(st.booleans()),
    )
    return replace(recipe, **fixed)


def dead_ends(dungeon):
    graph = network(dungeon)
    return sum(graph.out_degree(cell) == 1 for cell in graph if cell not in dungeon.ends)


@every_generator
@given(data=st.data())
def test_every_recipe_gives_a_valid_dungeon_of_its_size(name, data):
    recipe = data.draw(recipes(name))
    dungeon = build(recipe)
    graph = network(dungeon).to_undirected()
    widths = [ring_size(row) if recipe.grid.rings else recipe.cols for row in range(recipe.rows)]
    assert [dungeon.shape(i) for i in range(recipe.levels)] == [(recipe.rows, widths[-1])] * len(
        dungeon.levels
    )
    assert nx.is_connected(graph)
    assert dungeon.start not in dungeon.goals
    assert {cell.level for cell in solve(dungeon).route} == set(range(recipe.levels))
    assert validate(dungeon).enclosed
    if GENERATORS[name].perfect and not recipe.loops:
        assert nx.is_tree(graph)
    if recipe.grid.thin:
        assert len(graph) == sum(widths) * recipe.levels
    if recipe.grid is ThinGrid:
        assert all(level.tiles[::2, ::2].all() for level in dungeon.levels)


@pytest.mark.parametrize("name", PERFECT)
def test_ends_are_in_opposite_sides_and_the_outer_wall_is_single(name):
    sides = [side for side in (3, 4, 5, 6, 7, 20, 30) if side >= GENERATORS[name].least_tiles]
    for rows in sides:
        for cols in sides:
            dungeon = generate(rows, cols, name, seed=rows * cols)
            tiles = dungeon.levels[0].tiles
            assert (dungeon.start.row, dungeon.goals[0].row) == (0, rows - 1)
            for inner_side in (tiles[1], tiles[-2], tiles[:, 1], tiles[:, -2]):
                assert np.count_nonzero(inner_side == 0) >= (len(inner_side) - 1) // 2


@given(data=st.data())
def test_labyrinth_is_one_path(data):
    dungeon = build(data.draw(recipes("labyrinth", longest=False)))
    assert solve(dungeon).moves == len(network(dungeon)) - 1


@pytest.mark.parametrize("thin", [False, True])
@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_loops_remove_that_share_of_the_dead_ends(share, thin):
    before = dead_ends(generate(40, 41, "prim", seed=5, thin=thin))
    after = dead_ends(generate(40, 41, "prim", seed=5, thin=thin, loops=share))
    assert after == 0 if share == 1 else abs(after - before * (1 - share)) <= 2


def test_with_stairs_too_every_dead_end_can_go():
    for seed in range(60):
        dungeon = generate(11, 11, "kruskal", seed, loops=1, levels=2)
        assert dead_ends(dungeon) == 0


def test_numpy_integers_serve_and_fractions_do_not():
    assert generate(np.uint8(101), 101, seed=1, levels=np.uint8(3)) == generate(
        101, 101, seed=1, levels=3
    )
    with pytest.raises(TypeError):
        generate(9.9, 9)


@settings(max_examples=20)
@given(seeds)
def test_longest_route_is_the_diameter(seed):
    dungeon = generate(13, 16, "kruskal", seed, longest=True)
    assert shortest_moves(dungeon) == nx.diameter(network(dungeon))


@pytest.mark.parametrize("name", ["wilson", "aldous-broder", "backtracker"])
def test_only_the_random_walks_are_uniform_over_the_spanning_trees(name):
    draws = 192 * 40
    counts = Counter(
        generate(3, 3, name, seed, thin=True).levels[0].tiles[1:-1].tobytes()
        for seed in range(draws)
    )
    chi_squared = sum((n - 40) ** 2 / 40 for n in counts.values()) + 40 * (192 - len(counts))
    # 257 is the 99.9th percentile for 191 degrees of freedom.
    assert (len(counts) == 192 and chi_squared < 257) == (name != "backtracker")


@every_generator
@settings(max_examples=30)
@given(data=st.data())
def test_recording_goes_from_rock_to_the_same_dungeon(name, data):
    recipe = data.draw(recipes(name))
    dungeon, recording = build_recorded(recipe)
    assert dungeon == build(recipe)
    for index, level in enumerate(dungeon.levels):
        assert recording.tiles_at(index, 0).all()
        assert np.array_equal(recording.tiles_at(index, len(recording.trace)), level.tiles)
    assert all(dungeon.contains(dungeon.start._make(step[1:])) for step in recording.trace)


def test_a_recorded_backtracker_stands_on_open_cells_and_opens_one_wall_a_step():
    _, recording = build_recorded(Recipe(9, 11, seed=1))
    for step, (action, _, row, col) in enumerate(recording.trace, 1):
        before, after = recording.tiles_at(0, step - 1), recording.tiles_at(0, step)
        assert after[row, col] == 0
        if step > 1 and action != "visit":
            assert np.count_nonzero(before != after) == (2 if action == "push" else 0)


@pytest.mark.parametrize("name", PERFECT)
def test_block_and_thin_walls_hold_the_same_maze(name):
    thin = generate(6, 9, name, seed=2, thin=True, levels=2)
    block = generate(13, 19, name, seed=2, levels=2)
    assert to_block(thin) == block
    assert to_thin(block) == thin


@pytest.mark.parametrize(
    ("recipe", "message"),
    [
        (Recipe(2, 9), "too small for Backtracker. Use at least 3×3"),
        (Recipe(4, 9, "rooms"), "at least 5×5"),
        (Recipe(1, 1, grid=ThinGrid), "too small"),
        (Recipe(9, 9, "caves", grid=ThinGrid), "solid rock"),
        (Recipe(9, 9, loops=float("nan")), "from 0 to 1"),
        (Recipe(9, 9, levels=0), "too few"),
        (Recipe(9, 9, levels=1001), "limit of 1,000"),
        (Recipe(10**6, 10**6), "limit of 250,000,000"),
        (Recipe(9, 9, "magic"), "no generator 'magic'"),
    ],
)
def test_impossible_recipes_are_refused(recipe, message):
    with pytest.raises(MazeError, match=message):
        build(recipe)


@pytest.mark.parametrize("side", [101, 102])
@pytest.mark.parametrize("name", PERFECT)
def test_progress_hears_of_the_work_to_the_end(name, side):
    progress = Progress()
    build(Recipe(side, side, name), progress)
    assert progress.fraction > 0.9


def test_recording_has_limits():
    with pytest.raises(MazeError, match="can be recorded"):
        build_recorded(Recipe(3001, 3001))
    with pytest.raises(MazeError, match="20,000,000 steps"):
        build_recorded(Recipe(3, 40001, "aldous-broder"))


@every_generator
@pytest.mark.parametrize("longest", [False, True])
@pytest.mark.parametrize("levels", [1, 2])
def test_loops_are_said_to_do_nothing_just_where_no_seed_shows_them(name, longest, levels):
    shapes = [(25, 35, "block"), (24, 30, "block"), (6, 7, "thin"), (6, 7, "hex")]
    narrow = [(3, 15, "block"), (9, 1, "thin"), (9, 1, "hex"), (1, 9, "hex")]
    for rows, cols, walls in shapes + narrow * (GENERATORS[name].least_tiles == 3):
        if GENERATORS[name].refusal(GRIDS[walls]):
            continue
        plain = Recipe(rows, cols, name, grid=GRIDS[walls], levels=levels, longest=longest)
        pairs = (
            [build(replace(plain, seed=seed, loops=share)).levels[0].tiles for share in (0, 1)]
            for seed in range(30)
        )
        assert any(not np.array_equal(*pair) for pair in pairs) == (plain.why_no_loops is None), (
            plain
        )
