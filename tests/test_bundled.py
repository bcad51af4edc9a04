from dataclasses import replace

import pytest
from PIL import Image
from PySide6.QtCore import qVersion

from mazeapp.bundled import distribution_licence, licence_texts, resource
from mazeapp.engine import load, shortest_route, solve, validate
from tests import keyed


def test_resources_are_found_from_any_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert resource("icon.svg").read_text(encoding="utf-8").startswith("<svg")
    with Image.open(resource("icon.png")) as icon:
        assert icon.size == (256, 256)


def test_each_licence_has_its_own_full_text():
    telling_words = {
        "charset-normalizer": "TAHRI",
        "Click": "Pallets",
        "Code inside Qt": "Apache License",
        "Cython": "Apache License",
        "Material Design Icons": "Apache License",
        "NumPy": "NumPy Developers",
        "Pillow": "Secret Labs",
        "Python": "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Qt and PySide6": "GNU LESSER GENERAL PUBLIC LICENSE",
        "QtAwesome": "Permission is hereby granted",
        "QtPy": "Permission is hereby granted",
        "resvg": "tiny-skia",
        "resvg_py": "Permission is hereby granted",
        "tomlkit": "Permission is hereby granted",
    }
    texts = licence_texts()
    assert list(texts) == list(telling_words)
    for title, words in telling_words.items():
        assert words in texts[title]
    assert "GNU GENERAL PUBLIC LICENSE" in texts["Qt and PySide6"]


def test_qts_version_is_named_and_what_is_inside_it_has_its_text():
    texts = licence_texts()
    assert f"Qt {qVersion()} " in texts["Qt and PySide6"]
    for holder in ("PNG Reference Library Authors", "Philip Hazel", "Martin Mitáš", "Behdad"):
        assert holder in texts["Code inside Qt"]


def test_a_distribution_without_records_is_said_to_lack_its_licence():
    assert "without its licence" in distribution_licence("not-installed-anywhere")


@pytest.mark.parametrize("number", range(1, 6))
def test_the_numbered_mazes_are_in_the_classic_form(number):
    size, *rows = resource("examples", f"MAZE{number}.DAT").read_text("ascii").splitlines()
    assert size.isdigit()
    assert int(size) <= 25
    assert [len(row) for row in rows] == [int(size)] * int(size)
    assert sorted("".join(rows).replace("*", "").replace(" ", "")) == ["G", "S"]


@pytest.mark.parametrize("name", ["MAZE3.DAT", "loops.dat"])
def test_depth_first_search_goes_the_long_way_in_the_examples_with_loops(name):
    maze = load(resource("examples", name))
    assert solve(maze, "dfs").moves > 1.5 * shortest_route(maze).moves


def test_the_adventure_needs_every_key_and_the_pit_but_no_secret():
    abbey = load(resource("examples", "drowned-abbey.dungeon"))
    secrets = [door for door in abbey.doors if door.secret]
    assert (len(abbey.levels), len(abbey.keys), len(secrets)) == (3, 3, 2)
    assert keyed.best(abbey) == shortest_route(abbey).moves
    assert not keyed.doomed(abbey)
    assert not validate(abbey).needs_secret
    for key in abbey.keys:
        assert keyed.best(replace(abbey, keys=tuple(set(abbey.keys) - {key}))) is None
    stairs = tuple(link for link in abbey.links if not link.one_way)
    assert keyed.best(replace(abbey, links=stairs)) is None
    assert all(note.title and note.text for note in abbey.notes)
