import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mazeapp.bundled import PACKAGE
from mazeapp.engine.progress import COMPILED


def results_of(folder):
    script = Path(__file__).with_name("results.py")
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    command = [sys.executable, "-W", "error", script]
    return json.loads(subprocess.check_output(command, env=environment))


@pytest.mark.skipif(not COMPILED, reason="there is no compiled engine to compare with")
def test_compiled_and_interpreted_runs_give_identical_results(tmp_path):
    libraries = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(PACKAGE, tmp_path / "mazeapp", ignore=libraries)
    compiled, interpreted = results_of(PACKAGE.parent), results_of(tmp_path)

    assert (compiled["compiled"], interpreted["compiled"]) == (True, False)
    assert compiled["results"] == interpreted["results"]
    done = [result for result in compiled["results"].values() if not result.startswith("refused")]
    assert len(done) > 0.9 * len(compiled["results"])
    assert len(set(done)) > len(done) / 2
