"""Painting terrain, and seeing it."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from mazeapp.drawing.terrain import terrain_colour
from mazeapp.engine import generate, load
from mazeapp.engine.editing.levels import blank_tiles
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.solvers import SOLVERS
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.docks.scores import COST, ScoresDock
from tests.driver import LEFT

SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
IN_ROWS = [name for name, grid in GRIDS.items() if not grid.rings]


def costs(ui):
    return "/".join("".join(map(str, row)) for row in ui.dungeon.costs(0).tolist())


def show_field(ui, grid):
    ui.show(Dungeon((Level(blank_tiles(GRIDS[grid](4, 5), "empty")),), grid=GRIDS[grid]))


@pytest.mark.parametrize("grid", IN_ROWS)
@pytest.mark.parametrize(
    ("key", "drag", "expected"),
    [
        ("T", [(1, 0), (1, 4)], "11111/77777/11111/11111"),
        ("L", [(2, 1), (0, 0), (2, 3)], "11111/11111/17771/11111"),
        ("R", [(0, 1), (2, 4)], "17777/17117/17777/11111"),
        ("B", [(3, 2), (2, 0)], "11111/11111/77711/77711"),
        ("F", [(1, 1)], "77777/77777/77777/77777"),
    ],
)
def test_each_tool_paints_on_each_grid_as_one_undo_step(ui, grid, key, drag, expected):
    show_field(ui, grid)
    before = ui.dungeon.copy()
    ui.keys("7", key)
    ui.drag(*drag)
    assert (costs(ui), ui.dungeon.without_costs()) == (expected, before)
    ui.undo()
    assert ui.dungeon == before
    ui.redo()
    assert costs(ui) == expected
    ui.drag(*drag, modifier=SHIFT)
    assert ui.dungeon == before


def test_the_swatches_show_with_the_tools_that_use_them(ui):
    inks = ui.window.stage.notice.inks
    assert not inks.isVisible()
    ui.show("S   G/*****")
    ui.keys("T")
    assert (inks.isVisible(), inks.swatches[5].isChecked()) == (True, True)
    ui.qtbot.mouseClick(inks.swatches[3], LEFT)
    ui.click(0, 2)
    ui.qtbot.mouseClick(inks.swatches[None], LEFT)
    ui.click(0, 3)
    assert (ui.picture, ui.studio.tools.name) == ("S 3*G/*****", "pencil")
    ui.keys("T")
    assert inks.swatches[3].isChecked()


def test_the_eraser_clears_one_thing_at_a_time_and_a_wall_only_hides_a_cost(ui):
    ui.show("S3*44G")
    ui.click(0, 4)
    ui.keys("T", "E")
    ui.drag((0, 1), (0, 2))
    assert ui.picture == "S *4*G"
    ui.keys("0")
    ui.drag((0, 1), (0, 4))
    assert ui.picture == "S  44G"


def test_a_fill_stops_at_walls_and_at_other_costs(ui):
    ui.show("33*3/3 33/333 ")
    ui.keys("8", "F")
    ui.click(0, 0)
    assert ui.picture == "88*8/8 88/888 "
    ui.click(1, 1)
    assert ui.picture == "88*8/8888/888 "


@pytest.mark.parametrize(
    ("grid", "drag", "expected"),
    [("block", [(0, 0), (3, 3)], "11111/14411/14411/11111"),
     ("thin", [(0.5, 0.5), (2.5, 3.5)], "11111/14441/14441/11111")],
)  # fmt: skip
def test_a_room_has_terrain_inside_its_walls(ui, grid, drag, expected):
    show_field(ui, grid)
    ui.keys("4", "O")
    ui.drag(*drag)
    assert costs(ui) == expected
    assert ui.dungeon.levels[0].tiles[ui.dungeon.grid_of(0).wall(1, 1, 0)]


def test_on_hexagons_a_shape_gives_way_to_the_pencil_for_walls(ui):
    show_field(ui, "hex")
    ui.keys("T", "B", "0")
    assert (ui.studio.tools.name, ui.action("Filled Rectangle").isEnabled()) == ("pencil", False)


@pytest.mark.parametrize("thin", [False, True])
def test_terrain_is_copied_and_pasted(ui, thin):
    ui.show(generate(9, 9, seed=1, thin=thin, terrain=0.7))
    source = ui.dungeon.copy()
    ui.keys("C", modifier=CONTROL)
    ui.show(source.without_costs().copy())
    ui.keys("V", modifier=CONTROL)
    ui.click(4, 4)
    assert ui.dungeon == source


@pytest.mark.parametrize("grid", IN_ROWS)
def test_the_canvas_shades_a_cost_under_the_replay_too_and_the_status_bar_names_it(ui, grid):
    show_field(ui, grid)
    for key, cell in ("S", (1, 0)), ("G", (3, 4)), ("9", (0, 0)):
        ui.keys(key)
        ui.click(*cell)
    ui.hover(0, 0)
    assert ui.window.statusBar().cell.text() == "R00C00  ·  cost 9"
    ui.hover(3, 0)
    theme, place = current_theme(), ((0, 0), (0, 0), (0, 1))
    assert ui.colour_on(*place) == terrain_colour(theme, 9) == theme.terrain
    ui.studio.solving.choose("bfs")
    ui.wait()
    assert ui.colour_on(*place) == terrain_colour(theme, 9, theme.done) != theme.done


def test_generate_scatters_terrain(ui):
    ui.do("Generate")
    ui.dialog.fields.terrain.setValue(30)
    ui.confirm()
    assert np.mean(ui.dungeon.costs(0) > 1) == pytest.approx(0.3, abs=0.03)


def test_the_import_dialog_takes_digits_as_costs(ui, tmp_path):
    (tmp_path / "hills.txt").write_text("#######\n#S.357#\n#.1..G#\n#######\n")
    ui.will_answer([tmp_path / "hills.txt"])
    ui.do("Open")
    ui.qtbot.waitUntil(lambda: "may be costs" in ui.dialog.message.text())
    ui.dialog.costs.click()
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    ui.confirm()
    assert ui.dungeon == load(tmp_path / "hills.txt", costs=True)
    assert ui.picture == "*******/*S 357*/*    G*/*******"


def test_a_solution_across_terrain_is_offered_a_format_that_holds_it(ui):
    ui.show("*****/S 3 G")
    ui.will_answer(None)
    ui.do("Solve", "Save Solution As")
    assert ui.prompts.asked[-1].name == "Untitled-solved.dungeon"


def test_the_solvers_menu_chooses_diagonals_a_heuristic_and_a_weight(ui):
    ui.show("S  /   /  G")
    assert not ui.action("Manhattan").isEnabled()
    ui.do("A*")
    assert ui.notice.startswith("Shortest route: 4 moves.")
    ui.do("Diagonal Moves")
    assert ui.notice.startswith("Cheapest route: 2 moves, cost 2.83.")
    ui.playback.go_to(1)
    assert ui.docks.replay.panes[0].model.texts(0) == ("R00C00", "2.83 = 0 + 2.83")
    ui.do("Manhattan")
    assert "Manhattan distance can overestimate" in ui.notice
    ui.do("Best for This Maze", "Estimate × 2")
    assert "A weight of 2 can overestimate" in ui.notice
    ui.do("Breadth-first search")
    assert ui.notice.startswith("Route of fewest moves: 2 moves")


def test_diagonals_wait_while_the_maze_has_thin_walls(ui):
    ui.do("Diagonal Moves")
    ui.show(generate(5, 5, seed=1, thin=True))
    ui.do("Live Shortest Route", "Solve")
    assert (ui.action("Diagonal Moves").isEnabled(), ui.playback.solution.even) == (False, True)
    ui.show("S  /   /  G")
    ui.wait()
    assert ui.action("Diagonal Moves").isChecked()
    assert ui.colour_on((0, 0), (1, 1)) == current_theme().route


def test_the_graph_view_shows_the_diagonals_that_cut_no_corner(ui):
    ui.show("  *G/S   ")
    ui.do("Graph", "Diagonal Moves")
    corners = [ui.colour_on(0.5, col) == current_theme().graph for col in (0.5, 1.5)]
    assert corners == [True, False]


def test_compare_shows_the_cost_where_it_is_not_the_length(ui):
    ui.do("Compare Solvers")
    table = ui.window.findChild(ScoresDock).table
    assert table.isColumnHidden(COST)
    ui.show("S9G/   ")
    ui.do("Compare Solvers")
    rows = [table.topLevelItem(list(SOLVERS).index(name)) for name in ("bfs", "dijkstra")]
    assert [(row.text(1), row.text(COST)) for row in rows] == [("2", "10"), ("4", "4")]
    assert not table.isColumnHidden(COST)
