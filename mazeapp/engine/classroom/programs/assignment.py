"""What the teacher asks to have graded, and the mazes and students that this comes to."""

from dataclasses import dataclass
from pathlib import Path

from mazeapp.engine.classroom.class_set import purpose_of
from mazeapp.engine.classroom.programs.gradebook import Gradebook, SetMaze, Student, printable
from mazeapp.engine.decoders.kinds import PICTURE_SUFFIXES
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import READABLE_SUFFIXES, read_bytes, read_limited
from mazeapp.engine.formats.own.table import suffix_of
from mazeapp.engine.generators.series import MOST_MAZES
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route

MAZE_WORD = "{maze}"
USUAL_SECONDS, MOST_SECONDS = 5, 3_600
SURELY_MAZES = {".dat", ".dungeon", ".maz", ".maze"}  # a .txt may as well be the instructions
PERHAPS_MAZES = {*READABLE_SUFFIXES} - {*PICTURE_SUFFIXES}
LITTER = (".", "__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")  # how such names begin


@dataclass(frozen=True)
class Assignment:
    set_folder: Path
    submissions: Path
    run: str
    build: str = ""
    seconds: float = USUAL_SECONDS
    strict: bool = False

    @property
    def conditions(self) -> str:
        built = f"Built with: {self.build}\n" if self.build.strip() else ""
        strict = "\nA “no route” answer had to show the maze." * self.strict
        return f"{built}Run with: {self.run}\nTime limit: {self.seconds:g} s{strict}"

    def gather(self, progress: Progress) -> tuple[Gradebook, list[Path]]:
        """A gradebook with no marks yet, and the folder of each of its students."""
        if not 0 < self.seconds <= MOST_SECONDS:
            raise MazeError(f"Give a time limit above 0 and up to {MOST_SECONDS:,} seconds.")
        mazes, notes = _read_set(self.set_folder, progress)
        folders, loose = _listing(self.submissions)
        folders = [folder for folder in folders if not folder.samefile(self.set_folder)]
        if not folders:
            message = "There are no folders here. Give each student's files a folder of their own."
            raise MazeError(message, file=str(self.submissions))
        if loose:
            notes.append(f"Not in a student's folder, so not graded: {some_of(loose)}.")
        students = [Student(printable(folder.name), [None] * len(mazes)) for folder in folders]
        prompted = MAZE_WORD not in self.run
        return Gradebook(mazes, students, prompted, self.conditions, notes), folders


def _read_set(folder: Path, progress: Progress) -> tuple[list[SetMaze], list[str]]:
    """The mazes, and notes on how they were read. Folders, such as the answers, are passed over."""
    files = _listing(folder)[1]
    mazes, notes, others = [], [], [f for f in files if suffix_of(f) not in PERHAPS_MAZES]
    refuse_past(len(files) - len(others), MOST_MAZES, "The set has {} mazes", "Use fewer.")
    for file in files:
        if file in others:
            continue
        try:
            maze, note = _read_maze(file, progress)
        except MazeError as error:
            if suffix_of(file) in SURELY_MAZES:
                raise
            notes.append(printable(f"{file.name} is left out of the set. {error.message}"))
        else:
            mazes.append(maze)
            notes += [f"{maze.name}: {note}"] if note else []
    if not mazes:
        message = "There are no mazes here. Choose the folder that holds the set's files."
        raise MazeError(" ".join([message, *notes[:1]]), file=str(folder))
    if others:
        notes.append(f"Not taken for mazes: {some_of(others)}.")
    return mazes, notes


def _read_maze(file: Path, progress: Progress) -> tuple[SetMaze, str | None]:
    with about_file(str(file)):
        data = read_limited(file, str(file), progress)
        reading = read_bytes(data, str(file), progress=progress)
        moves = shortest_route(reading.dungeon.without_costs(), progress=progress).moves
    usual = "no route" if moves is None else f"a route of {counted(moves, 'move')}"
    tests = printable(purpose_of(reading.dungeon, file.parent) or usual)
    return SetMaze(printable(file.name), data, reading.dungeon, tests, reading.legend), reading.note


def _listing(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its folders and its files, by name."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(LITTER)]
        paths.sort(key=lambda path: path.name)
        return [path for path in paths if path.is_dir()], [path for path in paths if path.is_file()]
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        message = f"This folder cannot be read ({cause}). Check the name."
        raise MazeError(message, file=str(folder)) from error


def some_of(paths: list[Path] | list[str]) -> str:
    """`a, b, c and 2 more`."""
    more = f" and {len(paths) - 3:,} more" if len(paths) > 3 else ""
    return printable(", ".join(Path(path).name for path in paths[:3])) + more
