import codecs
import subprocess
import sys

import pytest

from mazeapp.bundled import PACKAGE
from mazeapp.engine.formats.importers.inspecting import inspect_file
from mazeapp.engine.formats.importers.text.decoding import text_of
from tests.engine.formats.helpers import SAMPLES, maze, read, refusal

ROWS = "#S##\n#  #\n##G#\n"
MAZE = maze("*S**", "*  *", "**G*")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp437"])
@pytest.mark.parametrize(
    "text",
    [
        "█S█\n█ █\n█G█\n",
        "▓S▓\n▓ ▓\n▓G▓\n",
        "█S██\n█░░█\n██G█\n",
        " _ _\n║  _║\n║_ _║\n",
        "*S*\n*\u00a0*\n*G*\n",
        "Café\n" + ROWS,
        ROWS * 999 + "Größe\n",
    ],
    ids=["blocks", "shades", "shaded floor", "boxes", "hard blank", "title", "late footer"],
)
def test_text_that_is_nothing_like_prose_comes_back_as_it_was_written(text, encoding):
    assert text_of(text.encode(encoding)) == text


@pytest.mark.parametrize("title", ["Café", "Cafés", "Labyrinthe de l’été", "Größe – “groß”"])
def test_a_title_in_windows_1252_leaves_the_maze_alone(title):
    assert read(f"{title}\n{ROWS}".encode("cp1252")).dungeon == MAZE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("padding", range(4))
def test_a_character_may_straddle_the_end_of_the_head(padding, encoding):
    text = "Maze" + "!" * padding + "\n" + ("🧱" * 9 + "\n") * 300
    assert read(text.encode(encoding), wall="🧱").dungeon == maze(*["*" * 9] * 300)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("wall", "#█")
def test_wide_text_with_no_mark_is_refused_by_name(wall, encoding):
    assert "byte order mark" in refusal(ROWS.replace("#", wall).encode(encoding)).message


def test_damaged_utf_8_is_not_read_as_something_else():
    assert "not the UTF-8" in refusal(codecs.BOM_UTF8 + ROWS.encode() + b"Caf\xe9\n").message


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp437"])
def test_the_import_dialog_is_shown_the_characters(encoding):
    text = "Café\n" + ROWS.replace("#", "█")
    assert inspect_file(text.encode(encoding), "a.txt").text == text


def test_plain_ascii_does_not_load_the_library():
    code = (
        "import sys; from mazeapp.engine import load; load(sys.argv[1]); "
        "print('charset_normalizer' in sys.modules)"
    )
    command = [sys.executable, "-c", code, SAMPLES / "classic.dat"]
    assert subprocess.check_output(command, cwd=PACKAGE.parent, text=True) == "False\n"
