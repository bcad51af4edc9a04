"""Which of the several mazes in a text to read, and whether they may be one after all."""

import numpy as np

from mazeapp.engine.formats.importers.assembly import chosen_maze
from mazeapp.engine.formats.importers.text.header import levels_doubt, stated_levels
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.sections import Section
from mazeapp.engine.formats.importers.text.spacers import are_walled_off, blanks_are_floor
from mazeapp.engine.formats.options import ReadOptions


def choose(lines: Lines, sections: list[Section], options: ReadOptions) -> tuple[int, str | None]:
    """Its index, and a remark if there was a choice."""
    first, *others = sections
    if not others:
        return chosen_maze(1, options), None
    bare = not any(section.header for section in others)
    heights = {len(lines[section.rows]) for section in sections}
    levels = len(sections)
    if bare and any(size[0] == levels and {size[1]} == heights for size in stated_levels(first)):
        if options.maze is None:
            raise levels_doubt(levels, first.header_line)
        first.header = []
        return chosen_maze(levels, options), f"level {options.maze:,} of {levels:,}, alone"
    joining = _how_to_join(lines, sections) if bare and options.maze is None else ""
    index = chosen_maze(len(sections), options, joining)
    return index, f"maze {index + 1:,} of {len(sections):,}"


def _how_to_join(lines: Lines, sections: list[Section]) -> str:
    """Advice, if only blank lines part them, and they have no walls to show that they are two."""
    bodies = [lines[section.rows] for section in sections]
    rows = np.flatnonzero((lines.trimmed > 0) & (lines.numbers >= bodies[0].number(0)))
    if len(rows) != sum(np.count_nonzero(body.trimmed) for body in bodies) or are_walled_off(
        lines, rows
    ):
        return ""
    titled = lines.trimmed[: rows[0]].any()
    flags = f"--skip {bodies[0].number(0) - 1} " * bool(titled) + "--all-rows"
    if blanks_are_floor(lines, rows):
        return f" If they are one, remove the empty lines, or pass {flags} if those are floor."
    return f" If they are one, pass {flags}."
