"""What breaks no rule, but is likely to be a bug."""

import numpy as np

from mazeapp.engine.classroom.traces.codes import LEGAL, POP
from mazeapp.engine.classroom.traces.faults import deed
from mazeapp.engine.classroom.traces.rules import Walk
from mazeapp.engine.classroom.traces.transcript import Comment, Transcript, verbs_of
from mazeapp.engine.graph.graph import link_arcs
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.wording import counted
from mazeapp.engine.tracing.trace import EVENT_BITS


def pushed_again(transcript: Transcript, walk: Walk) -> Comment | None:
    """A sound search may push a cell twice, or once from each neighbour, but no more."""
    graph, pushes = walk.graph, np.asarray(walk.pushes)
    cells = np.flatnonzero(pushes > 2).astype(np.int32)
    ways_in = graph.degrees(cells).astype(np.int32) + (cells == graph.start)
    ways_in += graph.ways_on_foot - graph.sides  # at most, by diagonals
    if graph.dungeon.links:
        landings = np.sort(link_arcs(graph.dungeon, graph.layout)[:, 1])
        ways_in += np.searchsorted(landings, cells, "right") - np.searchsorted(landings, cells)
    too_often = np.flatnonzero(pushes[cells] > ways_in)
    if not len(too_often):
        return None
    worst = too_often[pushes[cells[too_often]].argmax()]
    vertex, words = int(cells[worst]), transcript.words
    steps = np.flatnonzero((words >> EVENT_BITS == vertex) & (verbs_of(words) < POP))
    index, others = int(steps[max(2, ways_in[worst])]), len(too_often) - 1
    message = (
        f"It {deed(transcript, index, graph.layout)} again and again: {pushes[vertex]:,} times"
        + (f", and {counted(others, 'other cell')} too often as well" if others else "")
        + ". Is each cell marked as visited?"
    )
    return transcript.comment("pushed-again", index, graph.layout.position(vertex), message)


def stopped_early(transcript: Transcript, walk: Walk) -> Comment | None:
    if walk.broken != LEGAL or walk.goal != NONE or _ends_beside_goal(walk):
        return None
    untried = walk.untried()
    if not len(untried):
        return None
    layout, first = walk.graph.layout, int(untried[0])
    message = (
        f"It stops short of the goal, with {counted(len(untried), 'open cell')} untried"
        f"{', such as' if len(untried) > 1 else ':'} {layout.name(first)}."
    )
    return transcript.comment("untried", len(transcript) - 1, layout.position(first), message)


def _ends_beside_goal(walk: Walk) -> bool:
    """Many programs see that a neighbour is the goal, and stop without pushing it."""
    graph, last = walk.graph, walk.words[len(walk.words) - 1] >> EVENT_BITS
    return any(
        (neighbour := graph.neighbour(vertex, way)) != NONE and graph.is_goal(neighbour)
        for vertex in {last, walk.last_taken, walk.next_out()} - {NONE}
        for way in range(graph.ways(vertex))
    )
