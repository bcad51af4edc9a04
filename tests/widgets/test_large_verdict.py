"""On a large maze the verdict comes from a Survey, ahead of the whole check."""

import pytest

from mazeapp.controller import checking
from mazeapp.engine import generate, validate
from mazeapp.engine.editing.shapes import line
from mazeapp.engine.editing.stroke import Stroke


@pytest.fixture
def large(ui, monkeypatch):
    """The whole check is put off for longer than any test waits."""
    monkeypatch.setattr(checking, "LONG_DELAY_MS", 600_000)
    ui.wait()
    ui.show(generate(521, 521, seed=1))
    ui.wait()
    return ui


def wall_off_the_goal(ui):
    stroke, (_, row, col) = Stroke(ui.dungeon), ui.dungeon.goals[0]
    stroke.paint(0, line((row - 1, col), (row - 1, col), 1))
    ui.document.finish_stroke("Draw", stroke)


def test_the_verdict_follows_a_stroke_and_its_undo(large, qtbot):
    verdict = large.window.statusBar().verdict
    assert verdict.text() == "Valid"
    wall_off_the_goal(large)
    assert verdict.text() == "Checking…"
    qtbot.waitUntil(lambda: verdict.text() == validate(large.dungeon).summary, timeout=30_000)
    assert "no route" in verdict.text()
    assert large.studio.checking.stale  # the unreachable cell has yet to be marked
    large.undo()
    large.wait()
    assert verdict.text() == "Valid"


def test_the_whole_check_still_marks_what_cannot_be_reached(large, monkeypatch):
    monkeypatch.setattr(checking, "LONG_DELAY_MS", 500)
    wall_off_the_goal(large)
    large.wait()
    assert large.studio.checking.checkup.marks


def test_on_a_huge_maze_the_window_does_not_wait_to_see_whether_a_job_is_quick(ui):
    ui.show(generate(3201, 3201, "binary-tree", seed=1))
    results = []
    ui.studio.jobs.run("Counting", lambda progress: 1, results.append)
    assert ui.studio.jobs.busy
    ui.wait()
    assert results == [1]
