"""Something else changes while a tool, a dialog or autosave is halfway through its work."""

from threading import Event

import pytest

from mazeapp.controller import checking
from mazeapp.controller.slots import Slot
from mazeapp.engine import generate
from mazeapp.engine.errors import Cancelled
from tests.driver import LEFT, NO_KEYS

OPEN_FLOOR = "S    /     /     /    G"


def test_the_waiting_end_of_a_link_goes_with_its_cell(ui):
    ui.show(OPEN_FLOOR)
    ui.keys("C")
    ui.click(0, 4)
    ui.undo()
    ui.keys("K")
    ui.click(0, 4)
    ui.redo()
    ui.click(2, 1)
    assert ui.dungeon.links == ()
    ui.click(2, 3)
    assert [(link.source.col, link.target.col) for link in ui.dungeon.links] == [(1, 3)]


@pytest.mark.parametrize("command", ["Resize", "Generate in Selection"])
def test_a_replay_does_not_change_the_level_under_a_dialog(ui, command):
    ui.show(generate(9, 9, seed=1, levels=2))
    ui.do("Solve", "First Step", "Select All", "Play or Pause", command)
    assert not ui.playback.playing


def test_a_drag_that_ends_during_a_job_changes_nothing(ui):
    ui.show(OPEN_FLOOR)
    before, may_end = ui.dungeon.copy(), Event()
    ui.keys("L")
    ui.drag((1, 1), (1, 3), release=False)
    ui.studio.jobs.run("Reading the trace", lambda _: may_end.wait(30), lambda _: None)
    ui.qtbot.mouseRelease(ui.canvas.viewport(), LEFT, NO_KEYS, ui.pixel(1, 3))
    may_end.set()
    ui.wait()
    assert ui.dungeon == before


def test_an_edit_that_spoils_the_copy_being_autosaved_raises_no_alarm(ui, monkeypatch):
    fill, edited, recovery = Slot.fill, Event(), ui.studio.recovery
    monkeypatch.setattr(Slot, "fill", lambda *arguments: edited.wait(30) and fill(*arguments))
    recovery.timer.setInterval(3_600_000)
    ui.show(OPEN_FLOOR)
    ui.keys("C")
    ui.click(0, 4)
    ui.qtbot.waitUntil(lambda: not recovery.jobs.busy)
    recovery.timer.stop()
    recovery.timer.timeout.emit()
    ui.click(3, 4)  # the goal, which the copy still has, is now outside
    edited.set()
    ui.qtbot.waitUntil(lambda: not recovery.jobs.busy)
    assert ui.studio.notices.alarm is None
    assert recovery.timer.isActive()


def test_the_verdict_still_comes_if_validate_is_cancelled(ui, monkeypatch):
    def cancelled(*_):
        raise Cancelled

    ui.show("S*G")
    ui.wait()
    ui.document.open(generate(9, 9, seed=1), ui.document.origin)
    with monkeypatch.context() as patch:
        patch.setattr(checking, "_examine", cancelled)
        ui.action("Validate").trigger()
        ui.studio.jobs.finish_or_cancel()
    ui.qtbot.waitUntil(lambda: ui.window.status.verdict.text() == "Valid", timeout=10_000)
