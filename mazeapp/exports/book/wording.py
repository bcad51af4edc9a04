"""What a book tells its reader about how to play, and what its maker is told of a section."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.exports.book.plan import FromFiles, Plan, Section
from mazeapp.exports.decor import Decor
from mazeapp.exports.painting.end_marks import WORDS
from mazeapp.exports.painting.gates import gate_of
from mazeapp.exports.text import one_line


class Rule(NamedTuple):
    applies: Callable[[Dungeon], object]
    hint: str  # at the foot of a page
    text: str  # at the front of the book


RULES = (
    Rule(
        lambda dungeon: dungeon.grid.bridges,
        "Go under bridges.",
        "Where two passages cross, one runs under the other. You cannot turn there.",
    ),
    Rule(
        lambda dungeon: dungeon.links,
        "Take the stairs.",
        "Some mazes have stairs. Carry on from the sign that has the same number.",
    ),
    Rule(
        lambda dungeon: dungeon.locked_doors,
        "Fetch the keys.",
        "A locked door opens only once you have been to the key that has the same symbol.",
    ),
    Rule(
        Dungeon.levels_with_terrain,
        "Spend the least.",
        "Entering a shaded square costs its number, and any other costs 1. Find the cheapest way.",
    ),
)


def hint_for(plan: Plan, mazes: Sequence[Dungeon]) -> str:
    hints = [rule.hint for rule in RULES if any(map(rule.applies, mazes))]
    return " ".join([f"Find the way {_between_ends(plan, mazes)}.", *hints])


def rules_of(plan: Plan, mazes: Sequence[Dungeon]) -> list[str]:
    rules = [f"Draw a line {_between_ends(plan, mazes)}, without crossing a wall."]
    rules += [rule.text for rule in RULES if any(map(rule.applies, mazes))]
    rules += ["The more stars a maze has, the harder it is."] * plan.stars
    return [*rules, "If you are stuck, the answers are at the back."]


def decor_for(decor: Decor, dungeon: Dungeon) -> Decor:
    """A cell is too small for a word, so a goal inside has the star that goes with arrows."""
    if decor.end_marks == "words" and _has_goal_inside(dungeon):
        start_word = decor.start_word or WORDS[dungeon.markers][0]
        return replace(decor, end_marks="arrows", start_word=start_word)
    return decor


def _has_goal_inside(dungeon: Dungeon) -> bool:
    return not all(gate_of(dungeon, goal) for goal in dungeon.goals)


def _between_ends(plan: Plan, mazes: Sequence[Dungeon]) -> str:
    if plan.start_picture or plan.goal_picture:
        return "through the maze"
    goals_by_start: dict[str, list[str]] = defaultdict(list)
    for dungeon in mazes:
        letters, words = tuple(dungeon.markers), WORDS[dungeon.markers]
        words = (words[0], "the star") if _has_goal_inside(dungeon) else words
        usual = {"letters": letters, "words": words}.get(plan.end_marks, ("", ""))
        start, goal = plan.start_word or usual[0], plan.goal_word or usual[1]
        if not (start and goal):
            return "through the maze"
        goals_by_start[start].append(goal)
    return ", or ".join(
        f"from {start} to {' or '.join(dict.fromkeys(goals))}"
        for start, goals in goals_by_start.items()
    )


def describe(section: Section) -> str:
    """In a line, for a list of them."""
    if isinstance(section, FromFiles):
        words = [counted(section.count, "file")]
    else:
        recipe = section.recipe
        mazes = counted(section.count, " ".join(filter(None, (recipe.difficulty, "maze"))))
        outline = recipe.outline and Path(str(recipe.outline)).name
        shape = outline or (recipe.letters and f"“{one_line(recipe.letters)}”")
        words = [mazes, recipe.level_grid.size_text, shape or recipe.grid.title]
    return ": ".join(filter(None, (one_line(section.title), ", ".join(words))))
