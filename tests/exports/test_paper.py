import re
from dataclasses import replace

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QSize

from mazeapp.engine import generate
from mazeapp.engine.errors import Cancelled, MazeError
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.pages.paper import pdf_bytes
from mazeapp.exports.pages.sizes import PAPERS
from mazeapp.exports.painting.raster import pixels_of
from mazeapp.exports.table import EXPORTS


def texts(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def open_ground(rows, cols):
    return Level(np.zeros((rows, cols), np.uint8))


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_each_level_has_a_page_of_vectors_with_its_links_labelled(paper, points, export):
    dungeon = generate(11, 11, seed=2, levels=3)
    dungeon = replace(dungeon, links=(dungeon.links[0], dungeon.links[1]._replace(one_way=True)))
    [path] = export(dungeon, ".pdf", paper=paper)
    for page in PdfReader(path).pages:
        assert (page.mediabox.width, page.mediabox.height) == points
        assert not page.images
    first, second, third = texts(path)
    stairs, pit = dungeon.links
    assert f"Link 1 at {stairs.source.name()}: stairs to Level 1, {stairs.target.name()}" in first
    assert f"Link 1 at {stairs.target.name()}: stairs to Level 0" in second
    assert f"Link 2 at {pit.source.name()}: pit down to Level 2" in second
    assert f"Link 2 at {pit.target.name()}: landing from Level 1" in third
    assert "Page 3 of 3" in third


def test_a_wide_maze_turns_the_page(export):
    box = PdfReader(export(generate(11, 31, seed=1), ".pdf")[0]).pages[0].mediabox
    assert box.width > box.height


def test_hundreds_of_links_are_all_drawn_and_all_listed(export):
    links = tuple(Link(Position(0, *at), Position(1, *at)) for at in np.ndindex(21, 21))
    [path] = export(Dungeon((open_ground(21, 21), open_ground(21, 21)), links=links), ".pdf")
    pages = texts(path)
    assert "441" in pages[0]
    assert len(re.findall(r"Link \d+ at", " ".join(pages))) == 2 * 441


@pytest.mark.parametrize(("paper", "pages"), [("a4", 9), ("letter", 9)])
def test_tiled_pages_are_numbered_and_name_their_neighbours(paper, pages, export):
    [path] = export(generate(21, 21, seed=1), ".pdf", paper=paper, inch_squares=True)
    guide, *tiles = texts(path)
    assert len(tiles) == pages
    assert "2 3 4 5 6 7 8 9 10" in guide
    assert "Row 2 of 3, column 2 of 3" in tiles[4]
    assert "Page 6 of 10" in tiles[4]
    assert re.findall(r"page (\d+)", tiles[4]) == ["3", "5", "9", "7"]
    assert re.findall(r"page (\d+)", tiles[0]) == ["5", "3"]


@pytest.mark.parametrize("paper", PAPERS)
def test_the_tiled_pages_put_together_are_the_maze_at_an_inch_a_square(paper, qapp):
    maze = replace(generate(13, 17, seed=1), start=None, goals=())
    options = Options(paper=paper, inch_squares=True, style="light")
    pdf = EXPORTS[".pdf"].exporter(Subject(maze), options)
    at_16_an_inch = QSize(round(PAPERS[paper].width * 16), 1000)
    parts = [
        pixels_of(pdf.preview(at_16_an_inch, page, Progress()))[25::16, 18::16, 0][:9, :7] < 128
        for page in range(1, pdf.page_count)
    ]
    assert np.array_equal(np.block([parts[:3], parts[3:]])[:13, :17], maze.levels[0].tiles)


def test_in_the_pdf_itself_a_square_is_72_points(export):
    [path] = export(generate(5, 5, seed=1), ".pdf", inch_squares=True)
    units = []

    def note(operator, operands, matrix, text_matrix):
        if operator == b"l" and all(float(number) in range(6) for number in operands):
            units.append(matrix[0])

    PdfReader(path).pages[1].extract_text(visitor_operand_before=note)
    assert len(units) > 8
    assert units == pytest.approx([72] * len(units))


def test_too_many_tiled_pages_are_refused(export):
    with pytest.raises(MazeError, match=r"one inch a square.*past the limit of 1,000"):
        export(generate(301, 301, seed=1), ".pdf", inch_squares=True)


@pytest.mark.parametrize("inch_squares", [False, True])
def test_cancelling_in_the_middle_of_a_page_leaves_the_painter_in_order(inch_squares, qapp, qtlog):
    pdf = EXPORTS[".pdf"].exporter(
        Subject(generate(9, 9, seed=1)), Options(inch_squares=inch_squares)
    )
    last, progress = pdf.printout.pages[-1], Progress()
    with pytest.raises(Cancelled):
        pdf_bytes(pdf.layout, "", [last, lambda *on: (progress.cancel(), last(*on))], progress)
    assert qtlog.records == []
