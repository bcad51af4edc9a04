"""Whatever the settings file holds, and whatever has become of the folders that it names."""

import sys

import pytest
from PySide6.QtCore import QByteArray, QSettings, Qt

from mazeapp.controller.settings import Settings
from mazeapp.engine import load

KEYS = ("recent", "folder", "theme", "geometry", "docks", "shown", "pseudocode")
EXPORT_KEYS = ("format", "style", "paper-style", "paper")
TOO_LONG = "x" * 300  # unlike a lack of permission, this stops root too
DAMAGE = {
    "mixed list": "@Invalid(), @Size(1 2), x",
    "rectangle": "@Rect(1 2 3 4)",
    "bytes": r"@ByteArray(\x1\xd9\xd0\xcb\0\x3\xff)",
    "object": r"@Variant(\0\0\0\x7f\0\0\0\x18PySide::PyObjectWrapper\0\0\0\0\x3zzz)",
    "null character": r"/a\0z",
    "long name": f"/{TOO_LONG}",
    "nothing": "",
}


def write_settings(home, text):
    home.mkdir(exist_ok=True)
    (home / "settings.ini").write_text(text)


def save_and_open(ui, file):
    ui.will_answer(file, [file])
    ui.do("Save As", "Open")
    assert (load(file), ui.studio.files.recent[0]) == (ui.dungeon, file)
    assert ui.prompts.asked[0].parent.is_dir()


@pytest.mark.parametrize("value", DAMAGE.values(), ids=DAMAGE)
def test_damage_to_every_setting_leaves_a_working_window(launch, tmp_path, value):
    lines = ["[General]", *(f"{key}={value}" for key in KEYS)]
    lines += ["[export]", *(f"{key}={value}" for key in EXPORT_KEYS)]
    write_settings(tmp_path / "home", "\n".join(lines))
    ui = launch(size=None)
    assert (ui.window.scheme, ui.docks.replay.code_wanted) == ("system", True)
    assert ui.open_menu("Open Recent").actions()[-1].text() == "&Clear List"
    save_and_open(ui, tmp_path / "mine.dat")
    ui.do("Export")
    assert ui.dialog.format.value() == ".png"
    ui.dialog.reject()


def test_the_sound_entries_of_a_damaged_list_are_kept(launch, tmp_path):
    file = tmp_path / "mine.dat"
    write_settings(tmp_path / "home", f"[General]\nrecent=@Size(1 2), {file.as_posix()}, x")
    assert launch().studio.files.recent == [file]


def test_a_layout_with_one_wrong_byte_is_not_used(launch, tmp_path):
    """Qt trusts the counts in a layout, and a wrong one can hang the launch."""
    first = launch()
    first.window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, first.docks.replay)
    first.window.close()
    store = QSettings(str(tmp_path / "home" / "settings.ini"), QSettings.Format.IniFormat)
    layout = store.value("docks")

    def side():
        ui = launch()
        return ui.window.dockWidgetArea(ui.docks.replay)

    assert side() == Qt.DockWidgetArea.LeftDockWidgetArea
    store.setValue("docks", QByteArray(layout.data()[:-1] + b"\x7f"))
    assert side() == Qt.DockWidgetArea.RightDockWidgetArea
    store.setValue("docks", layout)
    store.remove("docks-checksum")  # as version 1.0 left it
    assert side() == Qt.DockWidgetArea.LeftDockWidgetArea


def test_each_type_comes_back_from_the_file(tmp_path):
    store = QSettings(str(tmp_path / "a.ini"), QSettings.Format.IniFormat)
    for key, value in {"off": False, "one": ["a, b"], "two": ["a", "b"], "text": "@x, y"}.items():
        Settings(store).put(key, value)
    assert Settings(store).flag("off", True) is False
    store.sync()
    copy = (tmp_path / "a.ini").rename(tmp_path / "b.ini")  # Qt caches a file by its name
    read = Settings(QSettings(str(copy), QSettings.Format.IniFormat))
    assert (read.flag("off", True), read.text("text")) == (False, "@x, y")
    assert (read.texts("one"), read.texts("two")) == (["a, b"], ["a", "b"])


@pytest.mark.parametrize("command", ["Open", "Add Levels from Files"])
def test_a_file_that_cannot_be_reached_is_refused_by_name(ui, tmp_path, command):
    ui.will_answer([tmp_path / TOO_LONG / "far.dat"])
    ui.do(command)
    assert ui.prompts.told[0].startswith("“far.dat” cannot be opened.")


def test_an_export_of_two_files_to_where_nothing_can_be_reached_is_refused(ui, tmp_path):
    ui.do("Export")
    ui.dialog.format.set_value(".tmx")
    ui.dialog.format.activated.emit(ui.dialog.format.currentIndex())
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    ui.will_answer(tmp_path / TOO_LONG / "far.tmx")
    ui.confirm()
    assert ui.prompts.told[0].startswith("The maze was not exported.")


def test_a_class_set_in_a_folder_that_cannot_be_reached_is_refused(ui, tmp_path):
    ui.do("Class Set")
    ui.qtbot.waitUntil(ui.dialog.confirm.isEnabled)
    ui.will_answer(tmp_path / TOO_LONG / "set")
    ui.confirm()
    assert ui.prompts.told[0].startswith("The set was not made.")


@pytest.mark.skipif(sys.platform == "win32", reason="a working folder cannot be removed there")
def test_a_file_named_from_a_working_folder_that_has_gone_is_refused(ui, tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    gone.rmdir()
    ui.studio.start(gone.relative_to(tmp_path))
    ui.wait()
    assert "no such file" in ui.prompts.told[0]
