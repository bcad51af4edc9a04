"""Teach > Replay a Trace."""

import csv

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from mazeapp.controller import reviewing
from mazeapp.engine import solve
from tests.student_programs import backtracker, breadth_first, frontier, printed, recursive

ROOM = "*****/*S  */* * */*  G*/*****"
FIELD = "     / S   /  *  /    G"
FAULTY = "Title\npush 1 1\n<b>hello</b>\npush 1 2\npush 2 2\npush 1 3\n"


@pytest.fixture(autouse=True)
def _quick_polling(monkeypatch):
    monkeypatch.setattr(reviewing, "POLL_MS", 10)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "steps.txt"


def replay(ui, file, text):
    file.write_text(text)
    ui.will_answer([file])
    ui.do("Replay a Trace")


def paste(ui, text):
    QGuiApplication.clipboard().setText(text)
    ui.do("Paste a Trace")


def test_the_slider_goes_to_the_fault_with_its_cell_ringed(ui, file):
    ui.show(ROOM)
    replay(ui, file, FAULTY)
    dock = ui.docks.replay
    assert ui.notice == "Fault at step 3 of 4, line 5. It pushes R02C02, which is a wall."
    assert (dock.transport.slider.value(), dock.windowTitle()) == (3, "Replay: steps.txt")
    assert dock.sentences[0].text() == "Line 5: It pushes R02C02, which is a wall"
    assert ui.studio.display.picture().focus == ui.studio.display.pointed_at == (0, 2, 2)
    assert dock.panes[0].heading.text() == "Stack of 2, top first"
    assert (dock.solver.isVisible(), dock.code.isVisible()) == (False, False)

    ui.do("Step Back", "Step Back")
    assert dock.sentences[0].text() == "Line 2: Push R01C01"
    assert ui.studio.display.picture().focus == (0, 1, 1)
    assert (dock.output.isVisible(), dock.output.text.toPlainText()) == (True, "<b>hello</b>")

    dock.comments.setCurrentRow(0)
    ui.qtbot.keyClick(dock.comments, Qt.Key.Key_Return)
    assert ui.playback.step == 3
    ui.do("Solve")
    assert (dock.comments.isVisible(), dock.output.isVisible()) == (False, False)
    assert (dock.solver.isVisible(), dock.windowTitle()) == (True, "Replay")


@pytest.mark.parametrize("text", ["pop", "push 9 9", "visit 0 0", "dequeue 1 1"])
def test_a_fault_at_the_very_first_step(ui, text):
    ui.show(ROOM)
    paste(ui, text)
    assert (ui.playback.step, ui.playback.length) == (1, 1)
    ui.window.grab()
    ui.do("First Step", "Last Step", "Compare Solvers")
    ui.window.grab()
    assert ui.playback.runs[0].sentence(ui.playback.step).startswith("Line 1: It ")


@pytest.mark.parametrize(
    ("program", "title", "heading"),
    [
        (backtracker, "Depth-first search", "Stack of"),
        (breadth_first, "Breadth-first search", "Queue of"),
        (recursive, "Depth-first search", "No stack"),
    ],
)
def test_a_pasted_match(ui, program, title, heading):
    steps = list(program(ui.dungeon))
    paste(ui, printed(steps))
    assert f"It matches {title}" in ui.notice
    assert (ui.playback.length, ui.window.stage.notice.buttons) == (len(steps), [])
    assert ui.docks.replay.panes[0].heading.text().startswith(heading)
    assert not ui.docks.replay.output.isVisible()
    assert ui.studio.display.picture().route


def test_compare_jumps_to_where_they_part_and_keeps_them_in_step(ui):
    ui.show(FIELD)
    paste(ui, printed(frontier(ui.dungeon, mark_on="push", visits=True)))
    ui.press_offer("Compare")
    program, solver = ui.playback.runs
    assert (solver.title, ui.docks.is_shown("scores")) == ("Depth-first, pushing all", False)
    parting = ui.playback.step
    assert parting == ui.playback.review.parting.step > solver.replay.step
    assert "where Depth-first, pushing all would" in ui.notice
    ui.qtbot.waitUntil(lambda: ui.studio.display.pointed_at == ui.playback.review.parting.cell)
    assert all(canvas.fitted for canvas in ui.window.stage.canvases)

    def stacks(step):
        ui.playback.go_to(step)
        return [[run.replay.entry(i) for i in range(run.replay.size)] for run in ui.playback.runs]

    assert all(left == right for left, right in map(stacks, range(parting)))
    assert stacks(parting)[0] != stacks(parting)[1]
    ui.do("Last Step")
    assert program.at_end
    assert solver.at_end
    ui.window.stage.stop_comparing.click()
    assert ui.playback.runs == [program]
    assert ui.notice.startswith("Legal")


def test_a_warning_heads_the_notice_and_advice_is_in_the_dock(ui):
    ui.show(ROOM)
    paste(ui, "push 1 1\npop")
    assert ui.notice.startswith("Legal, but it stops short of the goal, with 2 open cells untried")
    paste(ui, "push 2 2\npush 2 3")
    assert ui.notice.endswith("which is a wall.")
    assert "count from 1" in ui.docks.replay.comments.item(0).text()


def test_it_reloads_when_the_file_changes_or_is_replaced(ui, file):
    def becomes(notice):
        ui.qtbot.waitUntil(lambda: notice in ui.notice)

    ui.show(ROOM)
    replay(ui, file, "push 1")
    becomes("steps.txt, line 1")
    file.write_text(FAULTY)
    becomes("Fault at step 3")
    file.write_text("push 1 1\npush 1")  # half written
    becomes("steps.txt, line 2")
    assert ui.playback.length == 3
    file.unlink()
    ui.qtbot.wait(50)
    (draft := file.with_name("draft")).write_text(printed(backtracker(ui.dungeon)))
    draft.replace(file)
    becomes("It matches")
    ui.do("Compare Solvers")
    file.write_text("push 1 1\npush 1 2\npop\n")
    becomes("It pops, where")
    assert len(ui.playback.runs) == 2


@pytest.mark.parametrize(
    "move_on",
    [lambda ui: ui.do("Solve"), lambda ui: ui.click(1, 3), lambda ui: paste(ui, "visit 1 1")],
)
def test_it_stops_following_once_the_user_moves_on(ui, file, move_on):
    ui.show(ROOM)
    replay(ui, file, FAULTY)
    move_on(ui)
    runs = ui.playback.runs
    file.write_text("push 1 1\n")
    ui.qtbot.wait(100)
    assert ui.playback.runs is runs
    assert "steps.txt" not in [run.title for run in runs]


def test_an_empty_clipboard_and_a_maze_with_no_ends_are_explained(ui):
    paste(ui, "")
    assert ui.notice.startswith("Pasted trace: There are no steps")
    ui.show("   /   ")
    ui.do("Replay a Trace")
    assert "has no start" in ui.notice


@pytest.mark.parametrize(("text", "rows"), [(FAULTY, 2), ("pop", 0), ("visit 1 1\nvisit 2 1", 2)])
def test_the_exports_are_of_the_programs_own_steps(ui, tmp_path, text, rows):
    ui.show(ROOM)
    paste(ui, text)
    for suffix in (".csv", ".gif"):
        ui.do("Export")
        ui.dialog.format.set_value(suffix)
        ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
        ui.will_answer(tmp_path / f"out{suffix}")
        ui.confirm()
    with (tmp_path / "out.csv").open() as file, Image.open(tmp_path / "out.gif") as gif:
        assert len(list(csv.DictReader(file))) == rows
        assert gif.n_frames == 1 + rows + bool(ui.playback.review.fault)  # a fault has a frame too
    assert rows != len(solve(ui.dungeon).trace)


def test_a_diagonal_step_is_legal_if_the_solvers_menu_allows_it(ui):
    ui.show("S /4G")
    paste(ui, "push 0 0\npush 1 1\n")
    assert ui.notice.startswith("Fault at step 2")
    ui.do("Diagonal Moves")
    paste(ui, "push 0 0\npush 1 1\n")
    assert (ui.notice[:5], round(ui.playback.solution.cost, 2)) == ("Legal", 1.41)
