"""Lays out a dungeon, digs it, and gives it its doors, keys and notes."""

from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from mazeapp.engine.containers.splitmix import Random
from mazeapp.engine.errors import MazeError
from mazeapp.engine.generators.digger import Digger
from mazeapp.engine.generators.dungeon import amounts, locks
from mazeapp.engine.generators.dungeon.blueprint import Blueprint, Node
from mazeapp.engine.generators.dungeon.chance import some_of
from mazeapp.engine.generators.dungeon.script import KEY, LOOP
from mazeapp.engine.generators.dungeon.site import Site
from mazeapp.engine.generators.dungeon.titles import Titles
from mazeapp.engine.model.dungeon import Dungeon, Level, level_name
from mazeapp.engine.model.key_names import KEY_NAMES
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position
from mazeapp.engine.model.wording import counted
from mazeapp.engine.progress import Progress

if TYPE_CHECKING:
    from mazeapp.engine.generators.recipe import Recipe

# To find enough side rooms for the keys, it tries so many blueprints, of so many tiles in all.
MOST_BLUEPRINTS, MOST_TILES_PLANNED = 40, 500_000
STAGES = ("blueprint", "keys", "secrets", "loops", "corridors", "doors", "titles")


def make_dungeon(recipe: "Recipe", diggers: list[Digger]) -> Dungeon:
    """It starts on the first row of cells. The diggers must have their cells on the same tiles."""
    return _Maker(recipe, diggers).dungeon()


class _Maker:
    def __init__(self, recipe: "Recipe", diggers: list[Digger]) -> None:
        self.recipe = recipe
        # Each stage draws its own numbers, so that a setting changes only what it is about.
        seeds = Random(recipe.seed)
        self.random = {stage: Random(seeds.bits()) for stage in STAGES}
        self.blueprints, keys = _blueprints(
            recipe, self.random["blueprint"], diggers[0].log.progress
        )
        self.sites = [
            Site(level, *both)
            for level, both in enumerate(zip(self.blueprints, diggers, strict=True))
        ]
        self.site_of = {node: site for site in self.sites for node in site.blueprint.nodes}
        chain = locks.chain_of_locks(self.blueprints, keys, self.random["keys"])
        self.locks = dict(zip(KEY_NAMES[:keys], chain, strict=True))
        key_rooms = [lock.key for lock in self.locks.values()]
        empty = [room for room in locks.side_rooms(self.blueprints) if room not in key_rooms]
        self.secret_rooms = some_of(empty, recipe.secrets, self.random["secrets"])
        self.hidden = [locks.with_own_corridor(room) for room in self.secret_rooms]
        shut = {*key_rooms, *self.hidden, *(lock.door for lock in self.locks.values())}
        self.zones = locks.zones(self.blueprints, shut)

    def dungeon(self) -> Dungeon:
        secrets = []
        for site in self.sites:
            site.dig_tree()
            secrets += self._dig_loops(site)
            site.wind(self.recipe.corridors, self.random["corridors"])
        first, last = self.sites[0], self.sites[-1]
        start, goal = first.position(first.blueprint.way_in), last.position(last.blueprint.way_out)
        links = tuple(
            Link(above.position(above.blueprint.way_out), below.position(below.blueprint.way_in))
            for above, below in pairwise(self.sites)
        )
        keys = tuple(self._leave_key(name, lock.key) for name, lock in self.locks.items())
        dungeon = Dungeon(
            tuple(Level(site.digger.tile_array(), level_name(site.level)) for site in self.sites),
            start,
            (goal,),
            links,
            markers=self.recipe.markers,
            doors=self._doors(secrets),
            keys=keys,
        )
        return replace(dungeon, notes=self._notes(taken=set(dungeon.landmarks)))

    def _dig_loops(self, site: Site) -> list[Position]:
        """Return the doorways of those that are secret."""
        loops = []
        for crossing in site.blueprint.spare:
            site.digger.log.progress.advance(0)
            (out, first), (back, last) = map(site.blueprint.way_home, crossing)
            if self.zones[first] is self.zones[last] and (first.room or last.room):
                loops.append(out[::-1] + back)
        loops = some_of(loops, self.recipe.loops, self.random["loops"])
        site.dig([step for loop in loops for step in pairwise(loop)], LOOP)
        secret = some_of(loops, self.recipe.secrets, self.random["secrets"])
        return [at for loop in secret for step in pairwise(loop) if (at := site.doorway(*step))]

    def _leave_key(self, name: str, room: Node) -> Key:
        site = self.site_of[room]
        at = site.position(site.blueprint.far_cell(room, self.random["keys"]))
        site.digger.note_tile(KEY, at.row, at.col)
        return Key(at, name)

    def _way_into(self, node: Node) -> Position:
        doorway = self.site_of[node].doorway(node.came_from, node.cell)
        assert doorway
        return doorway

    def _doors(self, secret_loops: list[Position]) -> tuple[Door, ...]:
        doorways = [at for site in self.sites for at in site.doorways.values()]
        doors = [Door(at) for at in some_of(doorways, self.recipe.doors, self.random["doors"])]
        secrets = [*secret_loops, *map(self._way_into, self.hidden)]
        doors += [Door(at, secret=True) for at in secrets]
        doors += [Door(self._way_into(lock.door), name) for name, lock in self.locks.items()]
        return tuple(sorted({door.at: door for door in doors}.values()))  # the last has the doorway

    def _notes(self, taken: set[Position]) -> tuple[Note, ...]:
        """Rooms are numbered along the main way, with each side branch where it leaves."""
        fork, titles = locks.forks(self.blueprints), Titles(self.random["titles"])
        nodes = sorted((node for node in fork if node.room), key=lambda node: fork[node].depth)
        roles = dict.fromkeys(self.secret_rooms, "secret")
        roles |= {self.blueprints[-1].last: "last", nodes[0]: "first"}
        notes = []
        for node in nodes:
            assert node.room
            site = self.site_of[node]
            at = Position(site.level, *site.floor_of(node.room).middle)
            if at in taken:  # by an end, stairs or a key, none of which stand side by side
                at = at._replace(row=at.row - 1)
            notes.append(Note(at, titles.draw(node.room, roles.get(node))))
        return tuple(notes)


def _blueprints(
    recipe: "Recipe", random: Random, progress: Progress
) -> tuple[list[Blueprint], int]:
    """A blueprint for each level, and the number of keys."""
    shape, rooms = amounts.cell_shape(recipe), amounts.rooms_a_level(recipe)
    scale, wanted = amounts.SCALES[recipe.room_size], amounts.keys_wanted(recipe)
    best, most = list[Blueprint](), -1
    attempts = max(2, min(MOST_BLUEPRINTS, MOST_TILES_PLANNED // recipe.tile_count))
    for attempt in range(attempts):
        bushy = attempt > attempts // 4
        blueprints: list[Blueprint] = []
        for level in range(recipe.levels):
            above = blueprints[-1] if level else None
            blueprints.append(Blueprint(shape, rooms, scale, bushy, above, random, progress))
        if (found := len(locks.side_rooms(blueprints))) >= wanted:
            return blueprints, wanted
        if found > most:
            best, most = blueprints, found
    if recipe.keys is None:
        return best, most
    fewer = f"at most {counted(most, 'key')}" if most else "no keys"
    raise MazeError(
        f"Each key needs a dead-end room to hide in, and there are too few for {wanted}. "
        f"Ask for {fewer}, or for more than {counted(rooms, 'room')} on a level."
    )
