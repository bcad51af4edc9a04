"""What the readers would refuse, so that no such file is ever written."""

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.own.dungeon_writer import dungeon_length
from mazeapp.engine.grids.grid import Grid
from mazeapp.engine.limits import MAX_FILE_BYTES, MOST_GOALS, check_furnishing_count, refuse_past
from mazeapp.engine.model.dungeon import Dungeon


def check_readable(dungeon: Dungeon) -> None:
    """Refuse what could not be read back from any format."""
    if not dungeon.levels:
        raise MazeError("This dungeon has no levels. Add one.")
    for index, level in enumerate(dungeon.levels):
        rows, cols = level.tiles.shape
        if not rows * cols:
            raise MazeError(f"Level {index} has no tiles. Give it at least one.")
        if not dungeon.grid.fits(level.tiles):
            raise MazeError(
                f"Level {index} is {rows:,}×{cols:,} tiles. {tiles_needed(dungeon.grid_of(index))}"
            )
        if dungeon.grid_of(index).first_open_post(level.tiles):
            raise MazeError(f"Level {index} is open where thin walls meet. Put a wall there.")
    dungeon.check_costs()
    dungeon.check_outlines()
    refuse_past(len(dungeon.goals), MOST_GOALS, "This maze has {} goals", "Mark fewer.")
    check_furnishing_count(len(dungeon.furnishings))
    if not all(map(str.strip, dungeon.key_names)):
        raise MazeError('A key or a lock has a blank name. Give it one, such as "brass".')
    dungeon.check_landmarks()


def tiles_needed(grid: Grid) -> str:
    if grid.rings:
        rows, cols = grid.tile_shape
        return f"A circle's {grid.size_text} take {rows:,}×{cols:,} tiles."
    return f"With {grid.title}, R×C cells take (2R+1)×(2C+1) tiles."


def dungeon_excess(dungeon: Dungeon) -> str | None:
    """How far a .dungeon would be past what can be opened, as in "it would be 521 MB, past…"."""
    length = dungeon_length(dungeon)
    if length <= MAX_FILE_BYTES:
        return None
    megabytes = -(-length // 2**20)
    return f"{megabytes:,} MB, past the limit of {MAX_FILE_BYTES >> 20} MB that can be opened"
