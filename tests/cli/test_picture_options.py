"""The flags that settle a doubt about a picture."""

import json
import re

import pytest
from click.testing import CliRunner
from PIL import ImageDraw

from mazeapp.cli.root import root
from mazeapp.engine import shortest_route
from tests.engine.formats.spoiling import WHITE, drawn, saved, scaled
from tests.engine.formats.test_spoiled_pictures import THIN, an_inner_wall
from tests.engine.formats.test_traced_pictures import BOTTOM, TOP, rings

MOVES = shortest_route(THIN).moves


def solve(image, *flags):
    arguments = ["solve", "-", "--solver", "bfs", *flags]
    return CliRunner().invoke(root, arguments, input=saved(image), catch_exceptions=False)


def moves(image, *flags):
    return json.loads(solve(image, "--json", *flags).stdout)["moves"]


def test_the_advice_on_an_unclear_wall_settles_it():
    image, (_, (left, top, right, bottom)) = drawn(THIN), an_inner_wall(THIN, 1)
    ImageDraw.Draw(image).rectangle((left, top + 9, right, bottom), WHITE)
    asked = solve(scaled(image, 1.2))
    assert asked.exit_code == 2
    wall = re.search(r'--correct "(.*?)=ROLE"', asked.stderr)[1]
    assert moves(scaled(image, 1.2), "--correct", f"{wall}=wall") == MOVES


def test_corners_and_lattice():
    flags = "--corners", "2,1 250,3 251,195 1,196", "--lattice", "7x9", "--threshold", "50"
    assert moves(scaled(drawn(THIN), 1.2), *flags) == MOVES


def test_pixels():
    assert solve(rings()).exit_code == 2
    ends = "--start", f"{TOP.row},{TOP.col}", "--goal", f"{BOTTOM.row},{BOTTOM.col}"
    assert moves(rings(), "--pixels", *ends) == BOTTOM.row - TOP.row


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [
        ("--corners", "1,2,3", "eight numbers"),
        ("--corners", "a,b,c,d,e,f,g,h", "eight numbers"),
        ("--lattice", "many", "ROWSxCOLS"),
        ("--threshold", "100", "range"),
        ("--correct", "1,2,north=wall", "ROW,COL"),
    ],
)
def test_a_value_that_cannot_be_meant(flag, value, words):
    result = solve(drawn(THIN), flag, value)
    assert result.exit_code == 2
    assert words in result.stderr
