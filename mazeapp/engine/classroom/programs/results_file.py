"""Saves a gradebook whole, and opens it again. The file is JSON, and holds nothing that is run."""

import json
import operator
from typing import Any, TypeVar

from mazeapp.engine.classroom.programs.gradebook import (
    VERDICTS,
    Gradebook,
    Result,
    SetMaze,
    Student,
    Verdict,
    printable,
)
from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import atomic_write, read_limited
from mazeapp.engine.formats.files import FilePath
from mazeapp.engine.formats.own.dungeon_reader import read_dungeon
from mazeapp.engine.formats.own.dungeon_writer import write_dungeon
from mazeapp.engine.formats.own.json_parsing import parse_json
from mazeapp.engine.limits import MAX_FILE_BYTES, refuse_past
from mazeapp.engine.model.landmarks import Position
from mazeapp.engine.progress import Progress

Value = TypeVar("Value")

SUFFIX, FORMAT_NAME, VERSION = ".grades", "mazeapp-grades", 1


def save_results(book: Gradebook, path: FilePath, progress: Progress) -> None:
    mazes = [
        {
            "name": maze.name,
            "tests": maze.tests,
            "legend": maze.legend,
            "file": _text(maze.data),
            "dungeon": _text(b"".join(write_dungeon(maze.dungeon, None, progress))),
        }
        for maze in book.mazes
    ]
    students = [
        vars(student)
        | {"results": list(map(_entry, student.results)), "in_turn": _entry(student.in_turn)}
        for student in book.students
    ]
    heading = {"format": FORMAT_NAME, "version": VERSION}
    document = heading | vars(book) | {"mazes": mazes, "students": students}
    data = json.dumps(document, indent=1).encode()
    mend = "Export the CSV, or grade fewer at a time."
    refuse_past(len(data) >> 20, (MAX_FILE_BYTES >> 20) - 1, "The results are {} MB", mend)
    progress.advance(0)
    with atomic_write(path) as file:
        file.write(data)


def save_csv(book: Gradebook, path: FilePath) -> None:
    with atomic_write(path) as file:
        file.write(book.as_csv())


def load_results(path: FilePath, progress: Progress) -> Gradebook:
    with about_file(str(path)):
        data = read_limited(path, str(path), progress)
        document = parse_json(data) if FORMAT_NAME.encode() in data else None
        if not isinstance(document, dict) or document.get("format") != FORMAT_NAME:
            raise MazeError(f"These are not saved results. Choose a {SUFFIX} file.")
        try:
            if _field(document, "version", int) > VERSION:
                raise MazeError("A newer Maze Studio saved these results. Open them in that.")
            return _gradebook(document, progress)
        except (TypeError, ValueError) as error:
            raise MazeError(f"The results are damaged ({error}). Use an earlier copy.") from error


def _entry(result: Result | None) -> dict[str, Any] | None:
    if result is None:
        return None
    cell = result.cell and list(map(int, result.cell))
    texts = {"output": _text(result.output), "errors": _text(result.errors)}
    return vars(result) | texts | {"cell": cell, "line": result.line and int(result.line)}


def _gradebook(document: dict[str, Any], progress: Progress) -> Gradebook:
    mazes = [
        SetMaze(
            _line(entry, "name"),
            _bytes(entry, "file"),
            read_dungeon(_bytes(entry, "dungeon"), progress).dungeon,
            _line(entry, "tests"),
            _field(entry, "legend", dict),
        )
        for entry in _field(document, "mazes", list)
    ]
    students = []
    for entry in _field(document, "students", list):
        results = list(map(_result, _field(entry, "results", list)))
        if len(results) != len(mazes):
            raise ValueError("a student has not one result for each maze")
        for maze, result in zip(mazes, results, strict=True):
            if result and result.cell and not maze.dungeon.contains(result.cell):
                raise ValueError("a cell is outside its maze")
        in_turn = _result(entry.get("in_turn"))
        students.append(Student(_line(entry, "name"), results, in_turn, _line(entry, "note")))
    if not (mazes and students):
        raise ValueError("there are no mazes or no students")
    notes = [printable(str(note)) for note in _field(document, "notes", list)]
    prompted, conditions = _field(document, "prompted", bool), _field(document, "conditions", str)
    return Gradebook(mazes, students, prompted, conditions, notes)


def _result(entry: Any) -> Result | None:
    if entry is None:
        return None
    return Result(
        _verdict(entry, "found"),
        _line(entry, "remark"),
        _bytes(entry, "output"),
        _bytes(entry, "errors"),
        Position(*map(operator.index, entry["cell"])) if entry.get("cell") else None,
        _field(entry, "line", int) if entry.get("line") else None,
        _field(entry, "seconds", float),
        _verdict(entry, "overruled") if entry.get("overruled") else None,
    )


def _field(entry: object, key: str, kind: type[Value]) -> Value:
    value = entry.get(key) if isinstance(entry, dict) else None
    if not isinstance(value, kind):
        raise TypeError(f'"{key}" is missing or of the wrong type')
    return value


def _verdict(entry: object, key: str) -> Verdict:
    for verdict in VERDICTS:
        if verdict == _field(entry, key, str):
            return verdict
    raise ValueError(f'"{key}" is not a verdict')


def _line(entry: object, key: str) -> str:
    return printable(_field(entry, key, str))


def _text(data: bytes) -> str:
    """Text from which `_bytes` gets back every byte, whatever the encoding."""
    return data.decode(errors="surrogateescape")


def _bytes(entry: object, key: str) -> bytes:
    return _field(entry, key, str).encode(errors="surrogateescape")
