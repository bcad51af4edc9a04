"""A solution as one line of JSON, made in pieces, since a route may have millions of cells."""

import json
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.arrays.chunks import chunks
from mazeapp.engine.graph.route import Route
from mazeapp.engine.solvers import Solution
from mazeapp.engine.tracing.trace import EVENT_BITS, EVENT_MASK, Trace


def solution_json(solution: Solution, with_trace: bool) -> Iterator[str]:
    keys = "outcome", "solver", "moves", "cost", *(["warning"] if solution.warning else [])
    summary = {key: getattr(solution, key) for key in keys}
    yield json.dumps(summary).removesuffix("}")
    yield from _member("route", _cells(solution.route))
    if with_trace:
        yield from _member("trace", _steps(solution.trace))
    yield "}\n"


def _member(key: str, runs: Iterable[str]) -> Iterator[str]:
    """A further member of the object: an array, given as runs of its items."""
    yield f', "{key}": ['
    for index, run in enumerate(runs):
        yield f", {run}" if index else run
    yield "]"


def _cells(route: Route) -> Iterator[str]:
    for part in chunks(len(route), 3):
        positions = route[part].positions()
        yield _filled(["[%d, %d, %d]"] * len(positions), positions)


def _steps(trace: Trace) -> Iterator[str]:
    forms = [f'["{event.action}", %d, %d, %d]' for event in trace.script.events]
    for part in chunks(len(trace), 4):
        words = trace.words[part]
        positions = trace.layout.positions(words >> EVENT_BITS)
        yield _filled([forms[event] for event in (words & EVENT_MASK).tolist()], positions)


def _filled(forms: list[str], positions: NDArray[np.int32]) -> str:
    # Several times as fast as `json.dumps`, which needs a list made for each cell.
    return ", ".join(forms) % tuple(positions.ravel().tolist())
