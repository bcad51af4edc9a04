import pytest

from mazeapp.widgets.appearance import current_theme


@pytest.mark.parametrize(("command", "walls"), [("Repair", 1), ("Fill Unreachable", 0)])
def test_in_map_style_just_the_thin_walls_that_would_change_are_orange(ui, command, walls):
    ui.show("*******/* *S G*/*** * */*     */*******", walls="thin")
    ui.do("Map Style", command)
    assert "marked in orange" in ui.notice
    round_the_sealed_cell = [ui.colour_on(0, 0.5), ui.colour_on(0.5, 0)]
    assert round_the_sealed_cell.count(current_theme().change) == walls
