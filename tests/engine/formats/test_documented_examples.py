import re
from pathlib import Path

from mazeapp.engine import shortest_route
from tests.engine.formats.helpers import read

PAGE = Path(__file__).parents[3] / "docs" / "formats.md"


def test_every_example_opens_without_asking():
    examples = re.findall(r"```\w+\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    *marked, terrain = (read(example).dungeon for example in examples)
    assert [shortest_route(dungeon).moves for dungeon in marked] == [
        6,
        8,
        5,
        5,
        2,
        6,
        4,
        4,
        3,
        4,
        7,
    ]
    assert terrain.shape(0) == (3, 5)
