"""Reads and writes a plan as TOML. A section's keys are the options of `generate`."""

import io
import json
import os
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any, get_args, get_type_hints

import tomlkit

from mazeapp.engine.errors import MazeError, about_file
from mazeapp.engine.formats import atomic_write, read_limited
from mazeapp.engine.generators import Recipe
from mazeapp.engine.generators.fields import FIELDS, Count, Share, Switch
from mazeapp.engine.generators.sizes import parse_size
from mazeapp.engine.limits import refuse_past
from mazeapp.engine.outlines import SHAPES
from mazeapp.exports.book.plan import FromFiles, Generated, Plan, Section, about_section
from mazeapp.exports.text import one_line

MOST_BYTES = 1_000_000
KINDS = {
    str: "text in straight quotes",
    int: "a whole number, with no quotes",
    float: "a number like 0.5, with no quotes",
    bool: "true or false, with no quotes",
    list: "a list in square brackets",
}
FIELD_KINDS = {Switch: bool, Share: float, Count: int}
KEY_OF_FIELD = {name: "ends" if name == "markers" else name for name in FIELDS}

# The type of each key's value.
BOOK_KEYS: dict[str, type] = {
    name: (*get_args(hint), hint)[0]
    for name, hint in get_type_hints(Plan).items()
    if name != "sections"
}
SECTION_KEYS: dict[str, type] = {
    "title": str,
    "files": list,
    "count": int,
    "size": str,
    "seed": int,
    "generator": str,
    "grid": str,
    "thin": bool,
    **{KEY_OF_FIELD[name]: FIELD_KINDS.get(type(field), str) for name, field in FIELDS.items()},
}
PICTURE_KEYS = {"start_picture", "goal_picture"}
MISPLACED = {
    **dict.fromkeys(BOOK_KEYS, "It is for the whole book. Move it above the first [[section]]."),
    **dict.fromkeys(SECTION_KEYS, "It is for a section. Move it under a [[section]] line."),
}


def read_plan(path: Path, seed: int) -> Plan:
    """`seed` is for a plan that gives none."""
    with about_file(str(path)):
        data = read_limited(path, str(path))
        refuse_past(len(data), MOST_BYTES, "This has {} bytes", "Choose a book's plan, in TOML.")
        return parse_plan(_decoded(data), path.absolute().parent, seed)


def _decoded(data: bytes) -> str:
    """As Unicode of any kind. To guess at a code page could spoil a title without a word."""
    try:
        return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data)).read()
    except UnicodeError as error:
        raise MazeError("This is not UTF-8 text. Save it as UTF-8.") from error


def parse_plan(text: str, folder: Path, seed: int) -> Plan:
    """The files that it names are looked for from `folder`."""
    document = _parse_toml(text)
    tables = document.pop("section", [])
    if not (isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise MazeError("Begin each section with the line [[section]], in double brackets.")
    values: dict[str, Any] = {"seed": seed} | _checked(document, BOOK_KEYS, "section")
    values |= {key: str(folder / values[key]) for key in PICTURE_KEYS & values.keys()}
    sections = []
    for index, table in enumerate(tables):
        with about_section(index, len(tables)):
            sections.append(_section(table, folder))
    plan = Plan(tuple(sections), **values)
    plan.check()
    return plan


def _parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        cause, _, place = str(error).rpartition(" (at ")
        line, column, *_ = *map(int, re.findall(r"\d+", place)), None, None
        raise MazeError(
            f'This is not TOML ({cause}). Write each line as key = 7 or key = "text", with '
            "straight quotes, and / in a file's path.",
            line=line,
            column=column,
        ) from error
    except (RecursionError, ValueError) as error:
        raise MazeError("This has a list far too deep, or a number far too long.") from error


def _checked(table: dict[str, Any], keys: Mapping[str, type], *others: str) -> dict[str, Any]:
    values = {}
    for written, value in table.items():
        key = written.replace("-", "_")  # as on the command line
        if key not in keys:
            known = [*keys, *others]
            close = get_close_matches(key.lower(), known, 1)
            advice = f"Did you mean '{close[0]}'?" if close else f"Choose from {', '.join(known)}."
            raise MazeError(f"There is no key '{written}' here. {MISPLACED.get(key, advice)}")
        if key in values:
            raise MazeError(f"'{key}' is given twice. Keep one.")
        if type(value) is int and abs(value) >> 70:  # past any seed, and perhaps too long to print
            raise MazeError(f"'{written}' is far too large a number.")
        if type(value) is int and (keys[key] is float or key == "size"):
            value = keys[key](value)
        if type(value) is not keys[key]:
            raise MazeError(f"'{written}' is {_shown(value)}. It must be {KINDS[keys[key]]}.")
        values[key] = value
    return values


def _shown(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    return json.dumps(value, ensure_ascii=False, default=str)


def _section(table: dict[str, Any], folder: Path) -> Section:
    values = _checked(table, SECTION_KEYS)
    title = values.pop("title", "")
    if (names := values.pop("files", None)) is not None:
        for key in values:
            raise MazeError(f"'{key}' is for new mazes. Give the files a section of their own.")
        if not all(isinstance(name, str) for name in names):
            raise MazeError(f"The name of each file must be {KINDS[str]}.")
        return FromFiles(tuple(folder / name for name in names), title)
    for key in ("count", "size"):
        if key not in values:
            raise MazeError(f"There is no '{key}'. Give a section a count and a size, or files.")
    count, size, seed = values.pop("count"), values.pop("size"), values.pop("seed", None)
    if _is_picture(values.get("outline")):
        values["outline"] = str(folder / values["outline"])
    names_of_keys = {key: name for name, key in KEY_OF_FIELD.items()}
    options = {names_of_keys.get(key, key): value for key, value in values.items()}
    return Generated(Recipe.from_options(*parse_size(size), seed=0, **options), count, title, seed)


def write_plan(plan: Plan, path: Path) -> None:
    text = plan_text(plan, path.absolute().parent)
    with atomic_write(path) as file:
        file.write(text.encode())


def plan_text(plan: Plan, folder: Path | None) -> str:
    """Only what is not as usual. Files are named from `folder`, if there is one."""
    usual = replace(Plan(()), seed=~plan.seed)
    values = {field.name: getattr(plan, field.name) for field in fields(plan)[1:]}
    unusual = {key: value for key, value in values.items() if value != getattr(usual, key)}
    unusual |= {key: _name_from(folder, Path(values[key])) for key in PICTURE_KEYS & unusual.keys()}
    sections = [_writable(_table(section, folder)) for section in plan.sections]
    return tomlkit.dumps(_writable(unusual) | {"section": sections})


def _table(section: Section, folder: Path | None) -> dict[str, Any]:
    table: dict[str, Any] = {"title": section.title or None}
    if isinstance(section, FromFiles):
        return table | {"files": [_name_from(folder, file) for file in section.files]}
    recipe = section.recipe
    usual = Recipe(recipe.rows, recipe.cols, loops=recipe.algorithm.usual_loops)
    one_number = recipe.rows == recipe.cols or recipe.grid.rings
    table |= {
        "count": section.count,
        "size": recipe.rows if one_number else f"{recipe.rows}x{recipe.cols}",
        "seed": section.seed,
        "grid": None if recipe.grid.squares else recipe.grid.name,
        "thin": (recipe.grid.squares and recipe.grid.thin) or None,
    }
    for name, key in ({"generator": "generator"} | KEY_OF_FIELD).items():
        if getattr(recipe, name) != getattr(usual, name):
            table[key] = getattr(recipe, name)
    if _is_picture(recipe.outline):
        name = _name_from(folder, Path(table["outline"]))
        table["outline"] = name if _is_picture(name) else f"./{name}"
    return table


def _is_picture(outline: object) -> bool:
    return outline is not None and str(outline).lower() not in SHAPES


def _writable(table: dict[str, Any]) -> dict[str, Any]:
    given = {key: value for key, value in table.items() if value is not None}
    return given | {key: one_line(text) for key, text in given.items() if isinstance(text, str)}


def _name_from(folder: Path | None, file: Path) -> str:
    """So that a plan and its files can be moved together."""
    if folder:
        with suppress(ValueError):  # it is on another drive
            return Path(os.path.relpath(file.resolve(), folder.resolve())).as_posix()
    return file.as_posix()
