"""The Import dialog for pictures, on pictures that are drawn here."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter
from PIL.PngImagePlugin import PngInfo
from PySide6.QtCore import QPoint, QPointF, Qt

from mazeapp.engine import generate, shortest_route
from mazeapp.engine.formats.fit import Lattice
from mazeapp.engine.formats.own.embedded import embedded_text
from mazeapp.engine.grids.tiles import WALL
from tests.driver import LEFT, NO_KEYS
from tests.widgets.test_projector import assert_dialog_fits

Key = Qt.Key
MAZE = generate(8, 10, seed=3, thin=True)
TILES = MAZE.levels[0].tiles
UPRIGHT = Lattice(((50, 40), (450, 40), (450, 360), (50, 360)), 8, 10)
ASLANT = Lattice(((70, 30), (440, 80), (420, 330), (50, 375)), 8, 10)
WALLS = [(row, col) for row, col in np.argwhere(TILES == WALL).tolist() if (row + col) % 2]
FAINT = [(row, col) for row, col in WALLS if 0 < row < 16 and 0 < col < 20][10::30]


def spot(lattice, tile):
    return tuple(map(float, lattice.in_picture(tile[1] / 2, tile[0] / 2)))


def photo(lattice=UPRIGHT, faint=(), scale=1):
    image = Image.new("L", (500 * scale, 400 * scale), 240)
    pen = ImageDraw.Draw(image)
    for row, col in sorted(WALLS, key=lambda tile: tile not in faint):
        tips = (row - row % 2, col - col % 2), (row + row % 2, col + col % 2)
        line = [scale * at for tip in tips for at in spot(lattice, tip)]
        pen.line(line, 135 if (row, col) in faint else 20, 5 * scale)
    return image.filter(ImageFilter.GaussianBlur(0.8))


class Importing:
    def __init__(self, ui, path):
        self.ui, self.qtbot = ui, ui.qtbot
        ui.will_answer([path])
        ui.do("Open")
        self.asked = ui.document.origin.name not in (path.name, path.stem)
        if not self.asked:
            ui.press_offer("Change…")
        self.dialog = ui.dialog
        self.view, self.fields = self.dialog.view, self.dialog.fields
        self.fitting = self.dialog.fitting
        self.wait()

    def wait(self):
        busy = self.fitting.jobs, self.dialog.decoding
        self.qtbot.waitUntil(lambda: not any(jobs.busy for jobs in busy), timeout=30_000)
        self.qtbot.wait(1)

    def pixel(self, spot):
        return self.view.placing.map(QPointF(*spot)).toPoint()

    def drag(self, *spots, release=True):
        pixels = [self.pixel(spot) for spot in spots]
        self.qtbot.mousePress(self.view, LEFT, NO_KEYS, pixels[0])
        for pixel in pixels[1:]:
            self.qtbot.mouseMove(self.view, pixel)
        if release:
            self.qtbot.mouseRelease(self.view, LEFT, NO_KEYS, pixels[-1])
        self.wait()

    click = drag

    def keys(self, *keys, modifier=NO_KEYS):
        for key in keys:
            self.qtbot.keyClick(self.view, key, modifier)
            self.wait()

    def press(self, button):
        assert button.isVisible()
        self.qtbot.mouseClick(button, LEFT)
        self.wait()

    def opened(self):
        assert self.dialog.confirm.isEnabled(), self.dialog.message.text()
        self.ui.confirm()
        assert not self.ui.prompts.told
        return self.ui.dungeon

    def changed_tiles(self):
        tiles = self.opened().levels[0].tiles
        return [tuple(tile) for tile in np.argwhere(tiles != TILES).tolist()]


@pytest.fixture
def load(ui, tmp_path):
    def load(image):
        image.save(path := tmp_path / "theirs.png")
        return Importing(ui, path)

    return load


def is_blue(colour):
    return colour.blue() > colour.red() + 80


def test_the_walls_that_were_read_are_laid_over_the_picture_in_perspective(load):
    shown = load(photo(ASLANT))
    assert (shown.fields.rows.value(), shown.fields.cols.value()) == (8, 10)
    image = shown.view.grab().toImage()
    sides = [(row, col) for row in range(17) for col in range(21) if (row + col) % 2]
    tinted = [
        tile for tile in sides if image.pixelColor(shown.pixel(spot(ASLANT, tile))).red() < 90
    ]
    assert tinted == WALLS
    assert all(is_blue(image.pixelColor(shown.pixel(spot(ASLANT, tile)))) for tile in WALLS)
    assert shown.changed_tiles() == []


def test_doubtful_walls_are_asked_about_and_open_as_they_are_shown(load):
    shown = load(photo(faint=FAINT))
    assert shown.asked
    assert sorted(shown.fitting.fit.doubtful) == FAINT
    assert "--" not in shown.dialog.message.text()
    tiles = shown.fitting.fit.tiles
    assert np.array_equal(shown.opened().levels[0].tiles, tiles)


@pytest.mark.parametrize(("threshold", "lost"), [(25, []), (75, FAINT)])
def test_the_threshold_decides_the_faint_walls(load, threshold, lost):
    shown = load(photo(faint=FAINT))
    shown.fields.threshold.setValue(threshold)
    shown.wait()
    assert shown.changed_tiles() == lost


def test_a_click_changes_a_wall_and_settles_its_doubt(load):
    shown = load(photo(faint=FAINT))
    for tile in FAINT:
        shown.click(spot(UPRIGHT, tile))
        assert tile not in shown.fitting.fit.doubtful
        if shown.fitting.fit.tiles[tile] != WALL:
            shown.click(spot(UPRIGHT, tile))
    assert not shown.dialog.next_doubt.isVisible()
    shown.click(spot(UPRIGHT, WALLS[40]))
    assert shown.changed_tiles() == [WALLS[40]]


def test_the_keys_go_round_the_doubtful_walls_and_change_one(load):
    shown = load(photo(faint=FAINT))
    shown.keys(Key.Key_Space)  # with no cursor, as when it is held in order to pan
    for _ in range(len(FAINT) + 2):
        shown.press(shown.dialog.next_doubt)
    shown.keys(Key.Key_Space, Key.Key_Right, Key.Key_Space, Key.Key_Right, Key.Key_Space)
    row, col = FAINT[1]
    assert list(shown.fitting.options.corrections) == [(row, col), (row, col + 2)]


def test_dragging_the_corners_picks_out_one_maze_of_two(load):
    image = Image.new("L", (1000, 400), 240)
    image.paste(photo(ASLANT))
    image.paste(photo().transpose(Image.Transpose.FLIP_TOP_BOTTOM), (500, 0))
    shown = load(image)
    for corner in 0, 3, 1, 2:
        x, y = ASLANT.corners[corner]
        shown.drag(shown.fitting.lattice.corners[corner], (x + 3, y - 3))
    assert shown.changed_tiles() == []


def test_a_corner_is_nudged_by_the_keys_and_cannot_fold_the_lattice(load):
    shown = load(photo())
    corners = shown.fitting.lattice.corners
    shown.keys(Key.Key_3, Key.Key_Left, Key.Key_Escape)
    assert (shown.dialog.isVisible(), shown.fitting.options.corners) == (True, None)
    shown.drag(corners[0], (470, 380))
    assert shown.fitting.options.corners is None
    shown.keys(Key.Key_3, Key.Key_Left, Key.Key_Left, Key.Key_Return)
    moved = (np.array(shown.fitting.options.corners) - corners) * shown.view.zoom
    assert moved == pytest.approx(np.array([(0, 0), (0, 0), (-2, 0), (0, 0)]))


def test_a_held_corner_is_let_go_when_the_lattice_is_changed_another_way(load):
    shown = load(photo(faint=FAINT))
    shown.keys(Key.Key_1, Key.Key_Right)
    shown.dialog.trace.click()
    shown.wait()
    shown.keys(Key.Key_Tab)
    assert (shown.fitting.options.pixels, shown.fitting.options.corners) == (True, None)


def test_another_lattice_drops_the_corrections_and_undo_brings_them_back(load):
    shown = load(photo())
    shown.click(spot(UPRIGHT, WALLS[40]))
    shown.fields.rows.selectAll()
    shown.qtbot.keyClicks(shown.fields.rows, "16")
    shown.wait()
    assert (shown.fitting.fit.tiles.shape, shown.fitting.options.corrections) == ((33, 21), {})
    shown.dialog.undo.trigger()
    shown.wait()
    assert shown.fields.rows.value() == 8
    assert shown.changed_tiles() == [WALLS[40]]


def test_change_shows_the_corrections_again_and_start_again_forgets_them(load, ui):
    shown = load(photo())
    shown.click(spot(UPRIGHT, WALLS[40]))
    shown.opened()
    ui.press_offer("Change…")
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    assert ui.dialog.fitting.fit.tiles[WALLS[40]] != WALL
    ui.qtbot.mouseClick(ui.dialog.start_again, LEFT)
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    ui.confirm()
    assert np.array_equal(ui.dungeon.levels[0].tiles, TILES)


def test_the_ends_are_placed_by_a_click_and_moved_by_a_drag(load):
    shown = load(photo(ASLANT))
    for end, tile in ("start", (3, 5)), ("goal", (9, 9)):
        shown.dialog.tools[end].trigger()
        shown.click(spot(ASLANT, tile))
    shown.drag(spot(ASLANT, (9, 9)), spot(ASLANT, (13, 17)))
    assert shown.dialog.verdict.text() == "A route joins the ends."
    dungeon = shown.opened()
    assert (dungeon.start, dungeon.goals) == ((0, 1, 2), ((0, 6, 8),))


def test_a_drag_pans_and_a_click_then_still_finds_its_wall(load):
    shown = load(photo())
    place = spot(UPRIGHT, WALLS[60])
    before = shown.pixel(place)
    shown.view.zoom_by(3, QPointF(before))
    assert (shown.pixel(place) - before).manhattanLength() <= 3
    before = shown.pixel(place)
    shown.drag(place, (place[0] + 30 / shown.view.zoom, place[1]))
    assert (shown.pixel(place) - before - QPoint(30, 0)).manhattanLength() <= 1
    shown.click(place)
    assert shown.changed_tiles() == [WALLS[60]]


def rings():
    """Each has one gap, a third of the way round from the last."""
    image = Image.new("L", (420, 420), 255)
    for ring in range(1, 7):
        box = [210 - 30 * ring] * 2 + [210 + 30 * ring] * 2
        ImageDraw.Draw(image).arc(box, 120 * ring + 25 / ring, 120 * ring - 25 / ring, 0, 4)
    return image.filter(ImageFilter.GaussianBlur(0.8))


def test_a_round_maze_is_traced_only_when_asked_and_takes_its_ends_from_clicks(load):
    shown = load(rings())
    assert shown.asked
    assert not shown.fitting.options.pixels
    shown.press(shown.dialog.trace)
    assert not shown.fields.rows.isVisible()
    shown.click((5, 5))
    assert "no floor" in shown.dialog.advice.text()
    shown.click((210, 45))
    shown.click((210, 210))
    assert shown.dialog.verdict.text() == "A route joins the ends."
    dungeon = shown.opened()
    assert (dungeon.rows, dungeon.cols) == (420, 420)
    assert np.allclose([dungeon.start, *dungeon.goals], [(0, 45, 210), (0, 210, 210)], atol=1)


def test_a_traced_maze_is_solved_by_a_shortest_route_until_a_solver_is_chosen(ui, load):
    def trace():
        shown = load(rings())
        shown.press(shown.dialog.trace)
        shown.click((210, 45))
        shown.click((210, 210))
        return shown.opened()

    traced = trace()
    ui.do("Solve")
    assert len(ui.playback.solution.route) == len(shortest_route(traced).route)
    assert ui.action("Breadth-first search").isChecked()
    ui.show(MAZE)
    assert ui.action("Depth-first search").isChecked()
    ui.do("Depth-first search")
    trace()
    assert ui.action("Depth-first search").isChecked()


def test_an_unknown_colour_is_given_its_role(load):
    pixels = np.repeat(255 - 255 * TILES[..., None], 3, axis=2)
    pixels[1, 1] = 255, 255, 0
    shown = load(Image.fromarray(pixels))
    table = shown.fields.colours
    assert (table.isVisible(), shown.dialog.confirm.isEnabled()) == (True, False)
    assert table.item(2, 0).text() == "yellow"
    table.role_choice(2).setFocus()
    shown.qtbot.keyClicks(table.role_choice(2), "S")
    shown.wait()
    assert shown.opened().start == (0, 1, 1)


def test_a_picture_that_carries_its_maze_has_nothing_to_adjust(ui, tmp_path):
    image, notes = photo().convert("RGB"), PngInfo()
    for key, text in embedded_text(MAZE, np.asarray(image)).items():
        notes.add_text(key, text)
    image.save(path := tmp_path / "ours.png", pnginfo=notes)
    shown = Importing(ui, path)
    assert not any(field.isVisible() for field in (shown.fields.kind, shown.fields.threshold))
    shown.click((40, 40))
    assert shown.opened() == MAZE


def test_cancel_while_it_reads_leaves_the_open_maze(load, ui):
    before = ui.dungeon
    shown = load(photo(faint=FAINT))
    assert not shown.fields.colours.isVisible()
    shown.fields.threshold.setValue(30)
    assert not shown.dialog.confirm.isEnabled()
    shown.dialog.reject()
    ui.wait()
    assert ui.dungeon is before


def test_it_fits_a_projector(load, ui):
    load(rings())
    assert_dialog_fits(ui)
