"""`convert --on-original`, from a picture's pixels to the route on it."""

import math
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw

from mazeapp.cli.root import root
from mazeapp.engine import generate, shortest_route
from tests.photographed import SIZE, TILTED, cells_under_route, photographed

MAZE = generate(8, 11, thin=True, seed=1)
ROUTE = {(cell.row, cell.col) for cell in shortest_route(MAZE).route}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("photo.jpg").write_bytes(photographed(MAZE, TILTED, "JPEG"))

    def invoke(line, status=0, typed=None):
        result = CliRunner().invoke(root, line, input=typed, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.stderr

    return invoke


@pytest.mark.parametrize(
    ("name", "kind"), [("a.png", "PNG"), ("a.JPG", "JPEG"), ("a.jpeg", "JPEG")]
)
def test_the_suffix_chooses_the_kind(run, name, kind):
    run(f"convert photo.jpg {name} --on-original")
    with Image.open(name) as picture:
        assert (picture.format, picture.size) == (kind, SIZE)
    assert cells_under_route(name, MAZE, TILTED) == ROUTE


def test_a_photo_that_lies_on_its_side_comes_out_upright(run):
    exif = Image.Exif()
    exif[0x0112] = 6
    with Image.open("photo.jpg") as photo:
        photo.rotate(90, expand=True).save("phone.jpg", exif=exif)
    run("convert - a.jpg --on-original", typed=Path("phone.jpg").read_bytes())
    with Image.open("a.jpg") as picture:
        assert not picture.getexif()
    assert cells_under_route("a.jpg", MAZE, TILTED) == ROUTE


def test_other_walls_and_another_colour(run):
    run("convert photo.jpg a.png --on-original --walls block --route-colour ff00ff")
    assert cells_under_route("a.png", MAZE, TILTED, (255, 0, 255)) == ROUTE


def test_with_no_route_the_picture_is_bare(run):
    row, col = sorted(ROUTE)[len(ROUTE) // 2]
    shut = " ".join(
        f"--correct {row},{col},{side}=wall" for side in ("left", "up", "right", "down")
    )
    run(f"convert photo.jpg a.png --on-original {shut}", 1)
    assert not cells_under_route("a.png", MAZE, TILTED)


def test_a_traced_route_is_one_line_that_keeps_off_the_walls(run):
    image = Image.new("RGB", (500, 500), "white")
    for radius, gap in (230, None), (190, 90), (150, 270), (110, 90):
        arc = (0, 360) if gap is None else (gap + 900 / radius, gap - 900 / radius + 360)
        ImageDraw.Draw(image).arc((250 - radius,) * 2 + (250 + radius,) * 2, *arc, "black", 3)
    image.save("round.png")
    run("convert round.png a.png --on-original --pixels --start 40,250 --goal 250,250")
    with Image.open("a.png") as picture:
        drawn = np.asarray(picture.resize(image.size, Image.Resampling.NEAREST), int)
    assert not drawn[np.asarray(image) == 0].any()
    y, x = np.nonzero(drawn[..., 2] - drawn[..., 0] > 100)
    radii, angles = np.hypot(x - 250, y - 250), np.arctan2(abs(x - 250), y - 250)
    for inner in 190, 150, 110:  # half of each ring is walked
        in_ring = angles[(inner < radii) & (radii < inner + 37)]
        assert np.histogram(in_ring, 30, (0.15, math.pi - 0.15))[0].all()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("photo.jpg a.jpg", "add --on-original"),
        ("photo.jpg a.pdf --on-original", "only for .png, .jpg"),
        ("photo.jpg a.png --on-original --style ink", "--style does not go with --on-original"),
        ("photo.jpg a.png --on-original --step 3", "--step does not go with --on-original"),
        ("photo.jpg a.png --on-original --audience players", "--on-original shows it"),
        ("ours.png a.png --on-original", "Pass --solution"),
        ("ours.dat a.png --on-original", "Pass --solution"),
    ],
)
def test_what_cannot_be_done_is_refused(run, line, message):
    run("generate --size 5 -o ours.dat")
    run("convert ours.dat ours.png")
    assert message in run(f"convert {line}", 2)
    assert not list(Path().glob("a.*"))
