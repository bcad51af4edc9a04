"""What the lines around a table of wall bits say of its size and its ends."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.importers.assembly import note_of, settle_ends
from mazeapp.engine.formats.importers.ends import with_stated_ends
from mazeapp.engine.formats.importers.text.labels import labelled_cells, may_name_an_end
from mazeapp.engine.formats.options import Coordinates, Doubt, ReadOptions
from mazeapp.engine.model.dungeon import Dungeon

NUMBERS = re.compile(r"""[\s,;x×"'()\[\]]*[0-9][0-9\s,;x×"'()\[\]]*(?=$|#|//)""")
ROUTE = re.compile(r"(?i)(?:\w+ ?[:=])?([NESW\s,;\"]+)")
LONGEST_NOTE = 400  # characters, but for a route


@dataclass
class Notes:
    numbers: list[list[int]] = field(default_factory=list)  # of each line that has nothing else
    labelled: dict[str, Point] = field(default_factory=dict)
    route: str = ""  # as moves: N, E, S and W
    line: int | None = None  # the last that may tell of an end
    unclear: bool = False

    @classmethod
    def of(cls, lines: Iterable[tuple[int, str]], size: Point) -> "Notes":
        notes = cls()
        for number, whole in lines:
            text = whole[:LONGEST_NOTE].lstrip("\ufeff")
            if numbers := NUMBERS.match(text):
                notes.numbers.append([int(n) for n in re.findall("[0-9]+", numbers[0])])
            elif cells := labelled_cells(text):
                notes.labelled |= cells
            elif may_name_an_end(text, size):
                notes.unclear = True
            else:
                if (route := ROUTE.fullmatch(whole)) and (notes.numbers or notes.labelled):
                    notes.route += route[1].upper()
                continue
            notes.line = number
        return notes

    def beyond_size(self, size: Point) -> list[int]:
        """The numbers, without those that give the size. That comes first, or else last."""
        numbers = [number for line in self.numbers for number in line]
        for stated in [*size], [*size[::-1]], [size[0]]:
            count = len(stated)
            if len(numbers) - count in (0, 4) and numbers[:count] == stated:
                return numbers[count:]
            if len(numbers) - count == 4 and numbers[-count:] == stated:
                return numbers[:-count]
        return numbers

    def order(self, stated: dict[str, Point]) -> Coordinates | None:
        """A route shows which number is which, by how far east and south it goes."""
        if len(stated) < 2 or not self.route:
            return None
        north, east, south, west = map(self.route.count, "NESW")
        step = tuple(
            last - first for first, last in zip(stated["start"], stated["goal"], strict=True)
        )
        if step == (east - west, south - north):
            return "x-y"
        return "row-col" if step == (south - north, east - west) else None


def with_noted_ends(
    dungeon: Dungeon, notes: Notes, options: ReadOptions, trusted: bool
) -> tuple[Dungeon, str]:
    """With a remark. `trusted`: the notes' cells are this maze's, counted from its top left."""
    numbers, stated = notes.beyond_size(dungeon.cells(0).shape), notes.labelled
    if len(numbers) == 4 and not stated:
        stated, numbers = {"start": (numbers[0], numbers[1]), "goal": (numbers[2], numbers[3])}, []
    unclear = numbers or (notes.unclear and len(stated) < 2) or (stated and not trusted)
    if unclear and not (options.start and options.goal):
        raise Doubt(
            "This is walls as bits, with numbers beside it that are neither its size nor clearly "
            "its ends.",
            "start",
            "Mend the file, or give the ends with --start and --goal.",
            line=notes.line,
        )
    options = replace(options, coordinates=options.coordinates or notes.order(stated))
    dungeon, on_numbers = with_stated_ends(dungeon, stated, options, notes.line)
    dungeon, on_ends = settle_ends(dungeon, options)
    return dungeon, note_of(on_numbers, on_ends)
