"""What is fuzzed: for each reader, what must hold of any input, and some inputs to begin from."""

import io
import json
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from mazeapp.bundled import resource
from mazeapp.engine import generate, solve
from mazeapp.engine.classroom.traces import read_transcript, review
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import ReadOptions, file_text, read_bytes
from mazeapp.engine.formats.importers.inspecting import inspect_file
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.tracing.replay import Replay
from mazeapp.exports.book.plan_file import parse_plan, plan_text
from tests.engine.formats.helpers import FIXTURES, maze
from tests.engine.formats.spoiling import GREEN, RED, closed, drawn, maze_with_gaps, saved, scaled

ROOT = Path(__file__).parents[2]
ROOM = maze("*S****", "*  * *", "**   *", "*  * *", "****G*")
PLAIN = ReadOptions()
ENDS = ReadOptions(start=Position(0, 1, 1), goal=Position(0, 1, 2))
TEXT_OPTIONS = [
    *[PLAIN] * 6,
    ReadOptions(wall="#1*"),
    ReadOptions(maze=2),
    ReadOptions(skip=1, maze=1),
    ReadOptions(all_rows=True, wall="0#"),
    ReadOptions(layout="packed"),
    ReadOptions(layout="spaced"),
    ReadOptions(layout="lines"),
    ReadOptions(costs=True),
    ReadOptions(coordinates="x-y", start=Position(0, 1, 1)),
    ReadOptions(roles={" ": "wall", ".": "goal", "red": "start"}),
    ReadOptions(roles={" ": "goal", "S": "wall", "light": "goal"}, layout="lines"),
]
PICTURE_OPTIONS = [
    *[PLAIN] * 4,
    ENDS,
    ReadOptions(pixels=True),
    ReadOptions(pixels=True, start=Position(0, 1, 1), threshold=99, wall="light"),
    ReadOptions(lattice=(1, 1), threshold=1),
    ReadOptions(lattice=(3, 4), threshold=50, layout="packed", corrections={(1, 2): True}),
    ReadOptions(corners=((1, 1), (9, 0), (11, 8), (0, 9))),
    ReadOptions(corners=((0, 0), (3, 0), (3, 1), (0, 1)), lattice=(2, 5), threshold=50),
    ReadOptions(layout="lines", wall="light", roles={"blue": "start"}),
]
BITS_OPTIONS = [
    *[PLAIN] * 4,
    ENDS,
    ReadOptions(wall="1", coordinates="x-y"),
    ReadOptions(wall="0", layout="lines"),
    ReadOptions(skip=1, maze=2),
]


class Target(NamedTuple):
    """An input's first byte chooses one of `settings`, which `read` is given with the rest."""

    read: Callable[[bytes, Any], object]
    examples: Callable[[], Iterable[str | bytes]]
    settings: Sequence[Any] = (PLAIN,)
    worded: bool = True  # it has values, such as numbers and strings, that are worth exchanging

    def run(self, data):
        if data:
            self.read(data[1:], self.settings[data[0] % len(self.settings)])

    def inputs(self):
        for example in self.examples():
            yield b"\0" + (example.encode() if isinstance(example, str) else example)


def read_maze(data, options):
    reading = inspect_file(data, "fuzz", options).reading
    if reading is None:
        return None
    dungeon = reading.dungeon
    dungeon.check_landmarks()
    assert all(level.tiles.size and level.tiles.flags.c_contiguous for level in dungeon.levels)
    if dungeon.ends:  # whatever was read can be saved, and comes back the same
        assert read_bytes(file_text(dungeon).encode(), "saved").dungeon == dungeon
    return dungeon


def texts():
    from tests.engine.formats import test_dialects, test_doubts

    yield from test_dialects.CLEAR.values()
    yield from test_dialects.DRAWINGS.values()
    yield from (text for text, _, _ in test_doubts.DOUBTS.values())
    yield from map(file_text, (test_dialects.MAZE, test_dialects.THIN))
    yield "type octile\nheight 2\nwidth 2\nmap\n.T\n@G\n"


def dungeon_files():
    from tests.furnished import random_furnished

    yield from (path.read_bytes() for path in FIXTURES.glob("*.dungeon"))
    yield from (resource("examples", f"{name}.dungeon").read_bytes() for name in ("heart", "keep"))
    yield from (file_text(random_furnished(seed)) for seed in range(8))
    for name, grid in GRIDS.items():
        if not grid.squares or name == "weave":
            yield file_text(generate(4, 4, grid=name, seed=1))
    document = json.loads((FIXTURES / "version-2-locks.dungeon").read_bytes())
    for level in document["levels"]:
        level["costs"] = ["3" * len(row) for row in level["rows"]]
    yield json.dumps(document)


def one_page_files():
    document = json.loads((FIXTURES / "one-page.json").read_bytes())
    yield json.dumps(document)
    yield json.dumps({"rects": document["rects"], "story": "Empty."})


def tables_of_bits():
    from tests.engine.formats import test_wall_bits as bits

    yield from bits.SPELLINGS.values()
    yield bits.HEX + "\n2,1\n0,4\nWWSSS\n"
    yield "Start: 2, 1\nExit: 0, 4\n" + bits.HEX + "\n" + bits.HEX
    yield from (bits.written(bits.numbers(generate(3, n, thin=True, seed=1))) for n in (3, 9))


def micromouse_files():
    from tests.engine.formats import test_wall_bits as bits

    yield from (bits.maz(bits.closed(side, side)) for side in (16, 32))
    yield from (bits.num(bits.closed(3, cols)) for cols in (3, 4, 11))


def pictures():
    tiles = Image.fromarray(255 - 255 * ROOM.levels[0].tiles)
    for kind in "PNG", "GIF", "BMP", "JPEG", "WEBP":
        for mode, scale in ("L", 1), ("RGB", 6):
            size, file = (tiles.width * scale, tiles.height * scale), io.BytesIO()
            tiles.resize(size, Image.Resampling.NEAREST).convert(mode).save(file, kind)
            yield file.getvalue()
        for thin in True, False:
            image = drawn(closed(maze_with_gaps(3, 4, thin)), 8, 2, marks=(GREEN, RED))
            yield saved(
                scaled(image, 1.1).quantize(32).convert("RGB" if kind == "JPEG" else "P"), kind
            )


def read_trace(data, dungeon):
    try:
        result = review(dungeon, read_transcript(io.BytesIO(data), dungeon, Progress()), Progress())
    except MazeError:
        return None
    Replay(result.solution.trace, Progress())  # it trusts its input
    return result.headline, result.comments


def traces():
    from tests.engine.test_traces import exports

    for solver in SOLVERS:
        yield from exports(solve(ROOM, solver)).values()
    yield "File? push 0 1\npush (1, 1) first\npop\n\x1b[1mvisit row 1, col 2\x1b[0m\nDone.\n"
    yield "enqueue 0,1\r\ndequeue 0,1\r\nenqueue 1,1\r\n".encode("utf-16")


def read_book_plan(data, folder):
    with suppress(MazeError):
        plan = parse_plan(data.decode(errors="replace"), folder, seed=0)
        return plan_text(plan, folder).encode()
    return None


def book_plans():
    yield from re.findall(r"(?s)```toml\n(.*?)```", (ROOT / "docs/books.md").read_text("utf-8"))
    section = '\n[[section]]\ncount = 2\nsize = "9x7"\nseed = 3\n'
    for book, more in {
        'paper = "170x240mm"\nper_page = 4\nthickness = 0.2': 'outline = "heart"\nloops = 0.5',
        'wall_colour = "#123456"\nroute_colour = "red"\nstyle = "ink"': 'grid = "circle"',
        'end_marks = "words"\nstart_word = "In"\nline_ends = "round"': 'generator = "dungeon"',
        'font = "Serif"\nstars = false\nauthor = "A"': 'generator = "prim"\nends = "EX"',
    }.items():
        yield book + section + more


TARGETS = {
    "text": Target(read_maze, texts, TEXT_OPTIONS, worded=False),
    "dungeon": Target(read_maze, dungeon_files, (PLAIN, PLAIN, PLAIN, ENDS)),
    "one-page": Target(read_maze, one_page_files, (PLAIN, PLAIN, PLAIN, ENDS)),
    "bits": Target(read_maze, tables_of_bits, BITS_OPTIONS),
    "micromouse": Target(read_maze, micromouse_files, BITS_OPTIONS),
    "picture": Target(read_maze, pictures, PICTURE_OPTIONS, worded=False),
    "trace": Target(
        read_trace,
        traces,
        (ROOM, ROOM, generate(5, 5, levels=2, seed=1), generate(3, 3, grid="hex", seed=1)),
    ),
    "plan": Target(read_book_plan, book_plans, (ROOT / "no such folder",)),
}
