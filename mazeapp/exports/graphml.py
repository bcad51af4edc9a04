"""GraphML: a vertex for each open cell, and an edge for each passage or link."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from mazeapp.engine.formats.file_sets import FileSet
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.layout import Vertices
from mazeapp.engine.graph.route import Route
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.text import xml_text

BATCH = 10_000
HEADING = """\
<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="level" for="node" attr.name="level" attr.type="int"/>
<key id="level_name" for="node" attr.name="level_name" attr.type="string"/>
<key id="row" for="node" attr.name="row" attr.type="int"/>
<key id="col" for="node" attr.name="col" attr.type="int"/>
<key id="x" for="node" attr.name="x" attr.type="double"/>
<key id="y" for="node" attr.name="y" attr.type="double"/>
<key id="end" for="node" attr.name="end" attr.type="string"/>
<key id="step" for="node" attr.name="step" attr.type="int"/>
<key id="kind" for="edge" attr.name="kind" attr.type="string"/>
"""
TERRAIN_KEYS = """\
<key id="cost" for="node" attr.name="cost" attr.type="int"/>
<key id="weight" for="edge" attr.name="weight" attr.type="int"/>
"""
DUNGEON_KEYS = """\
<key id="door" for="node" attr.name="door" attr.type="string"/>
<key id="lock" for="node" attr.name="lock" attr.type="string"/>
<key id="key" for="node" attr.name="key" attr.type="string"/>
<key id="note" for="node" attr.name="note" attr.type="string"/>
<key id="note_title" for="node" attr.name="note_title" attr.type="string"/>
<key id="note_text" for="node" attr.name="note_text" attr.type="string"/>
<key id="later_steps" for="node" attr.name="later_steps" attr.type="string"/>
<key id="secret" for="edge" attr.name="secret" attr.type="boolean"/>
"""
MOST_VERTICES = 2_100_000


class GraphMl(Exporter):
    def check(self) -> str:
        levels = map(self.dungeon.cells, range(len(self.dungeon.levels)))
        vertices = sum(cells.size - int(cells.sum()) for cells in levels)
        refuse_past(vertices, MOST_VERTICES, "This graph would have {} vertices")
        return counted(vertices, "open cell")

    def files(self, path: Path, progress: Progress) -> FileSet:
        yield path, write_graphml(self.dungeon, self.subject.route, progress)


def write_graphml(dungeon: Dungeon, route: Route | None, progress: Progress) -> Iterator[bytes]:
    graph = Graph(dungeon, progress)
    # Few readers take a mixed graph, so one pit makes every edge directed. So does terrain, since
    # a move costs what the cell that it enters does.
    directed = graph.has_terrain or any(link.one_way for link in dungeon.links)
    keys = HEADING + TERRAIN_KEYS * graph.has_terrain
    keys += DUNGEON_KEYS * bool(dungeon.furnishings or dungeon.secret_links)
    yield f'{keys}<graph edgedefault="{"directed" if directed else "undirected"}">\n'.encode()
    cells = np.flatnonzero(graph.open_cells(slice(None))).astype(np.int32)
    batches = [cells[first : first + BATCH] for first in range(0, len(cells), BATCH)]
    steps = np.full(graph.size, NONE, np.int32)
    if route:
        visited, first_steps = np.unique(route.vertices, return_index=True)
        steps[visited] = first_steps
    contents = _contents(dungeon, route, steps)
    progress.begin(2 * len(batches))
    for batch in batches:
        yield "".join(_nodes(graph, batch, steps, contents)).encode()
        progress.advance(1)
    for batch in batches:
        yield "".join(_passages(graph, batch, directed)).encode()
        progress.advance(1)
    for link in dungeon.links:
        both_ways = directed and not link.one_way
        secret = '<data key="secret">true</data>' * (link in dungeon.secret_links)
        yield _edge(graph, link.source, link.target, "link", both_ways, secret).encode()
    yield b"</graph>\n</graphml>\n"


def _contents(dungeon: Dungeon, route: Route | None, steps: Vertices) -> dict[Position, str]:
    """The data of the few cells that have more. Several values of one kind take a line each."""
    values: dict[tuple[Position, str], list[str]] = defaultdict(list)
    for door in dungeon.doors:
        values[door.at, "door"].append("secret" if door.secret else "plain")
        if door.key is not None:
            values[door.at, "lock"].append(door.key)
    for key in dungeon.keys:
        values[key.at, "key"].append(key.name)
    for number, note in enumerate(dungeon.notes, 1):
        values[note.at, "note"].append(str(number))
        values[note.at, "note_title"].append(note.title)
        values[note.at, "note_text"].append(note.text)
    if route:
        for step in np.flatnonzero(steps[route.vertices] != np.arange(len(route))).tolist():
            values[route[step], "later_steps"].append(str(step))
    contents: dict[Position, str] = defaultdict(str)
    for (cell, name), lines in values.items():
        text = xml_text("\n".join(lines))
        contents[cell] += f'<data key="{name}">{text}</data>'
    return dict(contents)


def _nodes(
    graph: Graph, cells: Vertices, steps: Vertices, contents: dict[Position, str]
) -> Iterator[str]:
    dungeon = graph.dungeon
    names = [xml_text(level.name) for level in dungeon.levels]
    grids = [dungeon.grid_of(level) for level in range(len(names))]
    ends = {end: "start" if end == dungeon.start else "goal" for end in dungeon.ends}
    for cell, step in zip(Route(graph.layout, cells), steps[cells].tolist(), strict=True):
        end = f'<data key="end">{ends[cell]}</data>' if cell in ends else ""
        on_route = f'<data key="step">{step}</data>' if step != NONE else ""
        cost = f'<data key="cost">{dungeon.cost_of(cell)}</data>' if graph.has_terrain else ""
        y, x = grids[cell.level].centre(cell.row, cell.col)
        yield (
            f'<node id="{dungeon.name_of(cell)}"><data key="level">{cell.level}</data>'
            f'<data key="level_name">{names[cell.level]}</data><data key="row">{cell.row}</data>'
            f'<data key="col">{cell.col}</data><data key="x">{round(x, 4)}</data>'
            f'<data key="y">{round(y, 4)}</data>{cost}{end}{on_route}'
            f"{contents.get(cell, '')}</node>\n"
        )


def _passages(graph: Graph, cells: Vertices, both_ways: bool) -> Iterator[str]:
    sources, targets = (Route(graph.layout, ends) for ends in graph.passages(cells).T)
    for source, target in zip(sources, targets, strict=True):
        yield _edge(graph, source, target, "passage", both_ways)


def _edge(
    graph: Graph, source: Position, target: Position, kind: str, both_ways: bool, data: str = ""
) -> str:
    dungeon, text = graph.dungeon, ""
    for here, there in ((source, target), (target, source))[: 1 + both_ways]:
        weight = f'<data key="weight">{dungeon.cost_of(there)}</data>' if graph.has_terrain else ""
        text += (
            f'<edge source="{dungeon.name_of(here)}" target="{dungeon.name_of(there)}">'
            f'<data key="kind">{kind}</data>{weight}{data}</edge>\n'
        )
    return text
