import re
from dataclasses import replace

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QSize

from mazeapp.engine import generate
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.model.landmarks import Note, Position
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.painting.raster import pixels_of
from mazeapp.exports.table import EXPORTS
from tests.exports.dungeons import FORMULA, MARKUP, UNASSIGNED, keep
from tests.exports.test_paper import texts
from tests.exports.test_players_map import converted
from tests.widgets.test_exports import exporting, previewed, save_to


def printed(dungeon, folder, *options):
    converted(dungeon, folder, ".pdf", *options)
    return texts(folder / "out" / "map.pdf")


def corner_passage(side=30):
    """Rock, but for a passage down the left and along the bottom."""
    tiles = np.ones((side, side), np.uint8)
    tiles[1:-1, 1] = tiles[-2, 1:-1] = 0
    return Dungeon((Level(tiles),))


@pytest.mark.parametrize(
    ("maze", "style"),
    [
        (keep(), "map"),
        (generate(21, 21, seed=1, generator="rooms"), "map"),
        (generate(21, 21, seed=1, loops=1), "ink"),
        (generate(9, 9, seed=1, thin=True), "ink"),
    ],
)
def test_on_paper_a_dungeon_is_a_map_and_a_plain_maze_is_black_on_white(maze, style, export):
    usual = export(maze, ".pdf")[0].read_bytes()
    assert usual == export(maze, ".pdf", style=style, rulers=style == "map")[0].read_bytes()
    assert usual != export(maze, ".pdf", style=style, rulers=style != "map")[0].read_bytes()


def test_a_map_has_a_legend_of_its_own_signs_and_the_notes_come_last(tmp_path):
    first, second, _, notes = printed(keep(), tmp_path)
    for meaning in "Door", "Secret door", "Pit", f"Lock: {MARKUP}", f"Key: {MARKUP}", "secret pit":
        assert meaning in first
        assert meaning not in second
    expected = f"Notes 1 {MARKUP} Level 0, R02C02 {FORMULA} 2 {FORMULA} Level 1, R01C03 {MARKUP}"
    assert expected in notes


def test_long_notes_flow_over_pages_within_the_margins_and_lose_no_word(export):
    words = [f"w{number}" for number in range(2_400)]
    bodies = [" ".join(words[:1_500]), "\n".join(words[1_500:1_600]), "".join(words[1_600:])]
    notes = tuple(Note(Position(0, 1, 1), "Title 😀 " * 9, body) for body in bodies)
    [path] = export(replace(corner_passage(5), notes=notes), ".pdf")
    pages = PdfReader(path).pages[1:]
    assert len(pages) > 2
    found, heights = [], []

    def note(text, matrix, text_matrix, font, size):
        if re.fullmatch(r"[w\d\s]{4,}", text):
            found.append(text)
            heights.append(matrix[5])

    for page in pages:
        page.extract_text(visitor_text=note)
    assert re.findall(r"w\d+", re.sub(r"\s", "", "".join(found))) == words
    assert min(heights) > 50


def test_inch_pages_of_solid_rock_are_skipped_and_neighbours_are_named_rightly(tmp_path):
    _, *tiles = printed(corner_passage(), tmp_path, "--inch-squares")
    places = [tuple(map(int, re.search(r"Row (\d) of 4, column (\d)", t).groups())) for t in tiles]
    assert places == [(1, 1), (2, 1), (3, 1), (4, 1), (4, 2), (4, 3), (4, 4), (4, 5)]
    neighbours = [sorted(map(int, re.findall(r"page (\d+)", tile))) for tile in tiles]
    assert neighbours == [[3], *([page - 1, page + 1] for page in range(3, 9)), [8]]


def test_a_level_of_solid_rock_has_only_its_guide(export):
    [path] = export(Dungeon((Level(np.ones((20, 20), np.uint8)),)), ".pdf", inch_squares=True)
    assert len(texts(path)) == 1


def test_a_selection_of_a_maze_too_large_to_print_comes_out_at_an_inch_a_square(qapp):
    tiles = np.random.default_rng(1).integers(0, 2, (2_100, 2_100), np.uint8)
    area = Area(1_000, 2_000, 12, 9)
    subject = Subject(Dungeon((Level(tiles),))).only(0, area)
    pdf = EXPORTS[".pdf"].exporter(subject, Options(inch_squares=True, style="light"))
    assert pdf.check() == "5 pages of A4"
    pages = (pdf.preview(QSize(132, 1000), page, Progress()) for page in range(1, 5))
    parts = [pixels_of(page)[25::16, 18::16, 0][:9, :7] < 128 for page in pages]
    expected = np.pad(tiles[area.slices], ((0, 6), (0, 5)))
    assert np.array_equal(np.block([parts[:2], parts[2:]]), expected)


def test_one_level_or_a_part_of_it_brings_only_its_own_notes_under_their_own_numbers(tmp_path):
    level, notes = printed(keep(), tmp_path / "a", "--level", "1")
    assert level.startswith("Level 1")
    assert f"Notes 2 {FORMULA}" in notes
    assert "R02C02" not in notes
    [part] = printed(keep(), tmp_path / "b", "--level", "0", "--area", "r6c10-R04C03")
    assert "3 × 8" in part
    assert re.findall(r"Link (\d)", part) == ["3"]


def test_the_players_level_is_asked_for_by_the_masters_number(tmp_path):
    [page] = printed(keep(), tmp_path, "--level", "2", "--audience", "players")
    assert page.startswith("Level 1")
    assert "3 × 7" in page


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (".pdf --level 3", "There is no level 3"),
        (".pdf --level 1 --audience players", "beyond a secret"),
        (".pdf --area R01C01-R02C02", "any of 3 levels"),
        (".pdf --level 1 --area R01C01-R03C02", "last cell is R02C04"),
        (".pdf --level 1 --area 1,1", "not two corners"),
        (".png --area R01C01-R02C02", "only for .pdf"),
        (".png --level 1", "--level is for a PDF"),
    ],
)
def test_a_part_that_cannot_be_printed_is_refused(line, reason, tmp_path):
    said, files = converted(keep(), tmp_path, *line.split(), status=2)
    assert reason in said
    assert not files


def test_the_dialog_begins_with_a_ruled_map_and_prints_the_selection(ui, tmp_path):
    ui.show(keep())
    ui.studio.selection.select(Area(4, 1, 3, 6))
    dialog = exporting(ui, ".pdf")
    assert (dialog.request().options.style, dialog.rulers.isChecked()) == ("map", True)
    dialog.part.set_value("selection")
    dialog.looks.scale.set_value("inch")
    assert previewed(ui).summary.text().startswith("2 pages")
    save_to(ui, tmp_path / "part.pdf")
    assert "3 × 6 squares" in texts(tmp_path / "part.pdf")[0]


def test_a_map_with_secrets_says_whose_it_is(tmp_path):
    assert "Game master’s map" in printed(keep(), tmp_path / "a")[0]
    assert "master" not in printed(keep(), tmp_path / "b", "--audience", "players")[0]
    assert "master" not in printed(generate(9, 9, seed=1, levels=2), tmp_path / "c")[0]


def test_a_note_that_no_font_can_print_is_warned_of():
    def warnings(text):
        dungeon = replace(corner_passage(), notes=(Note(Position(0, 1, 1), "Hall", text),))
        return EXPORTS[".pdf"].exporter(Subject(dungeon), Options()).warnings()

    assert warnings("Two lines,\n\tand a café") == []
    assert warnings(UNASSIGNED * 2) == [
        f"No font on this computer has {UNASSIGNED}, so boxes will be printed instead."
    ]


@pytest.mark.parametrize("suffix", [".png", ".pdf"])
def test_an_export_begins_in_the_map_style_while_the_canvas_has_it(ui, suffix):
    def style():
        chosen = exporting(ui, suffix).request().options.style
        ui.dialog.reject()
        return chosen

    usual = style()
    ui.do("Map Style")
    assert style() == "map" != usual
    ui.do("Map Style")
    assert style() == usual
