"""Compile each module that has a `.pxd` beside it.

    compile_engine.py          beside the source, and only what is out of date
    compile_engine.py FOLDER   everything, under FOLDER/mazeapp, leaving the source as it is

With no C compiler it leaves no library at all, so that the engine runs interpreted.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import sys
import sysconfig
import tempfile
from contextlib import chdir
from functools import cache
from pathlib import Path
from typing import Any

import Cython
from inlining import with_bodies_moved
from locking import exclusive

ROOT = Path(__file__).resolve().parent.parent
# Cython's support code, built once instead of into every module. It has no source of ours.
RUNTIME = "mazeapp.engine._runtime"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # annotations are for mypy; the C types are in the .pxd
    "infer_types": True,
    "cdivision": True,
    "wraparound": False,
    "initializedcheck": False,
    "auto_pickle": False,  # nothing compiled is pickled, and the code for it is large
    "show_performance_hints": False,
}
FLAGS = [] if sys.platform == "win32" or "CFLAGS" in os.environ else ["-O3", "-g0"]
LIBRARY = sysconfig.get_config_var("EXT_SUFFIX")
CIMPORT = re.compile(r"^\s*(?:from\s+([\w.]+)\s+)?cimport\s+(\([^)]*\)|.*)", re.MULTILINE)
NO_COMPILER = (
    "No C compiler with Python's headers was found, so the engine will run interpreted: the same "
    "results, but slowly on large mazes. Install one to have it compiled."
)


def path_of(module: str, suffix: str) -> Path:
    return Path(module.replace(".", "/") + suffix)


@cache
def texts(module: str) -> tuple[str, str]:
    """The module's `.py` and `.pxd`, as they are compiled. Each is empty if there is none."""
    files = (path_of(module, suffix) for suffix in (".py", ".pxd"))
    source, pxd = (file.read_text("utf-8") if file.is_file() else "" for file in files)
    return with_bodies_moved(source, pxd) if source else (source, pxd)


@cache
def declaration(module: str) -> tuple[bytes, list[str]]:
    """The module's `.pxd`, and each name in it that may be a module's."""
    text = texts(module)[1].encode()
    cimported: list[str] = []
    for origin, listed in CIMPORT.findall(text.decode()):
        names = re.findall(r"[\w.]+", listed)
        cimported += [origin, *(f"{origin}.{name}" for name in names)] if origin else names
    return text, cimported


def declarations(module: str) -> list[bytes]:
    """The module's `.pxd`, and every one that it cimports, however indirectly."""
    found: dict[str, bytes] = {}
    waiting = [module]
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name], cimported = declaration(name)
            waiting += cimported
    return [found[name] for name in sorted(found) if found[name]]


def fingerprints() -> dict[str, str]:
    """For each module, a hash of all that goes into it. Timestamps miss restored files."""
    settings = repr((Cython.__version__, LIBRARY, DIRECTIVES, FLAGS, os.getenv("CFLAGS"))).encode()
    prints = {RUNTIME: hashlib.sha256(settings).hexdigest()}
    for pxd in sorted(Path("mazeapp").rglob("*.pxd")):
        if (source := pxd.with_suffix(".py")).is_file():
            module = ".".join(pxd.with_suffix("").parts)
            parts = [source.read_bytes(), *declarations(module)]
            prints[module] = hashlib.sha256(b"\0".join([settings, *parts])).hexdigest()
    return prints


def remove_libraries(keep: set[Path]) -> None:
    for pattern in ("*.so", "*.pyd"):
        for library in set(Path("mazeapp").rglob(pattern)) - keep:
            library.unlink()


def has_compiler() -> bool:
    if not Path(sysconfig.get_path("include"), "Python.h").is_file():
        return False
    command = os.environ.get("CC") or sysconfig.get_config_var("CC")
    if command and not shutil.which(shlex.split(command)[0]):
        return False  # the usual case, found without the cost of loading setuptools
    from setuptools import Extension
    from setuptools.errors import CCompilerError, PlatformError

    with tempfile.TemporaryDirectory() as name:
        probe = Path(name, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        try:
            link([Extension("probe", [str(probe)])], probe.parent, probe.parent)
        except (CCompilerError, PlatformError):
            return False
    return True


def link(extensions: list[Any], target: Path, scratch: Path) -> None:
    from setuptools import Distribution

    command = Distribution({"ext_modules": extensions}).get_command_obj("build_ext")
    command.build_lib = str(target)
    command.build_temp = str(scratch / "objects")
    command.parallel = os.cpu_count()
    command.ensure_finalized()
    command.run()


def stage(folder: Path) -> None:
    """Write there what Cython is to read: every module that has a `.pxd`, in its packages."""
    shutil.rmtree(folder, ignore_errors=True)
    for pxd in Path("mazeapp").rglob("*.pxd"):
        (folder / pxd.parent).mkdir(parents=True, exist_ok=True)
        for package in pxd.parents[:-1]:
            (folder / package / "__init__.py").touch()
        source, declared = texts(".".join(pxd.with_suffix("").parts))
        (folder / pxd.with_suffix(".py")).write_text(source, "utf-8")
        (folder / pxd).write_text(declared, "utf-8")


def translate(modules: list[str], scratch: Path) -> list[Any]:
    """Write the C of each module, and return the extensions to be built from it."""
    from Cython.Build import cythonize
    from setuptools import Extension

    scratch = scratch.resolve()
    stage(scratch / "staged")
    sources = {module: path_of(module, ".py") for module in modules}
    if RUNTIME in sources:
        sources[RUNTIME] = scratch / "cython" / path_of(RUNTIME, ".c")
        sources[RUNTIME].parent.mkdir(parents=True, exist_ok=True)
    with chdir(scratch / "staged"):
        extensions: list[Any] = cythonize(
            [
                Extension(name, [str(file)], extra_compile_args=FLAGS)
                for name, file in sources.items()
            ],
            build_dir=str(scratch / "cython"),
            compiler_directives=DIRECTIVES,
            shared_utility_qualified_name=RUNTIME,
            nthreads=os.cpu_count() if len(modules) > 2 else 0,
            quiet=True,
        )
    return extensions


def build(modules: list[str], target: Path, scratch: Path) -> None:
    link(translate(modules, scratch), target, scratch)


def compile_in_place() -> None:
    scratch = Path("build")
    record = scratch / "fingerprints.json"
    wanted = fingerprints()
    known = json.loads(record.read_bytes()) if record.is_file() else {}
    # What is stale goes first, so that a build that fails or is stopped leaves none of it.
    for module in wanted:
        if known.get(module, wanted[module]) != wanted[module]:
            path_of(module, LIBRARY).unlink(missing_ok=True)
            (scratch / "cython" / path_of(module, ".c")).unlink(missing_ok=True)
    remove_libraries(keep={path_of(module, LIBRARY) for module in wanted})
    due = [name for name in wanted if name not in known or not path_of(name, LIBRARY).is_file()]
    if due and not has_compiler():
        remove_libraries(keep=set())  # a compiled module cannot cimport an interpreted one
        print(NO_COMPILER, file=sys.stderr)
    elif due:
        print(f"Compiling {len(due)} of the engine's {len(wanted)} modules.", file=sys.stderr)
        write_record(record, {name: wanted[name] if name not in due else "" for name in wanted})
        build(due, Path(), scratch)
        write_record(record, wanted)


def write_record(record: Path, prints: dict[str, str]) -> None:
    draft = record.with_suffix(".new")
    draft.write_text(json.dumps(prints, indent=0), encoding="utf-8")
    draft.replace(record)


def compile_into(target: Path) -> None:
    if not has_compiler():
        print(NO_COMPILER, file=sys.stderr)
        return
    with tempfile.TemporaryDirectory() as scratch:
        build(list(fingerprints()), target, Path(scratch))


def main(arguments: list[str]) -> None:
    target = Path(arguments[0]).resolve() if arguments else None
    os.chdir(ROOT)
    if target:
        compile_into(target)
    else:
        with exclusive(Path("build", "compile.lock")):
            compile_in_place()


if __name__ == "__main__":
    main(sys.argv[1:])
