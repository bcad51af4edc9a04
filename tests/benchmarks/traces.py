"""How long ten million steps take to read, check and match, beside merely splitting their lines.

.venv/bin/python -m tests.benchmarks.traces
"""

import tempfile
from pathlib import Path

import numpy as np

from mazeapp.cli.solution_json import solution_json
from mazeapp.engine import generate, solve
from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.classroom.traces import read_transcript, review
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.trace import EVENT_BITS
from mazeapp.exports.trace_csv import write_trace
from tests.benchmarks.measuring import heading, row, seconds
from tests.benchmarks.reading import peak_bytes

STEPS = 10_000_000
ORDER = ("down", "up", "right", "left")
RATIO_GOAL = 5


def printed(trace, first=0):
    for part in chunks(min(len(trace), STEPS) - first):
        steps = slice(first + part.start, first + part.stop)
        forms = np.where(trace.effects(steps) > 0, "push %d %d\n", "pop %d %d\n")
        cells = trace.layout.positions(trace.words[steps] >> EVENT_BITS)[:, 1:]
        yield ("".join(forms.tolist()) % tuple(cells.ravel().tolist())).encode()


def cases():
    """A name, a dungeon, the solver to be found, and the file's bytes."""
    squares = generate(3301, 3301, loops=0.05, seed=1)
    found = solve(squares, "bfs", order=ORDER)
    yield "printed, a queue, cut short", squares, "bfs", printed(found.trace)
    yield "our JSON", squares, "bfs", map(str.encode, solution_json(found, with_trace=True))
    yield "our CSV", squares, "bfs", write_trace(found.trace, Progress())
    large = generate(6001, 6001, seed=1)
    yield "printed, no start", large, "dfs", printed(solve(large, order=ORDER).trace, 1)
    hexagons = generate(2300, 2300, grid="hex", loops=0.05, seed=1)
    yield "printed, hexagons", hexagons, "bfs", printed(solve(hexagons, "bfs", order=ORDER).trace)


def measure(path, name, dungeon, solver):
    results = []

    def split():
        with path.open() as lines:
            for line in lines:
                line.split()

    def work():
        results[:] = [review(dungeon, read_transcript(path, dungeon, Progress()), Progress())]

    floor, taken = seconds(split), seconds(work)
    steps, right = results[0].steps, not results[0].fault and results[0].nearest.solver == solver
    megabytes = path.stat().st_size / 1e6, peak_bytes(work) / 1e6
    row(name, f"{steps:,}", *megabytes, taken, taken / floor, "yes" if right else "NO")
    return right and taken / floor < RATIO_GOAL


def main():
    heading("Trace", "Steps", "File, MB", "Peak, MB", "Seconds", "Times `split`", "Right")
    passed = True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trace")
        for name, dungeon, solver, pieces in cases():
            with path.open("wb") as file:
                file.writelines(pieces)
            passed &= measure(path, name, dungeon, solver)
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
