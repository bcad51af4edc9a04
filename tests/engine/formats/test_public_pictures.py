"""Pictures from public repositories, against their manifest."""

import pytest

from mazeapp.engine.formats import Doubt, load
from tests.engine.formats.helpers import SHARED, manifest, needs_shared, read, refusal
from tests.engine.formats.test_wild_files import check

pytestmark = needs_shared
PICTURES = SHARED / "pictures"


@pytest.mark.parametrize("row", manifest("pictures", "open"))
def test_it_opens(row):
    check(load(PICTURES / row["file"]), row)


@pytest.mark.parametrize("row", manifest("pictures", "open-or-ask"))
def test_it_is_right_or_asks_and_the_usual_threshold_settles_it(row):
    try:
        dungeon = load(PICTURES / row["file"])
    except Doubt:
        dungeon = read((PICTURES / row["file"]).read_bytes(), threshold=50).dungeon
    check(dungeon, row)


@pytest.mark.parametrize("name", ["round-01.png", "photo-03.jpg"])
def test_it_is_offered_for_tracing(name):
    assert "--pixels" in refusal((PICTURES / name).read_bytes()).message


@pytest.mark.parametrize("corners", [None, ((86, 39), (369, 100), (356, 381), (108, 511))])
def test_the_photo_of_a_screen_gives_the_maze_that_was_on_it(corners):
    reading = read((PICTURES / "photo-02.png").read_bytes(), corners=corners, threshold=50)
    assert reading.dungeon == load(PICTURES / "thin-01.png")
