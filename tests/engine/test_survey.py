import random
from dataclasses import replace

import pytest

from mazeapp.engine import generate, validate
from mazeapp.engine.analysis.survey import Survey
from mazeapp.engine.editing.shapes import line
from mazeapp.engine.editing.stroke import Stroke
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from tests.keyed import random_locks
from tests.oracle import random_dungeon


def edited(dungeon, chance):
    level = chance.randrange(len(dungeon.levels))
    stroke = Stroke(dungeon)
    if chance.random() < 0.3:
        cell = Position(level, *map(chance.randrange, dungeon.shape(level)))
        stroke.move_landmark(chance.choice(dungeon.landmarks), cell)
    else:
        ends = (tuple(map(chance.randrange, dungeon.levels[level].tiles.shape)) for _ in "ab")
        stroke.paint(level, line(*ends, chance.randrange(2)))
    return stroke.dungeon


@pytest.mark.parametrize("seed", range(80))
def test_after_each_edit_the_report_is_that_of_a_whole_validation(seed):
    chance, make = random.Random(seed), random_locks if seed % 2 else random_dungeon
    survey = Survey(side=chance.randint(2, 5))
    for other in (0, 1000):  # another maze altogether, with the plots of the first still kept
        dungeon = make(seed + other, most_side=11, walls=["block", "thin"])
        for _ in range(4):
            assert survey.validate(dungeon, Progress()) == validate(dungeon)
            dungeon = edited(dungeon, chance)


def test_only_the_plots_that_changed_are_made_again():
    dungeon, survey = generate(41, 41, seed=1), Survey(side=10)

    def plots_made(dungeon):
        before = survey.plots_made
        assert survey.validate(dungeon, Progress()) == validate(dungeon)
        return survey.plots_made - before

    assert [plots_made(dungeon), plots_made(dungeon)] == [16, 0]
    dungeon.levels[0].tiles[15, 15] ^= 1
    assert plots_made(dungeon) == 1
    dungeon.levels[0].tiles[20, 20] ^= 1  # a corner that four share
    assert plots_made(dungeon) == 4
    assert plots_made(replace(dungeon, start=Position(0, 25, 25))) == 2
