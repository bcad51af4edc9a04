import random
from dataclasses import replace

import numpy as np
import pytest

from mazeapp.engine import generate, solve
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.generators import GENERATORS, Recipe, build_recorded
from mazeapp.engine.solvers import SOLVERS
from mazeapp.engine.tracing.replay import DONE, HELD, Replay, cursor
from mazeapp.engine.tracing.replay.index import EPOCH
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, QUEUE, STACK
from tests.oracle import drawn, random_dungeon


def simulate(trace):
    """Yield the container, head first, and the cells touched so far, at each step from 0."""
    container, held, touched = trace.script.container, [], set()
    yield [], set()
    for index, step in enumerate(trace):
        entry = (step[1:], trace.cost(index))
        touched.add(step[1:])
        if step.action == "push":
            held.insert(len(held) if container is QUEUE else 0, entry)
            if container is PRIORITY_QUEUE:
                held.sort(key=lambda entry: entry[1])
        elif step.action == "pop":
            assert held[0] == entry or container not in (STACK, QUEUE, PRIORITY_QUEUE)
            held.remove(entry)
        yield list(held), set(touched)


def check_against_simulation(trace, samples):
    replay, expected = Replay(trace), list(simulate(trace))
    boundaries = [
        step for step in (0, EPOCH - 1, EPOCH, EPOCH + 1, len(trace)) if step <= len(trace)
    ]
    steps = boundaries + random.Random(1).choices(range(len(expected)), k=samples)
    for step in steps:
        held, touched = expected[step]
        replay.seek(step)
        assert [replay.entry(rank) for rank in range(replay.size)] == held
        for level, shape in enumerate(trace.layout.shapes):
            states = np.zeros(shape, np.uint8)
            for cells, state in ((touched, DONE), ({cell for cell, _ in held}, HELD)):
                for _, row, col in (cell for cell in cells if cell[0] == level):
                    states[row, col] = state
            assert np.array_equal(replay.statuses(level, 1, Area(0, 0, *shape)), states)
            window = Area(1, 1, 5, 4).clipped(shape)
            assert np.array_equal(replay.statuses(level, 1, window), states[window.slices])
    sizes = [len(held) for held, _ in expected]
    assert replay.peak_size == max(sizes)
    assert replay.size_chart(len(sizes)).tolist() == sizes
    assert replay.size_chart(2).max() == max(sizes)


@pytest.mark.parametrize("name", SOLVERS)
def test_any_step_in_any_order_equals_a_plain_simulation(name):
    large = [generate(45, 45, "prim", 4, loops=0.5), generate(45, 60, "caves", 1, longest=True)]
    for dungeon in [*map(random_dungeon, range(40)), *large]:
        dungeon = dungeon if SOLVERS[name].takes_links else replace(dungeon, links=())
        check_against_simulation(solve(dungeon, name).trace, samples=12)


@pytest.mark.parametrize("name", GENERATORS)
def test_generation_replays_on_the_same_cursor(name):
    _, recording = build_recorded(Recipe(24, 31, name, seed=2, levels=2, loops=0.3))
    check_against_simulation(recording.trace, samples=25)


def test_steps_explain_themselves():
    replay = Replay(solve(drawn(" S G")).trace)
    said = []
    for step in range(replay.length + 1):
        replay.seek(step)
        said.append((replay.sentence, replay.focus and replay.focus.col))
    assert said == [
        ("Nothing has happened yet", None),
        ("Push R00C01: the start", 1),
        ("Push R00C00: first unvisited neighbour", 0),
        ("Pop R00C00: dead end", 1),
        ("Push R00C02: first unvisited neighbour", 2),
        ("Push R00C03: the goal, so the stack is the route", 3),
    ]
    assert replay.step_reaching(replay.focus._replace(col=2)) == 4


def test_jumps_land_on_the_first_pop_of_each_retreat():
    trace = solve(generate(21, 21, "prim", seed=3)).trace
    actions = [step.action for step in trace]
    begins = [i + 1 for i in range(1, len(trace)) if actions[i - 1 : i + 1] == ["push", "pop"]]
    replay = Replay(trace)
    assert len(begins) > 3
    for step in range(len(trace) + 1):
        replay.seek(step)
        assert replay.backtrack(True) == min((s for s in begins if s > step), default=None)
        assert replay.backtrack(False) == max((s for s in begins if s < step), default=None)


@pytest.mark.parametrize("lean_above", [0, cursor.LEAN_ABOVE])
@pytest.mark.parametrize("shrink", [2, 4, 16])
def test_the_final_stack_shows_at_every_zoom(shrink, lean_above, monkeypatch):
    monkeypatch.setattr(cursor, "LEAN_ABOVE", lean_above)
    solution = solve(generate(101, 75, "kruskal", seed=1))
    states = Replay(solution.trace).statuses(0, shrink, Area(0, 0, 101, 75).shrunk(shrink))
    on_route = {(cell.row // shrink, cell.col // shrink) for cell in solution.route}
    assert set(map(tuple, np.argwhere(states == HELD).tolist())) == on_route
