"""The numbers, arrows, rulers and legend of a replay; recursion; Undo; and the replay's keys."""

import gc
import weakref

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate
from mazeapp.engine.arrays.area import Area
from mazeapp.widgets.docks.replay import EMPTY, SHELVED

FORK = "  S  G"
ROW = Area(0, 0, 1, 6)


def numbers(ui, pane=0):
    """By column."""
    labels = ui.studio.display.picture(pane).labels
    return labels and {col: tuple(rest) for _, col, *rest in labels.read(0, ROW).tolist()}


def legend(ui):
    legend = ui.docks.replay.legend
    return [entry.text for entry in legend.entries] if legend.isVisible() else []


def colours_in(ui, row, col):
    image, centre = ui.canvas.viewport().grab().toImage(), ui.pixel(row, col)
    span = range(-int(ui.canvas.zoom * 0.3), int(ui.canvas.zoom * 0.3))
    return {image.pixelColor(centre.x() + x, centre.y() + y).name() for x in span for y in span}


def test_a_star_shows_f_g_and_h_in_the_cells_and_the_queue_without_being_asked(ui):
    ui.show(FORK)
    ui.do("A*")
    ui.playback.go_to(4)
    assert numbers(ui) == {1: (5, 1, 4), 2: (3, 0, 3), 3: (3, 1, 2)}
    assert [LIGHT.label in colours_in(ui, 0, col) for col in (0, 1, 2)] == [False, True, True]
    pane = ui.docks.replay.panes[0]
    assert pane.heading.text() == "Priority queue of 2, by f = g + h"
    assert pane.model.texts(0) == ("R00C03", "3 = 1 + 2")


def test_each_pane_of_a_comparison_has_its_own_numbers(ui):
    ui.show("S 5  G")
    ui.do("Dijkstra’s algorithm", "Compare Solvers")
    ui.playback.go_to(5)
    assert (numbers(ui, 0)[2], numbers(ui, 1)[2]) == ((6,), (2,))
    assert "g, the cost so far | Moves so far" in legend(ui)
    ui.do("Costs: g, h and f")
    assert numbers(ui, 0) == numbers(ui, 1)


def test_the_choices_are_remembered(launch):
    ui = launch()
    ui.do("Order of Visit", "Arrows to Parents", "Rulers Always", "Depth-first Search as Recursion")
    ui = launch()
    ui.show(FORK)
    assert ui.studio.display.picture().rulers
    assert ui.docks.replay.code.lines[0] == "search(cell):"
    ui.do("Solve")
    assert numbers(ui) == {2: (1,), 1: (2,), 0: (3,), 3: (4,), 4: (5,), 5: (6,)}
    assert ui.studio.display.picture().arrows is None


def test_an_arrow_points_from_a_cell_to_its_parent(ui):
    ui.show(FORK)
    ui.do("Solve")
    ui.playback.go_to(3)
    assert [ui.colour_on(0, col) == LIGHT.arrow for col in (0.8, 1.2)] == [False, True]
    ui.do("Arrows to Parents")
    assert ui.colour_on(0, 1.2) == LIGHT.held


def test_a_large_replay_is_numbered_only_when_zoomed_into(ui):
    ui.show(generate(801, 801, seed=1))
    ui.do("Breadth-first search")
    replay = ui.playback.runs[0].replay
    ui.canvas.grab()
    ui.qtbot.wait(5)
    assert not replay.prepared
    ui.canvas.look(ui.canvas.point_of(ui.dungeon.start), 40)
    ui.qtbot.waitUntil(lambda: "Moves so far" in legend(ui))


def test_rulers_come_with_a_replay_and_the_maze_holds_still(ui):
    ui.show(generate(1001, 1501, seed=1))
    before = ui.canvas.viewportTransform()
    assert not ui.studio.display.picture().rulers
    ui.do("Solve")
    assert ui.studio.display.picture().rulers
    assert ui.canvas.viewportTransform() == before
    ui.do("No Rulers")
    assert not ui.studio.display.picture().rulers


def test_the_rulers_stay_in_view_and_mark_the_current_cell(ui):
    ui.show(generate(41, 41, seed=1))
    ui.do("Solve")
    ui.playback.go_to(ui.playback.length // 2)
    focus = ui.playback.runs[0].replay.focus
    ui.canvas.look(ui.canvas.point_of(focus), 200)
    image, at = ui.canvas.viewport().grab().toImage(), ui.pixel(*focus[1:])
    assert LIGHT.focus in {image.pixelColor(x, at.y()).name() for x in range(16)}
    assert LIGHT.focus in {image.pixelColor(at.x(), y).name() for y in range(16)}


def test_the_two_sides_of_a_bidirectional_search_differ(ui):
    ui.show("S      G")
    ui.do("No Numbers", "Bidirectional search")
    ui.playback.go_to(10)
    expected = [LIGHT.start_done, LIGHT.held, LIGHT.floor, LIGHT.goal_held, LIGHT.goal_done]
    assert [ui.colour_on(-0.3, col) for col in (1, 2, 3, 5, 6)] == expected


def test_an_end_leaves_its_name_clear_in_the_graph(ui):
    ui.show("S G")
    assert ui.colour_on(-0.26, 0) == LIGHT.start
    ui.do("Graph")
    name = {ui.colour_on(-0.26, across / 20) for across in range(-6, 7)}
    assert LIGHT.start not in name
    assert ui.colour_on(0.33, -0.44) == LIGHT.start


def test_distances_are_numbered_and_the_legend_follows_what_is_drawn(ui):
    ui.show("S 5 G ")
    assert legend(ui) == ["Terrain"]
    ui.do("Distances")
    assert numbers(ui) == {0: (0,), 1: (1,), 2: (6,), 3: (7,), 4: (8,), 5: (9,)}
    assert legend(ui) == ["Near to far", "Cost from the start"]
    ui.do("Breadth-first search")
    searched = ["Here", "Waiting", "Done", "Route", "Terrain"]
    assert legend(ui) == [*searched, "Moves so far", "To its parent"]
    ui.canvas.look(QPointF(3, 0.5), 10)
    assert legend(ui) == searched
    ui.do("Step Back")
    assert "Route" not in legend(ui)
    ui.show("S *G")
    ui.do("Solve")
    assert legend(ui)[0] == "Can be reached"


def test_the_first_screen_has_no_legend(ui):
    ui.wait()
    assert legend(ui) == []


def test_recursion_changes_the_words_but_not_the_step(ui):
    ui.show(FORK)
    ui.do("Solve")
    ui.playback.go_to(4)
    ui.do("Depth-first Search as Recursion")
    dock = ui.docks.replay
    assert dock.sentences[0].text().startswith("Return false from search(R00C00): dead end")
    assert dock.code.lines[dock.code.lit].strip() == "return false"
    assert dock.panes[0].heading.text() == "Call stack of 2, innermost first"
    assert dock.panes[0].model.texts(0) == ("search(R00C01)", "2")
    assert legend(ui)[:3] == ["Running", "Not returned", "Returned"]


def test_a_student_s_trace_is_given_no_reasons_or_numbers(ui):
    ui.show(FORK)
    ui.do("Order of Visit", "Depth-first Search as Recursion")
    QApplication.clipboard().setText("push 0 2\npush 0 3\npush 0 1\npop\n")
    ui.do("Paste a Trace")
    picture = ui.studio.display.picture()
    assert (picture.labels, picture.arrows) == (None, None)
    assert ui.docks.replay.sentences[0].text() == "Line 4: Pop R00C01"


def test_undo_brings_the_replay_back_at_its_step(ui):
    ui.show(FORK)
    ui.do("Solve")
    ui.playback.go_to(4)
    sentence = ui.docks.replay.sentences[0]
    before = sentence.text()
    ui.click(0, 1)
    ui.click(0, 4)
    assert sentence.text() == SHELVED
    ui.undo()
    assert not ui.playback.runs
    for _ in range(2):
        ui.undo()
        assert (ui.playback.step, sentence.text()) == (4, before)
        assert ui.action("Step Forward").isEnabled()
        ui.redo()
        assert not ui.playback.runs


def test_undo_brings_back_a_comparison_and_its_table(ui):
    ui.show(FORK)
    ui.do("Compare Solvers")
    ui.playback.go_to(3)
    ui.qtbot.wait(1)
    ui.click(0, 0)
    assert not ui.playback.runs
    ui.undo()
    assert [run.replay.step for run in ui.playback.runs] == [3, 3]
    assert ui.window.stage.canvases[1].isVisible()
    assert ui.docks.scores.table.topLevelItem(0).text(1) == "3"


def test_a_replay_never_comes_back_to_another_maze_or_other_choices(ui):
    ui.show(FORK)
    ui.click(0, 0)
    ui.do("Solve")
    ui.undo()
    ui.click(0, 1)  # as many edits as before, but not the same one
    assert not ui.playback.runs
    ui.do("Solve")
    ui.click(0, 4)
    ui.do("Diagonal Moves")
    ui.undo()
    assert not ui.playback.runs


def test_a_huge_replay_is_not_kept_for_ever(ui):
    ui.do("Solve")
    ui.click(1, 1)
    assert not ui.playback.shelf_timer.isActive()
    ui.show(generate(1501, 1501, seed=1))
    ui.do("Solve")
    replay = weakref.ref(ui.playback.runs[0].replay)
    ui.playback.shelf_timer.setInterval(1)
    gc.disable()  # it must go at once, and not wait in a cycle for the collector
    try:
        ui.do("Rotate Right")
        ui.qtbot.waitUntil(lambda: replay() is None)
    finally:
        gc.enable()
    assert ui.docks.replay.sentences[0].text() == EMPTY


def test_the_replay_s_keys_work_wherever_the_focus_is(ui):
    ui.do("Validate", "Levels", "Compare Solvers")
    takers = [
        widget
        for widget in ui.window.findChildren(QWidget)
        if widget.isVisible()
        and widget.isEnabled()
        and widget.focusPolicy() != Qt.FocusPolicy.NoFocus
    ]
    assert {ui.docks.replay.transport.step_box, ui.docks.replay.solver} < set(takers)
    for widget in takers:
        widget.setFocus()
        steps = []
        for key in "<..,]>":
            ui.qtbot.keyClick(QApplication.focusWidget(), key)
            steps.append(ui.playback.step)
        assert steps[:4] == [0, 1, 2, 1], widget
        assert 1 < steps[4] < steps[5] == ui.playback.length


def test_a_step_can_still_be_typed_and_so_can_a_level_s_name(ui):
    ui.show(generate(101, 101, seed=1))
    ui.do("Breadth-first search")
    box = ui.docks.replay.transport.step_box
    box.setFocus()
    box.selectAll()
    ui.qtbot.keyClicks(box, box.locale().toString(1234))
    ui.qtbot.keyClick(box, Qt.Key.Key_Return)
    assert ui.playback.step == 1234
    ui.qtbot.keyClicks(box, ",,")
    assert ui.playback.step == 1232
    ui.do("Rename Level")
    field = QApplication.focusWidget()
    assert isinstance(field, QLineEdit)
    ui.qtbot.keyClicks(field, "<a, b.>")
    assert (field.text(), ui.playback.step) == ("<a, b.>", 1232)


@pytest.mark.parametrize("part", ["panes", "code", "legend", "sentences"])
def test_a_part_of_the_dock_grows_with_its_font(ui, part):
    ui.do("Solve")
    widget = getattr(ui.docks.replay, part)
    widget = widget[0] if isinstance(widget, tuple) else widget

    def least():
        return max(widget.minimumHeight(), widget.minimumSizeHint().height())

    before, font = least(), QFont(widget.font())
    font.setPointSizeF(2 * font.pointSizeF())
    widget.setFont(font)
    assert least() > 1.6 * before
