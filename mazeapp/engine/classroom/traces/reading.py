"""Reads a program's output, or one of our own traces, without holding the whole file."""

import errno
import io
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import numpy as np

from mazeapp.engine.classroom.grading.answer import TERMINAL_CODE
from mazeapp.engine.classroom.traces import codes
from mazeapp.engine.classroom.traces.scanning import Scanner
from mazeapp.engine.classroom.traces.transcript import Remarks, Transcript, Words, verbs_of
from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.files import READ_FAULTS, FilePath
from mazeapp.engine.graph.layout import Layout
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress
from mazeapp.engine.solvers import SOLVERS, require_ends
from mazeapp.engine.tracing.script import PRIORITY_QUEUE, QUEUE, STACK, Container

MOST_STEPS = 20_000_000
MOST_BYTES = 2_000_000_000
CHUNK = 1 << 20  # characters
HEAD, FIRST_LINES, QUOTED = 1 << 14, 40, 60  # characters, lines, characters

OUR_JSON = re.compile(r'\s*\{\s*"(outcome|solver|moves|cost|route|trace)"\s*:')
JSON_SOLVER = re.compile(rb'"solver"\s*:\s*"([^"]*)"')
CSV_HEADER = re.compile(r"action\W+level\W+row\W+col\b.*\n", re.IGNORECASE)
CSV_COST = re.compile(r'C\d+"?([,;\t]) *"?\d+"?\1 *"?\d')  # a cell's name, a size, then a cost
OUR_SENTENCE = re.compile(r"\s*\w+ (?:L\d+)?R\d+C\d+( at cost [\d,.]+)?: (.*)")
REASONS = {event.reason for solver in SOLVERS.values() for event in solver.script.events}

PROBLEMS = {
    codes.NO_CELL: "has no cell that can be read. Print a step like “push 1 5”, row first, and "
    "begin other lines with another word.",
    codes.TWO_STEPS: "holds more than one step. End each step with a newline.",
    codes.NO_VERB: "is no step: its action is not push, pop or visit.",
}
NO_STEPS = (
    "There are no steps here. Have the program print a line like “push 1 5” or “pop 1 5” at each "
    "one; enqueue, dequeue and visit work too."
)
SHORTEN = "If the program never stops, keep only its first lines."


def read_transcript(
    source: FilePath | BinaryIO, dungeon: Dungeon, progress: Progress
) -> Transcript:
    require_ends(dungeon)
    assert dungeon.start is not None
    with _opened(source) as (stream, size):
        _check_length(size)
        progress.begin(size)
        texts = _texts(stream, progress)
        first = next(texts, "")
        form, first_lines = _form_of(first[:HEAD])
        if form == codes.CSV and (header := CSV_HEADER.search(first)):
            first = "\n" * first.count("\n", 0, header.end()) + first[header.end() :]
        scanner = Scanner(form, Layout.of(dungeon), dungeon.start)
        author = _scan(scanner, form, chain([first], texts))
    if not scanner.steps:
        raise MazeError(
            "This has no trace. Add --trace to the command." if form == codes.JSON else NO_STEPS
        )
    words, stray = scanner.words.finish(), scanner.stray.finish().tolist()
    steps, starts = scanner.remark_starts.finish().reshape(-1, 2).T.copy()
    text = np.asarray(scanner.remarks)[: scanner.remark_bytes].tobytes()
    return Transcript(
        form,
        words,
        scanner.lines.finish(),
        Remarks(text, steps, starts, scanner.unkept_from),
        _container(form, words, author, first_lines),
        scanner.sample.finish().reshape(-1, 3),
        Position(*stray) if stray else None,
        author,
        first_lines,
    )


@contextmanager
def _opened(source: FilePath | BinaryIO) -> Iterator[tuple[BinaryIO, int]]:
    """A stream, and its length if that is known."""
    try:
        if not isinstance(source, str | os.PathLike):
            yield source, 0
            return
        with Path(source).open("rb") as file:
            yield file, os.fstat(file.fileno()).st_size
    except OSError as error:
        causes = READ_FAULTS | {errno.EISDIR: "This is a folder. Choose a file inside it."}
        cause = causes.get(error.errno or 0, f"It cannot be read ({error.strerror or error}).")
        raise MazeError(cause) from error


def _check_length(length: int) -> None:
    if length > MOST_BYTES:
        raise MazeError(f"This is past the limit of {MOST_BYTES // 10**9} GB. {SHORTEN}")


def _texts(stream: BinaryIO, progress: Progress) -> Iterator[str]:
    buffered = io.BufferedReader(stream)  # type: ignore[type-var]
    # PowerShell's `>` writes UTF-16.
    reader = io.TextIOWrapper(buffered, json.detect_encoding(buffered.peek(4)), "replace")
    length = 0
    try:
        while text := reader.read(CHUNK):
            _check_length(length := length + len(text))
            progress.advance(len(text))
            yield text
    finally:
        if not stream.closed:
            reader.detach().detach()  # or they would close a stream that is the caller's


def _form_of(head: str) -> tuple[int, list[str]]:
    """How the file is laid out; and if it is our CSV or text, the lines of its first steps."""
    if OUR_JSON.match(head) and '"outcome"' in head:
        return codes.JSON, []
    if header := CSV_HEADER.search(head):
        return codes.CSV, head[header.end() :].split("\n")[:-1][:FIRST_LINES]
    if set(re.findall(r"\w+", head.partition("\n")[0])) >= {"action", "level", "row", "col"}:
        raise MazeError("Keep the columns action, level, row and col in that order.", line=1)
    sentences = [found for line in head.split("\n")[:-1] if (found := OUR_SENTENCE.match(line))]
    if sentences and sentences[0][2].strip() in REASONS:
        form = codes.PRICED if sentences[0][1] else codes.SENTENCES
        return form, [found[0].strip() for found in sentences[:FIRST_LINES]]
    return codes.PRINTED, []


def _scan(scanner: Scanner, form: int, texts: Iterator[str]) -> str | None:
    """Returns the solver that our JSON names."""
    author, ending = None, b""
    for chunk in _whole_steps(texts, "]" if form == codes.JSON else "\n"):
        if problem := scanner.scan(chunk):
            rest = chunk[scanner.line_start :][: 4 * QUOTED].decode(errors="ignore")
            line = rest.partition("\n")[0].strip()
            quoted = line if len(line) <= QUOTED else line[:QUOTED] + "…"
            raise MazeError(f"“{quoted}” {PROBLEMS[problem]}", line=scanner.line)
        if scanner.steps > MOST_STEPS:
            raise MazeError(f"This is past the limit of {MOST_STEPS:,} steps. {SHORTEN}")
        if form == codes.JSON:
            ending = chunk.rstrip()[-1:] or ending
            if not author and (named := JSON_SOLVER.search(chunk)):
                author = named[1].decode()
    if form == codes.JSON and ending != b"}":
        raise MazeError("This JSON is cut short. Write it again.", line=scanner.line)
    return author if author in SOLVERS else None


def _whole_steps(texts: Iterator[str], ending: str) -> Iterator[bytes]:
    """The same text, cut only after `ending`, unless a whole chunk is without one."""
    held = ""
    for text in texts:
        cut = text.rfind(ending) + 1 or (len(text) if len(held) >= CHUNK else 0)
        if cut:
            yield _plain(held + text[:cut])
            held = ""
        held += text[cut:]
    yield _plain(held)


def _plain(text: str) -> bytes:
    if "\x1b" in text:
        text = TERMINAL_CODE.sub("", text)
    # What a web page or a word processor leaves, and the mark of a second file joined on.
    return text.replace("\xa0", " ").replace("−", "-").replace("\ufeff", "").encode()


def _container(
    form: int, words: Words, author: str | None, first_lines: list[str]
) -> Container | None:
    if author:
        return SOLVERS[author].script.container
    if form == codes.PRICED or (form == codes.CSV and any(map(CSV_COST.search, first_lines))):
        return PRIORITY_QUEUE
    verbs = verbs_of(words)
    put, take = verbs < codes.POP, (verbs >= codes.POP) & (verbs < codes.VISIT)
    firsts = {verbs[mask.argmax()] for mask in (put, take) if mask.any()}
    return QUEUE if firsts & {codes.ENQUEUE, codes.DEQUEUE} else STACK if firsts else None
