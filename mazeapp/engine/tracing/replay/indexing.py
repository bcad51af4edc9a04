"""One pass over a trace, which makes any step of it as quick to show as any other."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay.index import (
    BLOCK,
    ENTERED,
    EXITED,
    LEAST,
    MOST,
    NEVER,
    PUSHES,
    SIZE,
    Index,
)
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK, Trace


def build_index(trace: Trace, progress: Progress) -> Index:
    words, effects = trace.words.data, trace.effect_of_event.data
    spans = np.zeros((trace.layout.size, 2), np.int32).data
    blocks = np.zeros((len(trace) // BLOCK + 1, 4), np.int32).data
    gaps = Tape(Progress())
    size = pushes = 0
    progress.begin(len(trace))
    with cython.nogil:
        for block in range(len(blocks)):
            blocks[block, SIZE] = least = most = size
            blocks[block, PUSHES] = pushes
            for index in range(block * BLOCK, min(len(words), (block + 1) * BLOCK)):
                effect = effects[words[index] & EVENT_MASK]
                extend_span(spans, words[index] >> EVENT_BITS, effect, index + 1, gaps)
                size += effect
                pushes += effect > 0
                least, most = min(least, size), max(most, size)
            blocks[block, LEAST] = least
            blocks[block, MOST] = most
            progress.tick(BLOCK)
    return Index(np.asarray(spans), gaps.finish().reshape(-1, 3), np.asarray(blocks))


def extend_span(spans: memoryview, vertex: int, effect: int, step: int, gaps: Tape) -> int:
    """While a vertex is inside, its EXITED holds NEVER plus the number of its entries."""
    if not spans[vertex, ENTERED]:
        spans[vertex, ENTERED] = spans[vertex, EXITED] = step
    if effect > 0 and spans[vertex, EXITED] < NEVER:
        if spans[vertex, EXITED] < step:
            gaps.append(vertex)
            gaps.append(spans[vertex, EXITED])
            gaps.append(step)
        spans[vertex, EXITED] = NEVER
    spans[vertex, EXITED] += effect
    if spans[vertex, EXITED] == NEVER:
        spans[vertex, EXITED] = step
    return 0


def removal_steps(trace: Trace, progress: Progress) -> NDArray[np.int32]:
    """For each push, the step that takes it out, or NEVER; 0 for the other entries of the trace.

    A pop takes its vertex's newest push, since A* pushes a cell again only at a lower cost.
    """
    words, effects = trace.words.data, trace.effect_of_event.data
    newest = np.zeros(trace.layout.size, np.int32).data
    removals = np.zeros(len(trace), np.int32).data
    with cython.nogil:
        for index in range(len(words)):
            progress.tick(0)
            vertex = words[index] >> EVENT_BITS
            effect = effects[words[index] & EVENT_MASK]
            if effect > 0:  # until it is removed, a push keeps the one before it, past NEVER
                removals[index] = NEVER + newest[vertex]
                newest[vertex] = index
            elif effect < 0:
                push = newest[vertex]
                newest[vertex] = removals[push] - NEVER
                removals[push] = index + 1
    return np.asarray(removals)
