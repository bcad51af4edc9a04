"""A Tiled map's point objects, as XML for each level. Ids follow the order of the landmarks."""

from typing import NamedTuple

from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.exports.text import xml_text

SECRET = '<property name="secret" type="bool" value="true"/>'


class Pin(NamedTuple):
    at: Position
    name: str
    kind: str
    properties: str = ""


def entrance_objects(dungeon: Dungeon, tile: int) -> list[list[str]]:
    pins = [Pin(dungeon.start, "Start", "start")] if dungeon.start else []
    pins += [Pin(goal, "Goal", "goal") for goal in dungeon.goals]
    for number, link in enumerate(dungeon.links, 1):
        name, secret = f"Link {number}", SECRET * (link in dungeon.secret_links)
        back, on = (_property("to", len(pins) + ahead, "object") for ahead in (1, 2))
        pins.append(Pin(link.source, name, link.kind, on + secret))
        if link.one_way:
            pins.append(Pin(link.target, name, "landing", secret))
        else:
            pins.append(Pin(link.target, name, "stairs", back + secret))
    return _by_level(dungeon, pins, 1, tile)


def furnishing_objects(dungeon: Dungeon, tile: int) -> list[list[str]]:
    pins = []
    for door in dungeon.doors:
        lock = "" if door.key is None else _property("key", door.key)
        pins.append(Pin(door.at, "Door", "door", lock + SECRET * door.secret))
    pins += [Pin(key.at, key.name, "key") for key in dungeon.keys]
    for number, note in enumerate(dungeon.notes, 1):
        properties = _property("number", number, "int") + _property("text", note.text)
        pins.append(Pin(note.at, note.title, "note", properties))
    return _by_level(dungeon, pins, len(dungeon.entrances) + 1, tile)


def _property(name: str, value: str | int, kind: str = "string") -> str:
    return f'<property name="{name}" type="{kind}" value="{xml_text(str(value))}"/>'


def _by_level(dungeon: Dungeon, pins: list[Pin], first_id: int, tile: int) -> list[list[str]]:
    by_level: list[list[str]] = [[] for _ in dungeon.levels]
    for number, (cell, name, kind, properties) in enumerate(pins, first_id):
        row, col = dungeon.tile_of(cell)
        by_level[cell.level].append(
            f'  <object id="{number}" name="{xml_text(name)}" type="{kind}" '
            f'x="{(col + 0.5) * tile:.1f}" y="{(row + 0.5) * tile:.1f}">'
            f"{properties and f'<properties>{properties}</properties>'}<point/></object>\n"
        )
    return by_level
