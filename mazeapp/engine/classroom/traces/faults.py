"""Puts the rule that a step breaks into plain words, with the likely cause."""

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.classroom.traces import codes
from mazeapp.engine.classroom.traces.rules import Walk
from mazeapp.engine.classroom.traces.transcript import Comment, Transcript, Words, verbs_of
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.script import QUEUE, STACK, Container
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK

KINDS = {
    codes.OUTSIDE: "off-map",
    codes.WALL: "wall",
    codes.JUMP: "jump",
    codes.EMPTY: "empty",
    codes.OUT_OF_TURN: "out-of-turn",
}
DEEDS = ("pushes", "enqueues", "inserts", "pops", "dequeues", "extracts", "visits")  # by verb
# Other ways to print a cell: the places of the level, row and column, and what to take from each.
MISREADINGS = (
    ((0, 2, 1), (0, 0, 0), "The cells seem to be x, y. Print the row first, then the column."),
    ((0, 1, 2), (0, 1, 1), "The cells seem to count from 1. Count rows and columns from 0."),
    ((0, 2, 1), (0, 1, 1), "The cells seem to be x, y, from 1. Print row, then column, from 0."),
)
OTHER_CONTAINER = {
    STACK: (QUEUE, "These steps would suit a queue. If it is one, print enqueue and dequeue."),
    QUEUE: (STACK, "These steps would suit a stack. If it is one, print push and pop."),
}


def first_fault(transcript: Transcript, walk: Walk, progress: Progress) -> Comment | None:
    if walk.broken == codes.LEGAL:
        return None
    index, layout = walk.legal_steps, walk.graph.layout
    cell = transcript.stray if walk.broken == codes.OUTSIDE else transcript.cell(index, layout)
    message = f"It {deed(transcript, index, layout)}{_objection(walk, cell)}."
    if not transcript.is_ours and (hint := _hint(transcript, walk, progress)):
        message += f" {hint}"
    return transcript.comment(KINDS[walk.broken], index, cell, message)


def deed(transcript: Transcript, index: int, layout: Layout) -> str:
    """`pushes R01C05`."""
    vertex, verb = divmod(int(transcript.words[index]), 1 << EVENT_BITS)
    if vertex == codes.OFF_MAP and transcript.stray:
        level, row, col = transcript.stray
        on_level = f"level {level}, " if level or len(layout.shapes) > 1 else ""
        return f"{DEEDS[verb]} {on_level}row {row}, column {col}"
    return DEEDS[verb] if vertex == codes.UNNAMED else f"{DEEDS[verb]} {layout.name(vertex)}"


def _objection(walk: Walk, cell: Position | None) -> str:
    layout, container = walk.graph.layout, walk.container
    holder = container.name.lower() if container else "container"
    if walk.broken == codes.EMPTY:
        return f", but the {holder} is empty"
    if walk.broken == codes.OUT_OF_TURN and container in (STACK, QUEUE):
        return f", but the {container.head} of the {holder} is {layout.name(walk.next_out())}"
    if walk.broken == codes.OUT_OF_TURN:
        return f", which is not in the {holder}"
    assert cell
    if walk.broken == codes.WALL:
        return ", which is a wall"
    if walk.broken == codes.OUTSIDE:
        return f", which is off the map: {_extent(layout, cell.level)}"
    if behind := _seen_beside(walk, cell):
        return f", but a wall parts it from {walk.graph.dungeon.name_of(behind)}"
    return ", which is next to no cell seen so far"


def _extent(layout: Layout, level: int) -> str:
    if not 0 <= level < len(layout.shapes):
        return f"the last level is {len(layout.shapes) - 1}"
    rows, cols = layout.shapes[level]
    return f"rows are 0 to {rows - 1}, and columns 0 to {cols - 1}"


def _seen_beside(walk: Walk, cell: Position) -> Position | None:
    dungeon: Dungeon = walk.graph.dungeon
    grid = dungeon.grid_of(cell.level)
    for side in range(grid.sides):
        other = Position(cell.level, *map(int, grid.beyond(cell.row, cell.col, side)))
        if dungeon.contains(other) and walk.seen[walk.graph.layout.vertex(other)]:
            return other
    return None


def _hint(transcript: Transcript, walk: Walk, progress: Progress) -> str | None:
    """A slip in the printing or in the choice of maze, which would be all that is wrong."""
    graph, words = walk.graph, transcript.words

    def legal(words: Words, container: Container | None = walk.container) -> bool:
        return Walk(graph, words, container).follow(progress).broken == codes.LEGAL

    if walk.legal_steps < len(transcript.sample):
        for places, excess, hint in MISREADINGS:
            if legal(_with_cells(words, transcript.sample[:, places] - excess, graph.layout)):
                return hint
    if not walk.legal_steps and walk.broken in (codes.OUTSIDE, codes.WALL, codes.JUMP):
        return f"The start is {graph.layout.name(graph.start)}. Did the program read this maze?"
    if walk.broken not in (codes.EMPTY, codes.OUT_OF_TURN):
        return None
    if not walk.pushes[graph.start] and legal(np.insert(words, 0, graph.start << EVENT_BITS)):
        return "The start never went in. Print that step too."
    if walk.container in OTHER_CONTAINER and legal(words, OTHER_CONTAINER[walk.container][0]):
        return OTHER_CONTAINER[walk.container][1]
    if np.isin((codes.PUSH, codes.ENQUEUE), verbs_of(words[: walk.legal_steps])).all():
        return "It has said both push and enqueue. Print the steps of one container only."
    return None


def _with_cells(words: Words, cells: NDArray[np.int64], layout: Layout) -> Words:
    """The first steps, moved to these cells."""
    words, (levels, rows, cols) = words[: len(cells)], cells.T
    known = levels.clip(0, len(layout.shapes) - 1)
    heights, widths = np.array(layout.shapes)[known].T
    inside = (levels == known) & (rows >= 0) & (rows < heights) & (cols >= 0) & (cols < widths)
    vertices = np.where(
        inside, np.take(layout.offsets, known) + rows * widths + cols, codes.OFF_MAP
    )
    vertices[words >> EVENT_BITS == codes.UNNAMED] = codes.UNNAMED
    return np.asarray(vertices << EVENT_BITS | words & EVENT_MASK, np.int32)
