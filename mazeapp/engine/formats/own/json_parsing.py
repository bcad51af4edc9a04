"""Parses JSON, and says where it is damaged."""

import json
from typing import TypeVar

from mazeapp.engine.errors import MazeError

Value = TypeVar("Value")

KINDS = {
    dict: "an object in braces",
    list: "a list in square brackets",
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
}


def parse_json(data: bytes) -> object:
    mend = "Mend it in a text editor, or go back to an earlier copy."
    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise MazeError(
            f"The JSON is damaged ({cause}). {mend}", line=error.lineno, column=error.colno
        ) from error
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise MazeError("This is not UTF-8 text. Save it as UTF-8.", line=line) from error
    except RecursionError as error:
        raise MazeError(f"The JSON is nested far too deeply for a dungeon. {mend}") from error
    except ValueError as error:
        raise MazeError(f"The JSON holds a number that is far too long. {mend}") from error


def typed(value: object, kind: type[Value], place: str) -> Value:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        fault = "is missing or null" if value is None else "is of the wrong type"
        raise MazeError(f"{place} {fault}. It must be {KINDS[kind]}.")
    return value
