"""A Tiled map's points, as XML for each level. Their ids follow the order of the landmarks."""

from typing import NamedTuple

from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Position
from mazeapp.exports.text import xml_text

SECRET = '<property name="secret" type="bool" value="true"/>'


class Point(NamedTuple):
    at: Position
    name: str
    kind: str
    properties: str = ""


def entrance_objects(dungeon: Dungeon, tile: int) -> list[list[str]]:
    points = [Point(dungeon.start, "Start", "start")] if dungeon.start else []
    points += [Point(goal, "Goal", "goal") for goal in dungeon.goals]
    for number, link in enumerate(dungeon.links, 1):
        name, secret = f"Link {number}", SECRET * (link in dungeon.secret_links)
        back, on = (_property("to", len(points) + ahead, "object") for ahead in (1, 2))
        points.append(Point(link.source, name, link.kind, on + secret))
        if link.one_way:
            points.append(Point(link.target, name, "landing", secret))
        else:
            points.append(Point(link.target, name, "stairs", back + secret))
    return _by_level(dungeon, points, 1, tile)


def furnishing_objects(dungeon: Dungeon, tile: int) -> list[list[str]]:
    points = []
    for door in dungeon.doors:
        lock = "" if door.key is None else _property("key", door.key)
        points.append(Point(door.at, "Door", "door", lock + SECRET * door.secret))
    points += [Point(key.at, key.name, "key") for key in dungeon.keys]
    for number, note in enumerate(dungeon.notes, 1):
        properties = _property("number", number, "int") + _property("text", note.text)
        points.append(Point(note.at, note.title, "note", properties))
    return _by_level(dungeon, points, len(dungeon.entrances) + 1, tile)


def _property(name: str, value: str | int, kind: str = "string") -> str:
    return f'<property name="{name}" type="{kind}" value="{xml_text(str(value))}"/>'


def _by_level(dungeon: Dungeon, points: list[Point], first_id: int, tile: int) -> list[list[str]]:
    by_level: list[list[str]] = [[] for _ in dungeon.levels]
    for number, (cell, name, kind, properties) in enumerate(points, first_id):
        row, col = dungeon.tile_of(cell)
        by_level[cell.level].append(
            f'  <object id="{number}" name="{xml_text(name)}" type="{kind}" '
            f'x="{(col + 0.5) * tile:.1f}" y="{(row + 0.5) * tile:.1f}">'
            f"{properties and f'<properties>{properties}</properties>'}<point/></object>\n"
        )
    return by_level
