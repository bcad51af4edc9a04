"""What every export can do."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from mazeapp.engine.formats.file_sets import FileSet, write_together
from mazeapp.engine.progress import Progress
from mazeapp.exports.options import Options, Subject

if TYPE_CHECKING:
    from PySide6.QtCore import QSize
    from PySide6.QtGui import QImage

PREVIEW_LINES, PREVIEW_WIDTH = 60, 200


class Exporter(ABC):
    def __init__(self, subject: Subject, options: Options) -> None:
        self.subject = subject
        self.dungeon = subject.dungeon
        self.options = options

    @abstractmethod
    def check(self) -> str:
        """Refuse what is too large, at once. Otherwise say what would be made."""

    @abstractmethod
    def files(self, path: Path, progress: Progress) -> FileSet: ...

    def warnings(self) -> list[str]:
        """What the files would lose, and what other programs would refuse in them."""
        return []

    def paths(self, path: Path) -> list[Path]:
        """The files that it would write, if asked for this one."""
        return [path]

    def write(self, path: Path, progress: Progress) -> list[Path]:
        self.dungeon.check_landmarks()
        self.check()
        return write_together(self.files(path, progress), progress)

    def preview(self, size: "QSize", page: int, progress: Progress) -> "QImage | str":
        """One of `page_count` pictures, no larger than `size`; or how the text begins."""
        _, chunks = next(self.files(Path("maze"), progress))
        text = b""
        for chunk in chunks:
            text += chunk
            if text.count(b"\n") >= PREVIEW_LINES:
                break
        lines = text.split(b"\n", PREVIEW_LINES)[:PREVIEW_LINES]
        return "\n".join(line[:PREVIEW_WIDTH].decode(errors="replace").rstrip() for line in lines)

    @property
    def page_count(self) -> int:
        return 1


class LevelByLevel(Exporter):
    @property
    def page_count(self) -> int:
        return len(self.dungeon.levels)
