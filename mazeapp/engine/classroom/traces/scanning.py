# cython: boundscheck=False
"""Sorts a file's lines into steps and remarks, a chunk at a time."""

import cython
import numpy as np

from mazeapp.engine.classroom.traces.cells import CellReader
from mazeapp.engine.classroom.traces.codes import (
    CSV,
    DEQUEUE,
    EXTRACT,
    INSERT,
    JSON,
    MOST_REMARK_BYTES,
    NO_CELL,
    NO_VERB,
    OFF_MAP,
    POP,
    PRICED,
    PRINTED,
    READABLE,
    SAMPLED_STEPS,
    TWO_STEPS,
    UNNAMED,
    VISIT,
)
from mazeapp.engine.containers.tape import Tape
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.grids.directions import NONE
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.tracing.trace import EVENT_BITS

NEWLINE, OPENER, QUOTE = b'\n["'


class Scanner:
    """What it gathers becomes the fields of a Transcript."""

    def __init__(self, form: int, layout: Layout, start: Position) -> None:
        self.form, self.start = form, layout.vertex(start)
        self.start_numbers = np.array(start, np.int32).data
        self.reader = CellReader(b" \t\n" if form == JSON else b" \t")
        firsts = layout.offsets[: len(layout.shapes)]
        self.levels = np.column_stack((layout.shapes, firsts)).astype(np.int32).data
        self.most_numbers = 3 if form in (CSV, JSON) or len(layout.shapes) > 1 else 2
        self.words, self.lines, self.sample, self.stray = (Tape(Progress()) for _ in range(4))
        self.remarks = np.empty(MOST_REMARK_BYTES, np.uint8).data  # unused pages cost no memory
        self.remark_starts = Tape(Progress())
        self.remark_bytes = 0
        self.remarked_step = self.unkept_from = self.prompted_verb = NONE
        self.steps = self.prompted_line = 0
        self.line = 1
        self.line_start = 0

    def scan(self, chunk: bytes) -> int:
        """Stops at a line that cannot be read, and says why."""
        self.reader.begin(chunk + b"\0")
        end, problem = len(chunk), READABLE
        with cython.nogil:
            while self.reader.at < end and problem == READABLE:
                problem = self.scan_json() if self.form == JSON else self.scan_line(end)
        return problem

    def scan_json(self) -> int:
        """Pass one byte, or one step: these are the only arrays that begin with a string."""
        first = self.reader.at
        self.reader.at += 1
        if self.reader.text[first] == OPENER:
            self.line_start = first
            self.reader.skip_blanks()
            if self.reader.text[self.reader.at] == QUOTE:
                self.reader.at += 1
                verb = self.verb()
                if verb == NONE:
                    return NO_VERB
                if self.reader.cell(3) != 3:
                    return NO_CELL
                self.add_step(verb, self.vertex())
        for at in range(first, self.reader.at):
            self.line += self.reader.text[at] == NEWLINE
        return READABLE

    def scan_line(self, end: int) -> int:
        self.line_start = line_end = self.reader.at
        while line_end < end and self.reader.text[line_end] != NEWLINE:
            line_end += 1
        problem = self.scan_row(line_end) if self.form == CSV else self.scan_printed(line_end)
        if problem == READABLE:
            self.reader.at = line_end + 1
            self.line += line_end < end
        return problem

    def scan_row(self, line_end: int) -> int:
        self.reader.skip_marks(False)
        numbered = self.reader.at_digit()
        verb = self.next_verb(line_end)
        if verb == NONE:
            return NO_VERB if numbered else READABLE
        if self.reader.cell(3) != 3:
            return NO_CELL
        return self.add_step(verb, self.vertex())

    def scan_printed(self, line_end: int) -> int:
        self.reader.skip_blanks()
        if self.reader.at == line_end:
            return READABLE
        verb = self.verb()
        if verb == NONE:
            if self.steps == 0:
                self.look_behind_prompt(line_end)
            return self.add_remark(line_end)
        numbers = self.reader.cell(self.most_numbers)
        if numbers == 1 or (numbers == 0 and verb not in (POP, DEQUEUE)):
            return NO_CELL
        vertex = self.vertex() if numbers else UNNAMED
        if self.steps == 0 and self.prompted_verb != NONE:
            self.add_prompted_step(verb, vertex)
        self.add_step(verb, vertex)
        self.reader.skip_marks(True)
        if self.reader.at == line_end or self.form != PRINTED:
            return READABLE
        if self.verb() != NONE and self.reader.cell(2) > 1:
            return TWO_STEPS
        return self.add_remark(line_end)  # for what follows the cell

    def look_behind_prompt(self, line_end: int) -> None:
        """A prompt ends in no newline, so the step onto the start may share its line."""
        while self.reader.at < line_end:
            verb = self.next_verb(line_end)
            named = verb != NONE and self.reader.cell(self.most_numbers) > 1
            if named and self.vertex() == self.start:
                self.prompted_verb, self.prompted_line = verb, self.line

    def add_prompted_step(self, verb: int, vertex: int) -> int:
        """Unless the next line has the same step, which shows that the first only spoke of it."""
        if verb == self.prompted_verb and vertex == self.start:
            return READABLE
        self.words.append(self.start << EVENT_BITS | self.prompted_verb)
        self.lines.append(self.prompted_line)
        for place in range(3):
            self.sample.append(self.start_numbers[place])
        self.steps += 1
        return READABLE

    def next_verb(self, line_end: int) -> int:
        verb = NONE
        while verb == NONE and self.reader.at < line_end:
            if self.reader.at_letter():
                verb = self.verb()
            else:
                self.reader.at += 1
        return verb

    def verb(self) -> int:
        verb = self.reader.word()
        if verb > VISIT or (verb in (INSERT, EXTRACT) and self.form != PRICED):
            return NONE
        return verb

    def vertex(self) -> int:
        level, row, col = self.reader.level, self.reader.row, self.reader.col
        if not 0 <= level < len(self.levels):
            return OFF_MAP
        if not (0 <= row < self.levels[level, 0] and 0 <= col < self.levels[level, 1]):
            return OFF_MAP
        return self.levels[level, 2] + row * self.levels[level, 1] + col

    def add_step(self, verb: int, vertex: int) -> int:
        self.words.append(vertex * (1 << EVENT_BITS) + verb)  # C may not shift a negative number
        self.lines.append(self.line)
        if self.steps < SAMPLED_STEPS:
            self.add_numbers(self.sample)
        if vertex == OFF_MAP and self.stray.length == 0:
            self.add_numbers(self.stray)
        self.steps += 1
        return READABLE

    def add_numbers(self, tape: Tape) -> int:
        tape.append(self.reader.level)
        tape.append(self.reader.row)
        return tape.append(self.reader.col)

    def add_remark(self, line_end: int) -> int:
        if self.unkept_from != NONE:
            return READABLE
        if self.remark_bytes + line_end - self.line_start >= MOST_REMARK_BYTES:
            self.unkept_from = self.steps
            return READABLE
        if self.remarked_step != self.steps:
            self.remarked_step = self.steps
            self.remark_starts.append(self.steps)
            self.remark_starts.append(self.remark_bytes)
        for at in range(self.line_start, line_end):
            self.remarks[self.remark_bytes] = self.reader.text[at]
            self.remark_bytes += 1
        self.remarks[self.remark_bytes] = NEWLINE
        self.remark_bytes += 1
        return READABLE
