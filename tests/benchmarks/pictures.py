"""How soon a photo opens, and how many spoiled pictures are read rightly.

.venv/bin/python -m tests.benchmarks.pictures [HOW_MANY]
"""

import io
import sys
from collections import Counter

import numpy as np
from PIL import Image

from mazeapp.engine.formats import read_bytes
from tests.benchmarks.reading import best_seconds
from tests.engine.formats import spoiling

PHOTO, SECONDS_GOAL, EXACT_GOAL = (4032, 3024), 2, 0.95
FIRST_SEED = 3000  # the reader was tuned on earlier ones


def measure_photo(side):
    dungeon = spoiling.maze_with_gaps(side, side)
    pitch = 2400 // side
    maze = spoiling.drawn(dungeon, pitch - pitch // 6, pitch // 6)
    page = spoiling.on_a_page(maze, [200] * 4, title="Find the way")
    photo = spoiling.photographed(page, [(760, 60), (3400, 150), (3500, 2950), (600, 2900)], PHOTO)
    data = spoiling.saved(spoiling.unevenly_lit(photo, np.random.default_rng(1)), "JPEG")
    right = read_bytes(data, "photo").dungeon == dungeon
    decoding = best_seconds(lambda: Image.open(io.BytesIO(data)).load())
    seconds = best_seconds(lambda: read_bytes(data, "photo"))
    print(
        f"12 megapixels, {side}x{side} cells: {seconds:.2f} s (goal: under {SECONDS_GOAL}), "
        f"{seconds / decoding:.0f} times Pillow's decoding; {'right' if right else 'WRONG'}"
    )
    return right and seconds < SECONDS_GOAL


def measure_spoiled(count):
    outcomes = Counter(spoiling.outcome(seed) for seed in range(FIRST_SEED, FIRST_SEED + count))
    print(f"{count} spoiled pictures: {dict(outcomes)}")
    return outcomes["exact"] >= EXACT_GOAL * count and not outcomes["wrong"]


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 2000
    sys.exit(not all([measure_photo(20), measure_photo(150), measure_spoiled(count)]))
