"""Promises about the engine's code itself."""

import ast
import subprocess
import sys
from pathlib import Path

import networkx as nx

import mazeapp.engine

ENGINE = Path(mazeapp.engine.__file__).parent


def recursive_functions(sources):
    """The cycles of calls among {module: source}: by name, by import, and through `self`."""
    calls = nx.DiGraph()
    for module, source in sources.items():
        tree = ast.parse(source)
        imported = {
            alias.asname or alias.name: f"{node.module}.{alias.name}"
            for node in ast.walk(tree)
            if isinstance(node, ast.ImportFrom)
            for alias in node.names
        }
        owners = {
            method: f"{module}.{node.name}"
            for node in ast.walk(tree)
            if isinstance(node, ast.ClassDef)
            for method in node.body
        }
        for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
            owner = owners.get(function, module)
            for call in (node for node in ast.walk(function) if isinstance(node, ast.Call)):
                match call.func:
                    case ast.Name(id=name):
                        callee = imported.get(name, f"{module}.{name}")
                    case ast.Attribute(value=ast.Name(id="self" | "cls"), attr=name):
                        callee = f"{owner}.{name}"
                    case ast.Attribute(value=ast.Name(id=holder), attr=name) if holder in imported:
                        callee = f"{imported[holder]}.{name}"
                    case _:
                        continue
                calls.add_edge(f"{owner}.{function.name}", callee)
    return sorted(map(sorted, nx.simple_cycles(calls)))


def test_nothing_in_the_engine_recurses():
    sources = {
        ".".join(path.relative_to(ENGINE.parent.parent).with_suffix("").parts).removesuffix(
            ".__init__"
        ): path.read_text(encoding="utf-8")
        for path in ENGINE.rglob("*.py")
    }
    assert "mazeapp.engine.solvers.dfs" in sources
    assert recursive_functions(sources) == []


def test_the_recursion_check_sees_each_kind():
    sources = {
        "a": "from b import g\ndef f(): g()\nclass C:\n  def m(self): self.m()",
        "b": "from a import f\ndef g(): f()\ndef h(): h()",
    }
    assert recursive_functions(sources) == [["a.C.m"], ["a.f", "b.g"], ["b.h"]]


def test_the_command_line_loads_no_qt():
    code = "import sys, mazeapp.cli.root; print([m for m in sys.modules if m.startswith('PySide')])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_the_public_names_stay():
    promised = {"MazeError", "generate", "load", "save", "shortest_route", "solve", "validate"}
    assert set(mazeapp.engine.__all__) == promised
