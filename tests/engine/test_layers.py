"""A field that is added to the model is compared, copied and undone, and never dropped."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

from mazeapp.engine import MazeError, generate, save
from mazeapp.engine.editing.edit import Edit
from mazeapp.engine.formats.own.table import FORMATS
from mazeapp.engine.model.dungeon import Dungeon, Level, field_values


@dataclass(frozen=True, eq=False)
class HillyLevel(Level):
    heights: np.ndarray | None = None


@dataclass(frozen=True, eq=False)
class HauntedDungeon(Dungeon):
    ghosts: tuple = ()


def hilly(seed):
    maze = generate(9, 11, seed=1)
    heights = np.random.default_rng(seed).integers(0, 256, (9, 11), np.uint8)
    return replace(maze, levels=(HillyLevel(maze.levels[0].tiles, heights=heights),))


def haunted(*ghosts):
    return HauntedDungeon(**field_values(generate(9, 11, seed=1)), ghosts=ghosts)


@pytest.mark.parametrize("make", [hilly, haunted])
def test_it_counts_in_equality(make):
    assert make(1) == make(1) == make(1).copy()
    assert make(1) != make(2)


def test_a_copy_shares_no_layer():
    maze = hilly(1)
    maze.copy().levels[0].heights[:] = 0
    assert maze == hilly(1)


def test_an_edit_does_and_undoes_any_values_of_any_layer():
    maze = hilly(1)
    edit = Edit.between(maze, hilly(2))
    assert {flip.layer for flip in edit.flips} == {"heights"}
    for expected in hilly(2), hilly(1):
        for flip in edit.flips:
            flip.apply()
        assert maze == expected


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize(("make", "name"), [(hilly, "heights"), (haunted, "ghosts")])
def test_no_format_drops_it(make, name, suffix, tmp_path):
    with pytest.raises(MazeError, match=f"would lose its {name}"):
        save(make(1), tmp_path / f"maze{suffix}")
    assert not any(tmp_path.iterdir())


def test_a_field_that_is_not_in_use_needs_no_new_format(tmp_path):
    save(haunted(), tmp_path / "maze.dat")
    assert (tmp_path / "maze.dat").exists()
