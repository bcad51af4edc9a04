"""Lays a replay over a picture, as it stands at its step."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from mazeapp.drawing.labels import longest_number
from mazeapp.drawing.layers import Labels, LegendEntry, Picture, Tint, replay_tint
from mazeapp.engine.arrays.area import Area
from mazeapp.engine.solvers.explaining import ExplainedReplay, Reached
from mazeapp.engine.tracing.replay import Replay
from mazeapp.engine.tracing.script import STACK

# `own` is whatever the solver goes by: costs for a priority queue, moves for breadth-first search.
Numbering = Literal["own", "costs", "moves", "order", "none"]


@dataclass(frozen=True)
class Shown:
    """What is drawn besides the replay's colours."""

    numbers: Numbering = "none"
    arrows: bool = False  # from each cell to its parent
    rulers: bool = False


def replayed(picture: Picture, replay: Replay, shown: Shown) -> Picture:
    """The picture's route is kept only at the last step. Rulers are left to `paint_rulers`.

    Only an ExplainedReplay has numbers and arrows. They are read when, and if, they are painted.
    """
    explained = replay if isinstance(replay, ExplainedReplay) else None
    return replace(
        picture,
        tint=_two_sided_tint(explained) if explained and explained.two_sided else _tint(replay),
        focus=replay.focus,
        keys_held=replay.keys_held,
        route=picture.route if replay.step == replay.length else None,
        labels=_labels(explained, shown.numbers) if explained else None,
        arrows=explained if shown.arrows else None,
        rulers=shown.rulers,
    )


def replay_legend(replay: Replay, show_done: bool = True) -> tuple[LegendEntry, ...]:
    script = replay.trace.script
    if script.container is None:
        return (
            LegendEntry("Here", "focus", ring=True),
            *[LegendEntry("Visited", "done")] * show_done,
        )
    if replay.script is not script:
        words = "Running", "Not returned", "Returned"
    elif script.container is STACK:
        retreats = any(event.backtrack for event in script.events)
        words = "Top", "On the stack", "Backed out of" if retreats else "Done"
    else:
        words = "Here", "Waiting", "Done"
    entries = (
        LegendEntry(words[0], "focus", ring=True),
        LegendEntry(words[1], "held"),
        LegendEntry(words[2], "done"),
    )
    return entries if show_done else entries[:2]


def _tint(replay: Replay) -> Tint:
    return replace(replay_tint(replay), entries=replay_legend(replay))


def _two_sided_tint(replay: ExplainedReplay) -> Tint:
    entries = (
        LegendEntry("Here", "focus", ring=True),
        LegendEntry("Waiting", "held", second="goal_held"),
        LegendEntry("Start’s side", "start_done"),
        LegendEntry("Goal’s side", "goal_done"),
    )
    return Tint(
        replay.statuses,
        lambda theme: (theme.held, theme.start_done, theme.goal_held, theme.goal_done),
        entries,
    )


def _labels(replay: ExplainedReplay, numbers: Numbering) -> Labels | None:
    solver = replay.solver
    if numbers == "own":
        priced = solver.cheapest or solver.guided
        numbers = "costs" if priced else "moves" if solver.shortest else "none"
    if numbers == "none":
        return None
    summed = numbers == "costs" and solver.guided and solver.cheapest
    if numbers == "order":
        meaning = "Order of visit"
    elif numbers == "moves":
        meaning = "Moves so far"
    elif solver.guided:
        meaning = "f = g + h" if summed else "h, the estimate"
    else:
        meaning = "g, the cost so far"

    def values(cells: Reached) -> NDArray[np.number]:
        if numbers == "order":
            return np.where(cells.orders, cells.orders, -1)
        if numbers == "moves":
            return cells.moves
        greedy = solver.guided and not summed
        return cells.estimates if greedy else cells.spent + cells.estimates

    def read(level: int, area: Area) -> NDArray[np.float64]:
        cells = replay.reached(level, area)
        terms = (cells.spent, cells.estimates) if summed else ()
        rows = np.column_stack((cells.rows, cells.cols, values(cells), *terms))
        return np.asarray(rows[rows[:, 2] >= 0], np.float64)

    def longest() -> str:
        most = replay.largest
        if numbers == "costs":
            return longest_number(most.cost, most.fractions)
        return str(most.order if numbers == "order" else most.moves)

    return Labels(read, longest, meaning)
