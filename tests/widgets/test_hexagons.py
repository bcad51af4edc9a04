"""Hexagonal mazes in the window. NetworkX's view of the tiles says what each action did."""

from itertools import pairwise

import networkx as nx
import pytest
from PIL import Image
from pypdf import PdfReader
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QColor
from PySide6.QtPrintSupport import QPrinter

from mazeapp.drawing.theme import DARK, LIGHT
from mazeapp.engine import load
from mazeapp.engine.generators import Recipe, build
from mazeapp.engine.grids.hex import HexGrid
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.solvers import SOLVERS
from mazeapp.exports.table import EXPORTS
from tests.driver import LEFT, NO_KEYS
from tests.oracle import around, assert_is_route, network, shortest_moves, unreachable_and_trapped
from tests.widgets.test_exports import exporting, previewed, save_to
from tests.widgets.test_palette import buttons
from tests.widgets.test_projector import endless

NEEDS_SQUARES = "needs square cells, and this maze has hexagons."
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def maze(rows=5, cols=7, **fields):
    return build(Recipe(rows, cols, seed=1, grid=HexGrid, **fields))


def new(ui, ground="bordered", rows=5, cols=6):
    ui.do("New")
    ui.dialog.rows.setValue(rows)
    ui.dialog.cols.setValue(cols)
    ui.dialog.grid.set_value(HexGrid)
    ui.dialog.ground.set_value(ground)
    ui.confirm()


def open_generate(ui):
    ui.do("Generate")
    dialog = ui.dialog
    (preset,) = (b for b in dialog.presets.buttons.values() if b.text() == "Hexagons")
    ui.qtbot.mouseClick(preset, LEFT)
    return dialog


def place_ends(ui, start, goal):
    for key, cell in (("S", start), ("G", goal)):
        ui.keys(key)
        ui.click(*cell)
    ui.keys("P")


def neighbours(row, col):
    return [cell[1:] for cell in around(Position(0, row, col), walls="hex")]


def pairs(*couples):
    return {frozenset(couple) for couple in couples}


def passages(ui):
    return pairs(*((first[1:], second[1:]) for first, second in network(ui.dungeon).edges))


def wall_in(ui, cell):
    for other in neighbours(*cell):
        ui.click(cell, other)


# Making one.


def test_the_preset_generates_a_perfect_maze_as_previewed(ui):
    dialog = open_generate(ui)
    previewed_maze = dialog.preview.picture.dungeon
    ui.confirm()
    assert (ui.dungeon.grid, ui.dungeon) == (HexGrid, previewed_maze)
    assert nx.is_tree(network(ui.dungeon).to_undirected())
    assert "hexagons" in ui.window.status.size_label.text()


def test_algorithms_that_need_rows_are_greyed_with_a_reason(ui):
    choice = open_generate(ui).fields.generator
    items = [choice.model().item(row) for row in range(choice.count())]
    assert sum(item.isEnabled() for item in items) == 7
    assert all(item.toolTip() for item in items if not item.isEnabled())


def test_loops_and_levels(ui):
    fields = open_generate(ui).fields
    fields.loops.setValue(50)
    fields.levels.setValue(2)
    ui.confirm()
    graph = network(ui.dungeon).to_undirected()
    assert nx.is_connected(graph)
    assert nx.cycle_basis(graph)
    (link,) = ui.dungeon.links
    ui.qtbot.wait(1)  # for the Levels dock to take its room
    ui.hover(*link.source[1:])
    ui.qtbot.mouseDClick(ui.canvas.viewport(), LEFT, pos=ui.pixel(*link.source[1:]))
    assert ui.document.level == 1


def test_new_gives_an_open_floor_and_remembers_its_choices(ui):
    new(ui, rows=2, cols=2)
    assert len(passages(ui)) == 5
    new(ui, "solid", 3, 4)
    assert passages(ui) == set()
    ui.do("New")
    dialog = ui.dialog
    assert (dialog.rows.value(), dialog.cols.value()) == (3, 4)
    assert (dialog.grid.value(), dialog.ground.value()) == (HexGrid, "solid")


# Editing.


@pytest.mark.parametrize("cell", [(2, 2), (1, 2)], ids=["even row", "odd row"])
def test_a_click_toggles_each_of_the_six_walls_and_is_undone(ui, cell):
    new(ui, "solid")
    for other in neighbours(*cell):
        assert ui.colour_on(cell, other) == LIGHT.wall
        ui.click(cell, other)
        assert passages(ui) == pairs((cell, other))
        assert QColor(ui.colour_on(cell, other)).lightness() > 200
        ui.click(cell, other)
        assert passages(ui) == set()
        ui.undo()
        assert passages(ui) == pairs((cell, other))
        ui.undo()
    ui.redo()
    assert passages(ui) == pairs((cell, neighbours(*cell)[-1]))


def test_a_click_opens_the_outer_wall_but_one_far_outside_does_nothing(ui):
    new(ui)
    before = ui.dungeon.copy()
    ui.canvas.zoom_by(0.5)
    ui.click(2, -2)
    assert ui.dungeon == before
    ui.click((2, 0), (2, -1))
    assert ui.picture.split("/")[5][0] == " "


def test_the_status_bar_names_the_cell_under_the_pointer(ui):
    new(ui)
    for row, col in ((1, 0), (2, 5), (3, 5)):
        ui.hover(row, col)
        assert ui.window.status.cell.text() == f"R{row:02}C{col:02}"


def test_a_fast_drag_draws_an_unbroken_wall_as_one_undo_step(ui):
    new(ui)
    before = passages(ui)
    ui.drag(((0, 2), (0, 3)), ((4, 2), (4, 3), (5, 2)))
    graph = network(ui.dungeon).to_undirected()
    assert nx.number_connected_components(graph) == 2
    assert not nx.has_path(graph, (0, 2, 0), (0, 2, 5))
    ui.undo()
    assert passages(ui) == before


def test_the_eraser_digs_through_the_walls_that_it_crosses(ui):
    new(ui, "solid")
    ui.keys("E")
    ui.drag((0, 0), (2, 1), (2, 3))
    assert passages(ui) == pairs(
        ((0, 0), (1, 0)), ((1, 0), (2, 1)), ((2, 1), (2, 2)), ((2, 2), (2, 3))
    )


def test_the_keyboard_reaches_every_wall(ui):
    new(ui, "solid", 3, 3)
    ui.keys("E", *["Up"] * 8, *["Left"] * 8, "Down")
    for across in ("Right", "Left") * 3:
        ui.keys(*(["Return", across] * 7), "Down")
    assert len(passages(ui)) == 16


def test_the_keyboard_toggles_the_wall_under_its_cursor(ui):
    new(ui, "solid")
    ui.hover(2, 2)
    ui.keys("Right", "Right", "Return")
    assert passages(ui) == pairs(((2, 2), (2, 3)))
    ui.keys("Return", "Left", "Down", "Return")
    assert passages(ui) == pairs(((2, 2), (3, 2)))


def test_the_ends_are_placed_dragged_and_undone(ui):
    new(ui)
    place_ends(ui, (1, 0), (3, 4))
    assert (ui.dungeon.start, ui.dungeon.goals) == ((0, 1, 0), ((0, 3, 4),))
    gaps = ui.picture.count(" ")
    ui.drag((1, 0), (2, 2))
    assert ui.dungeon.start == (0, 2, 2)
    assert ui.picture.count(" ") == gaps - 1  # its gap in the outer wall has closed
    ui.undo()
    assert (ui.dungeon.start, ui.picture.count(" ")) == ((0, 1, 0), gaps)


def test_stairs_join_two_levels_and_the_route_takes_them(ui):
    new(ui)
    ui.keys("S")
    ui.click(1, 1)
    ui.keys("K")
    ui.click(1, 3)
    ui.do("Add Level")
    ui.qtbot.wait(1)  # for the Levels dock to take its room
    ui.click(3, 2)
    ui.keys("G")
    ui.click(3, 3)
    assert ui.dungeon.links == (Link(Position(0, 1, 3), Position(1, 3, 2)),)
    ui.do("Breadth-first search")
    assert ui.notice.startswith("Shortest route: 4 moves")


# Validation and repair.


def test_walling_a_cell_in_is_noticed_at_once_and_repaired(ui):
    new(ui)
    place_ends(ui, (0, 0), (4, 5))
    verdict = ui.window.status.verdict
    assert verdict.text() == "Valid"
    wall_in(ui, (2, 2))
    assert verdict.text() == "Not valid: 1 unreachable cell"
    assert (ui.colour_on(2, 2), ui.colour_on(2, 4)) == (LIGHT.unreachable, LIGHT.floor)
    before = passages(ui)
    ui.do("Repair")
    marked = [(other, (2, 2)) for other in neighbours(2, 2)]
    marked = [wall for wall in marked if ui.colour_on(*wall) == LIGHT.change]
    assert (len(marked), passages(ui)) == (1, before)
    ui.press_offer("Apply")
    assert (passages(ui) - before, verdict.text()) == (pairs(*marked), "Valid")


def test_fill_unreachable_makes_a_cell_solid_and_a_click_opens_it(ui):
    new(ui)
    place_ends(ui, (0, 0), (4, 5))
    wall_in(ui, (2, 2))
    ui.do("Fill Unreachable")
    ui.press_offer("Apply")
    assert unreachable_and_trapped(ui.dungeon) == (set(), set())
    assert ui.colour_on(2, 2) == LIGHT.wall
    ui.click(2, 2)
    assert (0, 2, 2) in network(ui.dungeon)


# Solving and the replay.


@pytest.mark.parametrize("name", SOLVERS)
def test_every_solver_draws_its_route_through_the_passages(ui, name):
    ui.show(maze())
    ui.do(SOLVERS[name].title)
    route = ui.playback.solution.route
    assert_is_route(ui.dungeon, route)
    ringed = ui.playback.runs[0].replay.focus  # the ring lies over its two moves
    moves = [
        (first[1:], last[1:]) for first, last in pairwise(route) if ringed not in (first, last)
    ]
    assert {ui.colour_on(*move) for move in moves} == {LIGHT.route}


def test_the_slider_tints_the_stack_and_a_right_click_finds_a_step(ui):
    ui.show(maze())
    ui.do("Solve")
    route = [cell[1:] for cell in ui.playback.solution.route]
    ui.click(*route[3], button=Qt.MouseButton.RightButton)
    model = ui.docks.replay.panes[0].model
    assert [model.entry(row).cell[1:] for row in range(model.rowCount())] == route[3::-1]
    assert (ui.colour_on(*route[2]), ui.colour_on(*route[4])) == (LIGHT.held, LIGHT.floor)
    ui.docks.replay.transport.slider.setValue(0)
    assert ui.colour_on(*route[2]) == LIGHT.floor


def test_the_digging_is_replayed(ui):
    dialog = open_generate(ui)
    dialog.fields.rows.setValue(4)
    dialog.fields.cols.setValue(5)
    dialog.record.setChecked(True)
    ui.confirm()
    dug = []
    for step in (0, 3, ui.playback.length):
        ui.docks.replay.transport.slider.setValue(step)
        dug.append(sum(ui.colour_on(*wall) != LIGHT.wall for wall in passages(ui)))
    assert dug[0] == 0 < dug[1] < dug[2] == 19


def test_compare_shows_two_mazes_and_scores_every_solver(ui):
    ui.show(maze(loops=1))
    ui.do("Compare Solvers")
    table = ui.docks.scores.table
    lengths = {name: table.topLevelItem(row).text(1) for row, name in enumerate(SOLVERS)}
    assert lengths["bfs"] == lengths["astar"] == str(shortest_moves(ui.dungeon))
    assert all(lengths.values())
    ui.qtbot.wait(1)  # for the second canvas to take its room
    second = ui.window.stage.canvases[1]
    first, next_ = map(second.point_of, ui.playback.runs[1].solution.route[1:3])
    on_route = second.mapFromScene((first + next_) / 2)
    assert second.viewport().grab().toImage().pixelColor(on_route).name() == LIGHT.route


def test_the_graph_has_an_edge_through_each_passage_and_no_other(ui):
    ui.show(maze())
    ui.do("Graph")
    cells = [cell[1:] for cell in network(ui.dungeon)]
    touching = pairs(*((a, b) for a in cells for b in neighbours(*a) if b in cells))
    assert {wall for wall in touching if ui.colour_on(*wall) == LIGHT.graph} == passages(ui)


def test_the_names_of_the_graph_leave_its_slanting_edges_whole(ui):
    new(ui)
    ui.do("Graph")
    for upper in ((1, 1), (1, 2)):
        assert ui.colour_on(upper, (2, 2), (2, 2)) == LIGHT.graph  # a third of the way up


def test_the_dark_theme(ui):
    new(ui, "solid")
    ui.do("Dark")
    assert (ui.colour_on(2, 2), ui.colour_on((2, 2), (1, 2))) == (DARK.floor, DARK.wall)


def test_500_by_500_is_generated_solved_zoomed_panned_and_scrubbed(ui):
    fields = open_generate(ui).fields
    fields.rows.setValue(500)
    fields.cols.setValue(500)
    fields.seed.setText("1")
    ui.confirm()
    ui.do("Solve")
    route, viewport = ui.playback.solution.route, ui.canvas.viewport()
    cell = route[len(route) // 2][1:]
    assert ui.colour_on(*cell) == LIGHT.route
    ui.canvas.zoom_by(20, QPointF(ui.pixel(*cell)))
    before, shift = ui.pixel(*cell), viewport.rect().center() - ui.pixel(*cell)
    ui.qtbot.mousePress(viewport, Qt.MouseButton.MiddleButton, NO_KEYS, before)
    ui.qtbot.mouseMove(viewport, before + shift)
    ui.qtbot.mouseRelease(viewport, Qt.MouseButton.MiddleButton, NO_KEYS, before + shift)
    assert (ui.pixel(*cell) - viewport.rect().center()).manhattanLength() <= 2
    assert ui.colour_on(*cell) == LIGHT.route
    slider = ui.docks.replay.transport.slider
    ui.qtbot.mouseClick(slider, LEFT, pos=QPoint(slider.width() // 2, slider.height() // 2))
    model = ui.docks.replay.panes[0].model
    assert ui.playback.step == pytest.approx(ui.playback.length / 2, rel=0.05)
    assert ui.colour_on(*model.entry(2).cell[1:]) == LIGHT.held


# Files, exports and paper.


def test_it_is_saved_as_a_dungeon_and_comes_back_at_the_next_launch(launch, tmp_path):
    ui = launch()
    ui.show(maze(levels=2))
    ui.will_answer(file := tmp_path / "comb.dungeon")
    ui.do("Save")
    assert ui.prompts.asked[-1].suffix == ".dungeon"
    assert load(file) == maze(levels=2)
    ui.window.close()
    ui = launch()
    ui.studio.start(None)
    ui.wait()
    assert (ui.dungeon, ui.document.origin.path) == (maze(levels=2), file)


@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf", ".gif", ".csv", ".graphml"])
def test_an_export_is_previewed_and_written(ui, tmp_path, suffix):
    ui.show(maze())
    assert exporting(ui, suffix).confirm.isEnabled()
    save_to(ui, file := tmp_path / f"out{suffix}")
    assert ui.notice.startswith(f"Exported {file.name}")
    if suffix == ".png":
        assert load(file) == ui.dungeon
    elif suffix == ".gif":
        with Image.open(file) as gif:
            assert gif.n_frames > 1
    elif suffix == ".graphml":
        assert nx.is_isomorphic(
            nx.Graph(nx.read_graphml(file)), network(ui.dungeon).to_undirected()
        )


def test_each_level_is_printed_on_a_page(ui, tmp_path):
    ui.show(maze(levels=2))
    printer = QPrinter()
    printer.setOutputFileName(str(file := tmp_path / "printed.pdf"))
    ui.do("Print")
    assert previewed(ui).summary.text().startswith("2 pages")
    save_to(ui, printer)
    assert len(PdfReader(file).pages) == 2


# What needs squares.


def test_exports_that_need_squares_are_greyed_with_a_reason(ui):
    ui.show(maze())
    model = exporting(ui, ".png").format.model()
    items = {suffix: model.item(row) for row, suffix in enumerate(EXPORTS)}
    refused = {suffix: item.toolTip() for suffix, item in items.items() if not item.isEnabled()}
    assert set(refused) == {".dd2vtt", ".tmx"}
    assert all(tip.endswith(NEEDS_SQUARES) for tip in refused.values())


@pytest.mark.parametrize(
    "command",
    [
        *("Line", "Rectangle", "Filled Rectangle", "Room", "Flood Fill", "Select"),
        *("Select All", "Copy", "Rotate Right", "Flip Left to Right", "Thin Walls"),
    ],
)
def test_a_command_that_needs_squares_is_disabled_with_a_reason(ui, command):
    ui.show(maze())
    action = ui.action(command)
    assert (action.isEnabled(), action.toolTip().endswith(NEEDS_SQUARES)) == (False, True)
    ui.show("S G")
    assert (action.isEnabled(), action.toolTip().endswith(NEEDS_SQUARES)) == (True, False)


def test_the_key_of_a_disabled_command_says_why(ui):
    ui.keys("R")
    ui.show(maze())
    assert ui.studio.tools.name == "pencil"
    ui.keys("F")
    assert (ui.studio.tools.name, ui.notice) == ("pencil", f"Flood Fill {NEEDS_SQUARES}")
    ui.keys("A", modifier=CONTROL)
    assert ui.notice == f"Selecting {NEEDS_SQUARES}"
    ui.keys("Right", "Right", "Down", modifier=SHIFT)
    assert ui.studio.selection.area is None


def test_a_piece_of_squares_is_not_pasted_into_hexagons(ui):
    ui.do("Copy")
    ui.show(maze())
    ui.do("Paste")
    assert (ui.dungeon, ui.studio.tools.name) == (maze(), "pencil")
    assert NEEDS_SQUARES in ui.notice


def test_find_step_stays_within_reach_when_select_is_disabled(ui):
    ui.show(maze())
    ui.studio.jobs.run("Working", endless, print)  # which disables every tool for a while
    ui.studio.jobs.finish_or_cancel()
    ui.qtbot.mouseClick(buttons(ui)["Find Step"], LEFT)
    assert ui.studio.tools.name == "inspect"
