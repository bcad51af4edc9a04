"""Runs work off the interface thread."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

from mazeapp.engine.errors import OUT_OF_MEMORY, Cancelled, MazeError
from mazeapp.engine.progress import Progress

Result = TypeVar("Result")


def switch_threads_often() -> None:
    """For a process with a window: each frame takes the GIL back from a worker many times, and
    by default would wait 5 ms for each."""
    sys.setswitchinterval(0.001)


@dataclass(frozen=True, eq=False)
class Job:
    label: str
    progress: Progress
    future: Future[Any]
    done: Callable[[Any], object]
    failed: Callable[[MazeError], object]
    owner: object  # lets whoever began it tell it from the jobs of others


class Jobs(QObject):
    """One job at a time, on one thread. A new job cancels the one before, whose result is dropped.

    `run` waits `patience` seconds for the result, so that quick work never shows as busy.
    """

    busy_changed = Signal()
    _ended = Signal()

    def __init__(self, report: Callable[[MazeError], object], patience: float = 0) -> None:
        super().__init__()
        self.current: Job | None = None
        self._report = report
        self._closed = False
        self.patience = patience
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._ended.connect(self._collect, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return self.current is not None

    def run(
        self,
        label: str,
        work: Callable[[Progress], Result],
        done: Callable[[Result], object],
        failed: Callable[[MazeError], object] | None = None,
        owner: object = None,
    ) -> None:
        """`work` runs on the thread; `done`, or `failed` for bad input, runs back here."""
        if self._closed:  # a closing window's widgets may still ask for work
            return
        self.cancel()
        progress = Progress()
        future = self._thread.submit(work, progress)
        self.current = Job(label, progress, future, done, failed or self._report, owner)
        if self.patience and wait([future], self.patience).done:
            self._collect()
        else:
            future.add_done_callback(lambda _: self._ended.emit())
            self.busy_changed.emit()

    def cancel(self) -> None:
        if self.current:
            self.current.progress.cancel()

    def drop(self) -> None:
        """Cancel, and ignore the result even if it was too late to stop."""
        self.cancel()
        self.current = None

    def finish_or_cancel(self) -> None:
        """Wait for the job to stop, and deliver its result if it was too late to cancel."""
        while self.current:
            self.cancel()
            wait([self.current.future])
            self._collect()

    def shut_down(self) -> None:
        self.drop()
        self._closed = True
        self._thread.shutdown()

    @Slot()
    def _collect(self) -> None:
        job = self.current
        if job is None or not job.future.done():
            return
        self.current = None
        self.busy_changed.emit()
        # Matched, not caught: raising here would make a reference cycle that keeps large arrays.
        match job.future.exception():
            case Cancelled():
                pass
            case MemoryError():
                job.failed(MazeError(OUT_OF_MEMORY))
            case MazeError() as error:
                job.failed(error)
            case _:
                job.progress.finish()
                job.done(job.future.result())
