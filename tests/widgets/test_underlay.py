"""The picture stays under its maze through every edit, and the route can be drawn on it."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from PySide6.QtGui import QColor, QGuiApplication, QImage

from mazeapp.controller.document import Origin
from mazeapp.drawing.theme import DARK, LIGHT
from mazeapp.engine import generate, shortest_route
from tests.drawing.test_theme import contrast
from tests.engine.formats.helpers import maze
from tests.photographed import ASKEW, SIZE, TILTED, cells_under_route, photographed, underlay_of

ROWS = ("*S*****", "* *   *", "* *** *", "*     *", "*****G*")
ITEM = "Picture Underneath"


def open_with_picture(ui, rows=ROWS, **how):
    dungeon = maze(*rows)
    ui.document.open(dungeon, Origin("photo.png"), underlay=underlay_of(dungeon, **how))
    settle(ui)


def settle(ui):
    ui.wait()
    ui.qtbot.waitUntil(lambda: not ui.studio.underlaying.jobs.busy)
    ui.qtbot.wait(1)


def lightness(ui):
    """Of each cell, as the canvas paints it."""
    settle(ui)
    image, shape = ui.canvas.viewport().grab().toImage(), ui.dungeon.shape(ui.document.level)
    seen = [image.pixelColor(ui.pixel(row - 0.36, col - 0.36)) for row, col in np.ndindex(shape)]
    return np.reshape([colour.lightness() for colour in seen], shape)


def inked(ui, theme=LIGHT):
    """The cells that the picture darkens, and the walls."""
    walls, seen = ui.dungeon.cells(ui.document.level) != 0, lightness(ui)
    wall, floor = QColor(theme.wall).lightness(), QColor(theme.floor).lightness()
    return seen < 0.85 * np.where(walls, wall + (floor - wall) / 3, floor), walls


def lies_true(ui):
    ink, walls = inked(ui)
    return np.array_equal(ink, walls) and ui.action(ITEM).isChecked()


BARE = tuple(row.replace("S", " ").replace("G", " ") for row in ROWS)


@pytest.mark.parametrize("light_walls", [False, True])
@pytest.mark.parametrize(("scheme", "theme"), [("Light", LIGHT), ("Dark", DARK)])
def test_where_maze_and_picture_differ_can_be_seen(ui, scheme, theme, light_walls):
    ui.do(scheme)
    open_with_picture(ui, BARE, light_walls=light_walls)
    drawn_walls = ui.dungeon.cells(0) != 0
    ui.click(2, 3)
    ui.click(3, 3)
    ink, walls = inked(ui, theme)
    assert np.argwhere(walls != drawn_walls).tolist() == [[2, 3], [3, 3]]
    assert np.array_equal(ink, drawn_walls)
    assert ui.colour_at(1, 1) == theme.floor
    assert contrast(ui.colour_at(2, 3), theme.floor) > 2  # the wall that only the picture has
    ui.do("Follow the System")


def test_a_photos_shadow_does_not_dim_the_floor(ui):
    dungeon = generate(21, 25, seed=1)
    underlay = underlay_of(dungeon)
    greys = np.array(Image.open(io.BytesIO(underlay.data)).convert("L"))
    shaded = greys * np.linspace(1, 0.45, SIZE[0])
    Image.fromarray(shaded.astype(np.uint8)).save(file := io.BytesIO(), "PNG")
    ui.document.open(dungeon, Origin(), underlay=replace(underlay, data=file.getvalue()))
    ink, walls = inked(ui)
    assert np.array_equal(ink[1:-1], walls[1:-1])


@pytest.mark.parametrize("how", ["open", "paste"])
def test_a_photo_is_kept_under_the_maze_that_is_read_from_it(ui, tmp_path, how):
    blocks = generate(11, 15, seed=1)
    (path := tmp_path / "photo.png").write_bytes(photographed(blocks, TILTED))
    if how == "open":
        ui.studio.files.open(path)
    else:
        QGuiApplication.clipboard().setImage(QImage(str(path)))
        ui.do("Paste")
    settle(ui)
    assert np.array_equal(ui.dungeon.cells(0), blocks.cells(0))
    ink, walls = inked(ui)
    assert np.array_equal(ink[1:-1], walls[1:-1])  # the ends' markers cover their cells
    assert ui.colour_at(2, 2) != LIGHT.wall


def test_it_can_be_hidden_which_is_remembered(launch):
    ui = launch()
    assert not ui.action(ITEM).isEnabled()
    open_with_picture(ui, BARE)
    ui.do(ITEM)
    assert ui.colour_at(2, 2) == LIGHT.wall
    ui = launch()
    open_with_picture(ui, BARE)
    assert not ui.action(ITEM).isChecked()
    ui.do(ITEM)
    assert lies_true(ui)


@pytest.mark.parametrize("rows", [BARE, tuple(row[:5] for row in BARE)], ids=["wide", "square"])
def test_it_turns_with_the_level_and_back(ui, rows):
    open_with_picture(ui, rows)
    turns = ["Rotate Right", "Flip Left to Right", "Rotate Left", "Flip Top to Bottom"]
    for turn in turns:
        ui.do(turn)
        assert lies_true(ui), turn
    for turn in turns:
        ui.undo()
        assert lies_true(ui), turn
    ui.redo()
    assert lies_true(ui)


def test_it_stays_put_when_a_part_is_turned(ui):
    open_with_picture(ui, BARE)
    before, _ = inked(ui)
    ui.keys("M")
    ui.drag((1, 1), (3, 5))
    ui.do("Flip Left to Right", "Cancel or Deselect")
    ui.studio.tools.choose("pencil")
    ink, walls = inked(ui)
    assert np.array_equal(ink, before)
    assert not np.array_equal(walls, before)


def test_it_follows_a_resize(ui):
    open_with_picture(ui, BARE)
    ui.studio.levels.resize(8, 9, (1, 1), "empty")
    ui.wait()
    ui.do("Fit")
    ink, walls = inked(ui)
    assert np.array_equal(ink, walls)
    assert ink[3:, 2:].sum() == "".join(ROWS).count("*")


def test_it_is_not_shown_under_a_vast_maze(ui):
    open_with_picture(ui, BARE)
    ui.studio.levels.resize(5, 3001, (0, 0), "empty")
    settle(ui)
    assert "too large" in ui.action(ITEM).toolTip()
    assert ui.studio.underlaying.under(0) is None
    ui.undo()
    ui.do("Fit")
    assert lies_true(ui)


def test_it_follows_a_change_of_walls(ui):
    open_with_picture(ui, BARE)
    first = ui.document.underlay.perspective
    ui.do("Thin Walls")
    assert ui.document.underlay.perspective @ (0.5, 1.5, 1) == pytest.approx(first @ (1.5, 3.5, 1))
    ui.do("Thin Walls")
    assert lies_true(ui)


def test_it_belongs_to_one_level(ui):
    open_with_picture(ui, BARE)
    ui.do("Duplicate Level")
    assert ui.colour_at(2, 2) == LIGHT.wall
    ui.studio.levels.move(0, 1)
    assert lies_true(ui)
    ui.do("Delete Level")
    assert not ui.action(ITEM).isEnabled()
    ui.undo()
    assert lies_true(ui)


def test_it_goes_with_its_maze_and_outlasts_saving(ui, tmp_path):
    open_with_picture(ui, BARE)
    ui.will_answer(tmp_path / "kept.dungeon")
    ui.do("Save As")
    assert lies_true(ui)
    ui.document.replace("Generate", ui.dungeon.copy(), "Other")
    assert ui.colour_at(2, 2) == LIGHT.wall
    ui.undo()
    assert lies_true(ui)
    ui.studio.files.open(tmp_path / "kept.dungeon")
    ui.wait()
    assert not ui.action(ITEM).isEnabled()


def test_the_corrected_route_is_exported_on_the_original(ui, tmp_path):
    ui.do("Export")
    assert ui.dialog.format.findText("Route on the original") == -1
    ui.dialog.reject()
    open_with_picture(ui)
    ui.click(1, 2)
    ui.click(3, 3)
    corrected = ui.dungeon.copy()
    route = [(cell.row, cell.col) for cell in shortest_route(corrected).route]
    assert (1, 2) in route
    ui.do("Rotate Right", "Export")
    ui.dialog.format.setCurrentText("Route on the original")
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    ui.will_answer(path := tmp_path / "solved.jpg")
    ui.confirm()
    assert ui.prompts.asked[-1].name == "photo-solved.png"
    with Image.open(path) as picture:
        assert (picture.format, picture.size) == ("JPEG", SIZE)
    assert cells_under_route(path, corrected, ASKEW) == set(route[1:-1])
