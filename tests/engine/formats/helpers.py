"""Builds mazes without the code under test, and reads them with it."""

import csv
from pathlib import Path

import numpy as np
import pytest

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import ReadOptions, read_bytes
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Position

FIXTURES = Path(__file__).parent / "fixtures"
SAMPLES = Path(__file__).parents[2] / "samples"
SHARED = Path(__file__).parents[4] / "shared"
needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="../shared is absent")


def manifest(folder, expect=None):
    """A parameter for each public file in a folder of ../shared: its row, with its full path."""
    if not SHARED.is_dir():
        return []
    lines = (SHARED / folder / "manifest.tsv").read_text(encoding="utf-8").splitlines()
    return [
        pytest.param(row | {"path": SHARED / folder / row["file"]}, id=row["file"])
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        if expect in (None, row["expect"])
    ]


def tiles_of(*rows):
    return np.array([[symbol == "*" for symbol in row] for row in rows], np.uint8)


def maze(*rows, walls="block", **fields):
    """One level, from rows of tiles in `*`, blanks, S and G."""
    step = 2 if walls == "thin" else 1
    marks = [
        (symbol, Position(0, r // step, c // step))
        for r, row in enumerate(rows)
        for c, symbol in enumerate(row)
    ]
    ends = {
        "start": next((cell for symbol, cell in marks if symbol == "S"), None),
        "goals": tuple(cell for symbol, cell in marks if symbol == "G"),
    }
    return Dungeon((Level(tiles_of(*rows)),), grid=GRIDS[walls], **ends | fields)


def read(text, name="maze.dat", **options):
    data = text.encode() if isinstance(text, str) else text
    return read_bytes(data, name, ReadOptions(**options))


def refusal(text, name="maze.dat", **options):
    with pytest.raises(MazeError) as caught:
        read(text, name, **options)
    return caught.value
