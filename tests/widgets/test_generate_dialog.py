"""Generate's presets and its memory."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QToolButton

from mazeapp.engine import generate
from tests.driver import LEFT


def presets(ui):
    return {button.text(): button for button in ui.dialog.findChildren(QToolButton, "preset")}


def marked(ui):
    return [title for title, button in presets(ui).items() if button.isChecked()]


def test_each_preset_has_a_picture_and_makes_its_kind_at_the_size_given(ui):
    kinds = {
        "Thin walls": generate(15, 31, seed=4, thin=True),
        "Dungeon": generate(15, 31, "rooms", seed=4),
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
    assert (marked(ui), fields.loops.isVisible()) == (["Dungeon"], False)
    fields.generator.set_value("prim")
    assert (marked(ui), fields.loops.isVisible()) == (["Classic"], True)
    fields.walls.set_value("thin")
    assert marked(ui) == ["Thin walls"]


def test_every_field_but_the_seed_is_remembered_at_the_next_launch(launch):
    ui = launch()
    ui.do("Generate")
    dialog, fields = ui.dialog, ui.dialog.fields
    for box, value in ((fields.rows, 6), (fields.cols, 8), (fields.loops, 29), (fields.levels, 2)):
        box.setValue(value)
    for choice, value in ((fields.generator, "prim"), (fields.walls, "thin"), (fields.ends, "EX")):
        choice.set_value(value)
    fields.seed.setText("-1")
    dialog.longest.setChecked(True)
    dialog.record.setChecked(True)
    asked = dialog.recipe()
    ui.confirm()
    ui.will_answer("Discard")
    ui.window.close()
    ui = launch()
    ui.do("Generate")
    assert ui.dialog.recipe() != asked
    assert replace(ui.dialog.recipe(), seed=-1) == asked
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
