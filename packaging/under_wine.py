"""Builds for Windows on Linux, and tries the result under Wine.

    under_wine.py               the folder and its installer, their tests, then all the others
    under_wine.py package       only the folder and its installer
    under_wine.py test [ARGS]   only pytest ARGS

It works on a copy of the clone, so that the libraries and dist/mazeapp for Linux stay as they are.
"""

import os
import shutil
import signal
import sys
from pathlib import Path

import compile_engine
from bootstrap import ROOT, prepare
from installer import write_installer
from locking import exclusive
from wine_prefix import (
    GCC,
    HOME,
    PYTHON,
    PYTHON_VERSION,
    provide_programs,
    provide_python,
    session,
    windows_path,
    wine,
)

COPY, LIBRARIES = HOME / "clone", HOME / "libraries"
COPIED = ("mazeapp", "resources", "packaging", "tests", "docs", "README.md", "pyproject.toml")
GCC_FLAGS = ["-shared", "-O2", "-s", "-fwrapv", "-DMS_WIN64", "-DNDEBUG", "-static-libgcc"]


def copy_clone() -> None:
    leave_out = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    COPY.mkdir(exist_ok=True)
    for name in COPIED:
        if (ROOT / name).is_dir():
            shutil.rmtree(COPY / name, ignore_errors=True)
            shutil.copytree(ROOT / name, COPY / name, ignore=leave_out)
        else:
            shutil.copy(ROOT / name, COPY)


def cross_compile() -> None:
    """With MinGW, as there is no MSVC. Each library is kept under its module's fingerprint."""
    os.chdir(COPY)
    kept = {
        module: LIBRARIES / f"{module}.{fingerprint}"
        for module, fingerprint in compile_engine.fingerprints().items()
    }
    LIBRARIES.mkdir(exist_ok=True)
    for stale in set(LIBRARIES.iterdir()) - set(kept.values()):
        stale.unlink()
    if due := [module for module, library in kept.items() if not library.is_file()]:
        print(f"Compiling {len(due)} of the engine's {len(kept)} modules.", file=sys.stderr)
        python = PYTHON / f"python{PYTHON_VERSION.replace('.', '')}.dll"
        scratch = Path("build", "engine")
        shutil.rmtree(scratch, ignore_errors=True)
        for extension in compile_engine.translate(due, scratch):
            draft = scratch / "library.pyd"
            inputs = [f"-I{PYTHON / 'include'}", *extension.sources, python]
            prepare([GCC, *GCC_FLAGS, *inputs, "-o", draft], "The engine could not be compiled.")
            draft.replace(kept[extension.name])
    for module, library in kept.items():
        shutil.copy(library, compile_engine.path_of(module, ".pyd"))


def python(*arguments: str) -> int:
    return wine(PYTHON / "python.exe", *arguments, folder=COPY)


def test(*arguments: str) -> int:
    return python("-m", "pytest", *arguments)


def package() -> None:
    shutil.rmtree(COPY / "dist", ignore_errors=True)
    if python("packaging/build_executable.py"):
        sys.exit("The folder could not be built; the cause is above.")
    (ROOT / "dist").mkdir(exist_ok=True)
    (archive,) = (COPY / "dist").glob("*.zip")
    for file in (archive, write_installer(archive)):  # Wine cannot wait for Linux's makensis
        print(f"Built {shutil.copy(file, ROOT / 'dist')}", flush=True)


def main(words: list[str]) -> int:
    if words not in ([], ["package"]) and words[0] != "test":
        print(__doc__, file=sys.stderr)
        return 2
    with exclusive(HOME.with_suffix(".lock")):
        provide_programs()
        provide_python()
        copy_clone()
        cross_compile()
        os.environ["PYTHONPATH"] = windows_path(COPY)
        with session():
            if words[:1] == ["test"]:
                return test(*words[1:])
            package()
            return 0 if words else max(test("-m", "executable"), test())


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that Wine is stopped too
    sys.exit(main(sys.argv[1:]))
