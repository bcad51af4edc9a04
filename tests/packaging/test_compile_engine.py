"""The real script, on an engine of two small modules of which one cimports the other."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from mazeapp.bundled import PACKAGE
from mazeapp.engine import progress

# Under Wine the engine is compiled, but by Linux's tools, and its libraries are named otherwise.
COMPILED_HERE = progress.__file__.endswith(sysconfig.get_config_var("EXT_SUFFIX"))
pytestmark = pytest.mark.skipif(not COMPILED_HERE, reason="needs a C compiler")

SOURCES = {
    "__init__.py": "",
    "width.pxd": "ctypedef int number\n",
    "width.py": "",
    "total.pxd": "from mazeapp.engine.width cimport number\n"
    "cpdef number total(number a, number b)\n",
    "total.py": "def total(a, b):\n    return a + b\n",
}
# Shows which copy runs, and whether `number` is wide enough for the sum.
ASK = "from mazeapp.engine import total as m; print(m.__file__[-3:] != '.py', m.total(200, 100))"


class Project:
    def __init__(self, root):
        self.root, self.engine = root, root / "mazeapp" / "engine"

    def start(self, **variables):
        environment = {**os.environ, "CFLAGS": "-O0", **variables}
        command = [sys.executable, self.root / "packaging" / "compile_engine.py"]
        return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)

    def compile(self, status=0, **variables):
        process = self.start(**variables)
        _, notes = process.communicate()
        assert process.returncode == status, notes
        return notes

    def answer(self):
        command = [sys.executable, "-B", "-c", ASK]
        return subprocess.check_output(command, cwd=self.root, text=True).strip()

    def edit(self, name, old, new):
        """Keeping the timestamp, as a restored backup would."""
        file = self.engine / name
        before = file.stat()
        file.write_text(file.read_text().replace(old, new))
        os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))

    def libraries(self):
        files = [*self.engine.glob("*.so"), *self.engine.glob("*.pyd")]
        return sorted(file.name.partition(".")[0] for file in files)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Built by two runs at once."""
    project = Project(tmp_path_factory.mktemp("project"))
    shutil.copytree(PACKAGE.parent / "packaging", project.root / "packaging")
    project.engine.mkdir(parents=True)
    (project.engine.parent / "__init__.py").touch()
    for name, text in SOURCES.items():
        (project.engine / name).write_text(text)
    runs = [project.start(), project.start()]
    project.notes = "".join(run.communicate()[1] for run in runs)
    assert [run.returncode for run in runs] == [0, 0], project.notes
    return project


@pytest.fixture
def project(built, tmp_path):
    return Project(shutil.copytree(built.root, tmp_path / "copy"))


def test_two_runs_at_once_build_once(built):
    assert built.notes.count("Compiling") == 1
    assert built.libraries() == ["_runtime", "total", "width"]
    assert built.answer() == "True 300"


def test_nothing_is_done_when_nothing_has_changed(project):
    assert project.compile() == ""


def test_an_edit_rebuilds_only_its_module(project):
    project.edit("total.py", "a + b", "a - b")
    assert "Compiling 1 of" in project.compile()
    assert project.answer() == "True 100"


def test_a_changed_pxd_rebuilds_the_modules_that_cimport_it(project):
    project.edit("width.pxd", "int", "unsigned char")
    project.compile()
    assert project.answer() == "True 44"


def test_an_inline_method_is_compiled_into_its_callers_and_follows_its_source(project):
    sources = {
        "width.pxd": "cimport cython\n@cython.final\ncdef class Sum:\n"
        "    cpdef inline int of(self, int a, int b)\n",
        "width.py": "class Sum:\n    def __init__(self):\n        pass\n\n"
        "    def of(\n        self, a: int, b: int\n    ) -> int:\n        return a + b\n",
        "total.pxd": "from mazeapp.engine.width cimport Sum\ncpdef total(int a, int b)\n",
        "total.py": "from mazeapp.engine.width import Sum\n"
        "def total(a, b):\n    return Sum().of(a, b)\n",
    }
    for name, text in sources.items():
        (project.engine / name).write_text(text)
    project.compile()
    assert project.answer() == "True 300"
    project.edit("width.py", "a + b", "a - b")
    assert "Compiling 2 of" in project.compile()
    assert project.answer() == "True 100"


@pytest.mark.parametrize("removed", ["total.py", "total.pxd"])
def test_a_library_goes_with_its_source(project, removed):
    (project.engine / removed).unlink()
    project.compile()
    assert project.libraries() == ["_runtime", "width"]


def test_a_failed_build_leaves_nothing_stale_and_is_tried_again(project):
    project.edit("total.py", "a + b", "a +")
    project.compile(status=1)
    assert "total" not in project.libraries()
    project.edit("total.py", "a +", "a * b")
    project.compile()
    assert project.answer() == "True 20000"


@pytest.mark.skipif(sys.platform == "win32", reason="MSVC is not chosen by CC")
@pytest.mark.parametrize("compiler", ["no-such-compiler", "false"])
def test_without_a_working_compiler_the_edited_source_runs(project, compiler):
    project.edit("total.py", "a + b", "a - b")
    assert "interpreted" in project.compile(CC=compiler)
    assert project.libraries() == []
    assert project.answer() == "False 100"
