"""A picture gives the same pixels however it was saved, and an SVG loads nothing."""

import base64
import io
import struct
import threading
import zlib

import numpy as np
import pytest
from PIL import Image

from mazeapp.engine.decoders.kinds import picture_kind
from mazeapp.engine.decoders.pixels import in_eight_bits, open_picture
from mazeapp.engine.errors import Cancelled
from mazeapp.engine.limits import MOST_SVG_BYTES
from mazeapp.engine.progress import Progress
from tests.engine.formats.helpers import refusal

DARK = np.array([[1, 0, 0], [1, 1, 0]], bool)  # unlike each of its turns and mirrors
PICTURE = Image.fromarray(np.where(DARK, 0, 255).astype(np.uint8).repeat(16, 0).repeat(16, 1))
SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink"'
SHAPE = '<path d="M0 0H1V1H2V2H0z"/>'


def saved(image, kind, **settings):
    image.save(file := io.BytesIO(), kind, **settings)
    return file.getvalue()


def svg(inside=SHAPE, size='viewBox="0 0 3 2"'):
    return f"<svg {SPACES} {size}>{inside}</svg>"


def decoded(data):
    data = data.encode() if isinstance(data, str) else data
    return open_picture(data, picture_kind(data), Progress())


def dark_cells(data):
    image = in_eight_bits(decoded(data)).convert("RGBA")
    assert image.width / image.height == pytest.approx(1.5, abs=0.02)
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("L")
    return np.asarray(grey.resize((3, 2), Image.Resampling.BOX)) < 128


@pytest.mark.parametrize(
    ("kind", "mode", "becomes"),
    [("PNG", mode, mode) for mode in ("1", "L", "P", "RGB", "RGBA")]
    + [("PNG", "LA", "RGBA"), ("JPEG", "L", "L"), ("JPEG", "CMYK", "RGB"), ("MPO", "RGB", "RGB")]
    + [("WEBP", "RGB", "RGB"), ("BMP", "1", "1"), ("GIF", "RGB", "P")],
)
def test_every_kind_and_mode(kind, mode, becomes):
    data = saved(PICTURE.convert(mode), kind)
    assert decoded(data).mode == becomes
    assert np.array_equal(dark_cells(data), DARK)


def test_sixteen_bits_are_kept_and_scaled():
    data = saved(Image.fromarray(np.where(DARK, 9000, 60000).astype(np.uint16)), "PNG")
    assert decoded(data).mode == "I;16"
    assert np.array_equal(dark_cells(data), DARK)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG"])
@pytest.mark.parametrize(("orientation", "degrees"), [(3, 180), (6, 90), (8, 270)])
def test_a_photo_is_turned_upright(kind, orientation, degrees):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = saved(PICTURE.rotate(degrees, expand=True), kind, exif=exif)
    assert np.array_equal(dark_cells(data), DARK)


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG"])
@pytest.mark.parametrize("exif", [b"nonsense", b"II*\0", b"II*\0\x08\0\0\0\x09\0\x12\x01"])
def test_damaged_exif_spoils_nothing(kind, exif):
    assert np.array_equal(dark_cells(saved(PICTURE, kind, exif=b"Exif\0\0" + exif)), DARK)


def claiming(kind, side):
    """A small file whose header gives this size."""
    data = bytearray(saved(PICTURE, kind, lossless=True))
    if kind == "PNG":
        data[16:24] = struct.pack(">II", side, side)
        data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    elif kind == "JPEG":
        struct.pack_into(">HH", data, data.index(b"\xff\xc0") + 5, side, side)
    elif kind == "WEBP":
        struct.pack_into("<I", data, 21, (side - 1) << 14 | side - 1)
    else:
        struct.pack_into(*{"BMP": ("<II", data, 18), "GIF": ("<HH", data, 6)}[kind], side, side)
    return bytes(data)


@pytest.mark.parametrize(
    ("kind", "side"),
    [(kind, 16_000) for kind in ("PNG", "JPEG", "WEBP", "BMP", "GIF")]
    + [("JPEG", 11_000), ("WEBP", 11_000), ("JPEG", 65_000), ("GIF", 65_000)],
)
def test_a_huge_picture_is_too_large(kind, side):
    assert "too large" in refusal(claiming(kind, side)).message


@pytest.mark.parametrize("kind", ["JPEG", "WEBP"])
def test_a_photo_cut_short(kind):
    data = saved(PICTURE, kind)
    for length in 20, len(data) - 20:
        assert "cut short" in refusal(data[:length]).message


@pytest.mark.parametrize(
    ("data", "what", "mend"),
    [
        (saved(PICTURE, "TIFF"), "TIFF", "as JPEG or PNG"),
        (saved(PICTURE.convert("1"), "PDF"), "PDF", "screenshot"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC", "as JPEG or PNG"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1", "AVIF", "as JPEG or PNG"),
    ],
    ids=["tiff", "pdf", "heic", "avif"],
)
def test_another_kind_is_told_what_to_do(data, what, mend):
    message = refusal(data).message
    assert what in message
    assert mend in message


DOCTYPE = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ink "#000">]>'
DRAWINGS = {
    "plain": svg(),
    "no namespace": f'<svg width="3" height="2">{SHAPE}</svg>',
    "millimetres": svg(size='width="90mm" height="60mm" viewBox="0,0,3,2"'),
    "all the page": svg(size='width="100%" height="100%" viewBox="0 0 3 2"'),
    "vast": svg(size='width="3e6" height="2e6" viewBox="0 0 3 2"'),
    "prologue": f'\n<?xml version="1.0"?>\n<!-- <a> -->\n{DOCTYPE}\n'
    + svg(f'<g fill="&ink;">{SHAPE}</g>'),
    "styled": svg(
        f'<style>g {{fill: none}} .w path {{fill: #000}}</style><g class="w">{SHAPE}</g>'
    ),
    "reused": svg(f'<defs><g id="a">{SHAPE}</g></defs><use l:href="#a"/>'),
    "marked": svg().encode("utf-8-sig"),
    "wide": svg().encode("utf-16"),
    "latin": f'<?xml version="1.0" encoding="ISO-8859-1"?>{svg(SHAPE + "<desc>é</desc>")}'.encode(
        "latin-1"
    ),
    "holding a picture": svg(
        '<image width="3" height="2" l:href="data:image/png;base64,'
        f'{base64.b64encode(saved(PICTURE, "PNG")).decode()}"/>'
    ),
}


@pytest.mark.parametrize("name", DRAWINGS)
def test_an_svg_is_drawn(name):
    assert np.array_equal(dark_cells(DRAWINGS[name]), DARK)


def test_blocks_of_an_svg_meet_without_a_seam():
    blocks = "".join(f'<rect x="{x}" width="1" height="1"/>' for x in range(41))
    image = decoded(svg(blocks, 'viewBox="0 0 41 1"'))
    assert 2000 <= image.width <= 3000
    assert image.getchannel("A").getextrema() == (255, 255)


@pytest.mark.parametrize(
    "inside",
    [
        '<image width="3" height="2" href="{}"/>',
        '<image width="3" height="2" l:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="3" height="2" filter="url(#f)"/>',
        '<use href="{}#a"/>',
    ],
)
@pytest.mark.parametrize("name", ["other.png", "other.svg", "#other.png"])
def test_an_svg_loads_no_other_file(inside, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("mazeapp.engine.decoders.svg.LEAST_SIDE", 60)  # to be quick
    PICTURE.save("other.png")
    PICTURE.save("#other.png")
    (tmp_path / "other.svg").write_text(svg(f'<g id="a">{SHAPE}</g>'))
    for place in name, tmp_path / name, (tmp_path / name).as_uri():
        assert decoded(svg(inside.format(place))).getbbox() is None


def test_an_entity_loads_no_other_file(tmp_path):
    (other := tmp_path / "other.xml").write_text(SHAPE)
    drawing = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{other.as_uri()}">]>{svg("&a;")}'
    assert "undefined entity" in refusal(drawing.encode()).message


# Each is masked by the next, which overflows resvg's stack.
CHAIN = f'<g mask="url(#m0)">{SHAPE}</g>' + "".join(
    f'<mask id="m{n}"><g mask="url(#m{n + 1})">{SHAPE}</g></mask>' for n in range(9000)
)


@pytest.mark.parametrize(
    ("drawing", "message"),
    [
        (svg()[:-9], "cut short"),
        (svg(size='width="0" height="0"'), "no size"),
        (svg(CHAIN), "cannot be drawn"),
        (svg("<g>" * 2000 + "</g>" * 2000), "over 100 deep"),
        (svg(" " * MOST_SVG_BYTES), "too large"),
        ('<?xml version="1.0"?><map/>', "XML document"),
    ],
    ids=["cut", "sizeless", "crashing", "deep", "long", "other"],
)
def test_an_svg_that_cannot_be_drawn(drawing, message, capfd):
    assert message in refusal(drawing.encode()).message
    assert capfd.readouterr() == ("", "")


BLURS = (
    '<filter id="f"><feMorphology radius="1"/></filter>' + f'<g filter="url(#f)">{SHAPE}</g>' * 99
)


def test_a_slow_svg_can_be_cancelled():
    progress = Progress()
    threading.Timer(0.3, progress.cancel).start()
    with pytest.raises(Cancelled):
        open_picture(svg(BLURS).encode(), "SVG", progress)


def test_a_slow_svg_is_given_up(monkeypatch):
    monkeypatch.setattr("mazeapp.engine.decoders.svg.MOST_SVG_SECONDS", 0.3)
    assert "too long" in refusal(svg(BLURS).encode()).message
