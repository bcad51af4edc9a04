"""Files from public repositories, against their manifest."""

import pytest

from mazeapp.engine import shortest_route
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import Doubt, load, read_file
from mazeapp.engine.model.landmarks import Position
from tests.benchmarks.reading import wrong_lengths
from tests.engine.formats.helpers import SHARED, manifest, needs_shared, read

pytestmark = needs_shared
WILD = SHARED / "wild"
# What a user who had looked at each file would answer.
ANSWERS = {
    "star-04.maz": {"wall": "*L", "coordinates": "row-col"},
    "hash-05.txt": {"wall": "#"},
    "hash-09.txt": {"roles": {"o": "goal"}, "coordinates": "row-col"},
    "hash-10.txt": {"wall": "# "},
    "hash-11.txt": {"roles": {"^": "start"}},
    "x-wall-03.txt": {"roles": {"O": "start", "C": "goal"}},
    "x-wall-04.txt": {"roles": {"D": "goal"}},
    "x-wall-06.txt": {"wall": "x"},
    "digits-02.txt": {"wall": "1"},
    "digits-03.txt": {"wall": "1"},
    "digits-06.dat": {"roles": {"m": "start"}},
    "digits-07.txt": {"wall": "0"},
    "digits-08.csv": {"wall": "0"},
    "multi-01.dat": {"maze": 1, "roles": {"o": "start", "?": "goal"}},
    "multi-02.txt": {"maze": 1, "wall": "0", "start": Position(0, 0, 3), "goal": Position(0, 0, 0)},
    "multi-03.txt": {"maze": 1, "wall": "0"},
    "multi-04.dat": {"maze": 1},
    "underscore-01.txt": {
        "layout": "lines",
        "start": Position(0, 19, 0),
        "goal": Position(0, 0, 9),
    },
    "underscore-02.dat": {"skip": 1, "wall": "_|"},
    "box-01.txt": {"roles": {"O": "goal"}},
}


def check(dungeon, row):
    moves = str(shortest_route(dungeon).moves).lower() if dungeon.start and dungeon.goals else "-"
    assert (dungeon.rows, dungeon.cols, moves) == (int(row["rows"]), int(row["cols"]), row["moves"])


@pytest.mark.parametrize("row", manifest("wild", "open"))
def test_it_opens(row):
    words = row["options"].split()
    ends = {
        flag.lstrip("-"): tuple(map(int, cell.split(",")))
        for flag, cell in zip(words[::2], words[1::2], strict=True)
    }
    check(load(WILD / row["file"], **ends), row)


@pytest.mark.parametrize("row", manifest("wild", "open-or-ask"))
def test_it_is_right_or_asks_and_an_answer_settles_it(row):
    path = WILD / row["file"]
    try:
        reading = read_file(path)
    except Doubt:
        if path.name not in ANSWERS:
            return
        reading = read(path.read_bytes(), **ANSWERS[path.name])
    check(reading.dungeon, row)


@pytest.mark.parametrize("row", manifest("wild", "refuse"))
def test_it_is_refused(row):
    with pytest.raises(MazeError, match="not a grid of walls") as caught:
        load(WILD / row["file"])
    assert not isinstance(caught.value, Doubt)


def test_a_sample_of_the_published_lengths():
    assert wrong_lengths(every=100) == (120, [])
