"""Everything that decides a book."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from mazeapp.engine.errors import MazeError, look_up
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.series import MOST_MAZES, check_series
from mazeapp.engine.limits import refuse_past
from mazeapp.exports.decor import DECOR, Decor
from mazeapp.exports.options import STYLES, THICKNESSES, Options
from mazeapp.exports.pages.sizes import paper_named

PER_PAGE = {1: (1, 1), 2: (2, 1), 4: (2, 2), 6: (3, 2), 9: (3, 3)}  # down and across, if upright
MOST_TILES = 10_000_000
SEEDS_APART = 1 << 32  # from one section's to the next


@dataclass(frozen=True)
class Generated:
    """A section of new mazes. The recipe's own seed counts for nothing."""

    recipe: Recipe
    count: int
    title: str = ""
    seed: int | None = None  # None follows from the book's


@dataclass(frozen=True)
class FromFiles:
    """A section of the user's own mazes, in this order."""

    files: tuple[Path, ...]
    title: str = ""

    @property
    def count(self) -> int:
        return len(self.files)


Section = Generated | FromFiles


@dataclass(frozen=True)
class Plan:
    """Each field after `sections` is a key of the plan's file, and an option of `book`."""

    sections: tuple[Section, ...]
    title: str = "Mazes"
    subtitle: str = ""
    author: str = ""
    seed: int = 0
    paper: str | None = None
    per_page: int = 1
    answers_per_page: int | None = None  # None is as many as the puzzles
    font: str | None = None  # None is the system's
    style: str | None = None
    thickness: float = Options.thickness
    title_page: bool = False
    blank_backs: bool = False
    page_numbers: bool = True
    stars: bool = True
    seed_line: bool = True
    # As in Decor.
    wall_colour: str | None = None
    route_colour: str | None = None
    line_ends: str | None = None
    end_marks: str = Decor.end_marks
    start_word: str | None = None
    goal_word: str | None = None
    start_picture: str | None = None
    goal_picture: str | None = None

    @property
    def count(self) -> int:
        return sum(section.count for section in self.sections)

    @property
    def options(self) -> Options:
        decor = Decor(**{name: getattr(self, name) for name in BOOK_DECOR})
        return Options(style=self.style, thickness=self.thickness, paper=self.paper, decor=decor)

    @property
    def words(self) -> list[str | None]:
        """The user's own, that are printed."""
        front = [self.subtitle, self.author] * self.title_page
        headings = [section.title for section in self.sections]
        return [self.title, *front, *headings, self.start_word, self.goal_word]

    def heading_of(self, index: int) -> str:
        """A section with no title carries on the one before."""
        titles = (section.title for section in self.sections[index::-1])
        return next(filter(None, titles), "")

    def recipe_of(self, index: int) -> Recipe:
        """A generated section's, with its seed. The first section has the book's."""
        section = self.sections[index]
        assert isinstance(section, Generated)
        seed = self.seed + index * SEEDS_APART if section.seed is None else section.seed
        return replace(section.recipe, seed=seed)

    def check(self) -> None:
        """Say what cannot be made, before any maze is."""
        if not self.sections:
            raise MazeError("This book has no mazes. Add a [[section]] with a count and a size.")
        for index, section in enumerate(self.sections):
            with about_section(index, len(self.sections)):
                if isinstance(section, Generated):
                    check_series(section.recipe, section.count, MOST_TILES)
                elif not section.files:
                    raise MazeError("It has no files. Add some, or remove the section.")
        refuse_past(self.count, MOST_MAZES, "That is {} mazes", "Ask for fewer.")
        check_tiles(self.generated_tiles)
        for what, number in ("mazes", self.per_page), ("answers", self.answers_per_page):
            if number is not None and number not in PER_PAGE:
                raise MazeError(f"A page cannot hold {number} {what}. Choose 1, 2, 4, 6 or 9.")
        paper_named(self.paper)
        self.options.decor.check()
        if self.style is not None:
            look_up(STYLES, self.style, "style")
        least, most = THICKNESSES
        if not least <= self.thickness <= most:
            raise MazeError(f"The thickness is {self.thickness}. Give one from {least} to {most}.")

    @property
    def generated_tiles(self) -> int:
        generated = (section for section in self.sections if isinstance(section, Generated))
        return sum(section.count * section.recipe.tile_count for section in generated)


BOOK_DECOR = tuple(name for name in DECOR if hasattr(Plan, name))


def check_tiles(tiles: int) -> None:
    refuse_past(tiles, MOST_TILES, "That is {} tiles in all", "Use fewer mazes, or smaller ones.")


@contextmanager
def about_section(index: int, sections: int) -> Iterator[None]:
    """Name the section in any MazeError, if there are several."""
    try:
        yield
    except MazeError as error:
        if sections > 1:
            error.message = f"Section {index + 1}: {error.message}"
        raise
