"""What ships beside the code: resources, the guide, and the licences of what it is built on."""

import sys
import sysconfig
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# The pages of docs/ that the Help menu shows. They link only to each other.
GUIDE_PAGES = {
    "guide.md": "First steps",
    "teachers.md": "For teachers",
    "game-masters.md": "For game masters",
    "puzzle-makers.md": "For puzzle makers",
    "editing.md": "Editing",
    "grading.md": "Grading",
    "dungeons.md": "Generating dungeons",
    "books.md": "Puzzle books",
    "export.md": "Export",
    "formats.md": "File formats",
    "algorithms.md": "Algorithms",
    "commands.md": "Commands",
}
# Licences that their wheels leave out, as files in resources/licences.
KEPT_LICENCES = {
    "Qt and PySide6": ("qt.txt", "LGPL-3.0.txt", "GPL-3.0.txt"),
    "Code inside Qt": ("qt-parts.txt", "Apache-2.0.txt"),
    "Material Design Icons": ("icons.txt", "Apache-2.0.txt"),
    "resvg": ("resvg.txt", "Apache-2.0.txt"),
    "Cython": ("Apache-2.0.txt",),
}
DISTRIBUTIONS = (
    *("NumPy", "Pillow", "Click", "charset-normalizer", "tomlkit", "resvg_py"),
    *("QtAwesome", "QtPy"),
)
PYTHON_LICENCE_URL = "https://docs.python.org/3/license.html"


def resource(*parts: str) -> Path:
    """A path in resources/, which is inside the package once built and beside it in a checkout."""
    built = PACKAGE / "resources"
    return (built if built.is_dir() else PACKAGE.parent / "resources").joinpath(*parts)


def guide_folder() -> Path:
    """Where the guide is: docs/ in a checkout, from which a build copies it into the resources."""
    built = resource("guide")
    return built if built.is_dir() else PACKAGE.parent / "docs"


def guide_files() -> list[Path]:
    """Its pages and their pictures, as paths from its folder."""
    pictures = sorted(guide_folder().glob("images/*.png"))
    return [*map(Path, GUIDE_PAGES), *(file.relative_to(guide_folder()) for file in pictures)]


def licence_texts() -> dict[str, str]:
    """The full text of each third-party licence that applies to this copy, by title."""
    if getattr(sys, "frozen", False):  # gathered by the build, which knows all that it bundled
        files = resource("licences").glob("*.txt")
        texts = {file.stem: _join([file]) for file in files}
    else:
        texts = {
            title: _join([resource("licences", name) for name in names])
            for title, names in KEPT_LICENCES.items()
        }
        texts |= {name: distribution_licence(name) for name in DISTRIBUTIONS}
        texts["Python"] = _python_licence()
        texts["Qt and PySide6"] = texts["Qt and PySide6"].replace("{version}", _qt_version())
    return {title: texts[title] for title in sorted(texts, key=str.casefold)}


def distribution_licence(name: str) -> str:
    """The licence files of an installed distribution, its own first, then those of its parts."""
    from importlib import metadata  # slow to import, and only About needs it

    try:
        distribution = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return f"This copy of {name} was installed without its licence."
    files = [
        Path(file.locate())
        for file in sorted(distribution.files or [], key=lambda file: (len(file.parts), file))
        if file.parts[0].endswith(".dist-info")
        and any(word in file.name.upper() for word in ("LICENSE", "LICENCE", "COPYING"))
    ]
    return _join(files) or f"This copy of {name} was installed without its licence."


def _qt_version() -> str:
    """That of PySide6, which follows Qt's own. Importing it here would give the engine Qt."""
    from importlib import metadata

    return metadata.version("PySide6-Essentials")


def _python_licence() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):  # the second is conda's, on Windows
            if (file := Path(folder, name)).is_file():
                return _join([file])
    return f"Python is under the Python Software Foundation License: {PYTHON_LICENCE_URL}"


def _join(files: list[Path]) -> str:
    return "\n\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files)
