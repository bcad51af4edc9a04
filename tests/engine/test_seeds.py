"""A seed gives the same maze in every release. These values may be added to, but never changed."""

import hashlib

import pytest

from mazeapp.engine import generate
from mazeapp.engine.generators import GENERATORS
from mazeapp.engine.grids.hex import HexGrid
from tests.oracle import picture

PINNED = {
    "backtracker": ("3f4fddef0503", "c7cd01fdca7b", "fd1e2dfdd12c"),
    "prim": ("a1cb6a6fac0c", "a1194c7e9d9a", "9465a41c6702"),
    "kruskal": ("f7cb2967e7cf", "b4116da2fc15", "1cc10abeb974"),
    "wilson": ("b2f443a5a0c5", "a668bae4d78f", "e9485ed5d08b"),
    "aldous-broder": ("7cb2a2a242be", "d5f66fde9353", "bad30c5436cd"),
    "eller": ("2f9c9c38e402", "283e10820042", "b12f1d2ee788"),
    "hunt-and-kill": ("b0a8eac7d220", "7b74b5daeeda", "611dadcea038"),
    "growing-tree": ("5743369b2fde", "95546f95937d", "92e9fd64cfdf"),
    "binary-tree": ("a243464d0eb3", "a13f914240a1", "f1fa20c86373"),
    "sidewinder": ("38538ebcfe6d", "f978c65d23e1", "65bccc08f1cd"),
    "division": ("97331f768083", "72e1c73f0bb4", "41eed176309f"),
    "rooms": ("a5cf0b1b6c62", "9427a3c93630", "285931129299"),
    "dungeon": ("7008d7e17161", "6d029727b97a", "c6a949fafb66"),
    "caves": ("ec7e7ee5a32e", "9deb9aa18843", "e3789faf6f3c"),
    "labyrinth": ("74ae47678934", "a3b20f8dd57b", "4fd33e0badb3"),
}
PINNED_ON_HEXAGONS = {
    "backtracker": ("da5b232caf4c", "4ca037d62722"),
    "prim": ("1eb5769b7aff", "7464f72cfd1e"),
    "kruskal": ("26d78aa55f81", "a4cd8bfcb4a4"),
    "wilson": ("47b3f8723ede", "4d8940b55a98"),
    "aldous-broder": ("ad48824e19ad", "ae0dce30c624"),
    "hunt-and-kill": ("fb82707bd582", "0d27b07a0696"),
    "growing-tree": ("338f3ca1c9db", "b6406a1f1205"),
}


def fingerprint(dungeon):
    pictures = [picture(dungeon, level) for level in range(len(dungeon.levels))]
    links = [[*link.source, *link.target] for link in dungeon.links]
    furnishings = [[*thing.at, *thing[1:]] for thing in dungeon.furnishings]
    return hashlib.sha256(repr((pictures, links, *furnishings)).encode()).hexdigest()[:12]


def fingerprints(name):
    return (
        fingerprint(generate(21, 31, name, 1)),
        fingerprint(generate(20, 30, name, 2**64 - 1, loops=0.5, levels=2)),
        fingerprint(generate(9, 12, name, 7, longest=True, thin=not GENERATORS[name].needs_rock)),
    )


@pytest.mark.parametrize("name", GENERATORS)
def test_a_seed_gives_the_maze_that_it_always_has(name):
    assert fingerprints(name) == PINNED[name]


def test_and_so_it_does_when_there_are_too_many_walls_to_shuffle_at_one_go():
    assert fingerprint(generate(521, 523, "kruskal", 1)) == "ffbdfcabe07c"


@pytest.mark.parametrize("name", [n for n, row in GENERATORS.items() if not row.refusal(HexGrid)])
def test_and_so_it_does_on_hexagons(name):
    plain = generate(9, 12, name, 1, grid="hex")
    deep = generate(8, 7, name, 7, grid="hex", loops=0.5, levels=2, longest=True)
    assert (fingerprint(plain), fingerprint(deep)) == PINNED_ON_HEXAGONS[name]
