from dataclasses import replace

import pytest

from mazeapp.controller.narrating import RunNarrator, Telling
from mazeapp.controller.solver_runs import solver_run
from mazeapp.drawing.replaying import Shown
from mazeapp.engine import generate
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import Choices
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.table import EXPORTS


def searched(dungeon, solver="dfs"):
    """A subject for any export."""
    run = solver_run(dungeon, solver, Choices(), Progress())
    narrator = RunNarrator(dungeon, run, Telling(Shown()))
    return Subject(dungeon, run.solution.route or None, run.solution.trace, narrators=[narrator])


@pytest.fixture
def export(qapp, tmp_path):
    """Write `maze` + suffix in an empty folder, and give the paths written."""

    def write(dungeon, suffix, solved=False, solver="dfs", progress=None, stem="maze", **options):
        row = EXPORTS[suffix]
        subject = searched(dungeon, solver) if solved or row.replays else Subject(dungeon)
        exporter = row.exporter(subject, Options(**options))
        return exporter.write(tmp_path / f"{stem}{suffix}", progress or Progress())

    return write


@pytest.fixture
def oddly_named():
    dungeon = generate(9, 9, seed=1, levels=2)
    names = '<b>R&D "1"</b>', "../x"
    levels = (Level(level.tiles, name) for level, name in zip(dungeon.levels, names, strict=True))
    return replace(dungeon, levels=tuple(levels))
