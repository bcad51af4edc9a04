"""Slides, Copy as Picture and worksheets, from the window."""

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtPrintSupport import QPrinter

from mazeapp.controller.document import Origin
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, solve
from mazeapp.exports.painting.raster import pixels_of
from mazeapp.widgets.dialogs.export import FORMATS
from tests.exports.test_slides import pdf_texts, svg_texts
from tests.photographed import underlay_of
from tests.widgets.test_exports import exporting, previewed, save_to
from tests.widgets.test_projector import ROOM, box_in, settle
from tests.widgets.test_reviewing import FAULTY, replay
from tests.widgets.test_window import unusable_controls

MAZE = "*****/*S  */* * */*  G*/*****"


@pytest.fixture
def slide(ui, tmp_path):
    def texts():
        exporting(ui, "step.svg")
        save_to(ui, tmp_path / "a.svg")
        return svg_texts(tmp_path / "a.svg")

    return texts


def test_the_step_in_view_is_exported_and_copied_alike(ui, tmp_path):
    ui.show(MAZE)
    ui.do("Breadth-first search")
    ui.playback.go_to(4)
    assert exporting(ui, "step.png").steps.first.value() == 4
    save_to(ui, tmp_path / "a.png")
    assert ui.prompts.asked[-1].name == "Untitled-step-4.png"
    ui.do("Copy as Picture")
    copied, saved = QGuiApplication.clipboard().image(), QImage(str(tmp_path / "a.png"))
    assert (pixels_of(copied) == pixels_of(saved)).all()
    assert ui.notice == "Copied step 4 as a picture"


def test_a_range_leaves_the_windows_replay_where_it_was(ui, tmp_path):
    ui.show(MAZE)
    ui.do("Breadth-first search")
    ui.playback.go_to(4)
    steps = exporting(ui, "step.pdf").steps
    assert steps.steps() == (4, 4)
    steps.last.setValue(9)
    assert previewed(ui).pager.number.maximum() == 6
    save_to(ui, tmp_path / "a.pdf")
    assert "Step 9 of" in pdf_texts(tmp_path / "a.pdf")[5]
    assert (ui.playback.step, ui.playback.runs[0].replay.step) == (4, 4)


def test_with_no_replay_the_solver_is_run_for_the_slide(ui):
    ui.show(MAZE)
    steps = exporting(ui, "step.png").steps
    assert (steps.isEnabled(), steps.first.value()) == (True, len(solve(ui.dungeon).trace))
    assert not ui.playback.runs


def test_a_slide_follows_the_view(ui, slide):
    ui.show(MAZE)
    ui.do("Solve")
    ui.playback.go_to(2)
    assert {"Stack", "04"} <= set(slide())
    ui.studio.display.show_recursion(True)
    ui.studio.display.show_graph(True)
    ui.studio.display.show_rulers("never")
    assert {"Call stack", "R03C03", "04"} & set(slide()) == {"Call stack", "R03C03"}


def test_a_slide_shows_the_level_in_view(ui, slide):
    ui.show(generate(5, 5, seed=1, levels=2))
    ui.do("Solve")
    ui.playback.go_to(1)
    ui.document.show_level(1)
    names = [level.name for level in ui.dungeon.levels]
    assert set(names) & set(slide()) == {names[1]}


def test_a_comparison_has_both_solvers(ui, slide):
    ui.show(MAZE)
    ui.do("Compare Solvers")
    assert {"Depth-first search", "Stack", "Breadth-first search", "Queue"} <= set(slide())


def test_a_students_trace_has_its_own_name_and_its_fault(ui, slide, tmp_path):
    ui.show(MAZE)
    replay(ui, tmp_path / "steps.txt", FAULTY)
    assert {"steps.txt", "Line 5: It pushes R02C02, which is a wall"} <= set(slide())
    assert exporting(ui, ".csv").purpose.text().endswith("steps.txt")


def test_a_maze_being_dug_is_a_slide_too(ui, slide):
    ui.do("Generate")
    ui.dialog.record.setChecked(True)
    ui.confirm()
    ui.playback.go_to(5)
    assert {ui.playback.runs[0].title, f"Step 5 of {ui.playback.length}"} <= set(slide())


def test_without_a_replay_in_view_the_maze_is_copied_as_it_is_shown(ui):
    ui.show(MAZE)
    ui.do("Solve", "Distances", "Copy as Picture")
    colours = {
        "#" + bytes(p).hex()
        for p in pixels_of(QGuiApplication.clipboard().image())[::9, ::9].reshape(-1, 3)
    }
    assert (LIGHT.far in colours, LIGHT.held in colours) == (True, False)


def test_every_format_fits_a_projector_without_scrolling(ui):
    maze = generate(5, 6, seed=1, thin=True)
    ui.document.open(maze, Origin("photo.png"), underlay=underlay_of(maze))
    dialog = exporting(ui, ".png")
    dialog.solution.setChecked(True)
    dialog.resize(ROOM)
    for name in FORMATS:
        dialog.format.set_value(name)
        previewed(ui)
        settle(ui)
        fields = dialog.format.parentWidget()
        assert (dialog.size(), dialog.confirm.isEnabled()) == (ROOM, True), name
        assert dialog.rect().contains(box_in(dialog, dialog.buttons))
        assert fields.parentWidget().rect().contains(fields.rect()), name
        assert unusable_controls(dialog) == []


def test_a_worksheet_begins_with_the_windows_solver_and_order(ui, tmp_path):
    ui.show(MAZE)
    ui.studio.solving.change(order="down,up,left,right")
    ui.do("Breadth-first search", "Worksheet")
    dialog = previewed(ui)
    assert unusable_controls(dialog) == []
    assert dialog.summary.text().endswith("The key begins on page 2.")
    dialog.key.setChecked(False)
    previewed(ui)
    save_to(ui, tmp_path / "a.pdf")
    [page] = pdf_texts(tmp_path / "a.pdf")
    assert page.startswith("Breadth-first search")
    assert "down, up, left, right" in page


def test_a_worksheet_is_printed_with_its_key(ui, tmp_path):

    printer = QPrinter()
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    ui.show(MAZE)
    ui.do("Worksheet")
    ui.will_answer(printer)
    previewed(ui).print_button.click()
    ui.wait()
    assert len(PdfReader(tmp_path / "a.pdf").pages) == 2


def test_a_maze_too_large_for_a_worksheet_is_refused_in_the_preview(ui):
    ui.show(generate(101, 101, seed=1))
    ui.do("Worksheet")
    dialog = previewed(ui)
    assert "too large to label" in dialog.refusal.text()
    assert (dialog.confirm.isEnabled(), dialog.print_button.isEnabled()) == (False, False)
