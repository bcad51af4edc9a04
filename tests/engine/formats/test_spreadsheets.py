"""A spreadsheet's own file, and the CSV that it saves."""

import io
import zipfile

import pytest

from tests.engine.formats.helpers import refusal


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
