import pytest

from mazeapp.engine.grids.square import BlockGrid


@pytest.mark.parametrize("command", ["Generate", "Puzzle Book", "Class Set"])
def test_loops_is_disabled_with_the_reason_where_it_can_do_nothing(ui, command):
    ui.action(command).trigger()
    fields = (ui.dialog.sections.editor if command == "Puzzle Book" else ui.dialog).fields
    fields.grid.set_value(BlockGrid)
    for name, reason in [("rooms", "no dead ends"), ("caves", ""), ("labyrinth", "one path")]:
        fields.generator.set_value(name)
        assert fields.loops.isEnabled() == (not reason)
        assert fields.loops_reason.isVisible() == bool(reason)
        assert reason in fields.loops_reason.text()
    fields.generator.set_value("prim")
    assert fields.loops.isEnabled()
    fields.rows.setValue(3)
    assert not fields.loops.isEnabled()
    ui.dialog.reject()


def test_a_labyrinth_with_its_ends_inside_has_dead_ends_to_open(ui):
    ui.action("Generate").trigger()
    ui.dialog.fields.generator.set_value("labyrinth")
    ui.dialog.fields.longest.setChecked(True)
    assert ui.dialog.fields.loops.isEnabled()
    ui.dialog.reject()
