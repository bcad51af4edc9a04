"""Runs a command once, with a time limit and a cap on what it prints."""

import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mazeapp.engine.classroom.programs.running.command import Command
from mazeapp.engine.classroom.programs.running.environment import users_environment
from mazeapp.engine.progress import Progress

if sys.platform == "win32":
    from mazeapp.engine.classroom.programs.running.windows_tree import ProcessTree, output_channel
else:
    from mazeapp.engine.classroom.programs.running.posix_tree import ProcessTree, output_channel

PAUSE = 0.02  # seconds between looks at the program
LAST_WORDS = 2  # seconds to wait for the rest of the output, which a stray child may hold open
WINDOWS_FAULTS = 0xC0000000  # exit statuses from here up are exceptions

# A child that is being started holds every file that another thread has open. If that is a program
# just copied, it cannot be run meanwhile ("Text file busy").
_starting = threading.Lock()


class CannotStart(Exception):
    """The message says why, as a sentence."""


@dataclass(frozen=True)
class Execution:
    output: bytes
    errors: bytes
    status: int
    seconds: float
    stopped_for: Literal["time", "output"] | None

    @property
    def was_killed(self) -> bool:
        """By the system, as for a bad pointer."""
        return not 0 <= self.status < WINDOWS_FAULTS

    @property
    def ending(self) -> str:
        """`exit status 1`, `Segmentation fault`."""
        if self.status < 0:
            return signal.strsignal(-self.status) or f"signal {-self.status}"
        return f"exception {self.status:#X}" if self.was_killed else f"exit status {self.status}"


class Collector(threading.Thread):
    """Reads a channel to its end, or until it has more than `most` bytes, and closes it."""

    def __init__(self, channel: int, most: int) -> None:
        super().__init__(daemon=True)
        self._channel, self._most = channel, most
        self.data = bytearray()
        self.start()

    @property
    def overflowed(self) -> bool:
        return len(self.data) > self._most

    def run(self) -> None:
        with suppress(OSError):  # which is how a terminal ends
            while not self.overflowed and (chunk := os.read(self._channel, 1 << 16)):
                self.data += chunk
        os.close(self._channel)


def execute(
    command: Command, folder: Path, typed: str, seconds: float, most_bytes: int, progress: Progress
) -> Execution:
    """However it ends, even by a cancel, nothing that it started is left running."""
    progress.advance(0)
    try:
        tree, collectors = _start(command, folder, typed, most_bytes)
    except OSError as error:
        raise CannotStart(f"{command.program} cannot be started ({error.strerror}).") from error
    began, late = time.monotonic(), False
    try:
        while not (late or any(collector.overflowed for collector in collectors)):
            with suppress(subprocess.TimeoutExpired):
                tree.root.wait(PAUSE)
                break
            progress.advance(0)
            late = time.monotonic() - began > seconds
        taken = time.monotonic() - began
    finally:
        tree.end()
        for collector in collectors:
            collector.join(LAST_WORDS)
    place = os.fsencode(f"{folder}{os.sep}")  # soon gone, and it would only clutter a traceback
    output, errors = (bytes(collector.data).replace(place, b"") for collector in collectors)
    flooded = any(collector.overflowed for collector in collectors)
    return Execution(
        output,
        errors,
        tree.root.returncode,
        taken,
        "output" if flooded else "time" if late else None,
    )


def _start(
    command: Command, folder: Path, typed: str, most_bytes: int
) -> tuple[ProcessTree, list[Collector]]:
    program = command.program_in(folder)
    if program is None:
        raise CannotStart(f"There is no {command.program} in the folder.")
    if command.is_in_folder and not os.access(program, os.X_OK):  # a zip file forgets the mode
        program.chmod(0o700)
    with ExitStack() as handed_over:
        # A file, since writing to a pipe would wait on a program that never reads.
        keyboard = handed_over.enter_context(tempfile.TemporaryFile())
        keyboard.write(typed.encode())
        keyboard.seek(0)
        collectors, ends = [], []
        for channel in (output_channel, os.pipe):
            ours, theirs = channel()
            handed_over.callback(os.close, theirs)
            collectors.append(Collector(ours, most_bytes))
            ends.append(theirs)
        environment = users_environment() | {"PWD": str(folder)}
        with _starting:
            tree = ProcessTree(
                [str(program), *command.arguments],
                cwd=folder,
                env=environment,
                stdin=keyboard,
                stdout=ends[0],
                stderr=ends[1],
            )
    return tree, collectors
