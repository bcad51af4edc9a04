"""A program and all that it starts, on Linux and macOS."""

import os
import signal
import subprocess
import sys
import time
import tty
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

assert sys.platform != "win32"

TAG = "MAZEAPP_RUN"  # a variable that the program's children inherit, whatever session they join
MOST_SWEEPS = 100


class Process(NamedTuple):
    parent: int
    session: int
    started: int
    alive: bool


def output_channel() -> tuple[int, int]:
    """The two ends of a terminal, on which programs send each line as they print it.

    Into a pipe they hold their output back, and lose it if they then crash or are stopped.
    """
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    return ours, theirs


class ProcessTree:
    def __init__(self, words: list[str], env: dict[str, str], stderr: int, **options: Any) -> None:
        tag = os.urandom(8).hex()
        self._tag = f"{TAG}={tag}".encode()
        self._errors_pipe = f"pipe:[{os.fstat(stderr).st_ino}]"
        self.root = subprocess.Popen(
            words, env=env | {TAG: tag}, stderr=stderr, start_new_session=True, **options
        )
        # If memory runs out, Linux is to end this and not the teacher's work.
        with suppress(OSError):
            Path(f"/proc/{self.root.pid}/oom_score_adj").write_text("1000")
        root = _look_up(self.root.pid)
        self._started = root.started if root else 0

    def end(self) -> None:
        members = self._members()  # first, while each still has its parent
        with suppress(OSError):
            os.killpg(self.root.pid, signal.SIGKILL)
        for _ in range(MOST_SWEEPS):  # again and again, since one may have forked meanwhile
            if not members:
                break
            for pid in members:
                with suppress(OSError):
                    os.kill(pid, signal.SIGKILL)
            time.sleep(0.005)
            members = self._members()
        self.root.wait()

    def _members(self) -> set[int]:
        """Those that are alive, even outside the process group. Only Linux can tell."""
        pids = (int(path.name) for path in Path("/proc").glob("[0-9]*"))
        newer = {
            pid: process
            for pid in pids
            if (process := _look_up(pid)) and process.alive and process.started >= self._started
        }
        members: set[int] = set()
        found = {pid for pid in newer if newer[pid].session == self.root.pid or self._inherits(pid)}
        while found:
            members |= found
            found = {pid for pid in newer.keys() - members if newer[pid].parent in members}
        return members

    def _inherits(self, pid: int) -> bool:
        with suppress(OSError):
            if self._tag in Path(f"/proc/{pid}/environ").read_bytes().split(b"\0"):
                return True
            return str(Path(f"/proc/{pid}/fd/2").readlink()) == self._errors_pipe
        return False


def _look_up(pid: int) -> Process | None:
    """See proc(5). The fields follow the name, which may itself hold brackets."""
    with suppress(OSError, IndexError):
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        return Process(int(fields[1]), int(fields[3]), int(fields[19]), fields[0] != b"Z")
    return None
