"""Gathers the licence of everything in the executable, a file for each title."""

import shutil
import subprocess
import sys
from collections import defaultdict
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from contents import Entry, is_from_linux_system, is_pythons_own

from mazeapp.bundled import distribution_licence, licence_texts

# Those that `licence_texts` has under another title, and our own.
COVERED = {"mazeapp", "pyside6", "pyside6_essentials", "pyside6-essentials", "shiboken6"}
NOTICES = Path(__file__).resolve().parent / "notices"
# What comes with no licence of its own: the title of each notice, and the files that call for it.
NOTICED = {
    "Code inside Python": ("base_library.zip",),
    "ICU": ("libicu*",),  # in Qt's wheel
    "libbz2": ("_bz2.*", "libbz2.*"),
    "libexpat": ("pyexpat.*", "libexpat.*"),
    "libffi": ("_ctypes.*", "libffi*", "ffi-*.dll"),
    "liblzma": ("_lzma.*", "liblzma.*"),
    "Microsoft Visual C++ Runtime": ("vcruntime*.dll", "msvcp*.dll"),
    "MinGW-w64": ("_runtime.pyd",),  # MSVC's build has Python's version in that name
    "NSIS": ("python3*.dll",),  # for the installer
    "zlib": ("python3*.dll", "zlib.dll"),
}


def write_licences(entries: list[Entry], folder: Path) -> list[Entry]:
    """Return the files, placed where `licence_texts` will look for them."""
    texts = licence_texts() | _notices(entries) | _system_libraries(entries)
    del texts["QtPy"]  # installed with QtAwesome, but not bundled
    known = COVERED | {title.casefold() for title in texts}
    owners = metadata.packages_distributions()
    for package in {Path(place).parts[0].partition(".")[0] for place, _, _ in entries}:
        for name in owners.get(package, []):
            if name.casefold() not in known:
                texts[name] = distribution_licence(name)
    texts["PyInstaller"] = distribution_licence("pyinstaller")

    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for title, text in texts.items():
        (folder / f"{title}.txt").write_text(text, encoding="utf-8")
    return [(f"mazeapp/resources/licences/{f.name}", str(f), "DATA") for f in folder.iterdir()]


def _notices(entries: list[Entry]) -> dict[str, str]:
    names = {Path(place).name for place, _, _ in entries}
    return {
        title: (NOTICES / f"{title}.txt").read_text(encoding="utf-8")
        for title, patterns in NOTICED.items()
        if any(fnmatch(name, pattern) for name in names for pattern in patterns)
    }


def _system_libraries(entries: list[Entry]) -> dict[str, str]:
    files = defaultdict(set)
    for entry in entries:
        if is_from_linux_system(entry) and not is_pythons_own(entry):
            library = Path(entry[1])
            files[library.name.partition(".")[0]].update(_licence_files(library))
    texts = {}
    for title, found in files.items():
        if not found:
            print(f"Add the licence of {title} before you pass this build on.", file=sys.stderr)
            continue
        texts[title] = "\n\n".join(file.read_text("utf-8", "replace") for file in sorted(found))
    return texts


def _licence_files(library: Path) -> list[Path]:
    if shutil.which("dpkg-query"):
        owner = _output("dpkg-query", "--search", f"*/{library.name}").partition(":")[0]
        files = [Path("/usr/share/doc", owner, "copyright")]
    elif shutil.which("rpm"):
        files = [Path(line) for line in _output("rpm", "-qLf", str(library)).splitlines()]
    else:
        files = []
    return [file for file in files if file.is_file()]


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout
