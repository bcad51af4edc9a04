"""All that there is to say about a program's steps, and a trace of them that a replay can trust."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from mazeapp.engine.classroom.traces import codes
from mazeapp.engine.classroom.traces.faults import deed, first_fault
from mazeapp.engine.classroom.traces.matching import Likeness, Matcher
from mazeapp.engine.classroom.traces.oddities import pushed_again, stopped_early
from mazeapp.engine.classroom.traces.rules import Walk
from mazeapp.engine.classroom.traces.transcript import (
    ACTIONS,
    Comment,
    Remarks,
    Transcript,
    Words,
    verbs_of,
)
from mazeapp.engine.graph.graph import Graph
from mazeapp.engine.graph.route import Route
from mazeapp.engine.graph.rules import require_no_locks
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, Outcome, Solution
from mazeapp.engine.solvers.choices import USUAL, Choices
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, QUEUE, STACK, Container, Event, Script
from mazeapp.engine.tracing.trace import EVENT_MASK, Trace

UNPRICED = replace(PRIORITY_QUEUE, head="newest")  # its costs are not read, so it lists by age


@dataclass(frozen=True)
class Review:
    steps: int
    container: Container | None
    fault: Comment | None
    warnings: tuple[Comment, ...]
    nearest: Likeness
    parting: Comment | None  # from the nearest solver; None if it is a match
    solution: Solution  # its trace has the steps before any fault
    lines: NDArray[np.int32]
    remarks: Remarks

    @property
    def matches(self) -> bool:
        return self.parting is None

    @property
    def comments(self) -> list[Comment]:
        return [each for each in (self.fault, *self.warnings, self.parting) if each]

    @property
    def headline(self) -> str:
        """What matters most, short enough for the line above the maze."""
        if self.fault:
            return self.verdict.replace(self.fault.message, f"{self.fault.gist}.")
        if self.warnings:
            return f"Legal, but it {self.warnings[0].gist.removeprefix('It ')}."
        return self.verdict

    @property
    def verdict(self) -> str:
        if self.fault:
            place = f"step {self.fault.step:,} of {self.steps:,}, line {self.fault.line:,}"
            return f"Fault at {place}. {self.fault.message}"
        held = f"a {self.container.name.lower()}" if self.container else "no stack or queue"
        likeness = "It matches" if self.matches else "The nearest solver is"
        return (
            f"Legal: {counted(self.steps, 'step')}, with {held}. {likeness} {_named(self.nearest)}."
        )


def review(
    dungeon: Dungeon, transcript: Transcript, progress: Progress, choices: Choices = USUAL
) -> Review:
    """Of the choices, the order is not heeded: it is worked out from the steps."""
    require_no_locks("Checking a trace", dungeon)
    graph = Graph(dungeon, progress, diagonal=choices.diagonal)
    nearest = Matcher(graph, transcript, choices, progress).nearest()
    walk = _best_walk(graph, transcript, nearest, progress)
    fault = first_fault(transcript, walk, progress)
    matches = nearest.exact and not fault
    warnings = pushed_again(transcript, walk), stopped_early(transcript, walk)
    return Review(
        len(transcript),
        walk.container,
        fault,
        tuple(filter(None, warnings)),
        nearest,
        None if matches else _parting(transcript, nearest, fault),
        _solution(walk, nearest, matches),
        transcript.lines,
        transcript.remarks,
    )


def _best_walk(graph: Graph, transcript: Transcript, nearest: Likeness, progress: Progress) -> Walk:
    """With the container that the words name, unless the steps show that it is another.

    Our CSV says `push` of a queue, and so does C++.
    """
    words, named, solvers = transcript.words, transcript.container, nearest.trace.script.container
    trusted = nearest.parting[0] if nearest.exact or transcript.is_ours else 0

    def walk(container: Container | None, words: Words = words) -> Walk:
        return Walk(graph, words, container, trusted).follow(progress)

    if named is None:
        return walk(None)
    if transcript.is_ours and nearest.exact:
        return walk(solvers)
    if named is STACK and transcript.form == codes.CSV:
        containers = (QUEUE, STACK) if solvers is QUEUE else (STACK, QUEUE)
        return max(map(walk, containers), key=lambda tried: tried.legal_steps)
    as_named = walk(named)
    follows_queue = solvers is QUEUE and (nearest.program_ends or nearest.solver_ends)
    if named is STACK and (follows_queue or as_named.broken == codes.OUT_OF_TURN):
        as_queue = walk(QUEUE)
        # A wrong pop or two in an unfinished search are more likely a fault than a queue.
        later_pops = np.count_nonzero(verbs_of(words[as_named.legal_steps :]) == codes.POP)
        no_fault = as_named.broken == codes.LEGAL or not stopped_early(transcript, as_queue)
        if as_queue.broken == codes.LEGAL and (later_pops > 2 or (follows_queue and no_fault)):
            return as_queue
    if as_named.broken != codes.LEGAL and nearest.exact and solvers is PRIORITY_QUEUE:
        with_cells = words.copy()
        with_cells[nearest.program_steps] &= EVENT_MASK
        with_cells[nearest.program_steps] |= nearest.trace.words & ~EVENT_MASK
        return walk(solvers, with_cells)
    return as_named


def _named(likeness: Likeness) -> str:
    return f"{SOLVERS[likeness.solver].title} (order: {', '.join(likeness.order)})"


def _parting(transcript: Transcript, nearest: Likeness, fault: Comment | None) -> Comment:
    trace, title = nearest.trace, SOLVERS[nearest.solver].title
    index, solver_index = nearest.parting
    cell = None if nearest.program_ends else transcript.cell(index, trace.layout)
    if nearest.program_ends and nearest.solver_ends:
        index = fault.step - 1 if fault else 0
        message = f"It takes the cells in the same order as {title}."
        message += " Only the start is left out." * nearest.omits_start
    elif nearest.solver_ends:
        message = f"It {deed(transcript, index, trace.layout)}, where {title} has finished."
    else:
        event, vertex = trace.event(solver_index), trace.vertex(solver_index)
        verb = trace.script.verb(event).lower() if transcript.container else "visit"
        own = "has stopped" if nearest.program_ends else deed(transcript, index, trace.layout)
        would = f"{verb} {trace.layout.name(vertex)} ({event.reason})"
        message = f"It {own}, where {title} would {would}."
        cell = cell or trace.layout.position(vertex)
    return transcript.comment("parting", index, cell, message)


def _solution(walk: Walk, nearest: Likeness, matches: bool) -> Solution:
    """A match has the solver's own reasons and route. Otherwise the route is how it got there."""
    layout, solver, trace = walk.graph.layout, SOLVERS[nearest.solver], nearest.trace
    if matches and len(walk.words) == len(trace) and walk.container is solver.script.container:
        assert nearest.route is not None
        vertices, exhausted = nearest.route, solver.exhaustive
    else:
        words = np.asarray(walk.words)[: walk.legal_steps]
        trace = Trace(_script(walk.container, words), layout, words)
        vertices = walk.came_from.route_to(walk.goal)
        if len(vertices) and vertices[0] != walk.graph.start:  # it searched from the goal
            vertices = vertices[:0]
        exhausted = walk.broken == codes.LEGAL and walk.goal == NONE and not len(walk.untried())
    outcome: Outcome = "solved" if len(vertices) else "no-route" if exhausted else "gave-up"
    graph, route = walk.graph, Route(layout, vertices)
    cost = route.cost(graph.dungeon, graph.diagonal) if route else None
    return Solution(nearest.solver, outcome, route, trace, nearest.choices, cost, graph.even)


def _script(container: Container | None, words: Words) -> Script:
    """An event for each verb. A stack that keeps its first cell pops in order to backtrack."""
    verbs = verbs_of(words)
    backtracks = container is STACK and bool((verbs[verbs != codes.VISIT][:2] < codes.POP).all())
    events = (Event(action, "", None, backtracks and action == "pop") for action in ACTIONS)
    return Script(UNPRICED if container is PRIORITY_QUEUE else container, "", tuple(events))
