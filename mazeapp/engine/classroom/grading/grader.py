"""Judges one answer after another against a maze."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import BinaryIO, NamedTuple

from mazeapp.engine.classroom.grading.answer import Answer
from mazeapp.engine.classroom.grading.drawn_route import DrawnRoute
from mazeapp.engine.classroom.grading.finding.search import find_sightings
from mazeapp.engine.classroom.grading.finding.template import PERIOD, Symbols, Template
from mazeapp.engine.classroom.grading.grade import Grade
from mazeapp.engine.classroom.grading.listed_route import ListedRoute, cell_lists, other_reading
from mazeapp.engine.classroom.grading.periods.path import STEP_BUDGET
from mazeapp.engine.classroom.grading.words.denial import BLUNT, PROMPT, is_maze_talk
from mazeapp.engine.classroom.grading.words.narrative import Narrative
from mazeapp.engine.classroom.grading.words.verdict import (
    DENIALS,
    grade_denial,
    grade_without_route,
    quoted,
    undecided,
)
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.files import FilePath, read_limited
from mazeapp.engine.formats.options import Role
from mazeapp.engine.graph.rules import require_no_locks
from mazeapp.engine.grids.tiles import Mask
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import shortest_route


class Attempt(NamedTuple):
    """A route that an answer offers."""

    grade: Grade
    cells: Callable[[], list[Mask]]


class Grader:
    """`legend` is that of the maze's file. With `strict`, "no route" has to come with the maze."""

    def __init__(
        self,
        dungeon: Dungeon,
        progress: Progress,
        budget: int = STEP_BUDGET,
        *,
        strict: bool = False,
        legend: Mapping[str, Role] | None = None,
    ) -> None:
        require_no_locks("Checking an answer", dungeon)
        self.dungeon, self.progress, self.budget, self.strict = dungeon, progress, budget, strict
        self.fewest_moves = shortest_route(dungeon.without_costs(), progress=progress).moves
        self._symbols = Symbols(legend or {})
        self._templates = [Template(dungeon, n, progress) for n in range(len(dungeon.levels))]
        self._names = {part.strip() for level in dungeon.levels for part in level.name.splitlines()}

    def grade_file(self, source: FilePath | BinaryIO) -> Grade:
        """A file that cannot be read is given a grade that says so."""
        try:
            return self.grade(read_limited(source, "answer", self.progress))
        except MazeError as error:
            where = f"Line {error.line}: " if error.line else ""
            return Grade(False, where + error.message, readable=False, line=error.line)

    def grade(self, data: bytes) -> Grade:
        """Raises MazeError if there is no answer in it at all."""
        answer = Answer(data, self.progress)
        drawings = self._drawings(answer)
        attempt = self._attempt(answer, drawings)
        grade = attempt and attempt.grade
        shut = self.fewest_moves is None
        ours = [drawing.sighting for drawing in drawings if drawing.is_this_maze(shut)]
        walls = {wall for drawing in drawings for wall in drawing.sighting.walls}
        spans = [sighting.span for sighting in ours]
        narrative = Narrative(answer.texts, spans, self._names, self._symbols, walls, self.progress)
        if shut:
            grade = grade_denial(narrative, bool(ours), self.strict) or grade
        else:
            grade = self._false_denial(narrative, grade, bool(ours)) or grade
        grade = grade or grade_without_route(
            narrative, sum(level.rows for level in self._templates)
        )
        if grade is None:
            raise MazeError(
                "No maze can be found in this. Give the maze with its route in periods, "
                "or say that there is no route."
            )
        return replace(grade, fewest_moves=self.fewest_moves)

    def periods(self, data: bytes) -> list[Mask]:
        """For each level, the cells of the route that is graded. No levels if it shows none."""
        try:
            answer = Answer(data, self.progress)
        except MazeError:
            return []
        attempt = self._attempt(answer, self._drawings(answer))
        return attempt.cells() if attempt else []

    def _drawings(self, answer: Answer) -> list[DrawnRoute]:
        dungeon, templates, symbols = self.dungeon, self._templates, self._symbols
        lead = dungeon.ends[0].level
        return [
            DrawnRoute(sighting, dungeon, templates, symbols, self.progress)
            for sighting in find_sightings(answer.lines, templates, lead, symbols, self.progress)
            if sighting.exact or dungeon.grid.squares
        ]

    def _attempt(self, answer: Answer, drawings: list[DrawnRoute]) -> Attempt | None:
        """A route on the maze itself comes first, then a list of cells, then the bare maze."""
        exact = [drawing for drawing in drawings if drawing.sighting.exact]
        if marked := [drawing for drawing in exact if drawing.route_marks]:
            return self._last_of(marked)
        listed = self._listed(answer)
        if listed and listed.grade.correct is not False:
            return listed
        bare = [self._drawn(drawing) for drawing in exact[-1:]]
        if bare and bare[0].grade.correct:  # the ends are side by side
            return bare[0]
        if nearly := [drawing for drawing in drawings if drawing.route_marks]:
            return self._drawn(min(reversed(nearly), key=lambda d: d.sighting.differences))
        return listed or next(iter(bare or map(self._drawn, drawings)), None)

    def _drawn(self, drawing: DrawnRoute) -> Attempt:
        # Periods that are the floor of the maze's own file may still happen to be its route.
        unmarked = (None, PERIOD) if drawing.sighting.periods else (None,)
        marks: Sequence[int | None] = drawing.route_marks or unmarked
        attempts = [
            Attempt(drawing.grade(mark, self.budget), partial(drawing.cells, mark))
            for mark in marks
        ]
        return next((attempt for attempt in attempts if attempt.grade.correct), attempts[0])

    def _last_of(self, drawings: list[DrawnRoute]) -> Attempt:
        """The last one counts, so that a program cannot try route after route."""
        last = self._drawn(drawings[-1])
        for earlier in reversed(drawings[:-1]) if last.grade.correct is False else ():
            if self._drawn(earlier).grade.correct:
                problem = (
                    f"The route at line {earlier.sighting.span.start:,} is correct, but the last "
                    f"one is not. {last.grade.problem} Check it by eye."
                )
                return last._replace(grade=replace(last.grade, correct=None, problem=problem))
        return last

    def _listed(self, answer: Answer) -> Attempt | None:
        lists = list(cell_lists(answer.texts, self.progress))
        best = None
        for route in sorted(ListedRoute.among(lists, self.dungeon), key=lambda r: -len(r.listed)):
            self.progress.advance(0)
            attempt = Attempt(route.grade(), route.cells)
            if attempt.grade.correct:
                return attempt
            best = best or attempt
        doubt = other_reading(lists, self.dungeon)
        return Attempt(doubt, list) if doubt else best

    def _false_denial(self, narrative: Narrative, grade: Grade | None, shown: bool) -> Grade | None:
        """Beside a correct route, a denial may be an aside, such as "dead end, no path"."""
        for statement in narrative.statements:
            if statement.saying not in DENIALS or not statement.about_ours:
                continue
            if grade and grade.correct:
                words = PROMPT.sub("", statement.text, 1)
                apart = shown and not narrative.is_beside_ours(statement.line)
                if apart or not is_maze_talk(words):
                    continue
                if not BLUNT.fullmatch(words):
                    return undecided(statement, "but its route is correct")
            moves = counted(self.fewest_moves or 0, "move")
            problem = f"It says {quoted(statement)}, but there is a route of {moves}."
            return Grade(False, problem, line=statement.line)
        return None
