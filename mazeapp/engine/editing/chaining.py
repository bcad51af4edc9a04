"""Makes one dungeon of several, with stairs from each to the next."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from mazeapp.engine.editing.furnishings import within_limits
from mazeapp.engine.errors import MazeError
from mazeapp.engine.grids.square import BlockGrid
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name, move_landmarks
from mazeapp.engine.model.landmarks import Link, Position
from mazeapp.engine.model.walls import to_block


def chain(parts: Sequence[tuple[PurePath, Dungeon]]) -> Dungeon:
    """Stack the dungeons of some files, linking each one's goals to the next one's start.

    A lone level that has no name of its own takes its file's. If block and thin walls are
    mixed, all become blocks.
    """
    first = parts[0][1]
    for path, part in parts:
        if part.grid is not first.grid and not (part.grid.squares and first.grid.squares):
            raise MazeError(
                f"It has {part.grid.title}, but the first level has {first.grid.title}. "
                "The levels of a dungeon need cells of one shape.",
                file=str(path),
            )
    mixed = any(part.grid is not first.grid for _, part in parts)
    levels: list[Level] = []
    links: list[Link] = []
    start, goals = None, tuple[Position, ...]()
    stacked: list[Dungeon] = []
    for number, (path, part) in enumerate(parts):
        if number > 0 and part.start is None:
            raise MazeError("It has no start to link to. Mark one.", file=str(path))
        if number < len(parts) - 1 and not part.goals:
            raise MazeError("It has no goal to link from. Mark one.", file=str(path))
        part = _lowered(to_block(part) if mixed else part, len(levels))
        if number == 0:
            start = part.start
        elif part.start:
            links += [Link(goal, part.start) for goal in goals]
        links += part.links
        stacked.append(part)
        goals = part.goals
        unnamed = len(part.levels) == 1 and part.levels[0].name == level_name(0)
        levels += [replace(part.levels[0], name=path.stem)] if unnamed else part.levels
    chained = replace(
        first,
        levels=tuple(levels),
        start=start,
        goals=goals,
        links=tuple(links),
        grid=BlockGrid if mixed else first.grid,
        doors=tuple(door for part in stacked for door in part.doors),
        keys=tuple(key for part in stacked for key in part.keys),
        notes=tuple(note for part in stacked for note in part.notes),
        secret_links=frozenset(link for part in stacked for link in part.secret_links),
    )
    return within_limits(chained)


def _lowered(dungeon: Dungeon, by: int) -> Dungeon:
    return move_landmarks(dungeon, lambda cell: cell._replace(level=cell.level + by))
