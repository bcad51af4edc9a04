"""Solve and Compare, and the solution as text."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from mazeapp.controller.context import Context
from mazeapp.controller.playback import Playback
from mazeapp.controller.run import Run
from mazeapp.controller.solver_runs import solver_run
from mazeapp.engine.analysis.comparison import Score, score_all
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats import maze_text
from mazeapp.engine.graph.moves import diagonal_refusal
from mazeapp.engine.model.features import furnishing_words
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import (
    DEFAULT_SOLVER,
    SOLVERS,
    Choices,
    missing_ends,
    require_usable,
)
from mazeapp.engine.solvers.explaining import as_recursion
from mazeapp.engine.solvers.route_text import cell_list, standing, verdict
from mazeapp.engine.tracing.script import Script


class Solving(QObject):
    settings_changed = Signal()
    diagonal_switched = Signal(bool)
    scored = Signal()

    def __init__(self, context: Context, playback: Playback) -> None:
        super().__init__()
        self._context, self._playback = context, playback
        self.solver = DEFAULT_SOLVER
        self._solver_is_chosen = False
        self.rival = "bfs"  # the second solver of a comparison
        self._choices = Choices()
        self.scores: dict[str, Score] = {}
        self._shelved_scores: dict[str, Score] = {}
        playback.shelved.connect(self._shelve_scores)
        playback.returning.connect(self._take_back_scores)
        context.document.changed.connect(self._forget_scores)
        context.document.replaced.connect(self._suit_the_maze)

    @property
    def comparing(self) -> bool:
        return len(self._playback.runs) == 2

    @property
    def comparing_solvers(self) -> bool:
        """And not another program, or a player, with one of them."""
        return self.comparing and not (self._playback.review or self._playback.walk)

    @property
    def choices(self) -> Choices:
        """Diagonal moves stay chosen, but are left out where the maze cannot have them."""
        refused = diagonal_refusal(self._context.document.dungeon.grid)
        return replace(self._choices, diagonal=False) if refused else self._choices

    @property
    def script(self) -> Script:
        """The one that a replay of the chosen solver would show."""
        script = SOLVERS[self.solver].script
        return as_recursion(script) if self._playback.recursive else script

    @property
    def uses_estimate(self) -> bool:
        return SOLVERS[self.solver].guided or (
            self.comparing_solvers and SOLVERS[self.rival].guided
        )

    def choose(self, solver: str) -> None:
        if self._can_use(solver):
            self.solver, self._solver_is_chosen = solver, True
            self._playback.clear_shelf()
            self._again()
        self.settings_changed.emit()

    def choose_rival(self, solver: str) -> None:
        if self._playback.walk:
            self.choose(solver)
        elif self._can_use(solver):
            self.rival = solver
            self.compare()
        self.settings_changed.emit()

    def change(self, **choices: Any) -> None:
        """Some fields of Choices."""
        self._choices = replace(self._choices, **choices)
        self.diagonal_switched.emit(self._choices.diagonal)
        self._forget_scores()
        self._playback.clear_shelf()  # it was made with the old choices
        self.settings_changed.emit()
        if (self._playback.solution or self.comparing) and not self._playback.review:
            self._again()

    def has_ends(self) -> bool:
        """Whether there are a start and a goal. If not, say which tools place them."""
        if missing := missing_ends(self._context.document.dungeon):
            tools = " and ".join(map(str.title, missing))
            mend = f"them with the {tools} tools" if missing[1:] else f"one with the {tools} tool"
            text = f"The maze has no {' and no '.join(missing)}. Place {mend}."
            self._context.notices.say(text, "bad")
        return not missing

    def solve(self) -> None:
        if not self.has_ends():
            return
        dungeon, solver, choices = self._context.document.dungeon, self.solver, self.choices
        self._context.notices.clear()
        self._playback.clear()  # two large replays need not fit in memory at once
        self._context.jobs.run(
            "Solving", lambda progress: [solver_run(dungeon, solver, choices, progress)], self._show
        )

    def compare(self) -> None:
        if not self.has_ends():
            return
        dungeon, choices, known = self._context.document.dungeon, self.choices, self.scores
        if walk := self._playback.walk:
            solver = self.solver
            self._context.jobs.run(
                "Comparing",
                lambda progress: [walk, solver_run(dungeon, solver, choices, progress)],
                self._show,
            )
            return
        if self.rival == self.solver:
            self.rival = next(name for name in ("bfs", "dfs") if name != self.solver)
            self.settings_changed.emit()
        pair = self.solver, self.rival

        def work(progress: Progress) -> tuple[dict[str, Score], list[Run]]:
            scores = known or score_all(dungeon, choices, progress)
            return scores, [solver_run(dungeon, solver, choices, progress) for solver in pair]

        def done(result: tuple[dict[str, Score], list[Run]]) -> None:
            self.scores = result[0]
            self.scored.emit()
            self._show(result[1])

        self._context.jobs.run("Comparing", work, done)

    def stop_comparing(self) -> None:
        self._show(self._playback.runs[:1])

    def copy_as_text(self) -> None:
        """The maze, with its route in periods if it has been solved."""
        dungeon, solution = self._context.document.dungeon, self._playback.solution
        route = solution.route if solution else None
        what = "the maze and its route" if route else "the maze"
        if dungeon.furnishings:
            what += f". Text cannot show {furnishing_words(dungeon)}."
        self._copy(what, lambda: maze_text(dungeon, route))

    def copy_cells(self) -> None:
        if solution := self._playback.solution:
            self._copy("the route’s cells", lambda: cell_list(solution))

    def _copy(self, what: str, make: Callable[[], str]) -> None:
        def done(text: str) -> None:
            QGuiApplication.clipboard().setText(text)
            self._context.notices.say(f"Copied {what}", "good")

        self._context.jobs.run("Copying", lambda _: make(), done)

    def _suit_the_maze(self) -> None:
        """A traced picture's passages are many cells wide, and depth-first search fills them."""
        underlay = self._context.document.underlay
        suited = "bfs" if underlay and underlay.traced else DEFAULT_SOLVER
        if not self._solver_is_chosen and suited != self.solver:
            self.solver = suited
            self.settings_changed.emit()

    def _can_use(self, solver: str) -> bool:
        try:
            require_usable(self._context.document.dungeon, solver)
        except MazeError as error:
            self._context.refuse(error)
            return False
        return True

    def _again(self) -> None:
        if self.comparing_solvers or self._playback.walk:
            self.compare()
        else:
            self.solve()

    def _show(self, runs: Sequence[Run]) -> None:
        self._playback.load(runs)
        solution = runs[0].solution
        warnings = [run.solution.warning for run in runs if run.solution and run.solution.warning]
        if warnings:
            found = f"{verdict(solution)}. " if solution and len(runs) == 1 else ""
            self._context.notices.say(found + warnings[0])
        elif len(runs) == 2 and solution and runs[1].solution and not runs[0].review:
            self._context.notices.say(f"{standing(solution)}\n{standing(runs[1].solution)}")
        elif len(runs) == 2:
            self._context.notices.say(f"{runs[0].title} against {runs[1].title}, on one slider")
        elif runs[0].walk:
            self._context.notices.say(runs[0].ending, "good")
        elif solution and solution.route:
            steps = counted(len(solution.trace), "step")
            found = f"{verdict(solution)}. {runs[0].title} took {steps}."
            self._context.notices.say(f"{found} Right-click a cell to go to its step.", "good")
        elif solution:
            shaded = " The shaded cells are all that can be reached." if runs[0].reachable else ""
            self._context.notices.say(verdict(solution) + shaded, "bad")

    def _shelve_scores(self) -> None:
        self._shelved_scores = self.scores

    def _take_back_scores(self) -> None:
        self.scores = self._shelved_scores
        self.scored.emit()

    def _forget_scores(self) -> None:
        if self.scores:
            self.scores = {}
            self.scored.emit()
