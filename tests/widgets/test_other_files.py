"""Walls as bits and micromouse files come in by every way that a maze does."""

import pytest

from mazeapp.controller.files import OPEN_TYPES
from tests.engine.formats.test_wall_bits import CONTEST, HEX, MAZE, maz, num
from tests.widgets.test_dropping_and_pasting import content_of, drop, paste


@pytest.mark.parametrize("bring", [drop, paste])
@pytest.mark.parametrize(
    ("text", "expected"), [(HEX, MAZE), (num(CONTEST), CONTEST)], ids=["hex", "num"]
)
def test_as_text(ui, bring, text, expected):
    bring(ui, content_of(text=text))
    assert ui.dungeon == expected


@pytest.mark.parametrize(
    ("suffix", "data"),
    [(".maz", maz(CONTEST)), (".num", num(CONTEST).encode())],
    ids=["maz", "num"],
)
def test_as_a_file_that_saving_will_not_overwrite(ui, tmp_path, suffix, data):
    (path := tmp_path / f"final{suffix}").write_bytes(data)
    drop(ui, content_of(url=path.as_uri()))
    assert (ui.dungeon, ui.document.origin.path) == (CONTEST, None)
    assert any(suffix in suffixes for suffixes in OPEN_TYPES.values())


def test_change_shows_a_binary_file_in_hexadecimal_with_no_choices_about_lines(ui, tmp_path):
    (path := tmp_path / "final.maz").write_bytes(maz(CONTEST))
    drop(ui, content_of(url=path.as_uri()))
    ui.press_offer("Change…")
    dialog = ui.dialog
    ui.qtbot.waitUntil(dialog.confirm.isEnabled)
    assert bytes.fromhex(dialog.text.toPlainText()) == maz(CONTEST)
    assert (dialog.skip.isHidden(), dialog.start.isHidden()) == (True, False)
    dialog.reject()
