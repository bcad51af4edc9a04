"""What release 2.0 adds to all that `observe.py` sees. It saved the files in `files_2`.

`pins_2.json` is this file's output under that release. The pins may be added to, but never changed:

    python -m tests.release.observe_2 > tests/release/pins_2.json
"""

import json
from pathlib import Path

from mazeapp.engine.classroom.programs.results_file import load_results
from mazeapp.engine.progress import Progress
from tests.release.observe import command, digest

FILES = Path(__file__).parent / "files_2"
MAZES = (
    "circle.dungeon", "weave.dungeon", "hex.dungeon", "outline.dungeon", "locks.dungeon",
    "terrain.dat",
)  # fmt: skip
COMMANDS = (
    *(f"solve {name} --solver dijkstra --json" for name in MAZES),
    "solve terrain.dat --solver astar --diagonal --heuristic octile --weight 2 --json",
    "validate locks.dungeon --json",
    "convert picture.png out.dungeon",
    "trace terrain.dat steps.csv --json",
    "generate --size 6 --seed 3 --grid circle --loops 0.5 -o out.dungeon",
    "generate --size 6 --seed 3 --weave 0.9 --generator prim -o out.dungeon",
    "generate --size 6x9 --seed 3 --grid triangle --generator kruskal -o out.dungeon",
    "generate --size 15 --seed 3 --thin --outline heart -o out.dungeon",
    "generate --size 11 --seed 3 --terrain 0.5 --difficulty hard",
    "generate --size 25 --seed 3 --generator dungeon --levels 2 --keys 3 -o out.dungeon",
    "generate --seed 3 --edge-cases -o set",
    "book --plan plan.toml --mazes mazes -o book.pdf",
)


def outcome(line):
    """As `command` gives it, with a digest of the mazes that it writes."""
    seen = command(line, FILES)
    wrote = seen["wrote"].items()
    mazes = {name: text for name, text in wrote if name.endswith((".dat", ".dungeon"))}
    return seen | {"wrote": digest(mazes)}


def marks():
    book = load_results(FILES / "class.grades", Progress())
    results = [[[r.verdict, r.output.decode()] for r in each.results] for each in book.students]
    return digest([[maze.data.decode() for maze in book.mazes], results])


if __name__ == "__main__":
    pins = {"marks": marks()} | {line: outcome(line) for line in COMMANDS}
    rows = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in pins.items())
    print("{\n" + ",\n".join(rows) + "\n}")
