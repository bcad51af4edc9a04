import json
import math
import os
import shutil
import subprocess
from dataclasses import replace
from xml.etree import ElementTree

import networkx as nx
import pytest
import pytmx

from mazeapp.engine import generate, load
from mazeapp.engine.model.landmarks import Door, Key, Note, Position
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.table import EXPORTS
from tests.exports.dungeons import FORMULA, MARKUP, keep, keep_as_known
from tests.exports.test_players_map import converted
from tests.oracle import drawn
from tests.widgets.test_exports import exporting


def portal(x, y, bounds, rotation):
    return {
        "position": {"x": x, "y": y},
        "bounds": [{"x": x, "y": y} for x, y in bounds],
        "rotation": pytest.approx(rotation),
        "closed": True,
        "freestanding": False,
    }


def test_each_door_is_a_portal_from_wall_to_wall(export):
    first, second, _ = (json.loads(path.read_bytes()) for path in export(keep(), ".dd2vtt"))
    assert first["portals"] == [
        portal(4.5, 2.5, [(4.5, 2), (4.5, 3)], math.pi / 2),
        portal(6.5, 2.5, [(6.5, 2), (6.5, 3)], math.pi / 2),
        portal(2.5, 4.5, [(2, 4.5), (3, 4.5)], 0),
    ]
    assert second["portals"] == []
    assert len(first["line_of_sight"]) == 1
    assert first["resolution"]["pixels_per_grid"] == 100


@pytest.mark.parametrize(
    ("side", "asked", "pixels", "refusers"),
    [
        (81, None, 100, []),
        (201, None, 40, []),
        (501, None, 20, []),
        (9, 19, 19, ["Foundry"]),
        (9, 9, 9, ["Foundry"]),
        (9, 8, 8, ["Foundry", "MapTool"]),
        (9, 350, 350, []),
        (9, 351, 351, ["MapTool"]),
    ],
)
def test_a_size_that_importers_refuse_is_avoided_or_warned_of(side, asked, pixels, refusers):
    vtt = EXPORTS[".dd2vtt"].exporter(Subject(generate(side, side)), Options(cell_size=asked))
    assert f"at {pixels} pixels" in vtt.check()
    assert [warning.split()[0] for warning in vtt.warnings()] == refusers


@pytest.mark.parametrize(
    ("output", "warning"),
    [
        (".dd2vtt", "no locked or secret doors: set 2 doors"),
        (".png --cell-size 3", "Doors, keys and notes are not shown"),
        (".svg --cell-size 3", "Doors, keys and notes are not shown"),
        (".csv", "holds no doors"),
    ],
)
def test_an_export_that_loses_doors_says_so(output, warning, tmp_path):
    assert warning in converted(keep(), tmp_path / "a", *output.split())[0]
    assert converted(drawn("S G"), tmp_path / "b", *output.split())[0] == ""


def test_the_dialog_warns_for_as_long_as_it_is_true(ui):
    ui.show(keep())
    dialog = exporting(ui, ".dd2vtt")
    assert dialog.warning.isVisible()
    assert "whole table" in dialog.warning.text()
    dialog.audience.set_value("players")
    ui.qtbot.waitUntil(dialog.warning.isHidden)


def test_tiled_has_a_point_for_each_door_key_and_note(export):
    tiled = pytmx.TiledMap(str(export(keep(), ".tmx", cell_size=10)[0]))
    points = tiled.get_layer_by_name("Level 0: doors, keys and notes")
    assert [(p.type, p.name, p.y // 10, p.x // 10, p.properties) for p in points] == [
        ("door", "Door", 2, 4, {"secret": True}),
        ("door", "Door", 2, 6, {}),
        ("door", "Door", 4, 2, {"key": MARKUP}),
        ("key", MARKUP, 1, 3, {}),
        ("note", MARKUP, 2, 2, {"number": 1, "text": FORMULA}),
    ]
    secrets = [point.type for point in tiled.objects if point.properties.get("secret")]
    assert sorted(secrets) == ["door", "landing", "pit"]
    assert sorted(point.id for point in tiled.objects) == list(range(1, tiled.nextobjectid))
    assert sorted(int(layer.id) for layer in tiled.layers) == list(range(1, 10))


@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_itself_reads_a_note_of_several_lines(export, tmp_path):
    note = Note(Position(0, 0, 1), FORMULA, f'{MARKUP}\n\n"é"')
    path, _ = export(replace(drawn("S G"), notes=(note,)), ".tmx")
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(tmp_path))
    command = ["tiled", "--export-map", "json", path, tmp_path / "read.json"]
    subprocess.run(command, env=os.environ | home, check=True, capture_output=True)
    [point] = json.loads((tmp_path / "read.json").read_bytes())["layers"][2]["objects"]
    assert [point["name"], *(p["value"] for p in point["properties"])] == [FORMULA, 1, note.text]


def test_graphml_has_doors_keys_notes_and_secret_links(export):
    graph = nx.read_graphml(export(keep(), ".graphml")[0])
    expected = {
        "door": {"L00R02C04": "secret", "L00R02C06": "plain", "L00R04C02": "plain"},
        "lock": {"L00R04C02": MARKUP},
        "key": {"L00R01C03": MARKUP},
        "note": {"L00R02C02": "1", "L01R01C03": "2"},
        "note_title": {"L00R02C02": MARKUP, "L01R01C03": FORMULA},
        "note_text": {"L00R02C02": FORMULA, "L01R01C03": MARKUP},
    }
    assert {name: nx.get_node_attributes(graph, name) for name in expected} == expected
    assert nx.get_edge_attributes(graph, "secret") == {("L00R03C01", "L02R01C03"): True}


def test_graphml_keeps_every_step_of_a_route_that_doubles_back_and_both_keys_of_a_cell(export):
    keys = Key(Position(0, 0, 0), "iron"), Key(Position(0, 0, 0), "jade")
    dungeon = replace(drawn(" S G"), doors=(Door(Position(0, 0, 2), "iron"),), keys=keys)
    graph = nx.read_graphml(export(dungeon, ".graphml", solved=True)[0])
    assert list(nx.get_node_attributes(graph, "step").values()) == [1, 0, 3, 4]
    assert nx.get_node_attributes(graph, "later_steps") == {"R00C01": "2"}
    assert graph.nodes["R00C00"]["key"] == "iron\njade"


def test_pictures_show_doors_and_make_no_markup_of_a_note(export):
    assert load(export(keep(), ".png")[0]) == keep()
    assert not ElementTree.parse(export(keep(), ".svg")[0]).findall(".//{*}b")
    with_door = export(keep_as_known(), ".svg")[0].read_bytes()
    assert with_door != export(replace(keep_as_known(), doors=()), ".svg")[0].read_bytes()
