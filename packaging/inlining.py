"""Lets one compiled module inline another's methods, which makes a hot loop about twice as fast.

Cython does that only for a method whose body is in the `.pxd`, where Python could not run it. So
the body is written in the `.py`, and moved for the compiler if the `.pxd` declares it `inline`.
It may then use no global name but those that the `.pxd` declares or cimports.
"""

import ast
import re

CLASS = re.compile(r"cdef class (\w+)")
INLINE_METHOD = re.compile(r"    cp?def inline [^(]*?(\w+)\(")
DIRECTIVES = re.compile(r"^# cython:.*", re.MULTILINE)


def with_bodies_moved(source: str, declarations: str) -> tuple[str, str]:
    """A module's `.py` and `.pxd`, as they are compiled. What stays keeps its line numbers."""
    if " inline " not in declarations:
        return source, declarations
    methods = {
        (owner.name, method.name): method
        for owner in ast.parse(source).body
        if isinstance(owner, ast.ClassDef)
        for method in owner.body
        if isinstance(method, ast.FunctionDef)
    }
    kept, moved, owner = source.split("\n"), DIRECTIVES.findall(source), ""
    for line in declarations.split("\n"):
        if named := CLASS.match(line):
            owner = named[1]
        if not (named := INLINE_METHOD.match(line)):
            moved.append(line)
            continue
        method = methods[owner, named[1]]
        moved += [f"{line}:", *kept[method.body[0].lineno - 1 : method.end_lineno]]
        for number in range(method.lineno - 1, method.end_lineno or 0):
            kept[number] = ""
    return "\n".join(kept), "\n".join(moved)
