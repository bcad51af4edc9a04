import random

import numpy as np
import pytest
from PySide6.QtCore import Qt

from mazeapp.drawing.layers import overview
from mazeapp.engine import generate
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.formats import file_text, read_bytes

TOOL_KEYS = "PPELRBOFSGKKJMM"
COMMANDS = (
    "Add Level", "Duplicate Level", "Delete Level", "Move Level Up", "Next Level", "Previous Level",
    "Rotate Right", "Flip Top to Bottom", "Delete", "Cut", "Copy", "Paste", "Thin Walls", "Resize",
    "Repair", "Fill Unreachable",
)  # fmt: skip


def random_edit(ui, chance):
    rows, cols = ui.dungeon.shape(ui.document.level)
    if chance.random() < 0.65:
        ui.keys(chance.choice(TOOL_KEYS))
        for _ in range(2):
            points = [(chance.uniform(-0.6, rows), chance.uniform(-0.6, cols)) for _ in range(3)]
            shift = (
                Qt.KeyboardModifier.ShiftModifier
                if chance.random() < 0.3
                else Qt.KeyboardModifier.NoModifier
            )
            ui.drag(*points, modifier=shift)
            yield
    elif ui.action(command := chance.choice(COMMANDS)).isEnabled():
        ui.do("Copy", command) if command == "Paste" else ui.do(command)
        if command == "Resize":
            ui.dialog.rows.setValue(chance.randint(3, 12))
            ui.dialog.anchors.button(chance.randrange(9)).setChecked(True)
            ui.confirm()
        elif command == "Paste":
            ui.click(1, 1)
        elif "Apply" in [button.text() for button in ui.window.stage.notice.buttons]:
            ui.press_offer("Apply")
        yield


def assert_sound(ui):
    """No dangling marker, nothing that a file would lose, and no stale zoomed-out picture."""
    assert read_bytes(file_text(ui.dungeon).encode(), "copy").dungeon == ui.dungeon
    for level in ui.dungeon.levels:
        area = Area(0, 0, *level.tiles.shape).shrunk(2)
        kept, fresh = ui.document.overviews.of(level), overview(level.tiles)
        assert np.array_equal(kept.window(2, area), fresh.window(2, area))


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_undone_and_redone_restore_each_state(ui, seed):
    chance, history = random.Random(seed), ui.document.history
    ui.show(generate(9, 11, seed=seed, thin=bool(seed % 2), levels=2))
    states = {0: ui.dungeon.copy()}
    for _ in range(45):
        for _ in random_edit(ui, chance):
            assert states.setdefault(history.index(), ui.dungeon.copy()) == ui.dungeon
            assert_sound(ui)
    assert sorted(states) == list(range(history.count() + 1))
    assert history.count() > 25
    for move in [history.undo] * history.count() + [history.redo] * history.count():
        move()
        assert ui.dungeon == states[history.index()]
        assert_sound(ui)
    assert ui.prompts.told == []
