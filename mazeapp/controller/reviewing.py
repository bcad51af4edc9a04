"""Replays a program's own steps, and reads their file again whenever it changes."""

import io
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from mazeapp.controller.context import Context
from mazeapp.controller.display import Display
from mazeapp.controller.document import Stamp, stamp_of
from mazeapp.controller.files import Files
from mazeapp.controller.notices import Tone
from mazeapp.controller.playback import Playback
from mazeapp.controller.run import Run
from mazeapp.controller.solver_runs import solver_run
from mazeapp.controller.solving import Solving
from mazeapp.drawing.layers import RouteLayer
from mazeapp.engine.errors import about_file
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.replay import Replay

if TYPE_CHECKING:
    from mazeapp.engine.classroom.traces import Comment, Review

TRACE_TYPES = {"Traces": (".txt", ".log", ".out", ".trace", ".csv", ".json")}
POLL_MS = 250


class Reviewing(QObject):
    """The file is polled: a watcher loses one that is replaced, and misses a shared drive's."""

    def __init__(
        self, context: Context, files: Files, playback: Playback, display: Display, solving: Solving
    ) -> None:
        super().__init__()
        self._context, self._files, self._playback = context, files, playback
        self._display, self._solving = display, solving
        self._path: Path | None = None
        self._read_stamp: Stamp | None = None
        self._seen_stamp: Stamp | None = None
        self._timer = QTimer(self, interval=POLL_MS)
        self._timer.timeout.connect(self._poll)
        self._shelved_path: Path | None = None
        playback.shelved.connect(self._shelve)
        playback.returning.connect(self._follow_again)
        context.document.changed.connect(self.stop_following)
        playback.loaded.connect(self._stop_if_replaced)

    def choose(self) -> None:
        if self._solving.has_ends():
            prompts, folder = self._context.prompts, self._files.folder
            for path in prompts.files_to_open("Replay a Trace", folder, TRACE_TYPES, False):
                self.open(path)

    def open(self, path: Path, known: "Review | None" = None) -> None:
        """Follow the file from now on, even if it cannot be read yet."""
        self._path = path.absolute()
        self._read_stamp = self._seen_stamp = stamp_of(path)
        self._timer.start()
        if known:
            self.show(known, path.name)
        else:
            self._read(path, path.name)

    def paste(self) -> None:
        if self._solving.has_ends():
            self.stop_following()
            text = QGuiApplication.clipboard().text()
            self._read(io.BytesIO(text.encode(errors="replace")), "Pasted trace")

    def show(self, review: "Review", title: str) -> None:
        dungeon = self._context.document.dungeon
        self._context.jobs.run(
            "Reading the trace",
            lambda progress: [_program_run(dungeon, review, title, progress)],
            self._load,
        )

    def toggle_comparing(self) -> None:
        """Beside the nearest solver, at the step where they part."""
        dungeon, run = self._context.document.dungeon, self._playback.runs[0]
        review = run.review
        assert review
        if self._solving.comparing:
            self._load([run])
        else:
            self._context.jobs.run(
                "Comparing",
                lambda progress: [run, _nearest_run(dungeon, review, progress)],
                self._load,
            )

    def go_to(self, comment: "Comment") -> None:
        self._playback.go_to(comment.step)
        self._reveal(comment)

    def stop_following(self) -> None:
        self._path = None
        self._timer.stop()

    def _read(self, source: Path | BinaryIO, title: str, comparing: bool = False) -> None:
        # Loaded only now, to keep the launch quick.
        from mazeapp.engine.classroom.traces import read_transcript, review

        dungeon, choices = self._context.document.dungeon, self._solving.choices

        def work(progress: Progress) -> list[Run]:
            with about_file(title):
                transcript = read_transcript(source, dungeon, progress)
            result = review(dungeon, transcript, progress, choices)
            run = _program_run(dungeon, result, title, progress)
            return [run, _nearest_run(dungeon, result, progress)] if comparing else [run]

        self._context.jobs.run("Reading the trace", work, self._load)

    def _load(self, runs: list[Run]) -> None:
        review, notices = runs[0].review, self._context.notices
        assert review
        self._playback.load(runs)
        if len(runs) == 2 and review.parting:
            self._playback.go_to(review.parting.step)
            # Afterwards, since the two canvases have yet to be laid out.
            QTimer.singleShot(0, self, self._reveal_parting)
            notices.say(f"{review.parting.place}. {review.parting.message}")
            return
        if review.fault:
            self.go_to(review.fault)
        offers = {} if review.matches or len(runs) == 2 else {"Compare": self.toggle_comparing}
        tone: Tone = "bad" if review.fault else "info" if review.warnings else "good"
        notices.say(review.headline, tone, offers)

    def _reveal_parting(self) -> None:
        review = self._playback.review
        if review and review.parting:
            self._reveal(review.parting)

    def _reveal(self, comment: "Comment") -> None:
        if comment.cell and self._context.document.dungeon.contains(comment.cell):
            self._display.reveal(comment.cell)

    def _shelve(self) -> None:
        self._shelved_path = self._path

    def _follow_again(self) -> None:
        self._path = self._shelved_path
        if self._path:
            self._timer.start()

    def _stop_if_replaced(self) -> None:
        if not self._playback.review:
            self.stop_following()

    def _poll(self) -> None:
        """Read it once it has stopped changing, since a program writes it bit by bit."""
        assert self._path
        stamp = stamp_of(self._path)
        settled, self._seen_stamp = stamp == self._seen_stamp, stamp
        fresh = stamp is not None and stamp[1] > 0 and stamp != self._read_stamp
        if settled and fresh and not self._context.jobs.busy:
            self._read_stamp = stamp
            comparing = self._solving.comparing and bool(self._playback.review)
            self._read(self._path, self._path.name, comparing)


def _program_run(dungeon: Dungeon, review: "Review", title: str, progress: Progress) -> Run:
    solution = review.solution
    route = RouteLayer(dungeon, solution.route, progress) if solution.route else None
    return Run(title, Replay(solution.trace, progress), solution, route, review=review)


def _nearest_run(dungeon: Dungeon, review: "Review", progress: Progress) -> Run:
    run = solver_run(dungeon, review.nearest.solver, review.nearest.choices, progress)
    return replace(run, pace=review.nearest)
