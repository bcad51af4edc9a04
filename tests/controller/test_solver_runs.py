"""Locks are slow to unroll, so a search, its replay and a comparison share one graph."""

from unittest.mock import Mock

import pytest

from mazeapp.controller.solver_runs import solver_run
from mazeapp.engine import generate, solve
from mazeapp.engine.analysis.comparison import score_all
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import Choices, choices

LOCKED = generate(31, 31, "dungeon", seed=1, keys=2)


@pytest.fixture
def unrolled(monkeypatch):
    monkeypatch.setattr(choices, "unrolled", counted := Mock(wraps=choices.unrolled))
    return counted


@pytest.mark.parametrize("solver", ["dfs", "astar", "bidirectional"])
def test_a_run_unrolls_once(unrolled, solver):
    run = solver_run(LOCKED, solver, Choices(), Progress())
    assert run.replay.prepared
    assert unrolled.call_count == 1
    assert run.solution == solve(LOCKED, solver)


def test_a_comparison_unrolls_once(unrolled):
    scores = score_all(LOCKED, Choices(), Progress())
    assert unrolled.call_count == 1
    assert len(scores) > 1
    for solver, score in scores.items():
        assert score.steps == len(solve(LOCKED, solver).trace)
