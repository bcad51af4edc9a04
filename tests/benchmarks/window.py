"""Frames, stalls and memory in the real 1400×900 window, drawn offscreen unless told otherwise."""

import os
import random
import sys
import tempfile
import time
import tracemalloc
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from pathlib import Path
from statistics import median

from PySide6.QtCore import QEventLoop, QPoint, QPointF, QSettings, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mazeapp.controller.jobs import switch_threads_often
from mazeapp.controller.studio import Studio
from mazeapp.engine.editing.shapes import line
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.generators import Recipe
from mazeapp.widgets.main_window import MainWindow
from tests.benchmarks.measuring import heading, peak_megabytes, row, seconds
from tests.driver import ScriptedPrompts

FRAMES = 40
CELL_PIXELS = (None, 0.6, 1, 4, 9, 20)  # None is the whole maze


class Bench:
    def __init__(self, home):
        switch_threads_often()
        self.prompts, self.home, self.chance = ScriptedPrompts(), home, random.Random(1)
        self.studio = Studio(
            self.prompts, QSettings(str(home / "ini"), QSettings.Format.IniFormat), home
        )
        self.window = MainWindow(self.studio)
        self.window.resize(1400, 900)
        self.window.show()
        self.canvas = self.window.canvas
        QTest.qWaitForWindowExposed(self.window)

    def stall(self, begin, until=None):
        """Run an event loop through some work. Give its longest pause in ms, and its seconds."""
        studio = self.studio
        until = until or (lambda: not studio.jobs.busy and not studio.checking.stale)
        loop, pulse, beats = QEventLoop(), QTimer(interval=2), [time.perf_counter()]

        def beat():
            beats.append(time.perf_counter())
            if until():
                loop.quit()

        pulse.timeout.connect(beat)
        pulse.start()
        QTimer.singleShot(0, begin)
        loop.exec()
        pulse.stop()
        last = seconds(QApplication.processEvents)
        return 1000 * max(last, *(b - a for a, b in pairwise(beats))), beats[-1] - beats[0]

    def frame(self, act):
        """The median of an act with all the repainting that it causes, at the slowest zoom."""
        medians = []
        for pixels in CELL_PIXELS:
            self.canvas.fit()
            if pixels and pixels > self.canvas.zoom:
                self.canvas.look(self.canvas.centre(), pixels)
            QApplication.processEvents()
            medians.append(median(seconds(partial(self.painted, act, n)) for n in range(FRAMES)))
        if "-v" in sys.argv:
            print([round(1000 * taken, 1) for taken in medians])
        return 1000 * max(medians)

    def painted(self, act, number):
        act(number)
        QApplication.processEvents()

    def jump(self, _):
        self.window.docks.replay.transport.slider.setValue(
            self.chance.randrange(self.studio.playback.length)
        )

    def pan(self, number):
        self.canvas.pan_by(QPointF(9, 7) * (-1) ** number)

    def zoom(self, number):
        self.canvas.zoom_by(1.05 ** (-1) ** number)

    def stroke(self, _):
        viewport = self.canvas.viewport()
        first = viewport.rect().center() + QPoint(*self.chance.choices(range(-300, 300), k=2))
        QTest.mousePress(viewport, Qt.MouseButton.LeftButton, pos=first)
        self.studio.tools.point(
            self.canvas.to_cells(QPointF(first + QPoint(40, 25))).toTuple()[::-1]
        )
        self.studio.tools.release()

    def cancel_delay(self, begin, after):
        """The ms from pressing Cancel, `after` seconds into the work, to the window being free."""
        pressed = []

        def press():
            pressed.append(time.perf_counter())
            self.studio.jobs.cancel()

        QTimer.singleShot(int(1000 * after), press)
        self.stall(begin, lambda: pressed and not self.studio.jobs.busy)
        return 1000 * (time.perf_counter() - pressed[0])


def undo_megabytes(bench):
    document = bench.studio.document
    tracemalloc.start()
    for number in range(1000):
        stroke = Stroke(document.dungeon)
        first, last = (tuple(bench.chance.choices(range(document.dungeon.rows), k=2)) for _ in "ab")
        stroke.paint(0, line(first, last, number % 2))
        document.finish_stroke("Draw", stroke)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / 1e6


def measure(bench, side):
    studio, file = bench.studio, bench.home / "maze.dat"
    recovery = studio.recovery
    studio.show_example()

    def save():
        bench.prompts.answers.append(file)
        studio.files.save_as()

    def autosaved():
        return not (recovery.timer.isActive() or recovery.jobs.busy)

    works = {
        "generate": lambda: studio.generating.generate(Recipe(side, side, seed=1)),
        "save": save,
        "load": lambda: studio.files.open(file),
        "validate": studio.checking.validate,
        "solve": studio.solving.solve,
    }
    heading(f"{side}×{side}", "Longest stall, ms", "In all, s", "Slowest Cancel, ms")
    for name, work in works.items():
        stall, taken = bench.stall(work)
        if name == "generate":
            row(
                "autosave",
                bench.stall(studio.document.changed.emit, autosaved)[0],
                "",
                "",
            )
        delays = [bench.cancel_delay(work, taken * share) for share in (0.1, 0.3, 0.5, 0.7, 0.9)]
        row(name, stall, taken, max(delays))
        bench.stall(lambda: None)

    # With the goal walled off, the search records every cell: the longest replay there is.
    stroke, goal = Stroke(studio.document.dungeon), studio.document.dungeon.goals[0]
    stroke.paint(0, line((goal.row - 1, goal.col), (goal.row - 1, goal.col), 1))
    studio.document.finish_stroke("Draw", stroke)
    bench.stall(lambda: None)
    bench.stall(studio.solving.solve)
    heading(f"{side}×{side}", "")
    row("steps in the full depth-first replay", f"{studio.playback.length:,}")
    row("slider jump, ms", bench.frame(bench.jump))
    studio.document.history.undo()
    bench.stall(studio.solving.solve)
    for act in (bench.pan, bench.zoom):
        row(f"{act.__name__}, over a route and its replay, ms", bench.frame(act))
    row("peak memory so far, MB", peak_megabytes())
    row("stroke, ms", bench.frame(bench.stroke))
    if side == 2001:
        row("undo history of 1,000 long strokes, MB", undo_megabytes(bench))
    assert bench.prompts.told == []


def measure_numbers(bench, side=2001):
    """A* with terrain, at zooms where each cell has a number, and then also a sum and an arrow."""
    studio = bench.studio
    studio.show_example()
    bench.stall(
        lambda: studio.generating.generate(Recipe(side, side, seed=1, loops=1, terrain=0.3))
    )
    heading(f"{side}×{side}, A*", "Longest stall, ms", "In all, s")
    row("solve", *bench.stall(lambda: studio.solving.choose("astar")))
    replay, start = studio.playback.runs[0].replay, studio.document.dungeon.start
    near_start = bench.canvas.point_of(start) + QPointF(0, 12)
    row(
        "numbering the cells",
        *bench.stall(lambda: bench.canvas.look(near_start, 40), lambda: replay.prepared),
    )
    heading(f"{side}×{side}, A*", "")
    row("slider jump, ms", bench.frame(bench.jump))
    for pixels in (30, 70):
        bench.canvas.look(near_start, pixels)
        frames = (seconds(partial(bench.painted, bench.jump, n)) for n in range(FRAMES))
        row(f"slider jump at {pixels} pixels a cell, ms", 1000 * median(frames))
    bench.stall(lambda: studio.solving.choose("dfs"))


def measure_hexagons(bench, side=500):
    studio = bench.studio
    studio.show_example()
    from mazeapp.engine.grids.hex import HexGrid  # not above: release 1.0 imports this file too

    recipe = Recipe(side, side, seed=1, grid=HexGrid)
    heading(f"{side}×{side} hexagons", "Longest stall, ms", "In all, s")
    row("generate", *bench.stall(lambda: studio.generating.generate(recipe)))
    row("solve", *bench.stall(studio.solving.solve))
    heading(f"{side}×{side} hexagons", "")
    for act in (bench.jump, bench.pan, bench.zoom, bench.stroke):
        row(f"{act.__name__}, ms", bench.frame(act))


@contextmanager
def opened():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    application = QApplication([])
    application.setStyle("Fusion")
    with tempfile.TemporaryDirectory() as home:
        bench = Bench(Path(home))
        yield bench
        bench.studio.shut_down()


if __name__ == "__main__":
    with opened() as bench:
        measure_hexagons(bench)
        measure_numbers(bench)
        for side in (2001, 10001):
            measure(bench, side)
