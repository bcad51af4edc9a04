"""At 10001×10001 in the real window: the verdict after a stroke, and solver after solver."""

from functools import partial
from statistics import median

from PySide6.QtWidgets import QApplication

from mazeapp.engine.editing.shapes import line
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.generators import Recipe
from tests.benchmarks.measuring import heading, row
from tests.benchmarks.window import opened

SIDE = 10001


def verdict_ms(bench, length):
    """From the end of a diagonal stroke of wall to the new verdict in the status bar."""
    document, checking = bench.studio.document, bench.studio.checking
    top, left = (bench.chance.randrange(SIDE - length) for _ in "ab")
    stroke = Stroke(document.dungeon)
    stroke.paint(0, line((top, left), (top + length, left + length), 1))
    document.show_stroke(stroke)
    QApplication.processEvents()
    finish = partial(document.finish_stroke, "Draw", stroke)
    taken = bench.stall(finish, lambda: checking.verdict)[1]
    bench.stall(document.history.undo)
    return 1000 * taken


def measure(bench):
    studio = bench.studio
    studio.show_example()
    bench.stall(lambda: studio.generating.generate(Recipe(SIDE, SIDE, seed=1)))
    studio.recovery.timer.setInterval(3_600_000)  # `window` measures the autosave
    heading("From a stroke to its verdict (aim: 100 ms)", "Median of 5, ms", "Slowest, ms")
    for length in (30, 1000, 9000):
        times = [verdict_ms(bench, length) for _ in range(5)]
        row(f"{length:,} cells long", median(times), max(times))
    heading("Solver after solver (aim: 100 ms)", "Longest stall, ms", "In all, s")
    for solver in ("dfs", "bfs", "dijkstra", "astar", "greedy"):
        row(solver, *bench.stall(partial(studio.solving.choose, solver)))
    assert bench.prompts.told == []


if __name__ == "__main__":
    with opened() as bench:
        measure(bench)
