import json
from dataclasses import replace
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
import pytmx
from pypdf import PdfReader
from PySide6.QtCore import QSize

from mazeapp.engine import generate, load, solve
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.trace import Trace
from mazeapp.exports.options import Options
from mazeapp.exports.table import EXPORTS
from tests.exports.conftest import searched
from tests.oracle import drawn

NAMES_IN = {
    ".png": lambda paths: [level.name for level in load(paths[0]).levels],
    ".svg": lambda paths: [
        text.text for text in ElementTree.parse(paths[0]).iterfind(".//{*}text")
    ],
    ".pdf": lambda paths: [p.extract_text().splitlines()[0] for p in PdfReader(paths[0]).pages],
    ".dd2vtt": lambda paths: [json.loads(path.read_bytes())["name"] for path in paths],
    ".tmx": lambda paths: [layer.name for layer in pytmx.TiledMap(str(paths[0])).layers],
    ".graphml": lambda paths: nx.get_node_attributes(
        nx.read_graphml(paths[0]), "level_name"
    ).values(),
}
every_export = pytest.mark.parametrize("suffix", EXPORTS)


@pytest.mark.parametrize("suffix", NAMES_IN)
def test_a_levels_name_stays_text_and_steers_no_file(suffix, export, oddly_named, tmp_path):
    paths = export(oddly_named, suffix)
    found = {name.replace("\t", " ") for name in NAMES_IN[suffix](paths)}  # pypdf's blanks
    assert {level.name for level in oddly_named.levels} <= found
    assert sorted(paths) == sorted(tmp_path.iterdir())
    assert all(path.name.startswith("maze") for path in paths)


@pytest.mark.parametrize("suffix", NAMES_IN)
def test_a_name_that_xml_cannot_hold_does_not_spoil_the_file(suffix, export):
    maze = drawn("S G")
    maze = replace(maze, levels=(Level(maze.levels[0].tiles, "a\x01\ud800\n]]>é" + "long " * 99),))
    assert any(name.startswith("a") for name in NAMES_IN[suffix](export(maze, suffix)))


@every_export
@pytest.mark.parametrize("maze", ["SG", "S*G", "S/ /G"])
def test_the_least_mazes_can_be_exported(suffix, maze, export):
    assert all(path.stat().st_size for path in export(drawn(maze), suffix, solved=True))


@every_export
def test_a_cancelled_export_keeps_the_old_file_and_adds_none(suffix, export, oddly_named, tmp_path):
    old = tmp_path / f"maze{suffix}"
    old.write_text("old")
    progress = Progress()
    progress.cancel()
    with pytest.raises(Cancelled):
        export(oddly_named, suffix, progress=progress)
    assert [(path, path.read_text()) for path in tmp_path.iterdir()] == [(old, "old")]


@pytest.mark.parametrize(
    ("suffix", "taken"), [(".tmx", "maze-tiles.png"), (".dd2vtt", "maze-2.dd2vtt")]
)
def test_if_one_file_fails_the_others_are_not_left(suffix, taken, export, oddly_named, tmp_path):
    (tmp_path / taken).mkdir()
    with pytest.raises(MazeError, match="This is a folder"):
        export(oddly_named, suffix)
    assert [path.name for path in tmp_path.iterdir()] == [taken]


@every_export
def test_what_is_too_large_is_refused_with_the_reason(suffix, qapp, tmp_path):
    huge = Dungeon((Level(np.zeros((6_000, 6_000), np.uint8)),))
    short = solve(drawn("SG")).trace
    long = Trace(short.script, short.layout, np.zeros(10_000_001, np.int32))
    subject = replace(searched(drawn("SG")), dungeon=huge, route=None, trace=long)
    exporter = EXPORTS[suffix].exporter(subject, Options(cell_size=4))
    with pytest.raises(MazeError, match=r"past the limit of [\d,]+\. \w"):
        exporter.write(tmp_path / f"maze{suffix}", Progress())
    assert not list(tmp_path.iterdir())


@every_export
@pytest.mark.parametrize("thin", [False, True])
def test_every_page_has_a_preview_that_fits(suffix, thin, qapp):
    dungeon = generate(7, 41, seed=1, levels=2, thin=thin)
    exporter = EXPORTS[suffix].exporter(searched(dungeon), Options())
    for page in {0, exporter.page_count - 1}:
        preview = exporter.preview(QSize(300, 200), page, Progress())
        if EXPORTS[suffix].paints:
            assert 200 < preview.width() <= 300
            assert preview.height() <= 200
        else:
            assert len(preview.splitlines()) == 60
