"""A spreadsheet's own file, and the CSV that it saves."""

import io
import zipfile

import pytest

from tests.engine.formats.helpers import maze, read, refusal
from tests.engine.formats.test_dialects import HASH, MAZE, spelt


def archive(**members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as zipped:
        for name, text in members.items():
            zipped.writestr(name, text)
    return file.getvalue()


BOOKS = {
    "xlsx": archive(**{"xl/workbook.xml": ""}),
    "ods": archive(mimetype="application/vnd.oasis.opendocument.spreadsheet"),
    "numbers": archive(**{"Index/CalculationEngine.iwa": ""}),
    "xls": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600) + "Workbook".encode("utf-16-le"),
    "xml": b'<?xml version="1.0"?><Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet">',
}


@pytest.mark.parametrize("kind", BOOKS)
def test_a_spreadsheet_is_to_be_saved_as_csv_whatever_it_is_called(kind):
    for name in f"maze.{kind}", "maze.csv":
        assert "spreadsheet. Save or export its sheet as CSV" in refusal(BOOKS[kind], name).message


def test_other_documents_are_not_called_spreadsheets():
    assert "CSV" not in refusal(archive(**{"word/document.xml": ""}), "maze.docx").message
    assert "CSV" not in refusal(BOOKS["numbers"], "maze.pages").message


CELLS = {"digits": "1023", "symbols": "#.SG", "empty floor": ["#", "", "S", "G"]}


@pytest.mark.parametrize("symbols", CELLS.values(), ids=CELLS)
@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Week 3,,,,,\n,,,,,\n", ""),
        ("Q1,,,,,\n", ",,,,,\n,,,,,\n"),
        (",,Room 2,,,\nAnn,,,,,\n,,,,,\n,,,,,\n", ",,,,,\nHall 2,,,,,\n"),
        ("A,B,C,D,E,F\n", ""),
        (",,,,,\nMy maze,,,,,\n,,,,,\n", "Good luck,,,,,\n,,,,,\n"),
    ],
)
def test_titles_and_empty_rows_round_a_table(symbols, mark, above, below):
    assert read((above + spelt(symbols, ",") + below).replace(",", mark)).dungeon == MAZE


@pytest.mark.parametrize("mark", ",;\t")
def test_ones_with_empty_cells_between_them_are_a_row(mark):
    assert read(spelt(["1", "", "S", "G"], mark)).dungeon == MAZE


@pytest.mark.parametrize("row", [1, 2, 3])
@pytest.mark.parametrize(
    ("text", "empty"),
    [
        (spelt("1023", ","), ",,,,,\n"),
        (spelt("1023", ","), "\n"),
        (spelt("#.SG", ";"), ";;;;;\n;;;;;\n"),
        (HASH, "\n"),
    ],
)
def test_an_empty_row_within_one_outer_wall(text, empty, row):
    rows = text.splitlines(keepends=True)
    assert read("".join([*rows[:row], empty, *rows[row:]])).dungeon == MAZE


def test_an_empty_row_between_two_outer_walls_parts_two_mazes():
    assert "2 mazes" in refusal(",,,,,\n".join([spelt("1023", ",")] * 2)).message


def test_an_empty_row_may_be_floor():
    assert read("S,#,,\n,,,\n#,#,,G\n").dungeon == maze("S*  ", "    ", "** G")
    through = "#####\n# # #\n\n# # #\n#####\n"
    assert "if those are floor" in refusal(through).message
    assert read(through, all_rows=True).dungeon.rows == 5


def test_an_empty_row_that_the_size_line_does_not_count():
    assert read("4 3\nS.#\n\n#..\n.#.\n..G\n").dungeon == maze("S *", "*  ", " * ", "  G")


def test_an_empty_row_between_the_top_wall_and_a_row_much_like_it():
    text = "#S#####\n\n#.#####\n#.....G\n#######\n"
    assert read(text).dungeon == maze("*S*****", "* *****", "*     G", "*******")


def test_a_banner_as_wide_as_the_rows_of_a_table():
    assert read("## Crypt ##\n" + spelt("#.SG", ",")).dungeon == MAZE


def test_rows_of_nothing_but_quotes_with_a_blank_line_between():
    assert "2 mazes" in refusal("','\n\n','\n").message
