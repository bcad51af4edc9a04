"""The colours of a maze.

Floor is lighter than wall in every theme, and so is each tint that lies on it. Only the lines of
the dark map are lighter still.
What must be told apart differs in lightness or lies across blue and orange, never across red and
green alone. The ends also differ in shape and carry letters.
"""

from dataclasses import dataclass, replace
from typing import Literal

LineEnds = Literal["round", "square"]
LINE_ENDS: dict[str, str] = {"round": "Round", "square": "Square"}
CLEAR = "#00ffffff"  # a floor that is not painted. What is mixed with it is mixed with white


@dataclass(frozen=True)
class Theme:
    backdrop: str
    edge: str  # a line round the level, for where it has no outer wall
    floor: str
    wall: str
    cell_lines: str | None  # None leaves out the cell lines, and thin walls' bare posts
    terrain: str  # floor of the greatest cost
    on_terrain: str  # its number
    route: str
    held: str  # in the container
    done: str  # has left it
    start_done: str  # in a search from both ends, whose start's side is `held` until then
    goal_held: str
    goal_done: str
    label: str  # a number in a cell
    arrow: str  # to a cell's parent
    ruler: str
    focus: str  # the top of the stack
    start: str
    goal: str
    link: str
    on_marker: str  # letters on the three above
    unreachable: str
    trapped: str
    change: str  # what a repair would open or fill
    graph: str
    accent: str  # the selection, and a tool's preview
    near: str  # the two ends of the scale of distances
    far: str
    rock: str | None = None  # in the map style, where `wall` is only a line round it
    map_ink: str | None = None  # that line and the hatching, if `wall` would not show on the rock
    line_ends: LineEnds | None = None  # None is square for the walls of squares, and else round

    @property
    def wall_line(self) -> str:
        return self.map_ink or self.wall


LIGHT = Theme(
    backdrop="#e4e7ec",
    edge="#c3c9d3",
    floor="#fdfdfb",
    wall="#2b3442",
    cell_lines="#26606a7a",
    terrain="#7aab62",
    on_terrain="#1c3315",
    route="#1463d6",
    held="#9cc7fa",
    done="#e4d6bd",
    start_done="#d3e3f8",
    goal_held="#f7a987",
    goal_done="#fbdfcd",
    label="#10151c",
    arrow="#4a5870",
    ruler="#3d4859",
    focus="#f08c00",
    start="#00806a",
    goal="#c8401a",
    link="#6f4bc4",
    on_marker="#ffffff",
    unreachable="#e3aad3",
    trapped="#ffdf6b",
    change="#f08c00",
    graph="#5b6b82",
    accent="#1463d6",
    near="#fff3c4",
    far="#5b8fdb",
)
DARK = Theme(
    backdrop="#242a33",
    edge="#5a6578",
    floor="#4d5970",
    wall="#0e1117",
    cell_lines="#552a313d",
    terrain="#64902f",
    on_terrain="#ffffff",
    route="#d6ecff",
    held="#2f7ae0",
    done="#8c7350",
    start_done="#27519e",
    goal_held="#c4562a",
    goal_done="#8f5a48",
    label="#ffffff",
    arrow="#dfe6f0",
    ruler="#c5cedb",
    focus="#ffb02e",
    start="#3ddbb4",
    goal="#ff8f66",
    link="#c9b3ff",
    on_marker="#12151a",
    unreachable="#9c4fae",
    trapped="#9a8a1c",
    change="#ffb02e",
    graph="#e2e8f1",
    accent="#8cc4ff",
    near="#23877d",
    far="#5548c8",
)
INK_SAVER = replace(
    LIGHT,
    backdrop="#ffffff",
    floor="#ffffff",
    wall="#000000",
    cell_lines=None,
    terrain="#b0b0b0",
    on_terrain="#000000",
    label="#000000",
    arrow="#000000",
    ruler="#000000",
    route="#707070",
    start="#000000",
    goal="#000000",
    link="#000000",
)
LIGHT_MAP = replace(LIGHT, floor="#ffffff", wall="#161b23", rock="#eeebe4", cell_lines="#66606a7a")
DARK_MAP = replace(DARK, rock="#191e27", map_ink="#aebace", cell_lines="#3cc5cedb")
PAPER_MAP = replace(LIGHT_MAP, backdrop="#ffffff", wall="#000000", rock="#f3f1ec")
AS_MAP = {LIGHT: LIGHT_MAP, DARK: DARK_MAP}


def is_dark(colour: str) -> bool:
    return lightness(colour) < 128


def lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[-6:])
    return 0.3 * red + 0.59 * green + 0.11 * blue
