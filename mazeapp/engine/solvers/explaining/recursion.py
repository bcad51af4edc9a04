"""Depth-first search told as recursion. The trace is the same: a push is a call, a pop a return."""

from mazeapp.engine.solvers import dfs
from mazeapp.engine.tracing.script import Container, Script

CALL_STACK = Container("Call stack", "innermost", "Call", "Return from")
_start, _advance, _arrive, _dead_end = dfs.SCRIPT.events
SCRIPT = Script(
    CALL_STACK,
    """\
search(cell):
  mark the cell as visited
  if it is a goal: return true
  for each unvisited neighbour:
    if search(neighbour): return true
  return false""",
    (
        _start._replace(line=0),
        _advance._replace(line=4),
        _arrive._replace(reason="the goal, so every call returns true", line=2),
        _dead_end._replace(line=5),
    ),
)


def as_recursion(script: Script) -> Script:
    """Any other solver's stays as it is."""
    return SCRIPT if script is dfs.SCRIPT else script
