import os
import sys

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where that platform finds no fonts by itself
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _application(qapp):
    """First, or a command that draws would make one that cannot show widgets."""


@pytest.fixture
def launch(qtbot, qapp, tmp_path):
    """Opens a window each time it is called. They share one home folder, as a user's do."""
    from tests.driver import Driver

    qapp.setStyle("Fusion")
    drivers = []

    def open_window(size=(1240, 680), prompts=None):
        drivers.append(Driver(qtbot, tmp_path / "home", size, prompts))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.close()


@pytest.fixture
def ui(launch):
    return launch()
