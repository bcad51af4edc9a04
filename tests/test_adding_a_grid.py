"""Follows "Adding a grid" in the architecture page, on a copy of the package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
TRIAL = """
import networkx as nx
from mazeapp.engine import generate, load, save, solve, validate
from mazeapp.engine.solvers import SOLVERS
from tests.driver import Driver
from tests.engine.test_grids import *
from tests.oracle import assert_is_route, network


def test_the_engine(tmp_path):
    maze = generate(6, 7, "wilson", 1, grid="rhombus")
    assert nx.is_tree(network(maze).to_undirected()) and validate(maze).valid
    for solver in SOLVERS:
        assert_is_route(maze, solve(maze, solver).route)
    save(maze, tmp_path / "maze.dungeon")
    assert load(tmp_path / "maze.dungeon") == maze


def test_the_window(qtbot, tmp_path):
    from PySide6.QtCore import QPointF, Qt

    ui = Driver(qtbot, tmp_path, (1000, 700))
    ui.show(generate(6, 7, seed=1, grid="rhombus"))
    wall = ui.dungeon.levels[0].tiles[5, 6]  # between (2, 2) and (2, 3)
    at = ui.canvas.viewportTransform().map(QPointF(4.25, 2.5)).toPoint()
    qtbot.mouseClick(ui.canvas.viewport(), Qt.MouseButton.LeftButton, pos=at)
    ui.wait()
    assert ui.dungeon.levels[0].tiles[5, 6] != wall
    ui.close()


def test_the_commands(qapp, tmp_path):
    from click.testing import CliRunner
    from mazeapp.cli.root import root

    maze = str(tmp_path / "maze.dungeon")
    for line in ["generate", "--grid", "rhombus", "--size", "5x6", "-o", maze], *(
        ["convert", maze, str(tmp_path / f"maze.{suffix}")]
        for suffix in ("png", "svg", "pdf", "gif", "graphml")
    ):
        assert CliRunner().invoke(root, line, catch_exceptions=False).exit_code == 0
    assert load(tmp_path / "maze.png").grid.name == "rhombus"
"""


def test_a_grid_is_one_file_and_one_row(tmp_path):
    for folder in "mazeapp", "resources", "tests":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8").split("## Adding a grid")[1]
    source, row = re.search(r"```python\n(.*?)```.*?`(\"rhombus\": \w+)`", page, re.DOTALL).groups()
    grids = tmp_path / "mazeapp/engine/grids"
    (grids / "rhombus.py").write_text(source, encoding="utf-8")
    table = (grids / "table.py").read_text(encoding="utf-8").replace("}\n", f"{row}}}\n", 1)
    imported = "from mazeapp.engine.grids.rhombus import RhombusGrid\n"
    (grids / "table.py").write_text(imported + table, encoding="utf-8")
    (tmp_path / "tests/test_trial.py").write_text(TRIAL, encoding="utf-8")

    trial = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", "tests/test_trial.py"],
        cwd=tmp_path,
        env={name: value for name, value in os.environ.items() if "PYTEST" not in name},
        capture_output=True,
        text=True,
        check=False,
    )
    assert trial.returncode == 0, trial.stdout
    assert "rhombus-3-4] PASSED" in trial.stdout
