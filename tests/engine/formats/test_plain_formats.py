from dataclasses import replace

import numpy as np
import pytest

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import (
    CannotHold,
    Doubt,
    check_holds,
    default_suffix,
    file_text,
    load,
    maze_text,
    save,
)
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.graph.route import Route
from mazeapp.engine.model.dungeon import Level
from mazeapp.engine.model.landmarks import Link, Position
from tests.engine.formats.helpers import SAMPLES, maze, read, refusal

SMALL = maze("****", "S   ", "**G*")
THIN = maze("* ***", "*S  *", "*** *", "*  G ", "*****", walls="thin")
THIN_TEXT = "   _\n|_  |\n|_ _ \n"


def route_of(dungeon, *cells):
    layout = Layout.of(dungeon)
    return Route(layout, layout.vertices(Position(*cell) for cell in cells))


@pytest.mark.parametrize(
    "text",
    [
        "3 4\n****\nS   \n**G*\n",
        "3 4\n****\nS\n**G*",
        "3 4\r\n****\r\nS\r\n**G*\r\n\r\n",
        "3 4\r\r\n****\r\r\nS\r\r\n**G*\r\r\n",
        "3 4\r****\rS\r**G*\r",
        "\ufeff3 4\n****\ns\n**g*\n\x1a",
        " 3  4 \n****      \nS        \n**G*\n",
        "\n3 4\n\n****\nS\n**G*\n",
    ],
)
def test_a_dat_as_editors_leave_it(text):
    reading = read(text)
    assert (reading.dungeon, reading.note, reading.native) == (SMALL, None, True)


@pytest.mark.parametrize("text", ["3 4\n* * * *\nS\n* * G *\n", "3 4\n****\nS..\n**G*\n"])
def test_saving_would_change_a_stretched_or_dotted_dat(text):
    reading = read(text)
    assert (reading.dungeon, reading.note, reading.native) == (SMALL, None, False)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("3\n\nS*G\n\n", ["   ", "S*G", "   "]),
        ("3\nS\n\n  G\n", ["S  ", "   ", "  G"]),
        ("2 3\n\n\n", ["   ", "   "]),
        ("3\n* *\nS G\n* *\n", ["* *", "S G", "* *"]),
        ("3\n  * *\nS\n    G\n", [" **", "S  ", "  G"]),
        ("3\n\n  * *\n  S G\n", ["   ", " **", " SG"]),
        ("5 1\nS\n\n*\n\nG\n", ["S", " ", "*", " ", "G"]),
    ],
)
def test_blank_rows_and_columns_are_floor(text, rows):
    assert read(text).dungeon == maze(*rows)


def test_a_file_keeps_its_pair_of_ends():
    text = "3 4\n****\nE   \n**X*\n"
    assert read(text).dungeon == replace(SMALL, markers="EX")
    assert file_text(read(text).dungeon) == text
    assert read("2\n**\nE \n").dungeon == maze("**", "S ", markers="EX")


@pytest.mark.parametrize(
    ("text", "line", "column", "words"),
    [
        ("4\n****\nS  G\n****\n", 1, None, "4 rows of 4, but the maze has 3 rows"),
        ("5 3\n***\nS G\n***\n", 1, None, "5 rows of 3, but the maze has 3 rows"),
        ("2 4\n****\nS  G\n****\n", 1, None, "2 rows of 4, but the maze has 3 rows"),
        ("3\n***\nS G**\n***\n", 3, 4, "5 wide, but the size line says 3"),
        ("3\n****\nS G*\n****\n", 2, 4, "4 wide, but the size line says 3"),
        ("3\n***\nS G\n*S*\n", 4, 2, "second start; the first is on line 3"),
        ("3\n", 1, None, "no rows"),
        ("0\n", 1, None, "not a size"),
        ("2000000000\n***\n", 1, None, "past the limit"),
        ("1 2000000000\n***\n", 1, None, "past the limit"),
        ("", None, None, "empty"),
        (" \n\n", None, None, "empty"),
    ],
)
def test_a_damaged_dat_is_refused_with_its_place(text, line, column, words):
    error = refusal(text)
    assert (error.file, error.line, error.column) == ("maze.dat", line, column)
    assert words in error.message
    assert not isinstance(error, Doubt)


def test_an_unknown_symbol_is_located():
    error = refusal("3 4\n****\nS ?G\n****\n")
    assert (error.line, error.column) == (3, 3)
    assert "?" in error.message


def test_native_needs_the_right_suffix_and_no_options():
    text = file_text(SMALL)
    names = ["a.dat", "A.DAT", "a.txt", "a.dungeon", "a.csv", "a"]
    assert [read(text, name).native for name in names] == [True] * 3 + [False] * 3
    assert not read(text, start=Position(0, 1, 1)).native
    assert [read(THIN_TEXT, name).native for name in ("a.txt", "a.dat")] == [True, False]


def test_gaps_become_ends_only_with_a_note_and_only_if_wanted():
    text = "3\n* *\n*  \n***\n"
    assert read(text).dungeon == maze("*S*", "* G", "***")
    assert "gaps" in read(text).note
    piece = read(text, gap_ends=False).dungeon
    assert piece.ends == ()
    assert file_text(piece) == text


def test_thin_walls():
    assert file_text(THIN) == THIN_TEXT
    assert read(THIN_TEXT).dungeon == THIN
    assert read(THIN_TEXT).note is None


def test_a_corridor_from_gap_to_gap_is_a_blank_line():
    rows = "*****", "*   *", "*****", " S G ", "* * *", "*   *", "*****"
    dungeon = maze(*rows, walls="thin")
    assert file_text(dungeon) == " _ _\n|_ _|\n     \n|_ _|\n"
    assert read(file_text(dungeon)).dungeon == dungeon


def test_a_route_is_drawn_in_periods(tmp_path):
    route = route_of(SMALL, (0, 1, 0), (0, 1, 1), (0, 1, 2), (0, 2, 2))
    assert maze_text(SMALL, route) == "****\nS.. \n**G*\n"
    route = route_of(THIN, (0, 0, 0), (0, 0, 1), (0, 1, 1))
    assert maze_text(THIN, route) == "* ***\n*S..*\n***.*\n*  G \n*****\n"
    save(THIN, tmp_path / "a.txt", route=route)
    assert (tmp_path / "a.txt").read_text() == "5\n" + maze_text(THIN, route)


def test_levels_go_under_their_names_and_a_link_draws_through_no_wall():
    level = maze("*****", "* * *", "*****").levels[0]
    cells = [Position(*cell) for cell in [(0, 0, 0), (0, 0, 1), (1, 0, 0), (1, 0, 1)]]
    levels = level, Level(np.array([[1] * 5, [1, 0, 0, 0, 1], [1] * 5], np.uint8), "Crypt")
    dungeon = replace(THIN, levels=levels, start=cells[0], goals=(cells[3],))
    assert maze_text(dungeon, route_of(dungeon, *cells)) == (
        "Level 0\n*****\n*S*.*\n*****\n\nCrypt\n*****\n*..G*\n*****\n"
    )


@pytest.mark.parametrize(
    ("dungeon", "suffix", "loss", "suggestion"),
    [
        (THIN, ".dat", "thin walls", ".txt"),
        (replace(SMALL, levels=SMALL.levels * 2), ".dat", "2 levels", ".dungeon"),
        (replace(SMALL, links=(Link(*SMALL.ends),)), ".txt", "1 link", ".dungeon"),
        (replace(SMALL, levels=(Level(SMALL.levels[0].tiles, "A"),)), ".dat", "name", ".dungeon"),
        (replace(SMALL, goals=(SMALL.start,)), ".dat", "on the start", ".dungeon"),
        (maze("GG", "G ", markers="EX"), ".dat", "exits", ".dungeon"),
        (replace(THIN, start=THIN.goals[0], goals=(THIN.start,)), ".txt", "which end", ".dungeon"),
        (replace(THIN, start=Position(0, 0, 1)), ".txt", "not at two gaps", ".dungeon"),
        (replace(THIN, markers="EX"), ".txt", "E and X", ".dungeon"),
        (replace(THIN, start=None, goals=()), ".txt", "lack of ends", ".dungeon"),
        (maze("* *", "* *", "* *"), ".dat", "lack of ends", ".dungeon"),
        (maze("*****", "* ***", "*****", walls="thin"), ".txt", "solid", ".dungeon"),
    ],
)
def test_a_format_says_what_it_would_lose(tmp_path, dungeon, suffix, loss, suggestion):
    with pytest.raises(CannotHold, match=loss) as caught:
        save(dungeon, tmp_path / f"a{suffix}")
    assert caught.value.suggestion == default_suffix(dungeon) == suggestion
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a", "a.doc"])
def test_an_unknown_suffix_lists_the_known(name):
    with pytest.raises(MazeError, match=r"\.dat, \.txt, \.dungeon"):
        check_holds(SMALL, name)


def test_load_takes_plain_tuples(tmp_path):
    save(SMALL, tmp_path / "A.DAT")
    assert load(tmp_path / "A.DAT", start=(1, 3), goal=(0, 1, 1)) == maze("****", " G S", "** *")
    with pytest.raises(MazeError, match="start, R00C00, is inside a wall"):
        load(tmp_path / "A.DAT", start=(0, 0))
    with pytest.raises(MazeError, match="outside the maze"):
        load(tmp_path / "A.DAT", goal=(9, 0))


def test_the_samples_save_back_byte_for_byte(tmp_path):
    for name in "classic.dat", "thin.txt":
        save(load(SAMPLES / name), tmp_path / name)
        assert (tmp_path / name).read_bytes() == (SAMPLES / name).read_bytes()
    classic = load(SAMPLES / "classic.dat")
    assert load(SAMPLES / "classic-stretched.dat") == load(SAMPLES / "classic.solved") == classic
