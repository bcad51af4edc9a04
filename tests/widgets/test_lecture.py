"""The lecture on least cost: paint a marsh, compare two solvers, and present them."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, solve
from mazeapp.widgets.docks.sentence import Sentence
from tests.driver import LEFT
from tests.widgets.test_presentation import present, press


def paint_a_marsh(ui):
    ui.show("S G/   ")
    ui.keys("T", "9")
    ui.click(0, 1)


def test_a_comparison_says_what_each_solver_found(ui):
    paint_a_marsh(ui)
    ui.do("Dijkstra’s algorithm", "Compare Solvers")
    steps = [len(solve(ui.dungeon, name).trace) for name in ("dijkstra", "bfs")]
    assert ui.notice.split("\n") == [
        f"Dijkstra’s algorithm: 4 moves, cost 4, in {steps[0]} steps.",
        f"Breadth-first search: 2 moves, cost 10, in {steps[1]} steps.",
    ]
    ui.show("S*G")
    ui.do("Compare Solvers")
    assert ui.notice.startswith("Dijkstra’s algorithm: no route, in 2 steps.")


def test_a_cost_can_be_picked_straight_after_solving(ui):
    paint_a_marsh(ui)
    ui.do("Solve")
    swatch = ui.window.stage.notice.inks.swatches[3]
    assert (ui.notice[:6], swatch.isVisible()) == ("Route:", True)
    ui.qtbot.mouseClick(swatch, LEFT)
    ui.click(1, 1)
    assert ui.dungeon.costs(0)[1, 1] == 3


def test_the_costs_give_way_to_a_notice_that_needs_their_room(ui):
    paint_a_marsh(ui)
    bar, shown = ui.window.stage.notice, set()
    per_line = bar.width() // bar.fontMetrics().horizontalAdvance("word ")
    for words in range(1, 2 * per_line - 6):
        ui.studio.notices.say("word " * words)
        ui.qtbot.wait(1)
        assert bar.label.heightForWidth(bar.label.width()) <= bar.label.height()
        shown.add(bar.inks.isVisible())
    assert shown == {True, False}


def has_numbers(view, pixel_ratio):
    """Whether the ink of a replay's numbers is in the inner cells, on a screen of that ratio."""
    size = view.viewport().size()
    image = QImage(size * pixel_ratio, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(pixel_ratio)
    with QPainter(image) as painter:
        view.render(painter, QRectF(view.viewport().rect()))
    cells = view.viewportTransform().mapRect(QRectF(3, 3, 8, 8))
    part = image.copy(QRectF(cells.topLeft() * pixel_ratio, cells.size() * pixel_ratio).toRect())
    pixels = ((x, y) for x in range(part.width()) for y in range(part.height()))
    return any(part.pixelColor(*pixel).name() == LIGHT.label for pixel in pixels)


@pytest.mark.parametrize(("pixel_ratio", "numbered"), [(1, False), (1.5, True)])
def test_presented_cells_have_numbers_if_the_projector_has_the_pixels(ui, pixel_ratio, numbered):
    ui.show(generate(17, 29, seed=1, loops=1))
    ui.do("Dijkstra’s algorithm")
    screen = present(ui)
    press(ui, "F5", modifier=Qt.KeyboardModifier.ShiftModifier)
    press(ui, "End")
    ui.qtbot.wait(1)
    assert [has_numbers(board.view, pixel_ratio) for board in screen.boards] == [numbered] * 2


def test_no_line_ends_within_a_figure(qtbot):
    qtbot.addWidget(sentence := Sentence())
    sentence.show()
    for text in "g = 36", "36 moves", "cost 36":
        for width in range(80, 200, 4):
            sentence.setFixedWidth(width)
            sentence.setText(f"Some words before {text}")
            first = len("Some words before ")
            ends = (sentence._layout.lineForTextPosition(first + at) for at in (0, len(text) - 1))
            assert len({line.lineNumber() for line in ends}) == 1, (text, width)


def test_zoomed_in_the_presentation_follows_each_click_of_the_clicker(ui):
    def in_view(cell):
        return view.viewport().rect().contains(view.mapFromScene(view.point_of(cell)))

    ui.show("G" + " " * 20 + "S" + " " * 40)
    ui.do("Dijkstra’s algorithm")
    view = present(ui).boards[0].view
    press(ui, *["Plus"] * 9)
    assert (in_view(ui.dungeon.start), in_view(ui.dungeon.goals[0])) == (True, False)
    for _ in range(ui.playback.length):
        press(ui, "PageDown")
        assert in_view(ui.playback.runs[0].replay.focus)


def test_the_rulers_leave_the_mazes_edging_whole(ui):
    ui.show("S G")
    ui.do("Solve")
    image = ui.canvas.viewport().grab().toImage()
    corner = ui.canvas.mapFromScene(0, 0)
    above, beside = (corner.x() + 9, corner.y() - 1), (corner.x() - 1, corner.y() + 9)
    assert [image.pixelColor(*pixel).name() for pixel in (above, beside)] == [LIGHT.edge] * 2
