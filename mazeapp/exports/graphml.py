"""GraphML: a vertex for each open cell, and an edge for each passage or link."""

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
    yield f'{keys}<graph edgedefault="{"directed" if directed else "undirected"}">\n'.encode()
    cells = np.flatnonzero(graph.open_cells(slice(None))).astype(np.int32)
    batches = [cells[first : first + BATCH] for first in range(0, len(cells), BATCH)]
    steps = np.full(graph.size, NONE, np.int32)
    if route:
        steps[route.vertices] = np.arange(len(route))
    progress.begin(2 * len(batches))
    for batch in batches:
        yield "".join(_nodes(graph, batch, steps)).encode()
        progress.advance(1)
    for batch in batches:
        yield "".join(_passages(graph, batch, directed)).encode()
        progress.advance(1)
    for link in dungeon.links:
        both_ways = directed and not link.one_way
        yield _edge(graph, link.source, link.target, "link", both_ways).encode()
    yield b"</graph>\n</graphml>\n"


def _nodes(graph: Graph, cells: Vertices, steps: Vertices) -> Iterator[str]:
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
            f'<data key="y">{round(y, 4)}</data>{cost}{end}{on_route}</node>\n'
        )


def _passages(graph: Graph, cells: Vertices, both_ways: bool) -> Iterator[str]:
    sources, targets = (Route(graph.layout, ends) for ends in graph.passages(cells).T)
    for source, target in zip(sources, targets, strict=True):
        yield _edge(graph, source, target, "passage", both_ways)


def _edge(graph: Graph, source: Position, target: Position, kind: str, both_ways: bool) -> str:
    dungeon, text = graph.dungeon, ""
    for here, there in ((source, target), (target, source))[: 1 + both_ways]:
        weight = f'<data key="weight">{dungeon.cost_of(there)}</data>' if graph.has_terrain else ""
        text += (
            f'<edge source="{dungeon.name_of(here)}" target="{dungeon.name_of(there)}">'
            f'<data key="kind">{kind}</data>{weight}</edge>\n'
        )
    return text
