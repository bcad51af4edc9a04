import csv
import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from mazeapp.bundled import resource
from mazeapp.controller.document import Origin
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, load, solve
from mazeapp.exports.table import EXPORTS
from mazeapp.widgets.docks.answers import AnswersDock
from tests.driver import LEFT
from tests.oracle import drawn, shortest_moves
from tests.widgets.test_window import unusable_controls


def previewed(ui):
    dialog = ui.dialog
    ui.qtbot.waitUntil(lambda: not dialog.previewer.jobs.busy, timeout=30_000)
    return dialog


def exporting(ui, suffix):
    ui.do("Export")
    ui.dialog.format.set_value(suffix)
    return previewed(ui)


def save_to(ui, *answers):
    ui.will_answer(*answers)
    ui.confirm()


def test_launching_imports_nothing_that_only_exports_or_generators_need():
    heavy = {"PIL", "PySide6.QtPrintSupport", "PySide6.QtSvg", "mazeapp.controller.exporting"}
    heavy.add("mazeapp.engine.generators")
    script = f"import sys, mazeapp.widgets.application; assert not {heavy} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("suffix", EXPORTS)
def test_every_format_is_previewed_and_written(ui, suffix, tmp_path):
    ui.show(generate(5, 6, seed=1, thin=True))
    dialog = exporting(ui, suffix)
    assert dialog.panes.currentWidget() is (
        dialog.picture if EXPORTS[suffix].paints else dialog.text
    )
    assert dialog.summary.text()
    assert unusable_controls(dialog) == []
    save_to(ui, tmp_path / f"out{suffix}")
    assert ui.prompts.asked[-1].name == f"Untitled{suffix}"
    assert (tmp_path / f"out{suffix}").stat().st_size
    assert ui.notice.startswith(f"Exported out{suffix}")


def test_the_file_is_what_the_preview_showed(ui, tmp_path):
    dialog = exporting(ui, ".png")
    before = dialog.picture.image
    dialog.looks.cell_size.setValue(14)
    dialog.looks.screen_style.set_value("dark")
    dialog.solution.setChecked(True)
    shown = previewed(ui).picture.image
    save_to(ui, tmp_path / "a.png")
    assert shown != before
    assert type(shown)(str(tmp_path / "a.png")) == shown
    assert load(tmp_path / "a.png") == ui.dungeon


def test_only_the_options_that_count_are_offered(ui):
    dialog = exporting(ui, ".png")
    looks = dialog.looks
    controls = looks.cell_size, looks.paper, looks.thickness, dialog.solution
    assert [control.isVisible() for control in controls] == [True, False, False, True]
    dialog.format.set_value(".pdf")
    assert [control.isVisible() for control in controls] == [False, True, False, True]
    dialog.format.set_value(".csv")
    assert not any(control.isVisible() for control in controls)


def test_the_trace_is_that_of_the_solver_on_the_canvas(ui, tmp_path):
    ui.do("Breadth-first search")
    assert "Breadth-first" in exporting(ui, ".csv").purpose.text()
    save_to(ui, tmp_path / "a.csv")
    rows = list(csv.reader((tmp_path / "a.csv").read_text().splitlines()))[1:]
    assert [(row[1], *map(int, row[2:5])) for row in rows] == list(solve(ui.dungeon, "bfs").trace)


def test_what_is_too_large_is_refused_in_the_preview_until_it_is_mended(ui):
    ui.show(generate(101, 101, seed=1))
    exporting(ui, ".png").looks.cell_size.setValue(500)
    dialog = previewed(ui)
    assert "past the limit" in dialog.refusal.text()
    assert (dialog.refusal.isVisible(), dialog.confirm.isEnabled()) == (True, False)
    dialog.looks.cell_size.setValue(0)
    assert previewed(ui).confirm.isEnabled()


def test_a_maze_without_ends_has_a_picture_but_no_solution_or_replay(ui):
    ui.show("* */   ")
    dialog = exporting(ui, ".png")
    assert (dialog.confirm.isEnabled(), dialog.solution.isEnabled()) == (True, False)
    dialog.format.set_value(".gif")
    assert "no start" in previewed(ui).refusal.text()


def test_backing_out_keeps_the_dialog_and_files_that_were_not_named_are_asked_about(ui, tmp_path):
    dialog = exporting(ui, ".tmx")
    (tmp_path / "a-tiles.png").write_text("mine")
    save_to(ui, None)
    save_to(ui, tmp_path / "a.tmx", None)
    assert "a-tiles.png" in ui.prompts.asked[-1]
    assert (dialog.isVisible(), (tmp_path / "a-tiles.png").read_text()) == (True, "mine")
    save_to(ui, tmp_path / "a.tmx", "Replace")
    with Image.open(tmp_path / "a-tiles.png") as tiles:
        assert tiles.size == (96, 32)


def test_a_failure_is_told(ui, tmp_path):
    exporting(ui, ".svg")
    save_to(ui, tmp_path / "nowhere" / "a.svg")
    assert "not exported" in ui.prompts.told[0]


def test_a_long_export_shows_progress_and_cancelling_leaves_no_file(ui, tmp_path):
    ui.show(generate(1001, 1001, seed=1))
    (folder := tmp_path / "out").mkdir()
    dialog = exporting(ui, ".graphml")
    ui.will_answer(folder / "a.graphml")
    ui.qtbot.mouseClick(dialog.confirm, LEFT)
    assert ui.window.status.progress.isVisible()
    ui.qtbot.mouseClick(ui.window.status.cancel, LEFT)
    ui.wait()
    assert not list(folder.iterdir())


def test_the_format_that_was_picked_is_offered_next_time(ui):
    ui.do("Export")
    ui.qtbot.keyClick(ui.dialog.format, Qt.Key.Key_Down)
    ui.dialog.reject()
    ui.do("Export")
    assert ui.dialog.format.value() == ".svg"


def test_a_puzzle_book(ui, tmp_path):
    before = ui.picture
    ui.do("Puzzle Book")
    ui.qtbot.keyClicks(ui.dialog.title, "Friday")
    ui.dialog.sections.editor.count.setValue(5)
    ui.dialog.pages.per_page.set_value(4)
    assert previewed(ui).pager.number.text() == "Page 1 of 4"
    save_to(ui, tmp_path / "book.pdf")
    book = PdfReader(tmp_path / "book.pdf")
    assert (book.metadata.title, len(book.pages), ui.picture) == ("Friday", 4, before)


def test_a_class_set(ui, tmp_path):
    ui.do("Class Set")
    ui.dialog.count.setValue(4)
    ui.dialog.no_route.setValue(50)
    assert previewed(ui).summary.text().startswith("4 mazes, 2 with no route")
    save_to(ui, tmp_path / "set")
    moves = [shortest_moves(load(path)) for path in (tmp_path / "set").glob("*.dat")]
    assert (len(moves), moves.count(None)) == (4, 2)


@pytest.mark.parametrize("command", ["Export", "Print", "Puzzle Book", "Class Set"])
def test_every_control_has_a_name_takes_the_keyboard_and_has_its_own_letter(ui, command):
    ui.do(command)
    dialog = previewed(ui)
    assert unusable_controls(dialog) == []
    texts = [w.property("text") for w in dialog.findChildren(QWidget) if w.isVisible()]
    letters = [text.partition("&")[2][0].lower() for text in texts if text and "&" in text]
    assert sorted(letters) == sorted(set(letters))
    assert dialog.minimumSizeHint().height() < 680


@pytest.fixture
def graded(ui, tmp_path):
    ui.show("*****/S   */* * */*   G/*****")
    answers = {"ba": "*****/S...*/* *.*/*  .G/*****", "b": "*****/S.  */* * */*...G/*****"}
    for name, rows in answers.items():
        (tmp_path / name).write_text(rows.replace("/", "\n"))
    ui.will_answer([tmp_path / name for name in ("ba", "b", "lost")])
    ui.do("Check Answers")
    return ui.window.findChild(AnswersDock)


def test_answers_are_graded_and_the_one_picked_lies_over_the_maze(ui, graded):
    assert graded.summary.text() == "1 correct, 1 wrong, 1 unreadable"
    assert unusable_controls(graded) == []
    assert (ui.colour_at(1, 3), ui.colour_at(3, 1)) == (LIGHT.held, LIGHT.floor)
    ui.qtbot.keyClick(graded.answers, Qt.Key.Key_Down)
    ui.wait()
    assert (ui.colour_at(1, 3), ui.colour_at(3, 1)) == (LIGHT.floor, LIGHT.held)
    assert ui.studio.display.pointed_at == (0, 2, 1)
    assert ui.notice.startswith("b: wrong. Gap at R02C01")
    ui.qtbot.mouseClick(graded.copy, LEFT)
    assert QGuiApplication.clipboard().text().startswith("ba: correct. 6 moves; a shortest")
    graded.close()
    assert ui.colour_at(3, 1) == LIGHT.floor


def test_grades_go_when_the_maze_changes(ui, graded):
    ui.click(3, 2)
    assert (graded.answers.count(), ui.colour_at(1, 3)) == (0, LIGHT.floor)


def test_a_maze_without_a_goal_cannot_be_graded_against(ui):
    ui.show(replace(drawn("S G"), goals=()))
    ui.do("Check Answers")
    assert (ui.notice, ui.prompts.asked) == (
        "The maze has no goal. Place one with the Goal tool.",
        [],
    )


def test_an_animation_is_previewed_at_its_last_frame(ui):
    ui.show("S G")
    ui.do("Export")
    ui.dialog.format.set_value(".gif")
    number = previewed(ui).pager.number
    assert number.value() == number.maximum() > 1


def test_a_set_goes_into_a_folder_that_exists_and_asks_only_about_an_earlier_set(ui, tmp_path):
    (answers := tmp_path / "week 1.2" / "answers").mkdir(parents=True)
    folder = answers.parent
    (folder / "maze-notes.txt").write_text("mine")
    ui.do("Class Set")
    ui.dialog.count.setValue(2)
    previewed(ui)
    save_to(ui, folder)
    assert {path.name for path in folder.glob("*.*")} == {
        "maze-01.dat", "maze-02.dat", "maze-notes.txt",
    }  # fmt: skip
    for maze in folder.glob("*.dat"):
        maze.unlink()
    (answers / "maze-01.txt").write_text("marked by hand")
    ui.do("Class Set")
    ui.dialog.count.setValue(30)
    previewed(ui)
    save_to(ui, folder, None)
    assert "already holds 2 files of a set" in ui.prompts.asked[-1]
    assert (answers / "maze-01.txt").read_text() == "marked by hand"
    save_to(ui, folder, "Replace")
    assert len(list(answers.iterdir())) == 30


@pytest.mark.parametrize(
    ("name", "stem"), [("crypt v1.2", "crypt v1.2"), ("crypt v1.2.MAZ", "crypt v1.2")]
)
def test_a_suggested_name_keeps_a_dot_that_begins_no_suffix(ui, name, stem):
    ui.document.open(drawn("*****/S   G/*****"), Origin(name))
    ui.will_answer(None, None)
    ui.do("Save As", "Solve", "Save Solution As")
    exporting(ui, ".csv")
    save_to(ui, None)
    suggested = [path.name for path in ui.prompts.asked]
    assert suggested == [f"{stem}.dat", f"{stem}-solved.dat", f"{stem}.csv"]


def tick(ui):
    ui.qtbot.keyClick(ui.dialog.solution, Qt.Key.Key_Space)


def pick_next(ui, choice):
    ui.qtbot.keyClick(choice, Qt.Key.Key_Down)


@pytest.mark.parametrize("command", ["Export", "Print"])
def test_the_solution_is_shown_only_if_the_user_last_chose_so(ui, command):
    def ticked(then=lambda ui: None):
        ui.do(command)
        was = ui.dialog.solution.isChecked()
        assert ui.dialog.route.isVisible() == was
        then(ui)
        ui.dialog.reject()
        return was

    ui.do("Solve")
    assert [ticked(tick), ticked(tick), ticked()] == [False, True, False]
    ticked(tick)
    ui.show("* */   ")  # which cannot be solved
    assert not ticked()
    ui.show("S G")
    assert ticked()


def test_the_players_map_has_no_route_after_a_solve(ui, tmp_path):
    for name in ("before.svg", "after.svg"):
        exporting(ui, ".svg")
        save_to(ui, tmp_path / name)
        ui.do("Solve")
    assert (tmp_path / "after.svg").read_bytes() == (tmp_path / "before.svg").read_bytes()


@pytest.mark.parametrize("on_canvas", [False, True])
def test_the_route_is_a_shortest_unless_the_solvers_is_chosen(ui, tmp_path, on_canvas):
    ui.show(generate(21, 21, seed=4, loops=1))
    fewest, solvers = shortest_moves(ui.dungeon), len(solve(ui.dungeon, "dfs").route) - 1
    assert fewest < solvers
    if on_canvas:
        ui.do("Depth-first search")
    for choose, moves in ((tick, fewest), (lambda ui: pick_next(ui, ui.dialog.route), solvers)):
        exporting(ui, ".pdf")
        choose(ui)
        assert previewed(ui).summary.text().endswith(f"The route takes {moves} moves.")
        save_to(ui, tmp_path / "a.pdf")
        words = PdfReader(tmp_path / "a.pdf").pages[0].extract_text().split()
        assert f"Solution: {moves} moves" in " ".join(words)


def test_a_solver_that_gave_up_does_not_cost_the_printout_its_route(ui):
    ui.show(load(resource("examples", "MAZE5.DAT")))
    ui.do("Wall follower", "Print")
    tick(ui)
    assert previewed(ui).summary.text().endswith(f"takes {shortest_moves(ui.dungeon)} moves.")
    pick_next(ui, ui.dialog.route)
    assert previewed(ui).summary.text().endswith("Wall follower gave up.")


def test_every_choice_is_there_at_the_next_launch(launch):
    ui = launch()
    dialog = exporting(ui, ".png")
    looks, usual = dialog.looks, dialog.request()
    tick(ui)
    for choice in (dialog.format, dialog.format, dialog.route, looks.scale):
        pick_next(ui, choice)
    for box in (looks.cell_size, looks.thickness):
        ui.qtbot.keyClick(box, Qt.Key.Key_PageUp)
    chosen = dialog.request()
    options = replace(usual.options, style="ink", cell_size=10, thickness=0.24, inch_squares=True)
    assert chosen == (".pdf", "solver", options, False, "master", "all", False)
    dialog.reject()
    for command in ("Export", "Print"):
        again = launch()
        again.do(command)
        assert again.dialog.request() == chosen
        again.dialog.reject()


@pytest.mark.parametrize("damage", ["-1", "9" * 5000, "²", ["1", "2"]], ids=range(4))
def test_a_damaged_choice_gives_the_usual_one(ui, damage):
    usual = exporting(ui, ".png").request()
    ui.dialog.reject()
    for key in ("solution", "route", "scale", "cell-size", "thickness"):
        ui.studio.settings.put(f"export/{key}", damage)
    assert exporting(ui, ".png").request() == usual
