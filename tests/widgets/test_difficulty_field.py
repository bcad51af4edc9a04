from mazeapp.engine import generate


def test_generates_preview_of_a_difficulty_is_the_maze_or_says_that_it_is_not(ui):
    ui.do("Generate")
    dialog, fields = ui.dialog, ui.dialog.fields
    fields.seed.setText("3")
    fields.difficulty.set_value("hard")
    fields.levels.setValue(3)
    assert "sample" in dialog.remark.text()
    fields.levels.setValue(1)
    assert "sample" not in dialog.remark.text()
    shown = dialog.preview.picture.dungeon
    ui.confirm()
    assert ui.dungeon == shown == generate(21, 31, seed=3, difficulty="hard")
