"""Finds the maze to read in a text, which may hold several, or one that looks like several."""

import numpy as np

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.importers.assembly import chosen_maze
from mazeapp.engine.formats.importers.text.header import Header, levels_doubt, stated_levels
from mazeapp.engine.formats.importers.text.labels import labelled_cells
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.literals import find_literal
from mazeapp.engine.formats.importers.text.sections import Section, find_sections, inked_extent
from mazeapp.engine.formats.importers.text.sidebar import without_sidebar
from mazeapp.engine.formats.importers.text.spacers import (
    are_walled_off,
    blanks_are_floor,
    with_empty_rows_blank,
)
from mazeapp.engine.formats.options import Findings, ReadOptions
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress


def choose(
    text: Lines, options: ReadOptions, found: Findings, progress: Progress
) -> tuple[Header, str | None]:
    """Its header and rows, and a remark if there was a choice."""
    lines, sections = _sections(text, options, progress)
    first, count, noun = sections[0], len(sections), "maze"
    found.mazes = count
    is_split = count > 1 and not any(section.header for section in sections[1:])
    heights = {len(lines[section.rows]) for section in sections}
    if is_split and any((n, {rows}) == (count, heights) for n, rows, _ in stated_levels(first)):
        if options.maze is None:
            raise levels_doubt(count, first.header_line)
        first.header, noun = [], "level"
    joining = _how_to_join(lines, sections) if is_split and options.maze is None else ""
    index = chosen_maze(count, options, joining)
    header = Header.of(sections[index], lines[sections[index].rows], None if index else count)
    return header, f"{noun} {index + 1:,} of {count:,}" if count > 1 else None


def _sections(text: Lines, options: ReadOptions, progress: Progress) -> tuple[Lines, list[Section]]:
    lines = text[max(0, options.skip) :]
    if not lines.trimmed.any():
        if text.trimmed.any():
            raise MazeError(f"Nothing is left after {counted(options.skip, 'line')}. Skip fewer.")
        raise MazeError("This is empty. Choose a file with a maze in it.")
    if not options.all_rows and (listed := find_literal(lines, progress)):
        return listed
    lines, sidebar = without_sidebar(lines)
    lines = with_empty_rows_blank(lines)
    if options.all_rows:
        inked = np.flatnonzero(lines.trimmed)
        is_spaced = len(inked) <= inked[-1] - inked[0] and not blanks_are_floor(lines, inked)
        sections = [Section(inked if is_spaced else inked_extent(lines))]
    else:
        sections = find_sections(lines, progress)
    for section in sections if sidebar.texts else ():
        section.sidebar = sidebar
        if sidebar.texts.keys() & {*lines.numbers[section.rows].tolist()}:
            section.labelled |= labelled_cells("\n".join(sidebar.texts.values()))
    return lines, sections


def _how_to_join(lines: Lines, sections: list[Section]) -> str:
    """Advice, if only blank lines part them, and they have no walls to show that they are two."""
    indexes = np.arange(len(lines))
    rows = np.concatenate([indexes[section.rows] for section in sections])
    rows = rows[lines.trimmed[rows] > 0]
    inked = np.flatnonzero(lines.trimmed)
    above, below = np.count_nonzero(inked < rows[0]), np.count_nonzero(inked > rows[-1])
    if above + len(rows) + below < len(inked) or are_walled_off(lines, rows):
        return ""
    if below:  # no option keeps the rows together and leaves out what follows them
        return " If they are one, remove the empty lines."
    flags = f"--skip {lines.number(rows[0]) - 1} " * bool(above) + "--all-rows"
    if blanks_are_floor(lines, rows):
        return f" If they are one, remove the empty lines, or pass {flags} if those are floor."
    return f" If they are one, pass {flags}."
