"""What goes into the executable, and what stays out."""

import ast
import sys
from fnmatch import fnmatch
from importlib import metadata
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from mazeapp.bundled import guide_files, guide_folder

ROOT = Path(__file__).resolve().parent.parent

Entry = tuple[str, str, str]  # PyInstaller's: the place in the bundle, the source, the kind

QT_MODULES = ("Core", "Gui", "Widgets", "Svg", "PrintSupport")
# All are under the LGPL. Naming what stays, not what goes, keeps Qt's GPL-only modules out.
QT_LIBRARIES = (*QT_MODULES, "DBus", "XcbQpa", "WaylandClient")
QT_PLUGINS = (
    "iconengines/*svgicon*",
    "imageformats/*qsvg*",
    "platforminputcontexts/*compose*",
    "platforminputcontexts/*ibus*",
    "platforms/*cocoa*",
    "platforms/*offscreen*",
    "platforms/*wayland*",
    "platforms/*windows*",
    "platforms/*xcb*",
    "platformthemes/*",
    "printsupport/*",
    "styles/*",
    "wayland-decoration-client/*",
    "wayland-shell-integration/*xdg-shell*",
)
UNUSED_FILES = (
    *("*/translations/*", "*opengl32sw.dll", "*.dist-info/*"),
    *("api-ms-win-*.dll", "ucrtbase.dll"),  # part of every Windows that Qt runs on
)
UNUSED_MODULES = (
    *("Cython", "cython", "pyximport", "setuptools", "pkg_resources", "distutils"),
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "sqlite3", "tkinter", "unittest", "pydoc"),
    *("asyncio", "doctest", "pdb", "xmlrpc", "multiprocessing", "yaml"),
    *("numpy.f2py", "numpy.testing", "numpy.random", "numpy.polynomial"),
    *("pytest", "hypothesis", "cffi", "scipy", "rich", "pygments"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk"),
    *("PIL.ImageQt", "PIL.ImageTk", "PIL.ImageShow", "qtawesome", "qtpy"),
)
# The system's libraries that a desktop may lack. The rest (libc, GL, X11, GLib, fontconfig, GTK)
# must be the user's own, to match their drivers, settings and themes.
CARRIED_LINUX_LIBRARIES = (
    *("libpython*", "libffi.*", "libbz2.*", "liblzma.*", "libmpdec.*"),
    *("libxcb-cursor.*", "libxcb-icccm.*", "libxcb-image.*", "libxcb-keysyms.*", "libxcb-util.*"),
    *("libxcb-render-util.*", "libxcb-shape.*", "libxcb-xkb.*", "libxkbcommon*"),
)


def own_modules() -> list[str]:
    """All of mazeapp, and what its compiled modules import, which PyInstaller cannot see."""
    names = {"mazeapp.engine._runtime"}
    for source in (ROOT / "mazeapp").rglob("*.py"):
        if source.stem != "__main__":
            parts = source.relative_to(ROOT).with_suffix("").parts
            names.add(".".join(parts).removesuffix(".__init__"))
        if source.with_suffix(".pxd").is_file():
            for node in ast.walk(ast.parse(source.read_bytes())):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom) and node.module:
                    names.add(node.module)
    return sorted(names - {"cython"})  # the compiler has dealt with that import


def data_files() -> list[tuple[str, str]]:
    """Each source, and the folder that it goes in. The build writes licences of its own."""
    files = [
        (str(path), f"mazeapp/resources/{path.name if path.is_dir() else ''}")
        for path in (ROOT / "resources").iterdir()
        if path.name != "licences"
    ]
    files += [
        (str(guide_folder() / file), str("mazeapp/resources/guide" / file.parent))
        for file in guide_files()
    ]
    # The window reads this one font itself, so QtAwesome's code and its other fonts stay out.
    fonts = Path(str(metadata.distribution("qtawesome").locate_file("qtawesome/fonts")))
    return files + [(str(path), "qtawesome/fonts") for path in fonts.glob("materialdesignicons6*")]


def unused_modules() -> list[str]:
    import PySide6

    qt = [name for name in PySide6.__all__ if name.removeprefix("Qt") not in QT_MODULES]
    return [*UNUSED_MODULES, *(f"PySide6.{name}" for name in qt)]


def is_from_linux_system(entry: Entry) -> bool:
    """Whether it is a library that the build found on this machine, rather than in a wheel."""
    _, source, kind = entry
    in_wheel = Path(source).resolve().is_relative_to(Path(sys.prefix).resolve())
    return sys.platform == "linux" and kind == "BINARY" and not in_wheel


def is_pythons_own(entry: Entry) -> bool:
    place = Path(entry[0])
    is_module = place.parent.name == "lib-dynload" and place.name.endswith(
        tuple(EXTENSION_SUFFIXES)
    )
    return is_module or place.name.startswith("libpython")


def is_wanted(entry: Entry) -> bool:
    place = Path(entry[0])
    if any(fnmatch(place.as_posix(), pattern) for pattern in UNUSED_FILES):
        return False
    if "plugins" in place.parts and place.parts[0] == "PySide6":
        return any(place.match(pattern) for pattern in QT_PLUGINS)
    if library := _qt_library(place):
        return library in QT_LIBRARIES
    if is_from_linux_system(entry):
        return any(fnmatch(place.name, pattern) for pattern in CARRIED_LINUX_LIBRARIES)
    return True


def _qt_library(place: Path) -> str | None:
    """`Gui` for libQt6Gui.so.6, Qt6Gui.dll, QtGui.framework/… or the link to it, QtGui."""
    for part in place.parts:
        name = part.partition(".")[0]
        for prefix in ("libQt6", "Qt6", "Qt"):
            if name.startswith(prefix) and name != prefix:
                return name.removeprefix(prefix)
    return None
