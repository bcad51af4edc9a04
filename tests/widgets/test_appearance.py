"""What must be told apart can be, in both themes."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QCheckBox, QScrollBar

from mazeapp.drawing.layers import Picture, overview
from mazeapp.engine import generate
from mazeapp.engine.grids.weave import WALL_BODY
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.controls import PicturePane
from tests.drawing.test_theme import contrast


@pytest.fixture(params=["Light", "Dark"])
def themed(ui, request):
    ui.do(request.param)
    yield ui
    ui.do("Follow the System")


def test_a_ticked_box_stands_out_from_the_window_and_its_tick_from_the_box(themed):
    box = QCheckBox(themed.window, checked=True)
    box.resize(box.sizeHint())
    image, window = box.grab().toImage(), box.palette().window().color()
    row = [image.pixelColor(x, image.height() // 2) for x in range(2, 12)]
    fill = image.pixelColor(3, image.height() // 2 - 4)
    assert contrast(fill, window) > 3
    assert max(contrast(colour, fill) for colour in row) > 2.5


def test_a_scroll_bars_handle_stands_out_from_its_track(themed):
    bar = QScrollBar(Qt.Orientation.Vertical, themed.window, maximum=10, pageStep=10)
    bar.resize(bar.sizeHint().width(), 200)
    image = bar.grab().toImage()
    handle, track = (image.pixelColor(bar.width() // 2, y) for y in (50, 150))
    assert contrast(handle, track) > 3


def test_a_weaves_walls_and_the_shadows_of_its_bridges_stand_out(themed):
    themed.show(weave := generate(6, 8, seed=3, grid="weave", weave=1))
    grid, floor = weave.grid_of(0), current_theme().floor
    row, col, side = next(
        (row, col, side)
        for row in range(6)
        for col in range(8)
        for side in range(4)
        if not grid.has_side(row, col, side)
    )
    down, across = (0, 1) if side % 2 == 0 else (1, 0)
    rail = themed.pixel(row + down * (1 - WALL_BODY) / 2, col + across * (1 - WALL_BODY) / 2)
    image = themed.canvas.viewport().grab().toImage()
    assert contrast(image.pixelColor(rail + QPoint(across, down) * 3), floor) > 1.6
    assert contrast(themed.colour_on(2, -0.5), floor) > 1.9


def test_a_marker_at_the_edge_of_a_preview_is_whole(qtbot):
    maze = generate(61, 61, seed=1)
    qtbot.addWidget(pane := PicturePane())
    pane.resize(300, 300)
    pane.show_picture(Picture(maze, 0, overview(maze.levels[0].tiles)))
    image = pane.grab().toImage()
    above = {image.pixelColor(x, pane.MARGIN - 2).name() for x in range(300)}
    assert current_theme().start in above
