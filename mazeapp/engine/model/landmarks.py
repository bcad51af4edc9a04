"""A cell, and what can stand in one besides an end."""

from typing import NamedTuple


class Position(NamedTuple):
    """A cell, counted from 0."""

    level: int
    row: int
    col: int

    def name(self, with_level: bool = False) -> str:
        cell = f"R{self.row:02}C{self.col:02}"
        return f"L{self.level:02}{cell}" if with_level else cell


class Link(NamedTuple):
    """Stairs between two open cells, or a pit if it is one-way.

    Programs unpack these three fields, so whether it is secret is kept by the Dungeon.
    """

    source: Position
    target: Position
    one_way: bool = False

    @property
    def kind(self) -> str:
        return "pit" if self.one_way else "stairs"


class Door(NamedTuple):
    at: Position
    key: str | None = None  # the name of the key that it is locked by
    secret: bool = False


class Key(NamedTuple):
    at: Position
    name: str


class Note(NamedTuple):
    """Its number is its place among the dungeon's notes, from 1."""

    at: Position
    title: str = ""
    text: str = ""
