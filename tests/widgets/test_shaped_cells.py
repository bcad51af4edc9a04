"""Triangles, circles and weaves in the window. NetworkX says what each action did."""

import networkx as nx
import numpy as np
import pytest
from PySide6.QtCore import QPointF

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, validate
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.solvers import SOLVERS
from tests.driver import LEFT, NO_KEYS
from tests.engine.test_shaped_cells import bridges, every_shape
from tests.oracle import assert_is_route, network

PRESETS = {"triangle": "Triangles", "circle": "Circle", "weave": "Weave"}


def new(ui, grid, ground, rows=4, cols=5):
    ui.do("New")
    ui.dialog.rows.setValue(rows)
    ui.dialog.cols.setValue(cols)
    ui.dialog.grid.set_value(GRIDS[grid])
    ui.dialog.ground.set_value(ground)
    assert ui.dialog.cols.isHidden() == (grid == "circle")
    ui.confirm()


def generating(ui, grid):
    ui.do("Generate")
    (preset,) = (b for b in ui.dialog.presets.buttons.values() if b.text() == PRESETS[grid])
    ui.qtbot.mouseClick(preset, LEFT)
    return ui.dialog


def drag_through(ui, *places):
    """Points of the drawing, (y, x)."""
    viewport = ui.canvas.viewport()
    pixels = [ui.canvas.viewportTransform().map(QPointF(x, y)).toPoint() for y, x in places]
    ui.qtbot.mousePress(viewport, LEFT, NO_KEYS, pixels[0])
    for pixel in pixels[1:]:
        ui.qtbot.mouseMove(viewport, pixel)
    ui.qtbot.mouseRelease(viewport, LEFT, NO_KEYS, pixels[-1])
    ui.wait()


def passages(ui):
    return {frozenset((a[1:], b[1:])) for a, b in network(ui.dungeon).edges}


@every_shape
def test_the_preset_generates_what_it_previews_and_that_is_solved(ui, grid):
    dialog = generating(ui, grid)
    dialog.fields.rows.setValue(6)
    assert dialog.fields.cols.isVisibleTo(dialog) == (grid != "circle")
    assert dialog.fields.weave.isVisibleTo(dialog) == (grid == "weave")
    previewed = dialog.preview.picture.dungeon
    ui.confirm()
    assert (ui.dungeon, ui.dungeon.grid) == (previewed, GRIDS[grid])
    ui.do(SOLVERS["dfs"].title)
    assert_is_route(ui.dungeon, route := ui.playback.solution.route)
    assert sum(ui.colour_on(*cell[1:]) == LIGHT.route for cell in route) > len(route) * 0.6


def test_a_circle_is_measured_in_rings(ui):
    dialog = generating(ui, "circle")
    dialog.fields.rows.setValue(5)
    assert dialog.fields.rows.text() == "5 rings"
    ui.confirm()
    assert ui.window.statusBar().size_label.text().startswith("5 rings")


@pytest.mark.parametrize(
    ("grid", "cell"),
    [("triangle", (1, 1)), ("triangle", (1, 2)), ("weave", (1, 1))]
    + [("circle", cell) for cell in ((0, 0), (1, 0), (2, 11))],
)
def test_a_click_opens_each_wall_of_a_cell_and_is_undone(ui, grid, cell):
    new(ui, grid, "solid")
    shape = ui.dungeon.grid_of(0)
    for side in shape.sides_of(*cell):
        drag_through(ui, shape.polygons(*cell).sides().at(0.5)[side])
        assert passages(ui) == {frozenset((cell, tuple(map(int, shape.beyond(*cell, side)))))}
        ui.undo()
        assert not passages(ui)


@every_shape
def test_the_eraser_digs_and_repair_joins_the_rest(ui, grid):
    new(ui, grid, "solid")
    for key, cell in ("S", (0, 0)), ("G", (3, 4)):
        ui.keys(key)
        ui.click(*cell)
    ui.keys("E")
    ui.drag((1, 1), (3, 3))
    assert nx.has_path(network(ui.dungeon), (0, 1, 1), (0, 3, 3))
    ui.do("Repair")
    ui.press_offer("Apply")
    assert validate(ui.dungeon).valid


def test_a_drag_round_a_ring_walls_the_middle_in(ui):
    new(ui, "circle", "bordered")
    drag_through(ui, *(4 + 2 * np.array((np.cos(a), np.sin(a))) for a in np.linspace(0, 6.9, 40)))
    assert len(nx.node_connected_component(network(ui.dungeon).to_undirected(), (0, 0, 0))) == 7


@pytest.mark.parametrize(("key", "centre"), [("B", 7), ("R", 1)])
def test_a_rectangle_of_terrain_on_a_circle_is_the_one_that_was_dragged(ui, key, centre):
    new(ui, "circle", "bordered", rows=6)
    ui.keys("7", key)
    drag_through(ui, (3.3, 3.3), (8.7, 8.7))
    costs = ui.dungeon.costs(0)
    assert (costs[0, 0], costs[1, :6].tolist()) == (centre, [centre] * 6)
    assert (costs[2, 0], costs[3, 3], costs[4:].max()) == (7, 7, 1)


def test_a_click_in_the_middle_of_a_cell_builds_a_bridge_and_another_leaves_a_crossroads(ui):
    new(ui, "weave", "solid")
    ui.click(1, 1)
    over, under = [((1, 0), (1, 1)), ((1, 1), (1, 2))], [((0, 1), (2, 1))]
    assert passages(ui) == set(map(frozenset, over + under))
    ui.click(1, 1)
    assert (bridges(ui.dungeon), len(passages(ui))) == ([], 4)
    ui.undo()
    assert bridges(ui.dungeon) == [(1, 1)]
    ui.undo()
    assert not passages(ui)


def test_a_wall_across_a_bridge_leaves_a_junction_and_a_drag_builds_none(ui):
    new(ui, "weave", "solid")
    ui.click(1, 1)
    ui.click((0, 1), (1, 1))
    assert (bridges(ui.dungeon), len(passages(ui))) == ([], 3)
    ui.drag((2, 2), (2, 3))
    assert not bridges(ui.dungeon)


def test_the_keyboard_goes_round_a_ring_and_opens_a_wall(ui):
    new(ui, "circle", "solid")
    ui.canvas.setFocus()
    tools = ui.studio.tools
    tools.move_cursor(0, 0, False, (3, 1))
    ui.keys("Left", "Left")
    assert tools.spot.cell[1:] == (1, 5)
    ui.keys("Right")
    tools.enter(False)
    assert passages(ui) == {frozenset(((1, 5), (1, 0)))}


def test_a_circle_is_resized_by_its_rings(ui):
    ui.show(generate(3, 3, seed=1, grid="circle"))
    before = passages(ui)
    ui.do("Resize")
    assert ui.dialog.cols.isHidden()
    ui.dialog.rows.setValue(7)
    ui.confirm()
    old_entrance = {frozenset(((2, 0), (3, place))) for place in (0, 1)}
    assert (ui.dungeon.shape(0), passages(ui)) == ((7, 48), before | old_entrance)


def test_the_pencils_hint_tells_of_bridges_only_on_a_weave(ui):
    for grid in ("weave", "circle"):
        ui.show(generate(5, 5, seed=1, grid=grid))
        assert ("bridge" in ui.notice) == (grid == "weave")
