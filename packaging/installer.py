"""Makes the installer for Windows, with NSIS."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).resolve().parent / "windows" / "installer.nsi"


def find_makensis() -> str | None:
    usual = Path(os.getenv("PROGRAMFILES(X86)", ""), "NSIS")  # which is not added to PATH
    return shutil.which("makensis") or shutil.which("makensis", path=usual)


def write_installer(archive: Path) -> Path:
    """From the folder beside dist/mazeapp-VERSION-windows-ARCH.zip, and named like it."""
    output = archive.with_name(f"{archive.stem}-setup.exe")
    names = {
        "VERSION": archive.name.split("-")[1],
        "FOLDER": archive.with_name("mazeapp"),
        "PICTURES": archive.parents[1] / "build" / "executable" / "mazeapp",  # the spec draws them
        "OUTPUT": output,
    }
    options = ["-V2", "-WX", *(f"-D{name}={value}" for name, value in names.items())]
    if sys.platform != "win32":  # NSIS for Windows makes only 32-bit ones, which Wine may not run
        options.append("-XTarget amd64-unicode")
    subprocess.run([find_makensis() or "makensis", *options, SCRIPT], check=True)
    return output
