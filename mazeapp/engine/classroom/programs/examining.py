"""Takes a whole class through the set, several programs at once."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from functools import partial

from mazeapp.engine.classroom.programs.assignment import Assignment
from mazeapp.engine.classroom.programs.gradebook import Gradebook
from mazeapp.engine.classroom.programs.running.command import Command, parse_command
from mazeapp.engine.classroom.programs.running.scratch import scratch_folder
from mazeapp.engine.classroom.programs.submission import Bench, Submission
from mazeapp.engine.errors import MazeError
from mazeapp.engine.progress import Progress

MOST_AT_ONCE = 8
PAUSE = 0.05  # seconds between looks for a cancel


def examine(
    assignment: Assignment,
    progress: Progress,
    begun: Callable[[Gradebook], object] = lambda book: None,
    at_once: int | None = None,
) -> Gradebook:
    """`begun` is given the gradebook once the programs are built, and may watch it fill."""
    run = parse_command(assignment.run, "run")
    build = parse_command(assignment.build, "build") if assignment.build.strip() else None
    book, sources = assignment.gather(progress)
    bench = Bench(book, run, build, assignment.seconds, assignment.strict, Progress())
    at_once = at_once or min(MOST_AT_ONCE, _cores())
    mazes = range(len(book.mazes))
    steps_each = len(mazes) + 1 + book.prompted
    progress.begin(len(sources) * (1 + steps_each))

    with scratch_folder() as scratch, ThreadPoolExecutor(at_once) as pool:
        do = partial(_do_all, pool, progress)
        everyone = [
            Submission(bench, student, source, scratch / str(number))
            for number, (student, source) in enumerate(zip(book.students, sources, strict=True))
        ]
        try:
            do(submission.prepare for submission in everyone)
            built = [submission for submission in everyone if not submission.failure]
            _check_someone_has(build, everyone)
            _check_someone_has(run, built)
            begun(book)
            progress.advance((len(everyone) - len(built)) * steps_each)
            do(partial(each.try_maze, index, at_once == 1) for each in built for index in mazes)
            for submission in built:
                do([submission.retry_late])
            if book.prompted:
                do(submission.try_in_turn for submission in built)
        finally:
            bench.progress.cancel()
            pool.shutdown(cancel_futures=True)
    return book


def _do_all(
    pool: ThreadPoolExecutor, progress: Progress, steps: Iterable[Callable[[], None]]
) -> None:
    waiting = {pool.submit(step) for step in steps}
    while waiting:
        done, waiting = wait(waiting, PAUSE, FIRST_COMPLETED)
        for future in done:
            future.result()
        progress.advance(len(done))


def _check_someone_has(command: Command | None, submissions: list[Submission]) -> None:
    """A program that is in nobody's folder is a slip of the teacher's, not of the whole class."""
    if command and submissions and not any(command.program_in(s.folder) for s in submissions):
        raise MazeError(
            f"No student's folder has {command.program}. Check the name and the build "
            "command, or give the whole path of a program that is elsewhere."
        )


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
