"""What a program written against release 1.0 can see.

`pins.json` is this file's output under that release, so it has to run there too. The pins may be
added to, but never changed:

    PYTHONPATH=<a checkout of 0e918f2> python tests/release/observe.py > tests/release/pins.json
"""

import hashlib
import json
import tempfile
from contextlib import chdir
from pathlib import Path
from shutil import copytree

from click.testing import CliRunner

from mazeapp.cli.root import root
from mazeapp.engine import MazeError, generate, load, shortest_route, solve
from mazeapp.engine.generators import Recipe, build_recorded

FILES = Path(__file__).parent / "files"
NOT_TEXT = "", ".png", ".pdf"
MAZES = ("block.dat", "thin.txt", "levels.dungeon", "thin-levels.dungeon", "broken.dat")
SOLVERS = (
    "dfs", "dfs-frontier", "bfs", "astar", "greedy", "bidirectional", "wall-follower", "tremaux",
    "dead-end-filling",
)  # fmt: skip
WALL_GENERATORS = (
    "backtracker", "prim", "kruskal", "wilson", "aldous-broder", "eller", "hunt-and-kill",
    "growing-tree", "binary-tree", "sidewinder", "division", "labyrinth",
)  # fmt: skip
GENERATORS = (*WALL_GENERATORS, "rooms", "caves")
COMMANDS = (
    "solve block.dat",
    "solve block.dat --solver astar --trace",
    "solve thin.txt --solver bfs",
    "solve thin.txt --cells --order down,up,right,left",
    "solve thin-levels.dungeon",
    "solve levels.dungeon --json --trace",
    "solve picture.png --solver greedy",
    "solve broken.dat",
    "solve broken.dat --json",
    "solve levels.dungeon --solver wall-follower",
    "solve missing.dat",
    "validate block.dat",
    "validate broken.dat",
    "validate broken.dat --json",
    "validate thin.txt --json",
    "generate --size 7x9 --seed 3",
    "generate --size 4x5 --seed 3 --thin --generator prim",
    "generate --size 5 --seed 3 --levels 2 --ends EX",
    "generate --size 9 --seed 3 --count 2 --no-route 0.5 -o set",
    "generate --size 4 --seed 3 --thin --count 2 --no-route 1 -o set",
    "generate --size 2 --seed 3",
    "repair broken.dat -o out.dat",
    "repair broken.dat --fill -o out.dat",
    "repair thin-broken.dungeon -o out.dungeon",
    "repair thin-broken.dungeon --fill -o out.dungeon",
    "link block.dat thin.txt -o out.dungeon",
    "convert thin.txt out.dat --walls block",
    "convert thin.txt out.txt --solution",
    "convert thin-levels.dungeon out.dungeon --solution",
    "convert levels.dungeon out.dat",
    "convert thin.txt out.csv --solver astar",
    "convert thin.txt out.tmx --solution",
    "check block.dat block-solved.dat block.dat",
    "check block.dat block-solved.dat --json",
)


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]


def search(solver):
    """Every step and the route, on each maze, in two orders."""
    seen = []
    for name in MAZES:
        for order in ("left,right,up,down", "down,right,up,left"):
            try:
                found = solve(load(FILES / name), solver, order=order)
            except MazeError:
                seen.append("refused")
            else:
                seen.append([found.outcome, list(found.route), list(found.trace)])
    return digest(seen)


def shortest_routes():
    return digest([list(shortest_route(load(FILES / name)).route) for name in MAZES])


def digging(generator):
    """The maze, and every step of its making."""
    # The fifth field says how the walls lie: a flag in 1.0, and a grid since.
    sample = generate(9, 9, generator, thin=generator in WALL_GENERATORS)
    walls = sample.grid if hasattr(sample, "grid") else sample.thin
    seen = []
    for recipe in (
        Recipe(15, 21, generator, 5),
        Recipe(14, 16, generator, 6, loops=0.4, levels=2),
        Recipe(8, 11, generator, 7, walls, loops=1.0, levels=3),
        Recipe(9, 9, generator, 8, walls, longest=True),
    ):
        dungeon, recording = build_recorded(recipe)
        tiles = [level.tiles.tolist() for level in dungeon.levels]
        seen.append([tiles, dungeon.ends, dungeon.links, list(recording.trace)])
    return digest(seen)


def command(line, files=FILES):
    """Its exit status, what it prints, and the text files that it writes."""
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        copytree(files, scratch, dirs_exist_ok=True)
        before = set(Path().rglob("*"))
        result = CliRunner().invoke(root, line.split(), catch_exceptions=False)
        made = sorted(set(Path().rglob("*")) - before)
        texts = {p.as_posix(): p.read_text("utf-8") for p in made if p.suffix not in NOT_TEXT}
    printed = json.loads(result.stdout) if "--json" in line else result.stdout
    return {"status": result.exit_code, "printed": printed, "wrote": texts}


def contents(name):
    """All that a saved file holds."""
    dungeon = load(FILES / name)
    levels = [[level.name, level.tiles.tolist()] for level in dungeon.levels]
    size = dungeon.rows, dungeon.cols
    return digest([size, levels, dungeon.start, dungeon.goals, dungeon.links, dungeon.markers])


def saved_files():
    found = (path for path in FILES.rglob("*.*") if path.suffix != ".json")
    return sorted(path.relative_to(FILES).as_posix() for path in found)


if __name__ == "__main__":
    pins = {
        "solvers": {name: search(name) for name in SOLVERS},
        "shortest_route": shortest_routes(),
        "generators": {name: digging(name) for name in GENERATORS},
        "files": {name: contents(name) for name in saved_files()},
    }
    commands = ",\n".join(f"{json.dumps(c)}: {json.dumps(command(c))}" for c in COMMANDS)
    print(f'{json.dumps(pins, indent=0)[:-2]},\n"commands": {{\n{commands}\n}}\n}}')
