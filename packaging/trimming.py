"""Makes the Linux executable smaller and quicker to start."""

import compileall
import os
import py_compile
import shutil
import subprocess
import sys
from pathlib import Path

import shiboken6
from contents import Entry, is_pythons_own

# Beside Python itself. Stripping breaks some other libraries, such as NumPy's OpenBLAS.
STRIPPED = ("PIL/_imaging", "mazeapp/", "numpy/_core/_multiarray_umath", "PySide6/Qt/lib/libicu")


def stripped(entry: Entry, work: Path) -> Entry:
    """Without its symbols, of which Python and Pillow may hold 25 MB."""
    place, source, kind = entry
    is_library = kind in ("EXTENSION", "BINARY")
    if not is_pythons_own(entry) and not (is_library and place.startswith(STRIPPED)):
        return entry
    copy = work / "stripped" / Path(place).name
    copy.parent.mkdir(exist_ok=True)
    shutil.copyfile(source, copy)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    return place, str(copy), kind


def with_small_xau(entry: Entry, found: list[Entry]) -> Entry:
    """Pillow's copy of this 14 kB library is padded to 2 MB, so the system's takes its name."""
    place, _, kind = entry
    if place.startswith("pillow.libs/libXau-"):
        return next(
            ((place, path, kind) for name, path, _ in found if name == "libXau.so.6"), entry
        )
    return entry


def precompiled_shiboken(work: Path) -> list[Entry]:
    """Shiboken compiles its embedded Python at every launch, unless it finds it in files.dir."""
    copy = shutil.copytree(Path(shiboken6.__file__).parent, work / "shiboken6")
    unpacking = {**os.environ, "SBK_EMBED": "0"}
    subprocess.run([sys.executable, "-c", "import shiboken6"], cwd=work, env=unpacking, check=True)
    compileall.compile_dir(
        copy / "files.dir",
        quiet=1,
        force=True,
        stripdir=str(work),
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,  # copying changes dates
    )
    files = [file for file in (copy / "files.dir").rglob("*") if file.is_file()]
    return [(str(file.relative_to(work)), str(file), "DATA") for file in files]
