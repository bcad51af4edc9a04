"""What there is to say, and to light up, when the pointer rests on a landmark."""

from mazeapp.drawing.signs.census import census_of
from mazeapp.drawing.signs.links import LinkEnd
from mazeapp.engine.model.dungeon import Dungeon
from mazeapp.engine.model.landmarks import Door, Key, Position
from mazeapp.engine.model.wording import counted

LONGEST_TEXT, MOST_CELLS = 600, 3  # of a note, and of a key's doors or a door's keys


def related_cells(dungeon: Dungeon, cell: Position) -> list[Position]:
    """The keys and doors that share a name with one in the cell, and the ends of its links."""
    census = census_of(dungeon)
    names = {dungeon.keys[index].name for index in census.keys.at(cell)}
    names |= set(filter(None, (dungeon.doors[index].key for index in census.doors.at(cell))))
    links = (dungeon.links[census.link_ends[index].number - 1] for index in census.links.at(cell))
    cells = [end for link in links for end in (link.source, link.target)]
    if names:
        cells += [key.at for key in dungeon.keys if key.name in names]
        cells += [door.at for door in dungeon.doors if door.key in names]
    return cells


def described(dungeon: Dungeon, cell: Position) -> list[str]:
    """For each thing in the cell: a line that says what it is, and perhaps more lines after it."""
    census = census_of(dungeon)
    return [
        *(_door(dungeon, dungeon.doors[index]) for index in census.doors.at(cell)),
        *(_link(dungeon, census.link_ends[index]) for index in census.links.at(cell)),
        *(_key(dungeon, dungeon.keys[index]) for index in census.keys.at(cell)),
        *(_note(dungeon, index) for index in census.notes.at(cell)),
    ]


def _door(dungeon: Dungeon, door: Door) -> str:
    kind = "Secret door" if door.secret else "Door"
    if door.key is None:
        return kind
    keys = [key.at for key in dungeon.keys if key.name == door.key]
    where = f"The key is at {_listed(dungeon, keys)}." if keys else "There is no such key yet."
    return f"{kind}, locked by the {door.key} key\n{where}"


def _key(dungeon: Dungeon, key: Key) -> str:
    doors = [door.at for door in dungeon.doors if door.key == key.name]
    opens = f"{counted(len(doors), 'door')}, at {_listed(dungeon, doors)}" if doors else "no door"
    return f"The {key.name} key\nIt opens {opens}."


def _note(dungeon: Dungeon, index: int) -> str:
    _, title, text = dungeon.notes[index]
    whole = f"Note {index + 1}{': ' * bool(title)}{title}\n{text}".strip()
    return whole[:LONGEST_TEXT] + "…" * (len(whole) > LONGEST_TEXT)


def _link(dungeon: Dungeon, end: LinkEnd) -> str:
    link = dungeon.links[end.number - 1]
    name = f"{'secret ' * end.secret}{link.kind} {end.number}"
    if end.leads_to is None:
        return f"Where {name} lands\nIt falls from {dungeon.name_of(link.source)}."
    way = {"stairs up": "up to", "stairs down": "down to"}.get(end.kind, "to")
    level = f"{dungeon.levels[end.leads_to.level].name}, " * (end.leads_to.level != end.at.level)
    return f"{name.capitalize()}, {way} {level}{end.leads_to.name()}\nA double click goes there."


def _listed(dungeon: Dungeon, cells: list[Position]) -> str:
    more = f" and {len(cells) - MOST_CELLS:,} more" * (len(cells) > MOST_CELLS)
    return ", ".join(map(dungeon.name_of, cells[:MOST_CELLS])) + more
