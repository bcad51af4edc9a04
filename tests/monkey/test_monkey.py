from dataclasses import replace

import pytest

from mazeapp.engine.editing import stroke
from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.formats import FORMATS
from tests.monkey import editor
from tests.monkey.monkey import Fault, Monkey
from tests.monkey.tour import tour, unreached


@pytest.fixture
def monkey(qtbot, qapp, tmp_path):
    qapp.setStyle("Fusion")
    return Monkey(qtbot, tmp_path, seed=1)


def test_a_monkey_tries_every_grid_tool_mode_and_command_and_breaks_nothing(monkey):
    monkey.run(1500, tour)
    assert unreached(monkey) == []


def forget_walls_in_undo(patch):
    patch.setattr(
        stroke.Stroke, "edit", lambda self: Edit(self.before, self.dungeon, self.flips[1:])
    )


def save_without_goals(patch):
    row = FORMATS[".dungeon"]
    faulty = replace(row, writer=lambda maze, *rest: row.writer(replace(maze, goals=()), *rest))
    patch.setitem(FORMATS, ".dungeon", faulty)


def crash_in_a_tool(patch):
    patch.setattr(stroke.Stroke, "paint", lambda *_: 1 / 0)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (forget_walls_in_undo, "no undo step|Undo or Redo gave another maze"),
        (save_without_goals, "A .dungeon file reopens as another maze"),
        (crash_in_a_tool, "ZeroDivisionError"),
    ],
)
def test_it_notices_a_fault_and_says_how_to_replay_it(monkey, monkeypatch, spoil, complaint):
    def draw_and_undo(_):
        while True:
            yield lambda monkey: editor.use_tool(monkey, ["pencil"])
            yield editor.undo_some

    spoil(monkeypatch)
    with pytest.raises(Fault, match=complaint) as fault:
        monkey.run(60, draw_and_undo)
    assert "1 on block, pencil" in str(fault.value)
    assert f"tests.monkey 1 --acts {monkey.acts} " in str(fault.value)
