"""Proving a dungeon with locks, in the window."""

import pytest

from mazeapp.drawing.signs.keys import key_badges
from mazeapp.drawing.theme import LIGHT
from mazeapp.engine import generate
from mazeapp.engine.model.landmarks import Key, Position
from tests.driver import LEFT
from tests.keyed import locked

TOO_SOON = locked("S   i/ ****", "  I G", links=[((0, 0, 2), (1, 0, 0), True)])


def click_problem(ui, row):
    problems = ui.docks.validation.problems
    place = problems.visualItemRect(problems.item(row)).center()
    ui.qtbot.mouseClick(problems.viewport(), LEFT, pos=place)
    ui.wait()


def test_a_click_on_a_soft_lock_shows_the_walk_into_it(ui):
    ui.show(TOO_SOON)
    ui.do("Validate")
    assert ui.notice == "Not valid. Taking pit 1 without the iron key leaves no way out."
    assert ui.colour_on(0, 1) != LIGHT.route
    click_problem(ui, 0)
    assert ui.colour_on(0, 1) == LIGHT.route
    assert ui.colour_on(0, 3) != LIGHT.route


@pytest.mark.parametrize(
    ("offer", "key", "kind"),
    [("Move the Key", (1, 0, 1), "pit"), ("Make the Pit Stairs", (0, 0, 4), "stairs")],
)
def test_repair_offers_both_ways_out_of_a_soft_lock(ui, offer, key, kind):
    ui.show(TOO_SOON)
    ui.do("Repair")
    ui.press_offer(offer)
    assert (ui.dungeon.keys[0].at, ui.dungeon.links[0].kind) == (key, kind)
    assert ui.notice.endswith("It is valid now.")
    ui.undo()
    assert ui.dungeon == TOO_SOON


def test_repair_adds_a_key_that_is_missing(ui):
    ui.show(locked("  SBG"))
    ui.do("Repair")
    ui.press_offer("Add the Key")
    assert ui.dungeon.keys == (Key(Position(0, 0, 0), "brass"),)


def test_a_goal_that_needs_a_secret_is_noted_and_allowed(ui):
    ui.show(locked("S?G"))
    ui.do("Validate")
    assert ui.notice.startswith("Valid")
    assert ui.notice.endswith("passes a secret door or link.")
    assert ui.docks.validation.secret.isVisible()
    ui.show(locked("S?G/   "))
    ui.do("Validate")
    assert not ui.docks.validation.secret.isVisible()


def test_distances_go_by_way_of_the_key(ui):
    ui.show(locked("b SB G"))
    ui.do("Distances")
    assert ui.colour_at(0, 5) == LIGHT.far
    assert ui.colour_at(0, 0) != ui.colour_at(0, 4)


@pytest.mark.parametrize("scale", [1, 2], ids=["block", "thin"])
def test_a_route_that_doubles_back_keeps_to_the_right_in_its_own_lane(ui, scale):
    thin = "*" * 13 + "/*b     S B G*/" + "*" * 13
    ui.show(locked("b  SBG") if scale == 1 else locked(thin, walls="thin"))
    ui.do("Live Shortest Route")
    across_two_passes = [ui.colour_on(row, 1) == LIGHT.route for row in (-0.17, 0, 0.17)]
    assert across_two_passes == [True, False, True]


def test_the_replay_shows_the_keys_held_over_its_ring(ui):
    ui.show(locked("******/b  SBG"))
    ui.do("Solve")
    brass = key_badges(("brass",))["brass"].colour

    def badge_shows(step):
        ui.playback.go_to(step)
        return brass in {ui.colour_on(row / 50, 2) for row in range(25)}

    assert (badge_shows(2), badge_shows(6)) == (False, True)


def test_in_the_top_row_the_keys_held_show_under_the_ring_clear_of_the_ruler(ui):
    ui.show(locked("b  SBG/******"))
    ui.do("Solve")
    ui.playback.go_to(6)
    brass = key_badges(("brass",))["brass"].colour
    assert brass in {ui.colour_on(0.5 + row / 50, 2) for row in range(25)}


def test_a_repair_says_beforehand_that_it_would_dig_round_a_door(ui):
    maze = generate(31, 31, "dungeon", 39, keys=2, corridors=0.6)
    for pocket in (25, 23), (27, 23), (29, 22):
        maze.levels[0].tiles[pocket] = 0
    ui.show(maze)
    ui.do("Repair")
    assert ui.notice.endswith("in orange, which makes a way round a locked or secret door.")
