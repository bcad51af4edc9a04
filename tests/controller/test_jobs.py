import gc
import subprocess
import sys
import weakref
from concurrent.futures import wait

import numpy as np
import pytest

from mazeapp.bundled import resource
from mazeapp.controller.jobs import Jobs
from mazeapp.controller.solver_runs import solver_run
from mazeapp.engine import load
from mazeapp.engine.solvers import Choices


def test_cancelled_work_gives_its_memory_back_at_once(qtbot):
    jobs, held = Jobs(pytest.fail), []

    def work(progress):
        large = np.zeros(10)
        held.append(weakref.ref(large))
        while True:
            progress.advance(0)

    gc.disable()
    try:
        jobs.run("Working", work, pytest.fail)
        jobs.finish_or_cancel()
        jobs.shut_down()
        assert held[0]() is None
    finally:
        gc.enable()


def test_a_fault_in_the_work_reaches_the_interface_thread(qtbot):
    jobs = Jobs(pytest.fail)
    with qtbot.captureExceptions() as faults:
        jobs.run("Working", lambda progress: 1 / 0, pytest.fail)
        qtbot.waitUntil(lambda: bool(faults))
    assert (faults[0][0], jobs.busy) == (ZeroDivisionError, False)


def test_importing_the_window_leaves_the_interpreter_as_it_was():
    script = (
        "import sys; before = sys.getswitchinterval(); import mazeapp.widgets.application; "
        "sys.exit(sys.getswitchinterval() != before)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_cancel_that_comes_too_late_leaves_the_result_usable(qtbot):
    jobs, runs, keep = Jobs(pytest.fail), [], load(resource("examples", "drowned-abbey.dungeon"))
    jobs.run("Solving", lambda progress: solver_run(keep, "bfs", Choices(), progress), runs.append)
    wait([jobs.current.future])
    jobs.finish_or_cancel()
    replay = runs[0].replay
    for step in range(replay.length + 1):  # one of them takes a link, and ticks the job's Progress
        replay.seek(step)
        assert replay.sentence
