"""Settles the start and the goals from markers, coordinates, gaps and the user's options."""

from collections.abc import Mapping
from dataclasses import replace

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.border import gap_cells
from mazeapp.engine.formats.options import Coordinates, Doubt, ReadOptions
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position

ORDERS: dict[Coordinates, str] = {"row-col": "row then column", "x-y": "x then y"}


def with_chosen_ends(dungeon: Dungeon, options: ReadOptions) -> Dungeon:
    if options.start is None and options.goal is None:
        return dungeon
    goals = dungeon.goals if options.goal is None else (options.goal,)
    dungeon = replace(dungeon, start=options.start or dungeon.start, goals=goals)
    dungeon.check_landmarks()
    return dungeon


def with_gap_ends(dungeon: Dungeon, options: ReadOptions) -> Dungeon | None:
    """With the two gaps in the outer wall as its ends, if it has none and they are wanted."""
    if dungeon.ends or not options.gap_ends or (options.start and options.goal):
        return None
    gaps = gap_cells(dungeon)
    if gaps is None or not all(map(dungeon.is_open, gaps)):
        return None
    start, goal = gaps[::-1] if gaps[1] == options.start or gaps[0] == options.goal else gaps
    return replace(dungeon, start=start, goals=(goal,))


def with_stated_ends(
    dungeon: Dungeon, stated: Mapping[str, Point], options: ReadOptions, line: int | None
) -> tuple[Dungeon, str | None]:
    """With the "start" and "goal" that the file gives in numbers, and a remark on their order."""
    marked = {"start": dungeon.ends[:1] if dungeon.start else (), "goal": dungeon.goals}
    chosen = {"start": options.start, "goal": options.goal}
    needed = [end for end in stated if not marked[end] and not chosen[end]]
    if not needed:
        return dungeon, None

    def cells(order: Coordinates, base: int = 0) -> dict[str, Position]:
        step = 1 if order == "row-col" else -1
        return {end: Position(0, *(n - base for n in stated[end][::step])) for end in stated}

    def stands(ends: dict[str, Position]) -> bool:
        return all(
            cell in marked[end] if marked[end] else chosen[end] or dungeon.is_open(cell)
            for end, cell in ends.items()
        )

    orders = [options.coordinates] if options.coordinates else list(ORDERS)
    standing = [order for order in orders if stands(cells(order))]
    said = " and ".join(f"the {end} as {stated[end][0]}, {stated[end][1]}" for end in stated)
    if not standing:
        advice = "Mend the numbers, or pass --start and --goal, counted from 0."
        if any(stands(cells(order, base=1)) for order in orders):
            question = f"The file gives {said}, which fits only if it counts from 1."
            raise Doubt(question, "start", advice, line=line)
        cause = "is inside a wall, outside the maze or at odds with a marked end"
        raise MazeError(f"The file gives {said}, which {cause}. {advice}", line=line)
    ends, other = cells(standing[0]), cells(standing[-1])
    if any(ends[end] != other[end] for end in needed):
        raise Doubt(
            f"The file gives {said}. That may be row then column, or x then y.",
            "coordinates",
            "Pass --coordinates row-col or --coordinates x-y.",
            line=line,
        )
    start = ends["start"] if "start" in needed else dungeon.start
    goals = (ends["goal"],) if "goal" in needed else dungeon.goals
    remark = f"the {' and the '.join(needed)} from the file's numbers, {ORDERS[standing[0]]}"
    return replace(dungeon, start=start, goals=goals), remark
