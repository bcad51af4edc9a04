from mazeapp.engine.formats import Doubt, ReadOptions
from mazeapp.engine.formats.importers.inspecting import inspect_file
from tests.engine.formats.helpers import maze

TEXT = b"Two mazes\r\n####\r\n@  $\r\n####\r\n\r\n###\r\n@ $\r\n###\r\n"


def test_a_dialog_can_go_from_doubt_to_maze():
    first = inspect_file(TEXT, "a.txt")
    assert (first.error.setting, first.reading, first.mazes, first.skipped) == ("maze", None, 2, 1)
    assert (first.text, first.truncated) == (TEXT.decode().replace("\r", ""), False)
    assert first.symbols == (
        ("#", 8, "wall"), (" ", 2, "floor"), ("$", 1, "unknown"), ("@", 1, "unknown"),
    )  # fmt: skip
    assert first.symbols[1].label == "blank"

    second = inspect_file(TEXT, "a.txt", ReadOptions(maze=2))
    assert isinstance(second.error, Doubt)
    assert (second.error.setting, second.skipped, second.layout) == ("roles", 5, "packed")

    third = inspect_file(TEXT, "a.txt", ReadOptions(maze=2, roles={"@": "start", "$": "goal"}))
    assert (third.error, third.reading.dungeon) == (None, maze("***", "S G", "***"))


def test_coordinates_are_offered_when_there_are_some():
    found = inspect_file(b"4 4\n1 2\n2 2\n####\n#  #\n#  #\n####\n", "a.txt")
    assert (found.has_coordinates, found.error.setting) == (True, "coordinates")


def test_a_long_text_is_cut_for_display():
    found = inspect_file((b"#" * 900 + b"\n") * 900, "a.txt")
    assert (found.truncated, found.text) == (True, "\n".join(["#" * 500] * 500))


def test_an_error_is_given_back_not_raised():
    found = inspect_file(b"\x89PNG", "a.png")
    assert (found.text, found.reading, found.error.file) == ("", None, "a.png")
