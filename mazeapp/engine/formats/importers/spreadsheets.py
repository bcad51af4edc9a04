"""Knows a spreadsheet's own file when it sees one. Its CSV is read as text."""

from mazeapp.engine.errors import MazeError

ARCHIVE, COMPOUND_FILE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
# How each kind of file begins, and what only a spreadsheet of that kind holds. An archive lists its
# members' names uncompressed.
SIGNS = {
    ARCHIVE: (b"xl/workbook.", b"opendocument.spreadsheet", b"Index/CalculationEngine"),
    COMPOUND_FILE: ("Workbook".encode("utf-16-le"), "Book\0".encode("utf-16-le")),
    b"<?xml": (b"opendocument.spreadsheet", b"office:spreadsheet"),
}
# Pages and Keynote write the same archive as Numbers.
OTHER_DOCUMENTS = ".pages", ".key"


def refuse_spreadsheet(data: bytes, suffix: str) -> None:
    for mark, signs in SIGNS.items():
        if data.startswith(mark) and (
            suffix in (".xlsx", ".xls", ".ods", ".numbers")
            or (suffix not in OTHER_DOCUMENTS and any(sign in data for sign in signs))
        ):
            raise MazeError(
                "This is a spreadsheet. Save or export its sheet as CSV, with a symbol such as 1 "
                "in each wall's cell, and open that."
            )
