import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt
from PySide6.QtGui import QDropEvent

from mazeapp.controller.tools.table import TOOLS
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, save, validate
from tests.driver import LEFT, NO_KEYS

STAIRS = [((0, 0, 2), (1, 0, 0), False)]


def names(ui):
    model = ui.docks.levels.list.model()
    return [model.index(row).data(Qt.ItemDataRole.EditRole) for row in range(model.rowCount())]


def test_levels_are_added_copied_renamed_moved_and_deleted(ui):
    ui.show("S*G")
    ui.do("Duplicate Level", "Add Level", "Rename Level")
    editor = ui.docks.levels.list.focusWidget()
    ui.qtbot.keyClicks(editor, "<b>Crypt")
    ui.qtbot.keyClick(editor, Qt.Key.Key_Return)
    ui.qtbot.waitUntil(lambda: names(ui)[2] == "<b>Crypt")
    ui.do("Move Level Up", "Move Level Up")
    assert names(ui) == ["<b>Crypt", "Level 0", "Level 0 copy"]
    assert (ui.dungeon.start, ui.document.level) == ((1, 0, 0), 0)
    ui.do("Delete Level")
    assert (names(ui), ui.picture) == (["Level 0", "Level 0 copy"], "S*G")
    assert not ui.docks.levels.list.model().index(1).data(Qt.ItemDataRole.DecorationRole).isNull()


@pytest.mark.parametrize(("key", "one_way"), [("K", False), ("J", True)])
def test_a_link_is_two_clicks_and_a_double_click_follows_it(ui, key, one_way):
    ui.show("S  ", "  G")
    ui.keys(key)
    ui.click(0, 2)
    ui.keys("PageDown")
    ui.click(0, 0)
    assert ui.dungeon.links == (((0, 0, 2), (1, 0, 0), one_way),)
    assert ui.window.status.verdict.text() == "Valid"
    ui.keys("P")
    ui.click(0, 0)
    ui.qtbot.mouseDClick(ui.canvas.viewport(), LEFT, NO_KEYS, ui.pixel(0, 0))
    assert (ui.document.level, ui.document.history.count()) == (0, 1)


@pytest.mark.parametrize("tool", TOOLS)
def test_a_double_click_follows_a_link_and_changes_nothing_whatever_the_tool(ui, tool):
    ui.show("S  /   ", "  G", links=STAIRS)
    before = ui.dungeon.copy()
    ui.keys(TOOLS[tool].key)
    ui.click(0, 2)
    ui.qtbot.mouseDClick(ui.canvas.viewport(), LEFT, NO_KEYS, ui.pixel(0, 2))
    assert (ui.document.level, ui.dungeon, ui.document.modified) == (1, before, False)


def test_half_a_link_waits_while_its_level_is_renamed_and_moved(ui):
    ui.show("S  ", "  G")
    ui.keys("K")
    ui.click(0, 2)
    ui.do("Rename Level")
    editor = ui.docks.levels.list.focusWidget()
    ui.qtbot.keyClicks(editor, "Gate")
    ui.qtbot.keyClick(editor, Qt.Key.Key_Return)
    ui.qtbot.waitUntil(lambda: names(ui)[0] == "Gate")
    ui.do("Move Level Down", "Previous Level")
    ui.click(0, 0)
    assert ui.dungeon.links == (((1, 0, 2), (0, 0, 0), False),)


def paint_over_the_link(ui):
    ui.drag((0, 1), (0, 2))


def cut_the_link_off(ui):
    ui.do("Resize")
    ui.dialog.cols.setValue(2)
    ui.confirm()


def delete_the_far_level(ui):
    ui.do("Next Level", "Delete Level")


@pytest.mark.parametrize("change", [paint_over_the_link, cut_the_link_off, delete_the_far_level])
def test_no_link_is_left_dangling_and_undo_brings_it_back(ui, change):
    ui.show("S  ", "  G", links=STAIRS)
    before = ui.dungeon.copy()
    change(ui)
    assert ui.dungeon.links == ()
    ui.undo()
    assert ui.dungeon == before


def test_resize_keeps_the_maze_at_its_anchor(ui):
    ui.show("S G")
    ui.do("Resize")
    ui.dialog.rows.setValue(2)
    ui.dialog.cols.setValue(5)
    ui.qtbot.mouseClick(ui.dialog.anchors.button(7), LEFT)
    ui.confirm()
    assert ui.picture == "*****/*S G*"


def test_levels_from_files_are_chained_on(ui, tmp_path):
    paths = [tmp_path / "cellar.dat", tmp_path / "crypt.txt"]
    save(generate(7, 9, seed=1), paths[0])
    save(generate(4, 4, seed=2, thin=True), paths[1])
    ui.will_answer(paths)
    ui.do("Add Levels from Files")
    assert names(ui) == ["loops", "cellar", "crypt"]
    assert validate(ui.dungeon).valid


@pytest.mark.parametrize("suffix", [".txt", ".dat"])
def test_levels_from_files_never_drop_a_maze_that_has_no_ends(ui, tmp_path, suffix):
    text = {".txt": "#####\n#   #\n# # #\n#####\n", ".dat": "4 5\n*****\n*   *\n* * *\n*****\n"}
    (mine := tmp_path / f"mine{suffix}").write_text(text[suffix])
    save(generate(7, 9, seed=1), cellar := tmp_path / "cellar.dat")
    ui.will_answer([mine], [cellar], [cellar])
    ui.do("Open", "Add Levels from Files")
    assert ui.picture == "*****/*   */* * */*****"
    assert ui.notice == f"mine{suffix}: It has no goal to link from. Mark one."
    ui.keys("G")
    ui.click(1, 1)
    ui.do("Add Levels from Files")
    assert (names(ui), ui.document.level) == (["mine", "cellar"], 1)


def test_levels_from_files_take_the_place_of_a_blank_page(ui, tmp_path):
    save(generate(7, 9, seed=1), cellar := tmp_path / "cellar.dat")
    ui.do("New")
    ui.confirm()
    ui.will_answer([cellar])
    ui.do("Add Levels from Files")
    assert names(ui) == ["cellar"]


def test_the_level_below_shows_faintly(ui):
    ui.show("S  ", " *G")
    ui.do("Level Below")
    assert ui.colour_at(0, 1) not in (LIGHT.floor, LIGHT.wall)
    assert ui.colour_at(0, 2) == LIGHT.floor


def test_validation_runs_while_painting(ui):
    ui.show("S G   ")
    ui.drag((0, 3), (0, 4), release=False)
    assert ui.window.status.verdict.text() == "Not valid: 1 unreachable cell"
    assert ui.colour_at(0, 5) == LIGHT.unreachable
    ui.qtbot.mouseRelease(ui.canvas.viewport(), LEFT)


def test_a_click_on_a_problem_goes_there_and_traps_look_different(ui):
    ui.show("S G", "  * ", links=[((0, 0, 1), (1, 0, 0), True)])
    ui.do("Solve", "Validate")
    problems = ui.docks.validation.problems
    assert problems.count() == 2
    ui.qtbot.mouseClick(
        problems.viewport(), LEFT, NO_KEYS, problems.visualItemRect(problems.item(0)).center()
    )
    assert (ui.document.level, ui.studio.display.pointed_at) == (1, (1, 0, 3))
    assert (ui.colour_at(0, 1), ui.colour_at(0, 3)) == (LIGHT.trapped, LIGHT.unreachable)


@pytest.mark.parametrize(
    ("command", "col", "expected"), [("Repair", 2, "SG  "), ("Fill Unreachable", 3, "SG**")]
)
def test_a_repair_is_previewed_then_applied_as_one_step(ui, command, col, expected):
    ui.show("SG* ")
    ui.do(command)
    assert (ui.colour_at(0, col), ui.picture) == (LIGHT.change, "SG* ")
    ui.press_offer("Cancel")
    assert ui.colour_at(0, col) != LIGHT.change
    ui.do(command)
    ui.press_offer("Apply")
    assert (ui.picture, ui.document.history.count()) == (expected, 1)


def test_the_route_can_be_kept_up_to_date(ui):
    ui.show("S G/   ")
    ui.do("Live Shortest Route")
    assert ui.colour_at(1.3, 1.3) == LIGHT.floor
    ui.click(0, 1)
    assert ui.colour_at(1.3, 1.3) == LIGHT.route


def test_distances_graph_and_statistics(ui):
    ui.show("S   G")
    ui.do("Distances", "Statistics")
    assert len({ui.colour_at(0, col) for col in (1, 2, 3)}) == 3
    assert [label.text() for label in ui.docks.statistics.labels.values()] == [
        "5",
        "0",
        "0",
        "0",
        "4",
        "4",
    ]
    ui.do("Graph")
    assert ui.colour_on((0, 2), (0, 3)) == LIGHT.graph


def test_walls_convert_or_say_why_not(ui):
    ui.show(generate(9, 9, seed=1))
    ui.do("Thin Walls")
    assert ui.dungeon == generate(4, 4, seed=1, thin=True)
    ui.show(generate(8, 8, seed=1))
    ui.do("Thin Walls")
    assert "must be odd" in ui.notice
    assert not ui.action("Thin Walls").isChecked()


def test_a_name_being_typed_is_taken_before_a_command(ui):
    ui.show("S ", " G")
    ui.do("Rename Level")
    ui.qtbot.keyClicks(ui.docks.levels.list.focusWidget(), "Gate")
    ui.do("Move Level Down")
    assert names(ui) == ["Level 1", "Gate"]


def test_a_level_dropped_between_two_others_goes_there(ui):
    ui.show("S", " ", " ", "G")
    view = ui.docks.levels.list
    gap = QPointF(20, view.visualRect(view.model().index(1)).bottom() + 2)
    content = QMimeData()
    view.dropEvent(QDropEvent(gap, Qt.DropAction.MoveAction, content, LEFT, NO_KEYS))
    ui.qtbot.waitUntil(lambda: names(ui) == ["Level 1", "Level 0", "Level 2", "Level 3"])


def test_a_repair_on_another_level_is_shown_there(ui):
    ui.show("S  ", "  G* ", links=STAIRS)
    ui.do("Repair")
    assert (ui.document.level, ui.colour_at(0, 3)) == (1, LIGHT.change)


def test_a_solver_that_cannot_take_links_is_not_left_chosen(ui):
    ui.show("S  ", "  G", links=STAIRS)
    ui.do("Compare Solvers")
    ui.qtbot.keyClicks(ui.docks.replay.rival, "W")
    assert ("cannot work across links" in ui.notice, ui.docks.replay.rival.value()) == (True, "bfs")
    ui.qtbot.mouseClick(ui.window.stage.stop_comparing, LEFT)


def test_a_comparison_on_a_deep_level_gives_way_to_a_plain_maze(ui):
    ui.show(generate(9, 9, seed=1, levels=3))
    ui.do("Compare Solvers")
    ui.playback.go_to(ui.playback.runs[1].replay.length - 1)
    assert ui.studio.display.level_of(1) == 2
    ui.do("Generate")
    ui.confirm()
    assert (len(ui.dungeon.levels), ui.window.stage.canvases[1].isVisible()) == (1, False)


def test_enter_applies_a_repair_and_the_keyboard_returns_to_the_maze(ui):
    ui.show("S*G")
    ui.keys("Left")
    ui.do("Repair")
    ui.qtbot.keyClick(ui.window.focusWidget(), Qt.Key.Key_Return)
    assert (ui.picture, ui.canvas.hasFocus()) == ("S G", True)


def test_each_pane_of_a_comparison_names_its_level(ui):
    ui.show(generate(9, 9, seed=1, levels=3))
    ui.do("Compare Solvers")
    ui.playback.go_to(ui.playback.runs[1].replay.length - 1)
    ui.document.show_level(0)
    assert [caption.text() for caption in ui.window.stage.captions] == [
        "Depth-first search  ·  Level 0",
        "Breadth-first search  ·  Level 2",
    ]


def test_distances_and_problem_cells_show_together(ui):
    ui.show("S G* ")
    for command in ("Distances", "Validate"):
        ui.do(command)
        assert (ui.colour_at(0, 4), ui.colour_at(0, 1) != LIGHT.floor) == (LIGHT.unreachable, True)


def test_the_validation_dock_shows_the_check_that_a_trap_fails(ui):
    ui.show("*****/*S G*/*****", "****/*  */****", links=[((0, 1, 2), (1, 1, 1), True)])
    ui.do("Validate")
    dock = ui.docks.validation
    assert dock.verdict.text() == "Not valid: 2 trapped cells"
    assert [name for name, row in dock.checks.items() if row.text() != "true"] == [
        "No cells trapped"
    ]


def test_the_validation_dock_offers_repairs_only_for_problems(ui):
    ui.show("S G  ")
    ui.do("Validate")
    problems = ui.docks.validation.problems
    assert not problems.isVisible()
    ui.click(0, 3)
    assert (problems.isVisible(), problems.isEnabled(), problems.count()) == (True, True, 1)
    ui.undo()
    assert not problems.isVisible()
