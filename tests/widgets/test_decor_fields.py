from PIL import Image
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog

from mazeapp.engine import generate
from mazeapp.exports.decor import Decor
from tests.exports.test_decor import RED, pixels, where
from tests.widgets.test_exports import exporting, previewed, save_to
from tests.widgets.test_window import unusable_controls


def customising(ui):
    ui.show(generate(5, 6, seed=1, thin=True))
    fields = exporting(ui, ".png").decor
    assert not fields.wall.isVisible()
    fields.wanted.click()
    return fields


def test_the_looks_are_previewed_written_and_remembered(ui, tmp_path):
    Image.new("RGB", (9, 9), RED).save(tmp_path / "red.png")
    fields = customising(ui)
    fields.wall.pick.trigger()
    picker = fields.wall.findChild(QColorDialog)
    picker.setCurrentColor(QColor("#008000"))
    picker.accept()
    fields.transparent.click()
    fields.unit.set_value("in")
    ui.qtbot.keyClicks(fields.width, "2")
    fields.end_marks.set_value("pictures")
    ui.will_answer([tmp_path / "red.png"])
    fields.pictures[0].browse.trigger()
    dialog = previewed(ui)
    assert dialog.summary.text().startswith("2 × 1.")
    assert not dialog.looks.cell_size.isEnabled()
    assert unusable_controls(dialog) == []
    save_to(ui, path := tmp_path / "out.png")
    assert (pixels(path).shape[1], pixels(path)[0, 0, 3]) == (600, 0)
    assert min(len(where(path, RED)), len(where(path, (0, 128, 0)))) > 1000
    assert exporting(ui, ".svg").request().options.decor.wall_colour == "#008000"


def test_a_bad_value_is_told_and_what_is_hidden_is_not_used(ui):
    fields = customising(ui)
    ui.qtbot.keyClicks(fields.wall, "blurple")
    dialog = previewed(ui)
    assert "not a solid colour" in dialog.refusal.text()
    assert not dialog.confirm.isEnabled()
    dialog.format.set_value(".gif")
    assert (fields.wanted.isVisible(), dialog.request().options.decor) == (False, Decor())
    dialog.format.set_value(".png")
    fields.wanted.click()
    assert previewed(ui).confirm.isEnabled()
