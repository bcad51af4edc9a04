from dataclasses import replace

import pytest

from mazeapp.engine import generate, solve
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.table import EXPORTS


@pytest.fixture
def export(qapp, tmp_path):
    """Write `maze` + suffix in an empty folder, and give the paths written."""

    def write(dungeon, suffix, solved=False, solver="dfs", progress=None, stem="maze", **options):
        row = EXPORTS[suffix]
        subject = Subject(dungeon)
        if solved or row.replays:
            solution = solve(dungeon, solver)
            subject = Subject(dungeon, solution.route or None, solution.trace)
        exporter = row.exporter(subject, Options(**options))
        return exporter.write(tmp_path / f"{stem}{suffix}", progress or Progress())

    return write


@pytest.fixture
def oddly_named():
    dungeon = generate(9, 9, seed=1, levels=2)
    names = '<b>R&D "1"</b>', "../x"
    levels = (Level(level.tiles, name) for level, name in zip(dungeon.levels, names, strict=True))
    return replace(dungeon, levels=tuple(levels))
