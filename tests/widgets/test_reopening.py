"""The last file opens again at launch."""

import shutil

import pytest

from mazeapp.controller.studio import FIRST_EXAMPLE
from mazeapp.engine import generate, load, save


@pytest.fixture
def file(launch, tmp_path):
    """Opened in a window that was then closed."""
    save(generate(7, 9, seed=1), file := tmp_path / "last.dat")
    ui = launch()
    ui.will_answer([file])
    ui.do("Open")
    ui.window.close()
    return file


def start(launch, file=None, *answers):
    ui = launch()
    ui.will_answer(*answers)
    ui.studio.start(file)
    ui.wait()
    return ui


def test_the_last_file_comes_back_and_is_saved_in_place(launch, file):
    ui = start(launch)
    assert (ui.dungeon, ui.document.modified) == (load(file), False)
    ui.click(2, 2)
    ui.do("Save")
    assert load(file) == ui.dungeon != generate(7, 9, seed=1)


def test_a_file_that_is_asked_for_opens_instead(launch, file, tmp_path):
    save(generate(5, 5, seed=2), other := tmp_path / "other.dat")
    assert start(launch, other).dungeon == load(other)


@pytest.mark.parametrize("fate", ["missing", "a folder", "unreadable", "doubtful"])
def test_a_file_that_no_longer_opens_leaves_the_example_without_a_word(launch, file, fate):
    file.unlink()
    if fate == "a folder":
        file.mkdir()
    elif fate != "missing":
        file.write_text({"unreadable": "", "doubtful": "0 1 0\n0 1 1\n1 0 0\n"}[fate])
    ui = start(launch)
    assert ui.document.origin.name == FIRST_EXAMPLE
    assert (ui.prompts.told, ui.prompts.asked, ui.studio.notices.current) == ([], [], None)
    assert not [child for child in ui.window.children() if child.inherits("QDialog")]


@pytest.mark.parametrize("restore", [True, False])
def test_recovery_is_offered_first_and_restored_work_stays(launch, file, tmp_path, restore):
    ui = launch()
    ui.click(2, 2)
    edited, folder = ui.picture, tmp_path / "home" / "recovery"
    ui.qtbot.waitUntil(lambda: any(folder.glob("*.dungeon")) and not ui.studio.recovery.jobs.busy)
    shutil.copytree(folder, tmp_path / "crash", ignore=shutil.ignore_patterns("*.lock"))
    ui.will_answer("Discard")
    ui.window.close()
    shutil.copytree(tmp_path / "crash", folder, dirs_exist_ok=True)
    ui = start(launch, None, ("Restore", FIRST_EXAMPLE) if restore else None)
    assert len(ui.prompts.asked) == 1
    assert (ui.picture == edited, ui.dungeon == load(file)) == (restore, not restore)


def test_a_large_file_is_read_behind_the_window_and_gives_way_to_another(launch, file, tmp_path):
    file.write_text("6001\n" + ("*" + " " * 5999 + "*\n") * 6001)
    save(generate(5, 5, seed=2), other := tmp_path / "other.dat")
    ui = launch()
    ui.studio.start(None)
    assert (ui.document.origin.name, ui.window.status.cancel.isVisible()) == (FIRST_EXAMPLE, True)
    ui.window.open_from_outside(other)
    ui.wait()
    assert ui.dungeon == load(other)
