"""Export and Print, for the open maze."""

from dataclasses import replace
from typing import TYPE_CHECKING, Literal, NamedTuple

from PySide6.QtCore import QSize

from mazeapp.controller.destinations import may_replace, start_printing
from mazeapp.controller.narrating import RunNarrator, Telling
from mazeapp.controller.previewing import Draft, Preview
from mazeapp.controller.prompts import FileTypes
from mazeapp.controller.run import Run
from mazeapp.controller.solver_runs import solver_run
from mazeapp.controller.studio import Studio
from mazeapp.engine.analysis.secrets import Secrets, players_refusal
from mazeapp.engine.decoders.kinds import picture_kind
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import (
    SOLVERS,
    Solution,
    missing_ends,
    shortest_route,
    solve_with,
)
from mazeapp.engine.solvers.route_text import measure
from mazeapp.exports.exporter import Exporter
from mazeapp.exports.options import Audience, Options, Steps, Subject
from mazeapp.exports.table import (
    EXPORTS,
    ON_ORIGINAL,
    ORIGINAL_TYPES,
    OTHER_SUFFIXES,
    STEP_EXPORTS,
    Export,
)

if TYPE_CHECKING:
    from PySide6.QtPrintSupport import QPrinter


RouteKind = Literal["shortest", "solver"]  # a solver's own route may be far longer
Part = Literal["all", "level", "selection"]
USUAL_PAGES = 100  # of steps, in a long replay


class Request(NamedTuple):
    suffix: str
    route: RouteKind | None  # None for the bare maze. A replay always ends on the solver's.
    options: Options
    of_steps: bool = False  # whether the suffix is one of STEP_EXPORTS
    audience: Audience = "master"
    part: Part = "all"  # to print
    on_original: bool = False

    @property
    def row(self) -> Export:
        if self.on_original:
            return ON_ORIGINAL
        return (STEP_EXPORTS if self.of_steps else EXPORTS)[self.suffix]


class Exporting:
    """Lasts as long as its dialog, during which the maze cannot change.

    The solver's route and replay are those on the canvas. If there are none, they are worked out.
    """

    def __init__(self, studio: Studio) -> None:
        self._studio = studio
        self.dungeon = studio.document.dungeon
        self.underlay = studio.document.underlay
        self._name = studio.document.origin.stem
        self._solver = studio.solving.solver
        self._choices = SOLVERS[self._solver].heeded(studio.solving.choices)
        shown = studio.playback.solution
        self._solutions: dict[RouteKind, Solution] = {"solver": shown} if shown else {}
        self._secrets: Secrets | None = None  # found for the preview, and then kept
        self.players_refusal = players_refusal(self.dungeon)
        self.can_solve = not missing_ends(self.dungeon)
        playback, display = studio.playback, studio.display
        self.solver_title = playback.runs[0].title if shown else SOLVERS[self._solver].title
        self._runs: list[Run] = list(playback.runs)
        self._step = playback.step if playback.runs else None
        self._level, self._selected = studio.document.level, studio.selection.area
        self._telling = Telling(display.shown, display.graph, playback.recursive)
        self.ruled = display.shown.rulers

    @property
    def replay_title(self) -> str:
        return " against ".join(run.title for run in self._runs) or self.solver_title

    @property
    def original_suffix(self) -> str:
        """A photo stays a JPEG, since as a PNG it would be many times the size."""
        return ".jpg" if self.underlay and picture_kind(self.underlay.data) == "JPEG" else ".png"

    @property
    def length(self) -> int | None:
        """Of the replay, once there is one."""
        return max((run.length for run in self._runs), default=None)

    @property
    def parts(self) -> dict[Part, str]:
        """What can be printed, with its title."""
        several = len(self.dungeon.levels) > 1
        parts: dict[Part, str] = {"all": "Every level" if several else "The whole maze"}
        if several:
            parts["level"] = "The level in view"
        if self._selected and self.dungeon.grid.squares:
            parts["selection"] = f"The selection, {self._selected.rows} × {self._selected.cols}"
        return parts

    def usual_steps(self, row: Export) -> Steps:
        """A PDF is of the step in view, unless that is the first or the last."""
        if row.one_step or (
            row is STEP_EXPORTS[".pdf"] and self._step not in (None, 0, self.length)
        ):
            return Steps(self._step, self._step)
        long = row is STEP_EXPORTS[".pdf"] and (self.length or 0) > USUAL_PAGES
        return Steps(0, USUAL_PAGES if long else None)

    def draft(self, request: Request) -> Draft:
        def preview(room: QSize, page: int, progress: Progress) -> Preview:
            exporter = self.exporter(request, progress)
            summary, count = exporter.check(), exporter.page_count
            if request.route:
                summary += f". {self._verdict(request.route)}"
            content = exporter.preview(room, min(page, count - 1), progress)
            return Preview(summary, count, content, " ".join(exporter.warnings()))

        return preview

    def export(self, request: Request) -> bool:
        """Ask where to, and begin. False if the user thought better of it."""
        studio, row = self._studio, request.row
        aliases = [alias for alias, suffix in OTHER_SUFFIXES.items() if suffix == request.suffix]
        types: FileTypes = {row.name: [request.suffix, *aliases]}
        types = ORIGINAL_TYPES if request.on_original else types
        path = studio.files.choose_to_save("Export", self._file_name(request), types)
        if path is None:
            return False
        paths = row.exporter(self._bare_subject(request, Progress()), request.options).paths(path)
        if not may_replace(studio, [other for other in paths if other != path]):
            return False
        more = f" and {counted(len(paths) - 1, 'other file')}" if len(paths) > 1 else ""
        studio.jobs.run(
            "Exporting",
            lambda progress: self.exporter(request, progress).write(path, progress),
            lambda _: studio.notices.say(f"Exported {paths[0].name}{more}", "good"),
            lambda error: studio.prompts.tell("The maze was not exported.", str(error)),
        )
        return True

    def print(self, request: Request) -> bool:
        """Ask which printer, and begin. False if the user thought better of it."""
        from mazeapp.exports.pdf import Pdf
        from mazeapp.exports.printing import print_maze

        def work(printer: "QPrinter", progress: Progress) -> int:
            return print_maze(printer, self._subject(request, progress), request.options, progress)

        paper = Pdf(self._bare_subject(request, Progress()), request.options).layout
        return start_printing(self._studio, "maze", self._file_name(request), paper, work)

    def exporter(self, request: Request, progress: Progress) -> Exporter:
        return request.row.exporter(self._subject(request, progress), request.options)

    def _file_name(self, request: Request) -> str:
        stem = self._name + ("-solved" if request.route else "")
        stem += "-players" * (request.audience == "players")
        if request.of_steps:
            first, last = request.options.steps
            stem += f"-step-{first}" if first == last and first is not None else "-steps"
        return stem + request.suffix

    def _subject(self, request: Request, progress: Progress) -> Subject:
        if request.row.shows_steps:
            return self._narrated(request.options.steps, progress)
        kind = "solver" if request.row.replays else request.route
        if kind is None:
            return self._bare_subject(request, progress)
        if kind not in self._solutions:
            self._solutions[kind] = (
                solve_with(self.dungeon, self._solver, self._choices, progress)
                if kind == "solver"
                else shortest_route(
                    self.dungeon, diagonal=self._choices.diagonal, progress=progress
                )
            )
        solution = self._solutions[kind]
        bare = self._bare_subject(request, progress)
        return replace(bare, route=solution.route or None, trace=solution.trace)

    def _bare_subject(self, request: Request, progress: Progress) -> Subject:
        level = None if request.part == "all" else self._level
        area = self._selected if request.part == "selection" else None
        subject = Subject(self.dungeon, name=self._name, underlay=self.underlay).only(level, area)
        if request.audience == "master":
            return subject
        self._secrets = self._secrets or Secrets(self.dungeon, progress)
        return subject.for_players(self._secrets)

    def _narrated(self, steps: Steps, progress: Progress) -> Subject:
        if not self._runs:
            self._runs = [solver_run(self.dungeon, self._solver, self._choices, progress)]
        narrators = [RunNarrator(self.dungeon, run, self._telling) for run in self._runs]
        in_view = self._step is not None and steps == (self._step, self._step)
        level = self._level if in_view else None
        return Subject(self.dungeon, name=self._name, narrators=narrators, level=level)

    def _verdict(self, kind: RouteKind) -> str:
        solution = self._solutions[kind]
        if solution.route:
            return f"The route takes {measure(solution.route, self.dungeon)}."
        gave_up = solution.outcome == "gave-up"
        return f"{self.solver_title} gave up." if gave_up else "There is no route."
