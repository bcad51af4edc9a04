"""The mazes of a numbered set as pictures, each with its answer."""

from pathlib import Path

from mazeapp.engine.classroom.class_set import ANSWERS, ClassSet
from mazeapp.engine.formats.file_sets import FileSet, write_into
from mazeapp.engine.generators.series import check_series
from mazeapp.engine.limits import MAX_TILES
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.table import EXPORTS


def write_pictures(
    mazes: ClassSet, suffix: str, options: Options, folder: Path, progress: Progress
) -> list[str]:
    """They are the mazes that the set would write as files. Returns the exporters' warnings."""
    if mazes.no_route or mazes.edge_cases:
        mazes.check()
    else:  # nothing is cut or graded, so any grid will do
        check_series(mazes.recipe, mazes.count, MAX_TILES)
    warnings: dict[str, None] = {}

    def files() -> FileSet:
        for index, dungeon in enumerate(mazes.mazes(progress)):
            route = shortest_route(dungeon, progress=progress).route or None
            for place, title, shown in (folder, "Maze", None), (folder / ANSWERS, "Answer", route):
                subject = Subject(dungeon, shown, name=f"{title} {index + 1}")
                exporter = EXPORTS[suffix].exporter(subject, options)
                exporter.check()
                warnings.update(dict.fromkeys(exporter.warnings()))
                yield from exporter.files(place / (mazes.name_of(index) + suffix), progress)

    write_into((folder, folder / ANSWERS), files(), progress)
    return list(warnings)
