import re
import runpy

from mazeapp.bundled import PACKAGE


def test_no_source_uses_a_part_of_numpy_that_the_executable_leaves_out():
    unused = runpy.run_path(PACKAGE.parent / "packaging" / "contents.py")["UNUSED_MODULES"]
    parts = "|".join(name.removeprefix("numpy.") for name in unused if name.startswith("numpy."))
    use = re.compile(rf"\b(np|numpy)\.({parts})\b")
    assert [
        path.name for path in PACKAGE.rglob("*.py") if use.search(path.read_text("utf-8"))
    ] == []
