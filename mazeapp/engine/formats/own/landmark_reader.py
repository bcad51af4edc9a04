"""Reads the lists at the end of a .dungeon: its links, doors, keys and notes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from mazeapp.engine.errors import MazeError
from mazeapp.engine.formats.own.json_parsing import typed
from mazeapp.engine.limits import check_furnishing_count
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.features import FURNISHINGS
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position

ENTRY_KEYS = {
    "links": {"from", "to", "one_way", "secret"},
    "doors": {"at", "key", "secret"},
    "keys": {"at", "name"},
    "notes": {"at", "title", "text"},
}


class Entry:
    """An object in one of the lists. Whatever is wrong with it is told with its place."""

    def __init__(self, value: object, place: str, dungeon: Dungeon) -> None:
        self.values, self.place, self._dungeon = typed(value, dict, place), place, dungeon

    def flag(self, key: str) -> bool:
        return typed(self.values.get(key, False), bool, f"{self.place}.{key}")

    def text(self, key: str) -> str:
        return typed(self.values.get(key, ""), str, f"{self.place}.{key}")

    def name(self, key: str) -> str:
        name = typed(self.values.get(key), str, f"{self.place}.{key}")
        if not name.strip():
            raise MazeError(f'{self.place}.{key} is blank. Name the key, as in "brass".')
        return name

    def cell(self, key: str = "at") -> Position:
        place, dungeon = f"{self.place}.{key}", self._dungeon
        numbers = typed(self.values.get(key), list, place)
        if len(numbers) != 3 or any(type(number) is not int for number in numbers):
            raise MazeError(f"{place} must be three whole numbers: [level, row, column].")
        cell = Position(*numbers)
        if not 0 <= cell.level < len(dungeon.levels):
            raise MazeError(
                f"{place} {'is on' if key == 'at' else 'leads to'} level {cell.level}, but the "
                f"levels are 0 to {len(dungeon.levels) - 1}. Mend it or remove it."
            )
        if not dungeon.is_open(cell):
            where = "inside a wall" if dungeon.contains(cell) else "outside its level"
            raise MazeError(f"{place}, {numbers}, is {where}. Move it to an open cell.")
        return cell


def with_listed_landmarks(dungeon: Dungeon, document: dict[str, Any]) -> Dungeon:
    if document["version"] == 1:
        _set_remarks_aside(document)
    lists = {name: typed(document.get(name, []), list, f'"{name}"') for name in ENTRY_KEYS}
    check_furnishing_count(sum(map(len, lists.values())) - len(lists["links"]))

    def entries(name: str) -> Iterator[Entry]:
        return (Entry(value, f"{name}[{n}]", dungeon) for n, value in enumerate(lists[name]))

    links = []
    secrecy: dict[Link, bool] = {}
    for entry in entries("links"):
        links.append(Link(entry.cell("from"), entry.cell("to"), entry.flag("one_way")))
        if secrecy.setdefault(links[-1], entry.flag("secret")) != entry.flag("secret"):
            raise MazeError(f"{entry.place} repeats a link, but only one is secret. Keep one.")
    furnished = replace(
        dungeon,
        links=tuple(links),
        secret_links=frozenset(link for link, secret in secrecy.items() if secret),
        doors=tuple(map(_door, entries("doors"))),
        keys=tuple(Key(entry.cell(), entry.name("name")) for entry in entries("keys")),
        notes=tuple(Note(e.cell(), e.text("title"), e.text("text")) for e in entries("notes")),
    )
    if furnished.furnishings:
        furnished.check_landmarks()
    return furnished


def _set_remarks_aside(document: dict[str, Any]) -> None:
    """Version 1 ignores other keys, so its "notes" may be anyone's. Those become unknown keys."""
    for name in FURNISHINGS:
        value = document.get(name, [])
        if not (isinstance(value, list) and all(isinstance(v, dict) and "at" in v for v in value)):
            document[f"other {name}"] = document.pop(name)


def _door(entry: Entry) -> Door:
    locked = entry.values.get("key") is not None
    return Door(entry.cell(), entry.name("key") if locked else None, entry.flag("secret"))
