import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, solve
from mazeapp.engine.solvers import SOLVERS
from tests.driver import LEFT, NO_KEYS

FORK = "  S  G"  # depth-first search goes left, backs out, and goes right
AT_THE_LEFT = "left: edge, right: visited, up: edge, down: edge"


def listed(ui, pane=0):
    model = ui.docks.replay.panes[pane].model
    return [model.index(row, 0).data().split(",")[0] for row in range(model.rowCount())]


def test_solve_draws_the_route_and_leaves_the_slider_at_the_end(ui):
    ui.show(FORK)
    ui.do("Solve")
    slider = ui.docks.replay.transport.slider
    assert ui.notice.startswith("Route: 3 moves")
    assert slider.value() == slider.maximum() == 8
    assert listed(ui) == ["R00C05", "R00C04", "R00C03", "R00C02"]
    assert ui.colour_at(0.3, 3.3) == LIGHT.route


def test_the_slider_shows_the_stack_the_reason_and_the_line_of_code(ui):
    ui.show(FORK)
    ui.do("Solve")
    dock = ui.docks.replay
    dock.transport.slider.setValue(4)
    assert listed(ui) == ["R00C01", "R00C02"]
    assert dock.sentences[0].text() == f"Pop R00C00: dead end\n{AT_THE_LEFT}"
    assert dock.code.lines[dock.code.lit].strip() == "pop"
    assert dock.transport.step_box.value() == 4
    assert [ui.colour_at(0, col) for col in (0, 1, 3)] == [LIGHT.done, LIGHT.held, LIGHT.floor]
    assert ui.colour_at(-0.14, 1.3) == LIGHT.focus
    ui.do("Pseudocode")
    assert dock.code.isHidden()


def test_the_slider_and_the_chart_are_dragged_with_the_mouse(ui):
    ui.do("Solve")
    transport = ui.docks.replay.transport
    for control in (transport.slider, transport.chart):
        quarter, y = control.width() // 4, control.height() // 2
        ui.qtbot.mousePress(control, LEFT, NO_KEYS, QPoint(quarter, y))
        assert ui.playback.step == pytest.approx(ui.playback.length / 4, abs=6)
        ui.qtbot.mouseMove(control, QPoint(3 * quarter, y))
        ui.qtbot.mouseRelease(control, LEFT, NO_KEYS, QPoint(3 * quarter, y))
        assert ui.playback.step == pytest.approx(ui.playback.length * 3 / 4, abs=6)


def test_the_buttons_step_and_jump(ui):
    ui.show(FORK)
    ui.do("Solve")
    steps = []
    for button in ("Step Back", "Previous Backtrack", "First Step", "Step Back", "Step Forward"):
        ui.do(button)
        steps.append(ui.playback.step)
    assert steps == [7, 4, 0, 0, 1]
    ui.do("Next Backtrack")
    assert ui.playback.step == 4


def test_play_starts_from_the_first_step_and_stops_at_the_last(ui):
    ui.do("Solve")
    ui.playback.choose_speed(2_000)
    ui.action("Play or Pause").trigger()
    assert (ui.playback.step, ui.playback.playing) == (0, True)
    ui.qtbot.waitUntil(lambda: not ui.playback.playing)
    assert ui.playback.step == ui.playback.length


def test_an_edit_drops_the_replay(ui):
    ui.show(FORK)
    ui.do("Solve", "Play or Pause")
    ui.click(0, 4)
    assert (ui.playback.playing, listed(ui)) == (False, [])
    assert not ui.docks.replay.transport.slider.isEnabled()


@pytest.mark.parametrize("solver", ["Depth-first search", "Bidirectional search"])
def test_no_route_shows_just_what_can_be_reached(ui, solver):
    ui.show(" S * G")
    ui.do(solver)
    assert ui.notice.startswith("There is no route")
    assert [ui.colour_at(0, col) for col in (0, 2, 4)] == [LIGHT.done, LIGHT.done, LIGHT.floor]


def test_solving_without_a_goal_says_so(ui):
    ui.show("S  ")
    ui.do("Solve")
    assert "no goal" in ui.notice


@pytest.mark.parametrize("name", SOLVERS)
def test_every_solver_replays_with_its_own_container(ui, name):
    ui.do(SOLVERS[name].title)
    ui.docks.replay.transport.slider.setValue(20)
    pane = ui.docks.replay.panes[0]
    assert pane.heading.text().startswith(SOLVERS[name].script.container.name)
    told = solve(ui.dungeon, name).trace.sentence(19)
    shown = ui.docks.replay.sentences[0].text().split("\n")[0]
    assert shown.replace(":", "").split()[:2] == told.replace(":", "").split()[:2]
    assert shown.split(": ")[1] == told.split(": ")[1]


def test_the_neighbour_order_can_be_chosen(ui):
    ui.show(FORK)
    ui.do("Solve")
    ui.open_menu("Neighbour Order")
    ui.do("Right, left, up, down")
    assert ui.playback.length == 4


def test_an_entry_marks_its_cell_and_a_cell_finds_its_step(ui):
    ui.show(FORK)
    ui.do("Solve")
    view = ui.docks.replay.panes[0].view
    for row in (0, 2):
        ui.qtbot.mouseMove(view.viewport(), view.visualRect(view.model().index(row, 0)).center())
    assert ui.studio.display.pointed_at == (0, 0, 3)
    ui.click(0, 0, button=Qt.MouseButton.RightButton)
    assert ui.playback.step == 3
    ui.keys("I")
    ui.click(0, 4)
    assert (ui.playback.step, ui.picture) == (7, FORK)


def test_the_route_is_copied_as_a_picture_or_as_cells(ui):
    ui.show(FORK)
    ui.do("Breadth-first search", "Copy as Text")
    assert QApplication.clipboard().text() == "  S..G\n"
    ui.do("Copy Route’s Cells")
    assert QApplication.clipboard().text() == (
        "Shortest path from R00C02 to R00C05:\nR00C02 R00C03 R00C04 R00C05\n"
    )


def test_compare_runs_two_solvers_on_one_slider_over_a_table_of_all(ui):
    ui.show(FORK)
    ui.do("Compare Solvers")
    ui.docks.replay.transport.slider.setValue(4)
    assert (listed(ui, 0), listed(ui, 1)) == (["R00C01", "R00C02"], ["R00C01", "R00C03"])
    table = ui.docks.scores.table
    assert table.topLevelItemCount() == len(SOLVERS)
    assert [table.topLevelItem(0).text(column) for column in range(1, 6)] == [
        "3",
        "3",
        "6",
        "8",
        "4",
    ]
    assert ui.window.stage.canvases[1].isVisible()
    ui.qtbot.mouseClick(ui.window.stage.stop_comparing, LEFT)
    assert not ui.window.stage.canvases[1].isVisible()
    assert not ui.docks.scores.isVisible()


def test_the_replay_follows_the_search_from_level_to_level(ui):
    ui.show(generate(7, 7, seed=1, levels=3))
    ui.do("Solve", "First Step", "Step Forward")
    assert ui.document.level == 0
    ui.do("Last Step")
    assert ui.document.level == 2
    ui.do("Wall follower")
    assert "cannot work across links" in ui.notice


def test_generation_is_replayed_when_asked(ui):
    ui.do("Generate")
    ui.dialog.record.setChecked(True)
    ui.confirm()
    assert ui.playback.playing
    ui.do("First Step")
    assert ui.colour_at(1, 1) == LIGHT.wall
    ui.do("Last Step")
    assert ui.colour_at(1, 1) == LIGHT.floor


def test_a_stack_of_a_million_is_listed(ui):
    ui.show(generate(3, 2_000_001, seed=1, longest=True))
    ui.do("Solve")
    model = ui.docks.replay.panes[0].model
    assert model.rowCount() == 1_999_999
    assert model.entry(1_999_998).cell == ui.dungeon.start


def test_the_keyboard_goes_back_to_the_maze_when_the_replay_is_dropped(ui):
    ui.do("Solve")
    ui.docks.replay.transport.step_box.setFocus()
    ui.do("Rotate Right")
    assert ui.canvas.hasFocus()


def test_the_last_step_of_a_vain_search_says_that_it_is_the_last(ui):
    ui.show("S *G")
    ui.do("Solve")
    sentence = ui.docks.replay.sentences[0]
    assert sentence.text() == f"Pop R00C00: dead end. Nothing is left to try\n{AT_THE_LEFT}"
    ui.do("Step Back")
    assert (
        sentence.text() == "Pop R00C01: dead end\nleft: visited, right: wall, up: edge, down: edge"
    )


def test_solve_names_the_tool_for_a_missing_end(ui):
    ui.show("  G")
    ui.do("Solve")
    assert ui.notice == "The maze has no start. Place one with the Start tool."


def test_export_opens_while_the_step_box_has_the_focus(ui):
    ui.do("Solve")
    (box := ui.docks.replay.transport.step_box).setFocus()
    ui.qtbot.keyClick(box, Qt.Key.Key_E, Qt.KeyboardModifier.ControlModifier)
    assert ui.dialog.windowTitle() == "Export"
    ui.dialog.reject()
