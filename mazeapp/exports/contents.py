"""All that a container holds after each step, for the exports that list it step after step."""

from bisect import bisect_left
from collections.abc import Callable, Iterator

from mazeapp.engine.tracing.script import QUEUE
from mazeapp.engine.tracing.trace import Trace


def contents(trace: Trace, text_of_push: Callable[[int], str]) -> Iterator[list[str]]:
    """Head first, as a Replay lists it, which would be slow for so many entries.

    `text_of_push` is given an index into the trace. The one list is changed in place.
    """
    texts: list[str] = []
    keys: list[tuple[float, int]] = []  # by cost, then newest first unless it is a queue
    vertices: list[int] = []
    for index in range(len(trace)):
        action = trace.event(index).action
        if action == "push":
            key = trace.cost(index) or 0, index if trace.script.container is QUEUE else -index
            place = bisect_left(keys, key)
            keys.insert(place, key)
            texts.insert(place, text_of_push(index))
            vertices.insert(place, trace.vertex(index))
        elif action == "pop":
            place = vertices.index(trace.vertex(index))
            del keys[place], texts[place], vertices[place]
        yield texts
