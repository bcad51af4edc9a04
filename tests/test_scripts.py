"""The benchmarks and the fuzzer are run by hand, so nothing else would notice them go stale."""

import ast
import pkgutil
from pathlib import Path

import pytest

from tests.fuzz.targets import TARGETS

ROOT = Path(__file__).parents[1]
SCRIPTS = [
    path.relative_to(ROOT).as_posix()
    for folder in ("tests/benchmarks", "tests/fuzz", "docs")
    for path in sorted((ROOT / folder).glob("*.py"))
]


def exists(name):
    try:
        pkgutil.resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


@pytest.mark.parametrize("script", SCRIPTS)
def test_what_a_script_imports_from_the_product_is_there(script):
    names = [
        f"{node.module}.{alias.name}"
        for node in ast.walk(ast.parse((ROOT / script).read_bytes()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("mazeapp")
        for alias in node.names
    ]
    assert [name for name in names if not exists(name)] == []


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_most_of_a_fuzzing_targets_examples_get_through_its_reader(target):
    results = [target.read(data[1:], target.settings[0]) for data in target.inputs()]
    assert 2 * sum(result is not None for result in results) > len(results)
