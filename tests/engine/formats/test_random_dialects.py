"""Random mazes in random dialects come back the same, or with a question."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeapp.engine.arrays import chunks
from mazeapp.engine.formats import Doubt, codes
from tests.engine.formats.helpers import maze, read

seeded = settings(derandomize=True, max_examples=500, deadline=None)
seeds = st.integers(0, 2**32)


def random_rows(seed, rows, cols, walled):
    rng = np.random.default_rng(seed)
    grid = np.where(rng.random((rows, cols)) < 0.4, "*", " ")
    if walled:
        grid[[0, -1]] = grid[:, [0, -1]] = "*"
    # Floor all round would rightly be read as wall, and an empty last column as nothing.
    grid[1:3, 0] = grid[2, -1] = "*"
    grid[1, 1:4], grid[2, 1:3] = [" ", "*", " "], " "
    grid[0, rng.integers(1, cols - 1)], grid[-1, rng.integers(1, cols - 1)] = "S", "G"
    return ["".join(row) for row in grid]


@st.composite
def texts(draw, lines, shape):
    def pick(*choices):
        return draw(st.sampled_from(choices))

    rows, cols = shape
    header = pick([], [f"{rows} {cols}"], [f"{cols},{rows}"], [f"{rows}", f"{cols}"])
    title = pick([], [], ["Maze number 3", ""], ["# made for tests"])
    ending = pick("\n", "\r\n", "\r", "\r\r\n")
    text = ending.join(title + header + lines) + pick("", ending, ending * 2)
    return text.encode(pick("utf-8", "utf-8-sig", "utf-16"))


@st.composite
def block_files(draw, walled):
    shape = draw(st.integers(4, 12)), draw(st.integers(5, 12))
    rows = random_rows(draw(seeds), *shape, walled)
    pairs = ["# ", "#.", "X ", "xo", "* ", "*.", "%.", "W_", "█ ", "10", "01", "#0", "x*"]
    symbols = draw(st.sampled_from(pairs)) + draw(st.sampled_from(["SG", "SF", "se", "AB", "23"]))
    table = dict(zip("* SG", symbols, strict=True))
    between = draw(st.sampled_from(["", "", " ", ",", ", ", ";", "\t"]))
    after = draw(st.sampled_from(["", between]))
    lines = [between.join(map(table.get, row)) + after for row in rows]
    if walled and draw(st.booleans()):
        lines = [line.rstrip() for line in lines]
    return maze(*rows), draw(texts(lines, shape))


@st.composite
def drawn_files(draw):
    rows, cols = shape = draw(st.integers(2, 7)), draw(st.integers(2, 7))
    rng = np.random.default_rng(draw(seeds))
    grid = np.where(rng.random((2 * rows + 1, 2 * cols + 1)) < 0.5, "*", " ")
    grid[[0, -1]] = grid[:, [0, -1]] = grid[::2, ::2] = "*"
    grid[1::2, 1::2] = " "
    grid[1, 0] = grid[-2, -1] = " "
    wide, post = draw(st.integers(1, 3)), draw(st.sampled_from("+o"))
    strokes = [[post, "-" * wide], ["|", ""]]
    lines = [
        "".join(
            strokes[r % 2][c % 2] if tile == "*" else " " * (wide if c % 2 else 1)
            for c, tile in enumerate(row)
        )
        for r, row in enumerate(grid)
    ]
    grid[1, 1], grid[-2, -2] = "S", "G"
    return maze(*map("".join, grid), walls="thin"), draw(texts(lines, shape))


@seeded
@given(block_files(walled=True) | drawn_files())
def test_a_walled_maze_opens_without_asking(case):
    expected, data = case
    assert read(data).dungeon == expected


@seeded
@given(block_files(walled=False))
def test_an_open_maze_is_right_or_asks(case):
    expected, data = case
    try:
        dungeon = read(data).dungeon
    except Doubt:
        return
    assert dungeon == expected


@settings(seeded, max_examples=150)
@given(block_files(walled=True) | drawn_files(), st.integers(1, 40))
def test_the_size_of_a_block_of_work_changes_nothing(case, chunk):
    expected, data = case
    usual = chunks.LARGE_CHUNK
    chunks.LARGE_CHUNK = codes.LARGE_CHUNK = chunk
    try:
        assert read(data).dungeon == expected
    finally:
        chunks.LARGE_CHUNK = codes.LARGE_CHUNK = usual
