"""Generate's presets and its memory."""

from dataclasses import asdict, replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from mazeapp.engine import generate
from mazeapp.engine.grids.hex import HexGrid
from mazeapp.engine.grids.square import BlockGrid, ThinGrid
from mazeapp.widgets.dialogs.generate import USUAL
from tests.driver import LEFT


def presets(ui):
    return {button.text(): button for button in ui.dialog.findChildren(QToolButton, "preset")}


def marked(ui):
    return [title for title, button in presets(ui).items() if button.isChecked()]


def test_each_preset_has_a_picture_and_makes_its_kind_at_the_size_given(ui):
    kinds = {
        "Thin walls": generate(15, 31, seed=4, thin=True),
        "Dungeon": generate(15, 31, "dungeon", seed=4),
        "Hexagons": generate(15, 31, seed=4, grid="hex"),
        "Outline": generate(15, 31, seed=4, thin=True, outline="heart"),
        "Classic": generate(15, 31, seed=4),
    }
    for title, expected in kinds.items():
        ui.do("Generate")
        ui.dialog.fields.rows.setValue(15)
        ui.dialog.fields.seed.setText("4")
        ui.qtbot.mouseClick(presets(ui)[title], LEFT)
        assert (marked(ui), presets(ui)[title].icon().isNull()) == ([title], False)
        ui.confirm()
        assert ui.dungeon == expected


def test_the_marked_preset_follows_the_fields(ui):
    ui.do("Generate")
    fields = ui.dialog.fields
    assert marked(ui) == ["Classic"]
    fields.generator.set_value("rooms")
    assert (marked(ui), fields.loops.isVisible()) == (["Classic"], False)
    fields.generator.set_value("dungeon")
    assert marked(ui) == ["Dungeon"]
    fields.generator.set_value("prim")
    assert (marked(ui), fields.loops.isVisible()) == (["Classic"], True)
    fields.grid.set_value(ThinGrid)
    assert marked(ui) == ["Thin walls"]


def test_an_algorithm_that_cannot_work_on_the_grid_is_not_offered(ui):
    ui.do("Generate")
    fields = ui.dialog.fields
    fields.generator.set_value("rooms")
    fields.grid.set_value(ThinGrid)
    assert (fields.generator.value(), ui.dialog.confirm.isEnabled()) == ("backtracker", True)
    tip = fields.generator.itemData(fields.generator.findText("Rooms"), Qt.ItemDataRole.ToolTipRole)
    assert "needs solid rock" in tip
    for grid, before, after in (
        (ThinGrid, "division", "labyrinth"),
        (HexGrid, "aldous-broder", "hunt-and-kill"),
        (BlockGrid, "division", "rooms"),
    ):
        fields.grid.set_value(grid)
        fields.generator.set_value(before)
        ui.qtbot.keyClick(fields.generator, Qt.Key.Key_Down)
        assert fields.generator.value() == after


@pytest.mark.parametrize("command", ["Puzzle Book", "Class Set"])
def test_a_series_has_a_memory_of_its_own(ui, tmp_path, command):
    def series():
        return ui.dialog.sections.editor if command == "Puzzle Book" else ui.dialog

    ui.do(command)
    series().count.setValue(2)
    series().fields.rows.setValue(9)
    series().fields.generator.set_value("prim")
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    ui.will_answer(tmp_path / "book.pdf" if command == "Puzzle Book" else tmp_path / "set")
    ui.confirm()
    ui.do(command)
    recipe = series().fields.recipe()
    assert (series().count.value(), recipe.rows, recipe.generator) == (2, 9, "prim")
    ui.dialog.reject()
    ui.do("Generate")
    assert replace(ui.dialog.recipe(), seed=USUAL.seed) == USUAL


def test_every_field_but_the_seed_is_remembered_at_the_next_launch(launch):
    ui = launch()
    ui.do("Generate")
    dialog, fields = ui.dialog, ui.dialog.fields
    for box, value in ((fields.rows, 6), (fields.cols, 8), (fields.loops, 29), (fields.levels, 2)):
        box.setValue(value)
    for choice, value in ((fields.generator, "prim"), (fields.grid, ThinGrid), (fields.ends, "EX")):
        choice.set_value(value)
    fields.terrain.setValue(35)
    fields.weave.setValue(45)
    fields.seed.setText("-1")
    dialog.fields.longest.setChecked(True)
    dialog.record.setChecked(True)
    for box, value in ((fields.rooms, 4), (fields.keys, 0), (fields.corridors, 70)):
        box.setValue(value)
    for box, value in ((fields.doors, 50), (fields.secrets, 0)):
        box.setValue(value)
    fields.room_size.set_value("large")
    fields.difficulty.set_value("hard")
    asked = fields.entered()
    unchanged = [name for name, usual in asdict(USUAL).items() if getattr(asked, name) == usual]
    assert unchanged == ["outline", "letters"]  # which exclude each other: see test_outlines.py
    ui.confirm()
    ui.will_answer("Discard")
    ui.window.close()
    ui = launch()
    ui.do("Generate")
    assert ui.dialog.fields.entered() != asked
    assert replace(ui.dialog.fields.entered(), seed=-1) == asked
    assert (marked(ui), ui.dialog.record.isChecked()) == (["Thin walls"], True)


@pytest.mark.parametrize(
    "saved", ["rows=0", "rows=x", "rows=999999999", "levels=0", "loops-percent=900", "generator=z"]
)
def test_a_memory_that_makes_no_sense_is_ignored(launch, tmp_path, saved):
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "settings.ini").write_text(f"[generate]\n{saved}\n")
    ui = launch()
    ui.do("Generate")
    ui.dialog.fields.seed.setText("1")
    ui.confirm()
    assert ui.dungeon == generate(21, 31, seed=1)


def test_seldom_wanted_rows_are_folded_away_unless_one_is_in_use(ui):
    ui.do("Generate")
    fields = ui.dialog.fields
    assert (fields.more.isVisible(), fields.terrain.isVisible()) == (True, False)
    ui.qtbot.mouseClick(fields.more, LEFT)
    assert (fields.more.isVisible(), fields.terrain.isVisible()) == (False, True)
    fields.terrain.setValue(20)
    ui.confirm()
    ui.do("Generate")
    assert ui.dialog.fields.terrain.isVisible()


def test_a_field_that_does_not_apply_is_hidden_and_counts_for_nothing(ui):
    ui.do("Generate")
    fields = ui.dialog.fields
    fields.keys.setValue(3)
    fields.seed.setText("1")
    assert not fields.keys.isVisible()
    ui.confirm()
    assert ui.dungeon == generate(21, 31, seed=1)


def size(ui):
    return ui.dialog.fields.rows.value(), ui.dialog.fields.cols.value()


def test_a_size_that_was_not_set_keeps_the_mazes_shape_from_grid_to_grid(ui):
    ui.do("Generate")
    sizes = {"Triangles": (16, 41), "Circle": (14, 31), "Hexagons": (21, 31), "Classic": (21, 31)}
    for title, expected in sizes.items():
        ui.qtbot.mouseClick(presets(ui)[title], LEFT)
        assert size(ui) == expected, title
    ui.qtbot.mouseClick(presets(ui)["Circle"], LEFT)
    ui.confirm()
    ui.do("Generate")
    assert size(ui)[0] == 14
    ui.qtbot.mouseClick(presets(ui)["Thin walls"], LEFT)
    assert size(ui) == (25, 25)
    ui.dialog.fields.rows.setValue(9)
    ui.qtbot.mouseClick(presets(ui)["Triangles"], LEFT)
    assert size(ui) == (9, 25)
    ui.dialog.reject()
