"""One pass over a trace, which makes any step of it as quick to show as any other."""

import cython
import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay.index import (
    ENTERED,
    EPOCH,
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
    epochs = np.zeros((len(trace) // EPOCH + 1, 4), np.int32).data
    gaps = Tape(Progress())
    size = pushes = 0
    progress.begin(len(trace))
    with cython.nogil:
        for epoch in range(len(epochs)):
            epochs[epoch, SIZE] = least = most = size
            epochs[epoch, PUSHES] = pushes
            for index in range(epoch * EPOCH, min(len(words), (epoch + 1) * EPOCH)):
                effect = effects[words[index] & EVENT_MASK]
                extend_span(spans, words[index] >> EVENT_BITS, effect, index + 1, gaps)
                size += effect
                pushes += effect > 0
                least, most = min(least, size), max(most, size)
            epochs[epoch, LEAST] = least
            epochs[epoch, MOST] = most
            progress.tick(EPOCH)
    return Index(np.asarray(spans), gaps.finish().reshape(-1, 3), np.asarray(epochs))


def extend_span(spans: memoryview, vertex: int, effect: int, step: int, gaps: Tape) -> int:
    """While a vertex is inside, its EXITED holds NEVER plus how many times it is in there."""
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
            if effect > 0:
                # Until it is popped, its entry is NEVER plus the index of the vertex's
                # previous push, which becomes the newest again at that pop.
                removals[index] = NEVER + newest[vertex]
                newest[vertex] = index
            elif effect < 0:
                push = newest[vertex]
                newest[vertex] = removals[push] - NEVER
                removals[push] = index + 1
    return np.asarray(removals)
