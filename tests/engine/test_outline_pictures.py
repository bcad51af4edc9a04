"""A picture gives the same outline however it was saved."""

import numpy as np
import pytest
from PIL import Image, ImageDraw

from mazeapp.engine import MazeError, generate
from mazeapp.engine.outlines import TooFine
from tests.outlined import ell

CLEAR = (0, 0, 0, 0)
ELL = np.kron([[0, 1], [0, 0]], np.ones((8, 8)))


def outside_of(path):
    return generate(16, 16, thin=True, outline=path).levels[0].outside


def on_a_card():
    """Dark on white, with only the corners clear."""
    card = ell(mode="RGBA")
    card.paste(CLEAR, (0, 0, 12, 12))
    return card


def edged():
    picture = ell("yellow", CLEAR, "RGBA")
    ImageDraw.Draw(picture).line([(21, 42), (21, 198)], "black", 3)
    return picture


def sixteen_bits():
    return Image.fromarray(np.asarray(ell("#404040").convert("L")).astype(np.uint16) * 257)


def turned(path):
    exif = Image.Exif()
    exif[0x0112] = 6
    ell().rotate(90, expand=True).save(path, exif=exif)


SAVINGS = {
    "plain.png": lambda path: ell().save(path),
    "rough.JPG": lambda path: ell().save(path, quality=20),
    "print.jpg": lambda path: ell().convert("CMYK").save(path),
    "phone.jpeg": turned,
    "large.jpg": lambda path: ell().resize((2600, 2200), Image.Resampling.NEAREST).save(path),
    "tiny.png": lambda path: ell().resize((13, 11), Image.Resampling.NEAREST).save(path),
    "bits.bmp": lambda path: ell().convert("1").save(path),
    "web.webp": lambda path: ell().save(path),
    "misnamed.jpg": lambda path: ell().save(path, "PNG"),
    "deep.png": lambda path: sixteen_bits().save(path),
    "yellow.png": lambda path: ell("yellow").save(path),
    "dim.png": lambda path: ell("#202020", "#707070").save(path),
    "black-on-clear.png": lambda path: ell("black", CLEAR, "RGBA").save(path),
    "white-on-clear.png": lambda path: ell("white", CLEAR, "RGBA").save(path),
    "white-on-clear.gif": lambda path: ell("white", CLEAR, "RGBA").save(path),
    "faint.png": lambda path: ell((0, 0, 0, 60), CLEAR, "RGBA").save(path),
    "grey-and-alpha.png": lambda path: ell("black", CLEAR, "RGBA").convert("LA").save(path),
    "drawn.svg": lambda path: path.write_text('<svg><path d="M0 0H8V8H16V16H0z"/></svg>'),
    "edged.png": lambda path: edged().save(path),
    "card.png": lambda path: on_a_card().save(path),
}


@pytest.mark.parametrize("name", SAVINGS)
def test_the_dark_part_is_the_outline(name, tmp_path):
    SAVINGS[name](tmp_path / name)
    assert np.array_equal(outside_of(tmp_path / name), ELL)


def test_a_picture_that_has_changed_is_read_again(tmp_path):
    ell().save(path := tmp_path / "shape.png")
    assert np.array_equal(outside_of(str(path)), ELL)
    ell().transpose(Image.Transpose.FLIP_TOP_BOTTOM).save(path, compress_level=0)
    assert np.array_equal(outside_of(str(path)), ELL[::-1])


def test_a_line_drawing_is_too_fine(tmp_path):
    picture = Image.new("L", (200, 200), "white")
    ImageDraw.Draw(picture).ellipse((0, 0, 199, 199), outline="black", width=4)
    picture.save(path := tmp_path / "hoop.png")
    with pytest.raises(TooFine, match="fill in") as refusal:
        outside_of(path)
    assert generate(*refusal.value.size, thin=True, outline=path).levels[0].has_outline


def cut_short(path):
    ell().save(path)
    path.write_bytes(path.read_bytes()[:-200])


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda path: ell("white").save(path), "no dark part"),
        (lambda path: ell(CLEAR, CLEAR, "RGBA").save(path), "no dark part"),
        (lambda path: path.write_text("<html/>"), "not a PNG, JPEG"),
        (lambda path: ell().save(path, "TIFF"), "TIFF picture.* as JPEG or PNG"),
        (lambda path: path.write_bytes(b""), "not a PNG, JPEG"),
        (cut_short, "damaged or cut short"),
        (lambda path: Image.new("1", (10_000, 10_000)).save(path), "too large"),
    ],
)
def test_a_picture_that_gives_no_outline_is_refused_by_name(write, message, tmp_path):
    write(path := tmp_path / "shape.png")
    with pytest.raises(MazeError, match=rf"shape\.png: .*{message}"):
        outside_of(path)
