"""A PDF of every level."""

from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPageLayout

from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.pages.paper import page_image, page_layout, page_size, pdf_bytes
from mazeapp.exports.pages.printout import Printout, part_extent
from mazeapp.exports.pages.sizes import paper_named
from mazeapp.exports.painting.lettering import letter_warnings
from mazeapp.exports.painting.sheet import largest_extent
from mazeapp.exports.svg import check_vector_size

LANDSCAPE_FROM = 1.25  # times as wide as it is tall


class Pdf(Exporter):
    @cached_property
    def layout(self) -> QPageLayout:
        height, width = largest_extent(self.dungeon)
        if (level := self.subject.level) is not None:
            height, width = part_extent(self.subject, level)
        wide = width >= LANDSCAPE_FROM * height and not self.options.inch_squares
        return page_layout(self.options.paper, wide)

    @cached_property
    def printout(self) -> Printout:
        return Printout(self.subject, self.options, page_size(self.layout))

    @property
    def page_count(self) -> int:
        return len(self.printout.pages)

    def check(self) -> str:
        check_vector_size(self.subject)
        pages = f"{counted(self.page_count, 'page')} of {paper_named(self.options.paper).title}"
        skipped = self.printout.skipped
        return pages + f", leaving out {skipped:,} of solid rock" * bool(skipped)

    def warnings(self) -> list[str]:
        solved, options = bool(self.subject.route), self.printout.options
        words = [*map(self.subject.title, self.subject.parts), *self.dungeon.key_names]
        words += [note.title + note.text for note in self.dungeon.notes]
        boxes = letter_warnings([*words, options.decor.start_word, options.decor.goal_word])
        return options.decor.warnings(options.paper_theme(solved), solved) + boxes

    def files(self, path: Path, progress: Progress) -> FileSet:
        yield path, [pdf_bytes(self.layout, self.subject.title(), self.printout.pages, progress)]

    def preview(self, size: QSize, page: int, progress: Progress) -> QImage:
        return page_image(self.printout.pages[page], page_size(self.layout), size, progress)
