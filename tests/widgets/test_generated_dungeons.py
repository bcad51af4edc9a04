"""The generator `dungeon`, from the window."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QToolButton

from mazeapp.engine import generate
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.editing.infilling import generate_inside
from mazeapp.engine.editing.levels import blank_tiles
from mazeapp.engine.generators import Recipe
from mazeapp.engine.progress import Progress
from mazeapp.widgets.dialogs.form import ScrollingForm
from tests.driver import LEFT


def choose_dungeon(ui):
    ui.do("Generate")
    presets = {button.text(): button for button in ui.dialog.findChildren(QToolButton, "preset")}
    ui.qtbot.mouseClick(presets["Dungeon"], LEFT)
    ui.dialog.fields.seed.setText("3")
    return ui.dialog.fields


def test_every_setting_reaches_the_dungeon_and_the_preview_is_of_that_very_one(ui):
    fields = choose_dungeon(ui)
    values = {"rooms": 9, "corridors": 70, "loops": 90, "doors": 50, "secrets": 60, "keys": 4}
    for name, value in (values | {"levels": 3}).items():
        assert getattr(fields, name).isVisible()
        getattr(fields, name).setValue(value)
    fields.room_size.set_value("small")
    previewed = ui.dialog.preview.picture.dungeon
    assert ui.dialog.remark.text().endswith("found. This is the first of 3 levels.")
    ui.confirm()
    shares = {"corridors": 0.7, "loops": 0.9, "doors": 0.5, "secrets": 0.6}
    made = generate(21, 31, "dungeon", 3, rooms=9, room_size="small", keys=4, levels=3, **shares)
    assert ui.dungeon == previewed == made


def test_the_form_widens_for_a_wider_row_that_comes_later(ui):
    ui.do("Generate")
    fields, form = ui.dialog.fields, ui.dialog.findChild(ScrollingForm)
    fields.rooms.setMinimumWidth(220)  # as with a wide font
    ui.qtbot.wait(20)
    fields.generator.set_value("dungeon")
    ui.qtbot.waitUntil(lambda: fields.rooms.width() >= 220 < form.fields.width())
    ui.qtbot.waitUntil(lambda: form.fields.minimumSizeHint().width() <= form.viewport().width())


def test_settings_that_cannot_be_met_say_what_would_do(ui):
    fields = choose_dungeon(ui)
    for box, value, advice in ((fields.rooms, 36, "at most 35 rooms"), (fields.keys, 9, "at most")):
        box.setValue(value)
        assert advice in ui.dialog.remark.text()
        assert not ui.dialog.confirm.isEnabled()
        box.setValue(box.minimum())
        assert ui.dialog.confirm.isEnabled()


def test_a_large_one_is_previewed_by_a_sample(ui):
    fields = choose_dungeon(ui)
    fields.take_size(21, 1201)
    fields.rooms.setValue(1000)
    assert "sample" in ui.dialog.remark.text()
    assert len(ui.dialog.preview.picture.dungeon.notes) == 100


def test_in_a_selection_it_brings_doors_and_notes_in_place_of_the_old_but_no_locks():
    maze, area = generate(31, 41, seed=1, levels=2), Area(4, 6, 21, 25)
    recipe = Recipe(5, 5, "dungeon", seed=2)
    once = generate_inside(maze, 1, area, replace(recipe, seed=1), Progress())
    twice = generate_inside(once, 1, area, recipe, Progress())
    alone = generate(21, 25, "dungeon", 2, keys=0, loops=0)
    twice.check_landmarks()
    assert once.notes != twice.notes
    assert [(thing.at, *thing[1:]) for thing in twice.furnishings] == [
        ((1, thing.at.row + 4, thing.at.col + 6), *thing[1:]) for thing in alone.furnishings
    ]


@pytest.mark.parametrize(
    ("options", "of_rock"),
    [
        ({"generator": "dungeon"}, True),
        ({"generator": "caves"}, True),
        ({"generator": "dungeon", "corridors": 0}, True),
        ({}, False),
        ({"outline": "star"}, False),
        ({"thin": True, "outline": "star"}, False),
        ({"grid": "circle"}, False),
    ],
)
def test_a_level_added_under_rock_is_rock_and_under_a_maze_is_floor(ui, options, of_rock):
    ui.show(generate(41, 41, seed=2, **options))
    ui.do("Add Level", "Add Level")
    for level in (1, 2):
        blank = blank_tiles(ui.dungeon.grid_of(level), "solid" if of_rock else "bordered")
        assert (ui.dungeon.levels[level].tiles == blank).all()


def test_the_levels_dock_leaves_with_the_dungeon_that_brought_it(ui):
    for opened_by_hand in (False, True):
        if opened_by_hand:
            ui.docks.reveal("levels")
        ui.show(generate(9, 9, seed=1, levels=2))
        assert ui.docks.is_shown("levels")
        ui.show(generate(9, 9, seed=1))
        assert ui.docks.is_shown("levels") == opened_by_hand
