"""What a dungeon uses beyond one level of plain cells. A file format lists those that it holds."""

from collections.abc import Container
from dataclasses import MISSING, fields

import numpy as np

from mazeapp.engine.model.dungeon import Dungeon, Level, level_name
from mazeapp.engine.model.wording import counted, in_a_list

FURNISHINGS = ("doors", "keys", "notes")
# Fields that every format holds, or that `features` has words of its own for.
DESCRIBED = {"levels", "start", "goals", "links", "grid", "markers", *FURNISHINGS}
DESCRIBED |= {"tiles", "name", "costs", "outside"}  # of a level


def features(dungeon: Dungeon) -> dict[str, str]:
    """By name, each feature that it uses, in words that follow "would lose"."""
    # These come first, and together: their loss is what a designer would mind most.
    used = {name: furnishing_words(dungeon) for name in FURNISHINGS if getattr(dungeon, name)}
    if len(dungeon.levels) > 1:
        used["levels"] = f"all but one of its {len(dungeon.levels):,} levels"
    if dungeon.links:
        secret = f" ({len(dungeon.secret_links):,} secret)" * bool(dungeon.secret_links)
        used["links"] = f"its {counted(len(dungeon.links), 'link')}{secret}"
    if dungeon.levels[0].name != level_name(0):
        used["names"] = "the name of its level"
    if dungeon.start in dungeon.goals:
        used["start_is_goal"] = "the goal that lies on the start"
    if any(level.has_outline for level in dungeon.levels):
        used["outline"] = "its outline"
    if dungeon.levels_with_terrain():
        used["costs"] = "its costs"
    used[dungeon.grid.name] = f"its {dungeon.grid.title}"
    records: list[Dungeon | Level] = [dungeon, *dungeon.levels]
    for record in records:
        used |= {name: f"its {name.replace('_', ' ')}" for name in _other_fields_in_use(record)}
    return used


def furnishing_words(dungeon: Dungeon) -> str:
    """`its 3 doors and 1 key`, of a dungeon that has some."""
    counts = {name.removesuffix("s"): len(getattr(dungeon, name)) for name in FURNISHINGS}
    return f"its {in_a_list([counted(number, noun) for noun, number in counts.items() if number])}"


def first_lost(dungeon: Dungeon, held: Container[str]) -> str | None:
    """The words for a feature that it uses and that is not `held`, if there is one."""
    return next((words for name, words in features(dungeon).items() if name not in held), None)


def _other_fields_in_use(record: Dungeon | Level) -> list[str]:
    """So that a field that is added to the model is refused by every format until one holds it."""
    used = []
    for field in fields(record):
        value = getattr(record, field.name)
        if field.name not in DESCRIBED and (
            field.default is MISSING or isinstance(value, np.ndarray) or value != field.default
        ):
            used.append(field.name)
    return used
