"""Names for rooms, to start a game master's notes."""

from collections.abc import Iterator

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.generators.dungeon.chance import shuffled
from mazeapp.engine.generators.dungeon.rooms import Room

TITLES = {
    "small": "Store, Cell, Guard post, Pantry, Robing room, Well room, Tomb, Study, Cellar, "
    "Tool room, Anteroom, Ash pit, Hermit’s cell, Counting room, Larder, Lamp room",
    "plain": "Guard room, Barracks, Armoury, Kitchen, Library, Crypt, Workshop, Forge, Kennels, "
    "Mess hall, Map room, Cistern, Ossuary, Brewery, Infirmary, Trophy room, Fungus garden",
    "pillared": "Great hall, Colonnade, Throne room, Hall of statues, Banqueting hall, "
    "Undercroft, Gallery, Court of judgement",
    "round": "Rotunda, Fountain room, Observatory, Arena, Whispering dome, Bell chamber, Bath",
    "cross": "Chapel, Shrine, Mausoleum, Temple, Chapter house, Reliquary",
    "secret": "Treasury, Hidden study, Smugglers’ store, Sealed tomb, Bolt hole, Forgotten shrine",
    "first": "Gatehouse, Entrance hall, Porch, Watch room",
    "last": "Sanctum, Lair, Vault, Inner temple",
}
SMALL = 6  # cells, at most


class Titles:
    """None comes again until all the others of its kind have."""

    def __init__(self, random: Random) -> None:
        self._decks = {kind: _dealt(text.split(", "), random) for kind, text in TITLES.items()}

    def draw(self, room: Room, role: str | None) -> str:
        small = room.area.rows * room.area.cols <= SMALL
        return next(self._decks[role or ("small" if small else room.shape)])


def _dealt(titles: list[str], random: Random) -> Iterator[str]:
    while True:
        yield from shuffled(titles, random)
