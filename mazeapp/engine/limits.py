"""The largest input that is accepted. Check before allocating."""

from mazeapp.engine.errors import MazeError

MAX_TILES = 250_000_000  # below 2**28, so a trace packs a cell and an event in 32 bits
MAX_LEVELS = 1_000
# Each goal is a Python object, so it costs far more than a tile.
MOST_GOALS = 1_000_000
MOST_FURNISHINGS = 1_000_000  # doors, keys and notes together, which are objects too
MOST_ROOMS = 100_000  # of a generated dungeon, each with its note and doors
# Validation keeps a bit for each set of keys, at each locked door and each key.
MOST_KEY_NAMES, MOST_LOCKS_AND_KEYS = 16, 10_000
MOST_STATES = 10_000_000  # pairs of a cell and the keys held, in a search that is recorded
# One that is not keeps states only on keys and locked doors, and the walks between those.
MOST_WAYPOINT_STATES, MOST_LEGS = 200_000_000, 10_000_000
MAX_FILE_BYTES = 512 * 2**20
MOST_PHOTO_PIXELS = 120_000_000  # of a JPEG or a WebP, at four bytes each
MOST_SVG_BYTES, MOST_SVG_DEPTH, MOST_SVG_SECONDS = 16 * 2**20, 100, 60
# Searches count cost in whole multiples of 1 / FINENESS. Those add up exactly in any order, so
# that two routes of equal cost tie.
FINENESS = float(1 << 24)
MOST_WEIGHT = 1000  # of an estimate; times MAX_TILES and FINENESS, it fits 63 bits


def check_size(tiles: int, levels: int = 1) -> None:
    """Refuse a dungeon of `tiles` tiles in all, on `levels` levels, if it is past a limit."""
    if levels > MAX_LEVELS:
        raise MazeError(f"{levels:,} levels is past the limit of {MAX_LEVELS:,}. Use fewer.")
    if tiles > MAX_TILES:
        # Python refuses to print a whole number of thousands of digits.
        amount = f"{tiles:,}" if tiles < 10**24 else "That many"
        raise MazeError(f"{amount} tiles is past the limit of {MAX_TILES:,}. Use a smaller size.")


def refuse_past(amount: int, limit: int, what: str, mend: str = "Use a smaller maze.") -> None:
    """`what` has a `{}` for the amount."""
    if amount > limit:
        raise MazeError(f"{what.format(f'{amount:,}')}, past the limit of {limit:,}. {mend}")


def check_goal_count(goals: int) -> None:
    if goals > MOST_GOALS:
        raise MazeError(f"{goals:,} goals is past the limit of {MOST_GOALS:,}. Mark fewer.")


def check_furnishing_count(furnishings: int) -> None:
    refuse_past(furnishings, MOST_FURNISHINGS, "There are {} doors, keys and notes", "Use fewer.")


def check_lock_count(names: int, locks_and_keys: int) -> None:
    refuse_past(names, MOST_KEY_NAMES, "There are {} names of key", "Give two the same name.")
    refuse_past(
        locks_and_keys, MOST_LOCKS_AND_KEYS, "There are {} locked doors and keys", "Use fewer."
    )
