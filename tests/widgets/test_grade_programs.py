import shutil

import pytest
from PySide6.QtCore import Qt

from mazeapp.drawing.theme import LIGHT
from tests.classroom import PYTHON, SEALED, Classroom, has_stopped
from tests.driver import LEFT


@pytest.fixture
def room(tmp_path, monkeypatch):
    return Classroom(tmp_path, monkeypatch)


def set_up(ui, room, run=PYTHON):
    ui.do("Grade Programs")
    window = ui.dialog
    form = window.set_up
    form.set_folder.setText(str(room.mazes))
    form.submissions.setText(str(room.submissions))
    form.run.setText(run)
    return window


def press(ui, button):
    assert button.isVisible()
    ui.qtbot.mouseClick(button, LEFT)
    settle(ui, button.window())


def settle(ui, window):
    grading = window.grading
    ui.qtbot.waitUntil(lambda: not (grading.jobs.busy or grading.picturing.busy), timeout=30_000)
    ui.qtbot.wait(1)


def pick(ui, window, row, column):
    table = window.results.table
    middle = table.visualRect(table.model().index(row, column)).center()
    ui.qtbot.mouseClick(table.viewport(), LEFT, pos=middle)
    settle(ui, window)
    return window.results.pane


def shows_periods(pane):
    image = pane.picture.grab().toImage()
    middle = image.width() // 2
    return any(image.pixelColor(middle, y).name() == LIGHT.held for y in range(image.height()))


@pytest.fixture
def graded(ui, room):
    (room.mazes / "b.dat").write_text(SEALED)
    room.enrol("&amp;ann")
    room.enrol("bob", "input(); print('Looking'); sys.exit('Lost')")
    window = set_up(ui, room)
    press(ui, window.confirm)
    return window


def test_it_warns_first_and_a_slip_comes_back_to_the_form(ui, room):
    room.enrol("a")
    window = set_up(ui, room, run="")
    assert window.set_up.warning.isVisible()
    assert "your rights" in window.set_up.warning.label.text()
    assert not window.confirm.isEnabled()
    window.set_up.run.setText("./a.out")
    press(ui, window.confirm)
    assert window.set_up.refusal.isVisible()
    assert "./a.out" in window.set_up.refusal.label.text()
    window.close()
    ui.do("Grade Programs")
    assert ui.dialog.set_up.run.text() == "./a.out"


def test_a_click_shows_that_run(ui, graded):
    assert graded.results.summary.text() == "2 students, 2 mazes: 2 correct, 2 crashed"
    pane = pick(ui, graded, 1, 1)
    assert (pane.heading.text(), pane.verdict.value()) == ("bob", "crashed")
    assert (pane.output.toPlainText().strip(), pane.errors.toPlainText().strip()) == (
        "Looking",
        "Lost",
    )
    assert pane.errors.isVisible()
    assert not shows_periods(pane)
    pick(ui, graded, 0, 1)
    assert (pane.heading.text(), pane.tests.text()) == (
        "&amp;ann",
        "a.dat tests a route of 2 moves.",
    )
    assert shows_periods(pane)
    assert pick(ui, graded, 1, 3).remark.text() == "It does not prompt again after the first maze."
    assert pick(ui, graded, 1, 0).report.toPlainText().startswith("Passed 0 of 2.")
    assert (ui.document.origin.name, ui.document.modified) == ("loops.dat", False)


def test_an_overruling_is_kept_exported_and_reopened_without_the_folders(ui, room, graded):
    ui.qtbot.keyClick(pick(ui, graded, 1, 2).verdict, Qt.Key.Key_Home)
    assert graded.results.table.model().index(1, 0).data() == "1/2"
    ui.will_answer(room.folder / "marks.csv")
    press(ui, graded.export)
    assert "bob,1,2,no,crashed,correct," in (room.folder / "marks.csv").read_text()

    ui.will_answer(None, "Save", None)
    assert not ui.window.close()
    assert not graded.close()
    assert ui.window.isVisible()
    book = graded.grading.book
    ui.will_answer("Save", room.folder / "week.grades")
    graded.close()
    ui.qtbot.waitUntil(lambda: not ui.window.findChildren(type(graded)))

    for folder in (room.mazes, room.submissions):
        shutil.rmtree(folder)
    ui.do("Grade Programs")
    window = ui.dialog
    ui.will_answer([room.folder / "marks.csv"], [room.folder / "week.grades"])
    press(ui, window.open_button)
    assert "not saved results" in ui.prompts.told.pop()
    press(ui, window.open_button)
    assert window.grading.book == book
    assert shows_periods(window.results.pane)
    assert pick(ui, window, 1, 2).remark.text().startswith("Overruled from crashed.")
    assert window.close()


@pytest.mark.parametrize("by_closing", [False, True])
def test_stopping_ends_the_programs(ui, room, by_closing):
    pulse = room.folder / "pulse"
    room.enrol("a")
    room.enrol("b", f"leave_child({str(pulse)!r}); until_stopped()")
    window = set_up(ui, room)
    window.set_up.seconds.setValue(60)
    ui.qtbot.mouseClick(window.confirm, LEFT)
    summary = window.results.summary
    ui.qtbot.waitUntil(lambda: pulse.exists() and "1 correct" in summary.text(), timeout=30_000)
    if by_closing:
        ui.will_answer("Stop")
        assert ui.window.close()
    else:
        press(ui, window.cancel)
        assert summary.text() == "2 students, 1 maze: 1 correct, 1 not run"
    assert has_stopped(pulse)
    assert list(room.scratch.iterdir()) == []


def test_the_class_set_dialog_offers_the_edge_cases(ui, tmp_path):
    ui.do("Class Set")
    dialog = ui.dialog
    dialog.count.setValue(10)
    dialog.edge_cases.click()
    ui.qtbot.waitUntil(lambda: "This one tests no outer wall" in dialog.summary.text())
    assert not dialog.no_route.isEnabled()
    ui.will_answer(tmp_path)
    ui.confirm()
    assert "*" not in (tmp_path / "maze-03.dat").read_text()


def test_the_set_that_was_just_made_is_offered_for_grading(ui, tmp_path):
    ui.do("Class Set")
    ui.dialog.count.setValue(2)
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    ui.will_answer(tmp_path)
    ui.confirm()
    ui.do("Grade Programs")
    form = ui.dialog.set_up
    assert (form.set_folder.text(), form.first_blank) == (str(tmp_path), form.submissions)


def test_a_result_shows_only_the_controls_that_it_can_use(ui, graded):
    def shown(row, column):
        pane = pick(ui, graded, row, column)
        return pane.verdict.isVisible(), pane.texts.tabBar().isVisible()

    report, correct, crashed = shown(0, 0), shown(0, 1), shown(1, 1)
    assert (report, correct, crashed) == ((False, False), (True, False), (True, True))
