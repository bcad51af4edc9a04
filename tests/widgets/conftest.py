import subprocess
import sys

import pytest

from tests import print_server


@pytest.fixture(scope="session", autouse=True)
def spool(tmp_path_factory):
    """The folder of the tests' own print server.

    CUPS reads the server's address only once, so it is set before any test can make a QPrinter.
    """
    folder = tmp_path_factory.mktemp("spool")
    command = [sys.executable, print_server.__file__, folder]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("CUPS_SERVER", f"127.0.0.1:{int(server.stdout.readline())}")
        patch.setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")  # or CUPS browses for real printers
        yield folder
        server.terminate()
