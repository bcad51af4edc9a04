from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import Qt

from mazeapp.drawing.play.fog import NIGHT
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate, shortest_route
from mazeapp.engine.grids.table import GRIDS
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.play.steering import bearings_of_moves
from mazeapp.widgets.play.view import KEYS
from tests.driver import LEFT, NO_KEYS
from tests.oracle import drawn
from tests.playing import at, key_behind_the_start, maze_on
from tests.widgets.test_exports import exporting, save_to
from tests.widgets.test_window import unusable_controls

FORK = "  S  /**** /G    "


class Player:
    def __init__(self, ui, maze=None):
        if maze is not None:
            ui.show(maze)
        ui.do("Play")
        self.ui, self.screen, self.playing = ui, ui.dialog, ui.studio.playing
        self.view = self.screen.view
        with ui.qtbot.waitActive(self.screen):
            self.screen.activateWindow()

    @property
    def cell(self):
        return self.playing.game.cell

    @property
    def message(self):
        return self.screen.message.text()

    def keys(self, names, modifier=NO_KEYS):
        for name in names.split():
            self.ui.qtbot.keyClick(self.view, getattr(Qt.Key, f"Key_{name}"), modifier)
        self.ui.wait()

    def pixel(self, cell):
        return self.view.viewportTransform().map(self.view.point_of(cell)).toPoint()

    def drag(self, *cells):
        qtbot, viewport = self.ui.qtbot, self.view.viewport()
        qtbot.mousePress(viewport, LEFT, pos=self.pixel(cells[0]))
        for cell in cells[1:]:
            qtbot.mouseMove(viewport, self.pixel(cell))
        qtbot.mouseRelease(viewport, LEFT, pos=self.pixel(cells[-1]))
        self.ui.wait()

    def colour_at(self, cell):
        self.ui.qtbot.waitUntil(lambda: not self.view.pawn.ahead)
        return self.view.viewport().grab().toImage().pixelColor(self.pixel(cell)).name()

    def finish_the_fork(self):
        self.keys("Left Right Right Right Down Down Left Left Left Left")

    def press(self, button):
        self.ui.qtbot.mouseClick(button, LEFT)
        self.ui.wait()


@pytest.mark.parametrize("grid", GRIDS)
def test_every_grid_is_played_by_dragging_and_by_keys(ui, grid):
    player = Player(ui, maze_on(grid))
    before, route = ui.dungeon.copy(), shortest_route(ui.dungeon).route
    player.drag(*route)
    assert player.screen.card.cheer.text() == "Perfect!"
    player.press(player.screen.card.again)
    assert (player.cell, player.screen.card.isVisible()) == (route[0], False)
    for cell in route[1:]:
        (way,) = (
            w for w, move in bearings_of_moves(player.playing.game).items() if move.to == cell
        )
        ui.qtbot.keyClick(player.view, KEYS[way][0])
    ui.wait()
    assert player.screen.card.report.text().startswith(f"{len(route) - 1} moves in 0:")
    assert (ui.dungeon, ui.document.modified) == (before, False)


def test_the_trail_follows_and_shrinks_and_no_solution_shows(ui):
    ui.show(FORK)
    ui.do("Solve")
    player = Player(ui)
    assert player.colour_at(at(0, 3)) == LIGHT.floor
    player.keys("Left Left")
    assert player.colour_at(at(0, 1)) == LIGHT.route
    player.keys("Right Right")
    assert player.colour_at(at(0, 1)) == LIGHT.floor
    assert player.screen.score.text().startswith("4 moves")


def test_the_editor_is_locked_and_every_control_can_be_used(ui):
    player = Player(ui, FORK)
    assert player.screen.isModal()
    assert unusable_controls(player.screen) == []


def test_shift_runs_to_the_next_choice(ui):
    player = Player(ui, "S  */** */    /G***")
    player.keys("Right", Qt.KeyboardModifier.ShiftModifier)
    assert player.cell == at(2, 2)


def test_a_locked_door_names_its_key_and_the_hint_goes_for_it(ui):
    player = Player(ui, key_behind_the_start())
    player.keys("Right Right")
    assert (player.cell, player.message) == (at(0, 3), "This door is locked. Find the brass key.")
    player.keys("H")
    assert [cell.col for cell in player.playing.hint] == [2, 1, 0, 1, 2, 3, 4, 5]
    player.keys("Left Left Left Right")
    assert "You found the brass key!" in player.message
    player.drag(at(0, 1), at(0, 5))
    assert player.screen.card.report.text().endswith("with 1 hint")
    assert player.screen.card.verdict.text() == "The best route takes 7 moves"


def test_stairs_by_key_and_by_click_and_a_pit_that_traps(ui):
    stairs, pit = Link(at(0, 1), Position(1, 0, 0)), Link(at(0, 2), Position(1, 0, 3), True)
    player = Player(ui, replace(drawn("S  ", " G* "), links=(stairs, pit)))
    player.keys("Right H")
    assert player.message.startswith("Take stairs 1 to Level 1")
    player.keys("Space")
    assert (player.cell, ui.document.level) == (stairs.target, 1)
    player.drag(stairs.target)
    assert (player.cell, len(player.playing.game.trail)) == (stairs.source, 2)
    player.keys("Right Space Space H")
    assert player.cell == pit.target
    assert player.message == "There is no way to the goal from here. Start again."


def test_a_cell_with_two_links_asks_which(ui):
    links = Link(at(0, 0), at(0, 2)), Link(at(0, 0), at(0, 4), True)
    player = Player(ui, replace(drawn("S* * G"), links=links))
    player.keys("Space")
    first, second = player.view.link_menu.actions()
    assert (first.text(), second.text()) == ("Take stairs 1", "Take pit 2")
    second.trigger()
    player.view.link_menu.close()
    assert player.cell == at(0, 4)


def test_fog_hides_what_was_never_near_and_is_remembered(ui, launch):
    player = Player(ui, "S" + " " * 28 + "G/" + " " * 30)
    player.keys("F")
    assert player.colour_at(at(1, 12)) == NIGHT
    player.drag(at(0, 0), at(0, 12))
    assert player.colour_at(at(1, 12)) == LIGHT.floor
    assert player.colour_at(at(1, 1)) not in (NIGHT, LIGHT.floor)
    assert player.colour_at(at(1, 22)) == NIGHT
    player.keys("Escape")
    assert launch().studio.playing.foggy


def test_the_walk_goes_on_the_slider_beside_any_solver(ui):
    player = Player(ui, FORK)
    player.finish_the_fork()
    card = player.screen.card
    assert (card.stars.text(), card.verdict.text()) == ("★★☆", "The best route takes 8 moves")
    player.press(card.compare)
    assert [run.title for run in ui.playback.runs] == ["Your walk", "Depth-first search"]
    ui.playback.go_to(3)
    assert ui.docks.replay.sentences[0].text() == "Pop R00C01: you backed up"
    ui.do("Compare Solvers")
    assert (len(ui.playback.runs), ui.playback.length) == (1, 11)
    assert ui.notice.startswith("10 moves in 0:0")
    ui.studio.solving.choose("bfs")
    ui.wait()
    assert [run.title for run in ui.playback.runs] == ["Your walk", "Breadth-first search"]
    ui.do("Solve")
    assert [run.title for run in ui.playback.runs] == ["Breadth-first search"]


def test_the_walk_is_presented_exported_and_brought_back_by_undo(ui, tmp_path):
    player = Player(ui, key_behind_the_start())
    player.keys("Left Left Right Right Right Right Right")
    player.press(player.screen.card.compare)
    ui.do("Present")
    ui.playback.go_to(8)
    assert "7 moves in 0:0" in ui.dialog.boards[0].reason.text()
    ui.dialog.reject()
    exporting(ui, "step.svg")
    save_to(ui, path := tmp_path / "slide.svg")
    assert "you reached the goal" in path.read_text(encoding="utf-8")
    ui.click(0, 1)
    assert not ui.playback.runs
    ui.undo()
    assert ui.playback.walk


def test_an_outline_is_played_and_its_outside_cannot_be_entered(ui):
    player = Player(ui, generate(14, 14, seed=1, thin=True, outline="heart"))
    player.keys("Up Up Left Left Right Right Down Down")
    assert ui.dungeon.grid_of(0).contains(*player.cell[1:])
    player.screen.restart.trigger()
    player.drag(*shortest_route(ui.dungeon).route)
    assert player.playing.walk.perfect


def test_watching_plays_the_walk_from_its_start(ui):
    player = Player(ui, FORK)
    player.finish_the_fork()
    player.press(player.screen.card.watch)
    assert ui.playback.playing
    assert ui.playback.step < ui.playback.length


def test_a_game_waits_until_the_maze_changes(ui):
    Player(ui, FORK).keys("Right Escape")
    stopped = ui.studio.playing.seconds
    player = Player(ui)
    assert (player.cell, player.playing.seconds) == (at(0, 3), stopped)
    player.keys("Escape")
    ui.click(1, 0)
    assert Player(ui).cell == at(0, 2)


def test_a_maze_without_ends_says_so_and_one_without_a_route_can_be_explored(ui):
    ui.show("S  ")
    ui.do("Play")
    assert "no goal" in ui.notice
    player = Player(ui, "S *G")
    player.keys("H")
    assert player.message == "This maze has no way to the goal."


def test_a_large_maze_is_seen_close_up_and_the_view_follows(ui):
    field = Dungeon((Level(np.zeros((400, 400), np.uint8)),), at(0, 0), (at(399, 399),))
    player = Player(ui, field)
    player.keys("Right " * 80)
    assert player.colour_at(at(0, 79)) == LIGHT.route
    assert player.view.zoom >= 20
    assert player.view.viewport().rect().contains(player.pixel(player.cell))
