"""Placing and removing doors, keys, notes and links. Each function returns a new dungeon."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mazeapp.engine.limits import check_furnishing_count, check_lock_count
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position

Furnishing = Door | Key | Note
FIELDS: dict[type[Furnishing], str] = {Door: "doors", Key: "keys", Note: "notes"}


def furnishings_at(dungeon: Dungeon, cell: Position) -> list[Furnishing]:
    """In the order in which they are drawn, so the last is on top."""
    things = dungeon.doors + dungeon.notes + dungeon.keys
    return [thing for thing in things if thing.at == cell]


def furnished(dungeon: Dungeon, thing: Furnishing) -> Dungeon:
    """It takes the place of any of its kind in that cell, and a note its number too."""
    things = getattr(dungeon, FIELDS[type(thing)])
    index = next((n for n, other in enumerate(things) if other.at == thing.at), len(things))
    return with_furnishing(dungeon, type(thing), index, thing)


def with_furnishing(
    dungeon: Dungeon, kind: type[Furnishing], index: int, thing: Furnishing | None
) -> Dungeon:
    """With another at that place among those of its kind, or with none."""
    things = getattr(dungeon, FIELDS[kind])
    changed: dict[str, Any] = {
        FIELDS[kind]: (*things[:index], *filter(None, [thing]), *things[index + 1 :])
    }
    return within_limits(replace(dungeon, **changed))


def swapped(dungeon: Dungeon, old: Furnishing, new: Furnishing | None) -> Dungeon:
    index = getattr(dungeon, FIELDS[type(old)]).index(old)
    return with_furnishing(dungeon, type(old), index, new)


def unfurnished(dungeon: Dungeon, is_gone: Callable[[Position], bool]) -> Dungeon:
    """Without the doors, keys and notes of those cells."""
    return replace(
        dungeon,
        doors=tuple(door for door in dungeon.doors if not is_gone(door.at)),
        keys=tuple(key for key in dungeon.keys if not is_gone(key.at)),
        notes=tuple(note for note in dungeon.notes if not is_gone(note.at)),
    )


def joined(dungeon: Dungeon, more: Dungeon) -> Dungeon:
    """With the links and furnishings of another too. Cells that are linked keep their link."""
    linked = {frozenset(link[:2]) for link in dungeon.links}
    links = tuple(link for link in more.links if frozenset(link[:2]) not in linked)
    both = replace(
        dungeon,
        links=dungeon.links + links,
        secret_links=dungeon.secret_links | more.secret_links.intersection(links),
        doors=dungeon.doors + more.doors,
        keys=dungeon.keys + more.keys,
        notes=dungeon.notes + more.notes,
    )
    return within_limits(both)


def relinked(dungeon: Dungeon, old: Link, new: Link | None, secret: bool = False) -> Dungeon:
    """The new link has the old one's number."""
    links = tuple(filter(None, (new if link == old else link for link in dungeon.links)))
    secrets = dungeon.secret_links - {old} | ({new} if new and secret else set())
    return replace(dungeon, links=links, secret_links=secrets)


def rename_key(dungeon: Dungeon, old: str, new: str) -> Dungeon:
    """Every key of that name, and every door that it opens."""
    return replace(
        dungeon,
        doors=tuple(door._replace(key=new) if door.key == old else door for door in dungeon.doors),
        keys=tuple(key._replace(name=new) if key.name == old else key for key in dungeon.keys),
    )


def renumber_note(dungeon: Dungeon, source: int, target: int) -> Dungeon:
    notes = list(dungeon.notes)
    notes.insert(target, notes.pop(source))
    return replace(dungeon, notes=tuple(notes))


def within_limits(dungeon: Dungeon) -> Dungeon:
    """Refuse an edit after which the dungeon could be neither checked nor saved."""
    check_furnishing_count(len(dungeon.furnishings))
    check_lock_count(len(dungeon.key_names), len(dungeon.locked_doors) + len(dungeon.keys))
    return dungeon
