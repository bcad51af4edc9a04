"""Lets the monkey work the window for longer than the tests do.

    .venv/bin/python -m tests.monkey SEED... [--acts 1000] [--tour] [--verbose]

It needs no display. To watch, set QT_QPA_PLATFORM, as to `xcb`, and keep your hands off.
"""

import argparse
import faulthandler
import os
import sys
import tempfile
import warnings
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication
from pytestqt.qt_compat import qt_api
from pytestqt.qtbot import QtBot

from tests.monkey.editor import at_random
from tests.monkey.monkey import Fault, Monkey
from tests.monkey.tour import tour

parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
parser.add_argument("seeds", type=int, nargs="+")
parser.add_argument("--acts", type=int, default=1000, help="for each seed")
parser.add_argument("--tour", action="store_true", help="try each thing once, as the tests do")
parser.add_argument("--verbose", action="store_true", help="print each act as it is done")
arguments = parser.parse_args()

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
faulthandler.enable()
warnings.simplefilter("error")
qt_api.set_qt_api("pyside6")
application = QApplication(["monkey", "-style", "Fusion"])
say, failures = partial(print, flush=True), 0
for seed in arguments.seeds:
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(QtBot(None), Path(folder), seed, say if arguments.verbose else None)
        try:
            monkey.run(arguments.acts, tour if arguments.tour else at_random)
        except Fault as fault:
            failures += 1
            say(fault)
        else:
            say(f"Seed {seed}: {monkey.acts} acts, no fault")
sys.exit(failures > 0)
