"""How fast and how lean reading is, and whether a published set of route lengths comes out.

.venv/bin/python -m tests.benchmarks.reading
"""

import tempfile
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path

import numpy as np

from mazeapp.engine import generate, load, save, shortest_route
from mazeapp.engine.model.landmarks import Position

SIDE = 10_001
RATIO_GOAL, BYTES_GOAL = 10, 6
WILD = Path(__file__).parents[3] / "shared" / "wild"


def best_seconds(work, runs=3):
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def peak_bytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def measure_loading(path):
    """Print the time and the memory of loading, and say whether both are within their goals."""
    table = (np.arange(256) == ord("*")).astype(np.uint8)
    floor = best_seconds(lambda: table[np.fromfile(path, np.uint8)])
    seconds = best_seconds(lambda: load(path))
    per_tile = peak_bytes(lambda: load(path)) / SIDE**2
    print(
        f"{SIDE}x{SIDE} {path.suffix}: {seconds:.2f} s, {seconds / floor:.1f} times NumPy's read "
        f"and table look-up (goal: under {RATIO_GOAL}); {per_tile:.1f} bytes a tile at the peak "
        f"(goal: under {BYTES_GOAL})"
    )
    return seconds / floor < RATIO_GOAL and per_tile < BYTES_GOAL


def wrong_lengths(every=1):
    """How many of the scenarios were tried, and those whose published length did not come out."""
    dungeon = load(WILD / "maze512-1-0.map")
    scenarios = (WILD / "maze512-1-0.map.scen").read_text().splitlines()[1::every]
    wrong = []
    for line in scenarios:
        start_x, start_y, goal_x, goal_y, length = map(int, line.split()[4:])
        ends = {"start": Position(0, start_y, start_x), "goals": (Position(0, goal_y, goal_x),)}
        if shortest_route(replace(dungeon, **ends)).moves != length:
            wrong.append(line)
    return len(scenarios), wrong


def main():
    dungeon = generate(SIDE, SIDE, seed=1)
    passed = True
    with tempfile.TemporaryDirectory() as folder:
        for name in "large.dat", "large.dungeon":
            path = Path(folder, name)
            save(dungeon, path)
            passed &= load(path) == dungeon and measure_loading(path)
    if WILD.is_dir():
        tried, wrong = wrong_lengths()
        print(f"maze512-1-0: {tried - len(wrong):,} of {tried:,} published lengths reproduced")
        passed &= not wrong
    else:
        print("maze512-1-0: skipped, since ../shared/wild is absent")
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
