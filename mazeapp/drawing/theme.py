"""The colours of a maze.

What must be told apart differs in lightness or lies across blue and orange, never across red and
green alone. The ends also differ in shape and carry letters.
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Theme:
    backdrop: str
    edge: str  # a line round the level, for where it has no outer wall
    floor: str
    wall: str
    grid: str | None  # None leaves out the cell lines, and thin walls' bare posts
    route: str
    held: str  # in the container
    done: str  # has left it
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


LIGHT = Theme(
    backdrop="#e4e7ec",
    edge="#c3c9d3",
    floor="#fdfdfb",
    wall="#2b3442",
    grid="#26606a7a",
    route="#1463d6",
    held="#9cc7fa",
    done="#e4d6bd",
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
    backdrop="#111419",
    edge="#39414e",
    floor="#1a1f27",
    wall="#66738a",
    grid="#1cc8d2e0",
    route="#8fd0ff",
    held="#17498c",
    done="#4f3d22",
    focus="#ffb02e",
    start="#3ddbb4",
    goal="#ff8f66",
    link="#bda3ff",
    on_marker="#12151a",
    unreachable="#571a70",
    trapped="#6b5806",
    change="#ffb02e",
    graph="#c3ccda",
    accent="#6db3ff",
    near="#2c7f78",
    far="#15244d",
)
INK_SAVER = replace(
    LIGHT,
    backdrop="#ffffff",
    floor="#ffffff",
    wall="#000000",
    grid=None,
    route="#707070",
    start="#000000",
    goal="#000000",
    link="#000000",
)
