"""The executable's size, and its launch to first paint beside an empty PySide6 window's."""

import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from mazeapp.bundled import PACKAGE
from tests.end_to_end.screen import new_user, running, virtual_screen, wait_for

FOLDER = PACKAGE.parent / "dist" / "mazeapp"
RUNS = 11
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow
application = QApplication([])
window = QMainWindow()
window.resize(1280, 720)
window.show()
application.exec()
"""
PROGRAMS = {
    "empty PySide6 window": [sys.executable, "-c", EMPTY_WINDOW],
    "executable": [FOLDER / "mazeapp"],
}


def launch(command, screen, home):
    """Seconds until the X server shows the program's first pixels."""
    wait_for(screen.is_blank, "the last window to go")
    environment = new_user(home) | {"DISPLAY": screen.display}
    began = time.perf_counter()
    with running(command, env=environment):
        wait_for(lambda: not screen.is_blank(), "the first paint", pause=0.002)
        return time.perf_counter() - began


def main():
    if not FOLDER.is_dir() or not shutil.which("Xvfb"):
        print("The executable is not measured: it needs `bootstrap.py package`, and Xvfb.")
        return
    size = sum(path.lstat().st_size for path in FOLDER.rglob("*") if not path.is_dir())
    print(f"The executable's folder: {size / 1e6:.0f} MB (aim: at most 170)")

    times = {name: [] for name in PROGRAMS}
    with tempfile.TemporaryDirectory() as home, virtual_screen(home) as screen:
        for _ in range(1 + RUNS):  # in turn, so that both meet the same load
            for name, command in PROGRAMS.items():
                times[name].append(launch(command, screen, Path(home)))
    empty, ours = (median(seconds[1:]) for seconds in times.values())  # the first fills caches
    print(
        f"Launch to first paint, median of {RUNS}: {ours * 1000:.0f} ms; an empty PySide6 window "
        f"{empty * 1000:.0f} ms; ratio {ours / empty:.1f} (aim: at most 2)"
    )


if __name__ == "__main__":
    main()
