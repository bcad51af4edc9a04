"""An X server of our own, whose pixels can be read and whose keys can be pressed."""

import os
import struct
import subprocess
import time
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import numpy as np

WIDTH, HEIGHT = 1400, 900
FIRST_DISPLAY = 62


def wait_for(condition, what, seconds=30, pause=0.05):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}"
        time.sleep(pause)
    return result


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def new_user(home):
    """An environment with no Python to be found, no settings and no Qt variables."""
    kept = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP", "TMP") if name in os.environ}
    places = ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "XDG_RUNTIME_DIR")
    return kept | dict.fromkeys(places, str(home)) | {"PATH": str(home), "LANG": "C.UTF-8"}


class Screen:
    def __init__(self, display, dump):
        self.display = display
        data = np.memmap(dump, np.uint8, "r")  # an XWD file: a header, a colour table, the pixels
        fields = struct.unpack_from(">20I", data)
        start = fields[0] + 12 * fields[19]
        self.pixels = data[start : start + 4 * WIDTH * HEIGHT].reshape(HEIGHT, WIDTH, 4)[..., 2::-1]

    def xdotool(self, *arguments):
        environment = {**os.environ, "DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout

    def focus(self, title):
        """Wait for a window whose title matches, and give it the keyboard. Return its title."""
        search = ("search", "--onlyvisible", "--name", title)
        window = wait_for(lambda: self.xdotool(*search).split(), f"a window called {title}")[0]
        self.xdotool("windowfocus", "--sync", window)  # there is no window manager to do it
        return self.xdotool("getwindowname", window).strip()

    def is_blank(self):
        return not self.pixels[::40, ::40].any()

    def having(self, colour):
        """Which pixels have this colour, given as #rrggbb."""
        return (self.pixels == tuple(bytes.fromhex(colour[1:]))).all(axis=2)

    def count(self, colour):
        return int(self.having(colour).sum())

    def middle_of(self, colour):
        """The x and y of the middle of the box round the colour, not counting specks of it."""
        pixels = self.having(colour)
        spans = [np.flatnonzero(pixels.sum(axis) > 50) for axis in (0, 1)]
        return [int(span[0] + span[-1]) // 2 for span in spans]


@contextmanager
def virtual_screen(folder):
    number = next(n for n in count(FIRST_DISPLAY) if not Path(f"/tmp/.X{n}-lock").exists())
    command = ["Xvfb", f":{number}", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
    options = ["-nolisten", "tcp", "-noreset", "-nocursor", "-displayfd", "1"]
    with running([*command, *options], stdout=subprocess.PIPE) as server:
        assert server.stdout.readline(), "Xvfb did not start"
        yield Screen(f":{number}", Path(folder, "Xvfb_screen0"))
