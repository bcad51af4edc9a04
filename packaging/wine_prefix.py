"""Sets up Wine, with a Python for Windows and the project's packages, in build/wine."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from bootstrap import CONSTRAINTS, ROOT, Step, prepare, requirements_of
from system_libraries import provide_packages

HOME = ROOT / "build" / "wine"
PREFIX, PYTHON = HOME / "prefix", HOME / "python"
PYTHON_VERSION, ICU_VERSION = "3.11", "78"
GCC, OBJDUMP = "x86_64-w64-mingw32-gcc", "x86_64-w64-mingw32-objdump"
FONTS = Path("/usr/share/fonts/truetype/dejavu")
# Those of fonts-dejavu-core. With no screen, Qt takes the first by name for its usual font.
FONT_NAMES = [
    f"DejaVu{face}{bold}" for face in ("Sans", "SansMono", "Serif") for bold in ("", "-Bold")
]
# A file that is needed, and the Debian package that holds it.
SYSTEM_FILES = {
    "/usr/bin/wine": "wine",
    "/usr/lib/wine/wine64": "wine64",
    "/usr/share/wine/fonts/tahoma.ttf": "fonts-wine",
    f"{FONTS}/DejaVuSans.ttf": "fonts-dejavu-core",
    f"/usr/bin/{GCC}": "gcc-mingw-w64-x86-64-win32",
    "/usr/bin/makensis": "nsis",
    "/usr/bin/Xvfb": "xvfb",
}
# pip judges a dependency's conditions by the system that it runs on, so it would miss these.
ONLY_ON_WINDOWS = ["colorama", "pefile", "pywin32-ctypes"]
# The C of libraries that Wine 8 lacks, wholly or in part.
STAND_INS = {
    # Qt asks for the screen's colour profile. There is none.
    "mscms": """
        void *OpenColorProfileW() { return 0; }
        void *WcsCreateIccProfile() { return 0; }
        int GetColorProfileFromHandle() { return 0; }
        int CloseColorProfile() { return 0; }
    """,
    # Rust, in which resvg is written, seeds its hash tables with this.
    "bcryptprimitives": """
        char SystemFunction036(void *bytes, unsigned count);
        int ProcessPrng(void *bytes, unsigned count) { return SystemFunction036(bytes, count); }
    """,
}


def provide_programs() -> None:
    def missing() -> list[str]:
        return [package for file, package in SYSTEM_FILES.items() if not Path(file).exists()]

    if not shutil.which("micromamba"):
        sys.exit("Install micromamba, which fetches the Python for Windows from conda-forge.")
    if missing():
        provide_packages(missing())
    if missing():
        sys.exit(1)


def keep_made(folder: Path, recipe: object, make: Callable[[], None]) -> None:
    """Make the folder afresh, unless it was finished from this same recipe."""
    stamp = folder / "recipe.txt"
    if not stamp.is_file() or stamp.read_text("utf-8") != repr(recipe):
        print(f"Setting up {folder}.", file=sys.stderr)
        shutil.rmtree(folder, ignore_errors=True)
        make()
        stamp.write_text(repr(recipe), "utf-8")


def fetch(package: str, folder: Path) -> None:
    create: Step = ["micromamba", "create", "--quiet", "--yes", "--platform=win-64", "-p", folder]
    prepare([*create, "-c", "conda-forge", package], f"{package} could not be fetched.")


def provide_python() -> None:
    wanted = [*requirements_of("compile", "test", "package"), *ONLY_ON_WINDOWS]

    def make() -> None:
        fetch(f"python={PYTHON_VERSION}", PYTHON)
        shutil.rmtree(PYTHON / "lib")  # pip, laid out for Linux; Wine would take it for Lib
        pip: Step = [sys.executable, "-m", "pip", "install", "-qq", "--no-compile"]
        pip += ["--platform=win_amd64", f"--python-version={PYTHON_VERSION}", "--only-binary=:all:"]
        pip += ["--target", PYTHON / "Lib" / "site-packages", "-c", CONSTRAINTS]
        prepare([*pip, *wanted], "The packages could not be installed; pip says why above.")

    keep_made(PYTHON, (PYTHON_VERSION, wanted, CONSTRAINTS.read_text("utf-8")), make)


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def session() -> Iterator[None]:
    """Within it `wine` works, on a screen of its own. Nothing of Wine's outlives it."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as screen:
        try:
            assert screen.stdout
            os.environ.update(
                DISPLAY=f":{screen.stdout.readline().strip()}",
                LC_ALL="C.UTF-8",  # in which Wine writes the names of files
                WINEPREFIX=str(PREFIX),
                WINEARCH="win64",
                WINEDEBUG="-all",
                WINEPATH=";".join(map(windows_path, (PYTHON, PYTHON / "Library" / "bin"))),
                # No .NET, browser or entries in the user's menus; then two of our libraries.
                WINEDLLOVERRIDES="mscoree=;mshtml=;winemenubuilder.exe=;ucrtbase=n,b;mscms=n",
            )
            keep_made(PREFIX, (ICU_VERSION, STAND_INS, FONT_NAMES), _make_prefix)
            yield
        finally:
            subprocess.run(["wineserver", "--kill"])  # only the server of WINEPREFIX
            screen.terminate()


def wine(*words: str | Path, folder: Path = HOME) -> int:
    """Through a pipe, since Python does not start under Wine if its output is a file."""
    with subprocess.Popen(
        ["wine", *words],
        cwd=folder,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as program:
        assert program.stdout
        while chunk := os.read(program.stdout.fileno(), 1 << 16):
            sys.stdout.buffer.write(chunk)
            sys.stdout.flush()
    return program.returncode


def _make_prefix() -> None:
    """What is added here is part of any real Windows, so none of it belongs in the build."""
    if wine("wineboot", "--init") or wine("winecfg", "-v", "win10"):
        sys.exit("Wine could not make its prefix; the cause is above.")
    subprocess.run(["wineserver", "--wait"], check=True)
    windows = PREFIX / "drive_c" / "windows"
    system = windows / "system32"
    for font in FONT_NAMES:
        shutil.copy(FONTS / f"{font}.ttf", windows / "Fonts")
    shutil.copy(PYTHON / "ucrtbase.dll", system)  # Wine's lacks functions that NumPy calls
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _add_icu(system, scratch)
        for library, source in STAND_INS.items():
            (scratch / f"{library}.c").write_text(source)
            _link(scratch / f"{library}.c", system / f"{library}.dll")


def _add_icu(system: Path, scratch: Path) -> None:
    """Windows has an icuuc.dll whose functions carry no version in their names."""
    fetch(f"icu={ICU_VERSION}", scratch / "icu")
    for part in ("uc", "dt"):
        shutil.copy(scratch / "icu" / "Library" / "bin" / f"icu{part}{ICU_VERSION}.dll", system)
    library = f"icuuc{ICU_VERSION}"
    listing = subprocess.check_output([OBJDUMP, "-p", system / f"{library}.dll"], text=True)
    names = re.findall(rf"\] (\w+)_{ICU_VERSION}$", listing, re.MULTILINE)
    forwards = "".join(f"{name} = {library}.{name}_{ICU_VERSION}\n" for name in names)
    (scratch / "icuuc.def").write_text(f"EXPORTS\n{forwards}")
    _link(scratch / "icuuc.def", system / "icuuc.dll")


def _link(source: Path, library: Path) -> None:
    options = ["-shared", "-nostdlib", "-Wl,-e,0"]
    subprocess.run([GCC, *options, source, "-ladvapi32", "-o", library], check=True)
