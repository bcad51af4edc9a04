"""An answer as plain text."""

import json
import re
from functools import cached_property

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.importers.reader import OUR_JSON
from mazeapp.engine.formats.importers.text.decoding import SAMPLE, decode, text_of
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.own.dungeon_reader import read_dungeon
from mazeapp.engine.progress import Progress

TERMINAL_CODE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\([0-B]|c)")  # colours, clearing and so on
LINE_END = re.compile(r"\r+\n?")
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f\u2028\u2029]")  # such as the NUL of a C string


def answer_text(data: bytes) -> str:
    """What a terminal would show, in one colour. Its lines are those that a Grade counts."""
    text = TERMINAL_CODE.sub("", text_of(data))
    text = LINE_END.sub(lambda end: "\n" * (1 if end[0][-1] == "\n" else len(end[0])), text)
    return UNPRINTABLE.sub(" ", text)


class Answer:
    def __init__(self, data: bytes, progress: Progress) -> None:
        self.text = answer_text(data)
        if not self.text.strip():
            raise MazeError("This is empty. Give the maze with its route in periods.")
        if OUR_JSON.search(self.text, 0, SAMPLE) and self.text.lstrip().startswith("{"):
            try:
                json.loads(self.text)
            except (ValueError, RecursionError):
                read_dungeon(data, progress)  # raises, saying where the file is damaged
        self.lines = Lines.split(*decode(self.text.encode(), progress), progress)

    @cached_property
    def texts(self) -> list[str]:
        """Line n is at index n - 1."""
        return self.text.split("\n")
