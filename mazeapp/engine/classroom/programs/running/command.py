"""A command as the teacher typed it. No shell ever sees it."""

import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from mazeapp.engine.classroom.programs.running.environment import users_environment
from mazeapp.engine.errors import MazeError

SHELL_WORDS = {"&&", "||", "|", ";", "<", ">"}
# For advice. On Windows `python3` may be a stand-in that only opens the Store.
RUN_PYTHON, RUN_C = (
    ("py maze.py", "./a.exe") if sys.platform == "win32" else ("python3 maze.py", "./a.out")
)


def split_words(text: str, windows: bool = sys.platform == "win32") -> list[str]:
    """Quotes keep blanks in a word. On Windows, backslashes and apostrophes belong to paths."""
    words = shlex.shlex(text, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    return list(words)


@dataclass(frozen=True)
class Command:
    program: str  # a whole path, or one from the folder that it runs in
    arguments: tuple[str, ...]

    @property
    def is_in_folder(self) -> bool:
        return not Path(self.program).is_absolute()

    @property
    def advice(self) -> str:
        """For when it fails, if it looks as though it was written for a shell."""
        for word in self.arguments:
            if word in SHELL_WORDS or word.startswith("*."):
                return f" No shell is used, so “{word}” was passed on as it is."
        return ""

    def program_in(self, folder: Path) -> Path | None:
        """Always a whole path, since Windows would look in our own working folder."""
        suffixes = ("", ".exe", ".bat", ".cmd") if sys.platform == "win32" else ("",)
        paths = (folder / (self.program + suffix) for suffix in suffixes)
        return next(filter(os.path.isfile, paths), None)


def parse_command(text: str, purpose: str) -> Command:
    """Refuse a command that could work for nobody. `purpose` is `run` or `build`."""
    try:
        words = split_words(text)
    except ValueError as error:
        mend = "Close its quotes, and do not end it in a backslash."
        raise MazeError(f"The {purpose} command is unfinished. {mend}") from error
    if not words or "\0" in text:
        raise MazeError(f"There is no {purpose} command. Give one, such as: {RUN_PYTHON}")
    name, *arguments = words
    if os.path.dirname(name) and not Path(name).is_absolute():  # noqa: PTH120 - Path drops "./"
        return Command(name, tuple(arguments))
    found = shutil.which(name, path=users_environment().get("PATH"))
    if found is None:
        raise MazeError(
            f"The {purpose} command begins with “{name}”, and no such program was found. Check "
            f"the name, or write ./{Path(name).name} for a file in each student's folder."
        )
    return Command(str(Path(found).absolute()), tuple(arguments))
