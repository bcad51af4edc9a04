"""Fuzzes every reader with Atheris. They may raise MazeError and nothing else.

    .venv/bin/pip install atheris
    .venv/bin/python -m tests.fuzz.readers CORPUS_FOLDER -max_total_time=600 -max_len=2048

An empty corpus folder is seeded from the tests' own examples.
"""

import sys
import warnings
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["mazeapp"]):
    from mazeapp.engine import limits

    # A few bytes can ask for a maze at the limit, which is lawful but would take up the whole run.
    limits.MAX_TILES = 200_000

    from mazeapp.engine.formats import ReadOptions, file_text, read_bytes
    from mazeapp.engine.formats.importers.pictures import (
        decoding,
        reader,  # noqa: F401 (loaded now, to be instrumented)
    )
    from mazeapp.engine.formats.importers.surveying import survey
    from mazeapp.engine.model.landmarks import Position

# The first byte of an input chooses among these.
OPTIONS = [
    *[ReadOptions()] * 6,
    ReadOptions(wall="#1*"),
    ReadOptions(maze=2),
    ReadOptions(skip=1, maze=1),
    ReadOptions(all_rows=True, wall="0#"),
    ReadOptions(layout="packed"),
    ReadOptions(layout="spaced"),
    ReadOptions(layout="lines"),
    ReadOptions(coordinates="x-y", start=Position(0, 1, 1)),
    ReadOptions(roles={" ": "wall", ".": "goal", "red": "start"}),
    ReadOptions(roles={" ": "goal", "S": "wall", "light": "goal"}, layout="lines"),
]


def read_one(data):
    if not data:
        return
    found = survey(data[1:], "fuzz", OPTIONS[data[0] % len(OPTIONS)])
    if found.reading is None:
        return
    dungeon = found.reading.dungeon
    dungeon.check_landmarks()
    assert all(level.tiles.size and level.tiles.flags.c_contiguous for level in dungeon.levels)
    if dungeon.ends:  # whatever was read can be saved, and comes back the same
        assert read_bytes(file_text(dungeon).encode(), "saved").dungeon == dungeon


def seed(folder):
    from tests.engine.formats import test_dialects as texts
    from tests.engine.formats import test_pictures as drawn
    from tests.engine.formats.helpers import FIXTURES
    from tests.engine.formats.test_doubts import DOUBTS

    examples = [
        *texts.CLEAR.values(),
        *texts.DRAWINGS.values(),
        *(text for text, _, _ in DOUBTS.values()),
        *(path.read_bytes() for path in FIXTURES.iterdir()),
        *(
            drawn.encoded(drawn.pixels(), kind, mode)
            for kind in decoding.DECODERS
            for mode in ("1", "P", "RGB")
        ),
        file_text(texts.MAZE),
        file_text(texts.THIN),
        "type octile\nheight 2\nwidth 2\nmap\n.T\n@G\n",
    ]
    folder.mkdir(parents=True, exist_ok=True)
    for number, example in enumerate(examples):
        data = example.encode() if isinstance(example, str) else example
        (folder / f"seed-{number}").write_bytes(b"\0" + data)


def main():
    corpus = Path(sys.argv[1])
    if not any(corpus.glob("*")):
        seed(corpus)
    warnings.simplefilter("error")
    atheris.Setup(sys.argv, read_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
