"""No file is begun that could not be opened again."""

from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from hypothesis import given

from mazeapp.cli.root import root
from mazeapp.engine import MazeError, generate, load, save
from mazeapp.engine.classroom.class_set import ClassSet
from mazeapp.engine.formats import CannotHold, default_suffix, file_text, files
from mazeapp.engine.formats.own import capacity
from mazeapp.engine.formats.own.dungeon_writer import dungeon_length, write_dungeon
from mazeapp.engine.generators import Recipe, builder
from mazeapp.engine.limits import MAX_FILE_BYTES, MAX_TILES
from mazeapp.engine.model.dungeon import Dungeon, Level
from mazeapp.engine.progress import Progress
from tests.oracle import drawn, dungeons


@given(dungeons(most_side=12))
def test_the_length_of_a_dungeon_file_is_known_to_the_byte(dungeon):
    dungeon = replace(dungeon, levels=tuple(Level(one.tiles, 'é"') for one in dungeon.levels))
    assert dungeon_length(dungeon) == len(b"".join(write_dungeon(dungeon, None, Progress())))


def test_saving_and_reading_stop_at_the_same_byte(tmp_path, monkeypatch):
    dungeon, path = generate(9, 9, seed=1, levels=2), tmp_path / "a.dungeon"
    save(dungeon, path)
    for module in (capacity, files):
        monkeypatch.setattr(module, "MAX_FILE_BYTES", path.stat().st_size)
    save(dungeon, path)
    assert load(path) == dungeon
    for module in (capacity, files):
        monkeypatch.setattr(module, "MAX_FILE_BYTES", path.stat().st_size - 1)
    for refused in (lambda: load(path), lambda: save(dungeon, path), lambda: file_text(dungeon)):
        with pytest.raises(MazeError, match="past the limit"):
            refused()


def test_the_plain_formats_cannot_reach_the_limit():
    longest = len(f"{MAX_TILES} 1\n") + 2 * MAX_TILES  # a line end after every tile
    assert longest <= MAX_FILE_BYTES


def test_a_tall_maze_is_sent_to_the_format_that_can_hold_it(tmp_path):
    tall = Dungeon((Level(np.broadcast_to(np.uint8(1), (42_000_001, 3))),))
    with pytest.raises(CannotHold, match=r"521 MB.*512 MB.*Save it as \.dat") as refusal:
        save(tall, tmp_path / "t.dungeon")
    assert (refusal.value.suggestion, list(tmp_path.iterdir())) == (".dat", [])


@pytest.mark.parametrize("suffix", [".dat", ".txt", ".dungeon", ".png"])
def test_more_goals_than_can_be_read_are_not_written(tmp_path, monkeypatch, qapp, suffix):
    source, path = tmp_path / "source.dat", tmp_path / f"a{suffix}"
    source.write_text("1 5\nSGGG*\n")
    monkeypatch.setattr(capacity, "MOST_GOALS", 3)
    monkeypatch.setattr("mazeapp.engine.limits.MOST_GOALS", 3)
    assert CliRunner().invoke(root, ["convert", str(source), str(path)]).exit_code == 0
    assert len(load(path).goals) == 3
    path.unlink()
    monkeypatch.setattr(capacity, "MOST_GOALS", 2)
    result = CliRunner().invoke(root, ["convert", str(source), str(path)])
    assert (result.exit_code, "3 goals" in result.stderr, path.exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("dungeon", "why"),
    [
        (drawn("** **/*S G*/*****", walls="thin"), "open where thin walls meet"),
        (drawn("******/*S G**/******", walls="thin"), "3×6 tiles"),
        (Dungeon((Level(np.zeros((0, 3), np.uint8)),)), "no tiles"),
        (Dungeon(()), "no levels"),
    ],
)
@pytest.mark.parametrize("suffix", [".dat", ".txt", ".dungeon"])
def test_a_malformed_dungeon_from_a_script_is_not_written(tmp_path, dungeon, why, suffix):
    with pytest.raises(MazeError, match=why):
        save(dungeon, tmp_path / f"a{suffix}")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("--size 42000001x3 -o t.dungeon", "521 MB"),
        ("--size 21000001x3 --levels 2", "521 MB"),
        ("--size 21000001x1 --thin --longest", "521 MB"),
        ("--size 21000001x3 --levels 2 --count 1 -o set", "521 MB"),
        ("--size 9001 --levels 2 -o t.dat", "all but one of its 2 levels"),
        ("--size 21000000x1 --grid hex -o t.dungeon", "521 MB"),
        ("--size 21000000x1 --grid hex", "521 MB"),
        ("--size 9001 --grid hex -o t.dungeon", "tiles is past the limit"),
        ("--size 9001 -o nowhere/t.dat", "folder does not exist"),
        ("--size 9001 -o t.maze", "cannot be saved as .maze"),
    ],
)
def test_generate_refuses_before_it_digs(tmp_path, monkeypatch, words, why):
    def count(recipe, *rest):
        assert recipe.tile_count < 1000
        return real(recipe, *rest)

    real = builder._build
    monkeypatch.setattr(builder, "_build", count)
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(root, ["generate", "--seed", "1", *words.split()])
    assert (result.exit_code, why in result.stderr) == (2, True), result.stderr
    assert (result.stdout, list(tmp_path.iterdir())) == ("", [])


@pytest.mark.parametrize(
    ("words", "work"),
    [
        ("convert a.dat b.dungeon --solution", "mazeapp.cli.convert.shortest_route"),
        ("repair a.dat -o b.dungeon", "mazeapp.cli.dungeons.open_walls"),
    ],
)
def test_a_command_refuses_before_it_works_on_the_maze(tmp_path, monkeypatch, words, work):
    monkeypatch.chdir(tmp_path)
    save(generate(9, 9, seed=1), "a.dat")
    monkeypatch.setattr(capacity, "MAX_FILE_BYTES", 200)
    monkeypatch.setattr(work, lambda *_, **__: pytest.fail("The work was begun."))
    result = CliRunner().invoke(root, words)
    assert (result.exit_code, "Save it as .dat" in result.stderr) == (2, True)


def test_a_tall_set_of_plain_mazes_is_allowed_and_one_of_dungeons_is_not():
    ClassSet(Recipe(42_000_001, 3), 1).check()
    with pytest.raises(MazeError, match="521 MB"):
        ClassSet(Recipe(21_000_001, 3, levels=2), 1).check()


@pytest.mark.parametrize("maze", [" /S/*/G/*/*/G", "S*/G*/G*/  ", "S*/  /G*/G*", "S*G*G* "])
def test_several_exits_are_saved_in_a_format_that_opens(tmp_path, maze):
    dungeon = replace(drawn(maze), markers="EX")
    path = tmp_path / f"a{default_suffix(dungeon)}"
    save(dungeon, path)
    assert load(path) == dungeon
