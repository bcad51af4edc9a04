import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from mazeapp.bundled import resource
from mazeapp.controller.files import EXAMPLES
from mazeapp.engine import generate, load, save
from tests.driver import LEFT, NO_KEYS

TEXT = "1 4\nS  G\n"


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "MAZE.DAT").write_text(TEXT)
    return path


@pytest.fixture
def edited(ui, file):
    ui.will_answer([file])
    ui.do("Open")
    ui.click(0, 1)
    return ui


def test_the_first_launch_is_ready_to_solve(ui):
    ui.do("Solve")
    assert ui.notice.startswith("Route:")


def test_open_edit_save_and_reopen(edited, file):
    assert edited.window.isWindowModified()
    edited.do("Save")
    assert (file.read_text(), edited.window.isWindowModified()) == ("1 4\nS* G\n", False)
    edited.undo()
    assert edited.window.isWindowModified()


def test_every_example_opens_and_save_does_not_overwrite_it(ui):
    assert {path.name for path in resource("examples").iterdir()} == set(EXAMPLES)
    for name, about in EXAMPLES.items():
        ui.open_menu("Examples")
        ui.do(f"{name}: {about}")
        assert ui.window.status.verdict.text().startswith("Valid") != (
            name in ("MAZE2.DAT", "invalid-dungeon.dat")
        )
        ui.will_answer(None)
        ui.do("Save")
        assert ui.prompts.asked[-1].name == name


def generate_another(ui):
    ui.do("Generate")
    ui.confirm()


def paste_another(ui):
    QApplication.clipboard().setText("#####\n#S.E#\n#####")
    ui.do("Paste")


def leave_by_closing(ui, file):
    ui.window.close()


def leave_by_opening(ui, file):
    ui.prompts.answers.insert(0, [resource("examples", "MAZE1.DAT")])
    ui.do("Open")


def leave_by_new(ui, file):
    ui.do("New")
    ui.confirm()


def leave_by_example(ui, file):
    ui.open_menu("Examples")
    ui.do("MAZE2.DAT: no route")


def leave_by_recent(ui, file):
    ui.open_menu("Open Recent").actions()[0].trigger()


def leave_by_dropping(ui, file):
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(resource("examples", "MAZE1.DAT")))])
    ui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, LEFT, NO_KEYS))
    ui.qtbot.waitUntil(lambda: not ui.prompts.answers)


@pytest.mark.parametrize("answer", [None, "Save", "Discard"])
@pytest.mark.parametrize(
    "leave",
    [
        leave_by_closing,
        leave_by_opening,
        leave_by_new,
        leave_by_example,
        leave_by_recent,
        leave_by_dropping,
    ],
)
def test_every_way_of_leaving_unsaved_work_asks_first(edited, file, leave, answer):
    edited.will_answer(answer)
    leave(edited, file)
    edited.qtbot.waitUntil(lambda: not edited.studio.jobs.busy)
    assert "Save the changes to “MAZE.DAT”?" in edited.prompts.asked[-1]
    assert (edited.window.isVisible() and edited.document.modified) == (answer is None)
    assert (file.read_text() != TEXT) == (answer == "Save")


def test_a_failed_open_leaves_the_document_and_its_history(edited, tmp_path):
    (bad := tmp_path / "bad.dat").write_text("3\n***\n")
    edited.will_answer([bad], "Discard")
    edited.do("Open")
    assert "bad.dat" in edited.prompts.told[0]
    assert (edited.picture, edited.document.modified) == ("S* G", True)
    edited.undo()
    assert edited.picture == "S  G"


@pytest.mark.skipif(sys.platform == "win32", reason="uses a limit on file size")
def test_a_save_that_fails_partway_leaves_the_old_file_and_the_window(ui, file):
    import resource as limits

    ui.show(generate(301, 301, seed=1))
    ui.click(0, 0)
    ui.will_answer("Save", file)
    before = limits.getrlimit(limits.RLIMIT_FSIZE)
    limits.setrlimit(limits.RLIMIT_FSIZE, (50_000, before[1]))
    try:
        ui.window.close()
        ui.wait()
    finally:
        limits.setrlimit(limits.RLIMIT_FSIZE, before)
    assert "not saved" in ui.prompts.told[0]
    assert file.read_text() == TEXT
    assert sorted(path.name for path in file.parent.iterdir()) == ["MAZE.DAT", "home"]
    assert ui.window.isVisible()


@pytest.mark.parametrize("answer", [None, "Overwrite"])
def test_save_asks_if_the_file_has_changed_on_disk(edited, file, answer):
    file.write_text("1 5\nS   G\n")
    edited.will_answer(answer)
    edited.do("Save")
    assert "changed on disk" in edited.prompts.asked[-1]
    assert load(file).cols == (4 if answer else 5)


def test_a_format_that_cannot_hold_the_maze_offers_one_that_can(edited, file):
    edited.do("Add Level")
    edited.will_answer("Save As…", better := file.with_suffix(".dungeon"))
    edited.do("Save")
    assert edited.prompts.asked[-1] == better
    assert (file.read_text(), load(better)) == (TEXT, edited.dungeon)


def test_a_generated_maze_is_not_saved_over_the_open_file(edited, file):
    edited.will_answer("Discard", None)
    generate_another(edited)
    edited.do("Save")
    assert file.read_text() == TEXT
    edited.undo()
    edited.do("Save")
    assert file.read_text() == "1 4\nS* G\n"


def test_save_solution_writes_periods_and_keeps_the_document(ui, file):
    ui.will_answer([file], solved := file.with_name("solved.dat"))
    ui.do("Open", "Solve", "Save Solution As")
    assert solved.read_text() == "1 4\nS..G\n"
    assert ui.document.origin.path == file


def test_size_docks_theme_folder_and_recent_files_are_remembered(launch, file):
    first = launch()
    first.will_answer([file])
    first.do("Open", "Dark", "Statistics")
    first.window.resize(790, 600)
    first.window.close()
    second = launch(size=None)
    assert (second.window.size().toTuple(), second.window.scheme) == ((790, 600), "dark")
    assert not second.docks.statistics.isHidden()
    assert (second.studio.files.folder, second.studio.files.recent) == (file.parent, [file])


@pytest.mark.skipif(sys.platform == "win32", reason="no such file name there")
def test_names_stay_plain_text(ui, tmp_path):
    save(ui.dungeon, path := tmp_path / "<b>R&D[*].dat")
    ui.will_answer([path])
    ui.do("Open", "Save")
    assert ui.window.windowHandle().title().startswith("<b>R&D[*].dat — ")
    assert ui.open_menu("Open Recent").actions()[0].text().startswith("<b>R&&D")
    assert ui.window.stage.notice.label.textFormat() == Qt.TextFormat.PlainText


def test_a_clear_foreign_file_opens_with_a_note_and_is_never_saved_over(ui, tmp_path):
    (path := tmp_path / "theirs.txt").write_text(text := "#####\n#S.E#\n#####\n")
    ui.will_answer([path], None)
    ui.do("Open")
    assert (ui.picture, "wall" in ui.notice) == ("*****/*S G*/*****", True)
    ui.press_offer("Change…")
    assert ui.dialog.text.toPlainText() == text
    ui.dialog.reject()
    ui.do("Save")
    assert path.read_text() == text


def test_a_doubtful_file_is_settled_in_the_import_dialog(ui, tmp_path):
    (path := tmp_path / "digits.txt").write_text("0 1 0\n0 1 1\n1 0 0\n")
    before = ui.picture
    ui.will_answer([path])
    ui.do("Open")
    dialog = ui.dialog
    ui.qtbot.waitUntil(lambda: dialog.symbols.rowCount() == 2)
    assert [dialog.symbols.item(0, column).text() for column in (0, 1)] == ["0", "5"]
    assert (dialog.confirm.isEnabled(), ui.picture) == (False, before)
    for row, role in enumerate(("Floor", "Wall")):
        ui.qtbot.keyClicks(dialog.symbols.role_choice(row), role[0])
    ui.qtbot.waitUntil(dialog.confirm.isEnabled)
    assert dialog.preview.picture.dungeon.cols == 3
    ui.confirm()
    assert ui.picture == " * / **/*  "


@pytest.mark.parametrize("answer", [None, "Save", "Discard"])
@pytest.mark.parametrize("take_the_page", [generate_another, paste_another])
def test_another_maze_asks_once_about_edits_and_can_be_undone(edited, file, take_the_page, answer):
    edited.will_answer(answer)
    take_the_page(edited)
    (question,) = edited.prompts.asked[1:]
    assert question.startswith("Save the changes to “MAZE.DAT”?")
    assert (file.read_text() != TEXT) == (answer == "Save")
    assert (edited.picture == "S* G") == (answer is None)
    if answer:
        edited.undo()
    assert (edited.picture, edited.document.origin.path) == ("S* G", file)
    assert edited.document.modified == (answer != "Save")


@pytest.mark.parametrize("take_the_page", [generate_another, paste_another])
def test_edits_stay_on_the_page_if_they_could_not_be_saved(ui, tmp_path, take_the_page):
    ui.click(0, 0)
    drawn = ui.picture
    ui.will_answer("Save", tmp_path / "missing" / "a.dat")
    take_the_page(ui)
    assert (ui.picture, "not saved" in ui.prompts.told[0]) == (drawn, True)


def test_an_untouched_maze_gives_way_with_no_question_and_the_title_keeps_the_seed(ui):
    paste_another(ui)
    for seed in ("5", "6"):
        ui.do("Generate")
        ui.dialog.fields.seed.setText(seed)
        ui.confirm()
        ui.click(0, 0)
        ui.undo()
    assert (ui.prompts.asked, ui.document.origin.name) == ([], "backtracker-21x31-seed-6")


def test_a_generated_maze_that_differs_from_its_file_is_asked_about(ui, file):
    generate_another(ui)
    ui.click(0, 0)
    ui.will_answer(file, None)
    ui.do("Save")
    ui.undo()
    generate_another(ui)
    assert ui.prompts.asked[-1].startswith("Save the changes to “MAZE.DAT”?")


def test_a_file_saved_on_the_way_to_opening_it_has_not_changed_on_disk(edited, file):
    edited.will_answer([file], "Save")
    edited.do("Open")
    edited.click(0, 2)
    edited.do("Save")
    assert file.read_text() == "1 4\nS**G\n"


def test_a_file_opened_after_restored_work_is_not_marked_unsaved(ui, file):
    ui.document.open(ui.dungeon, ui.document.origin, unsaved=True)
    ui.will_answer([file], "Discard")
    ui.do("Open")
    assert not ui.document.modified


def test_the_window_gives_no_advice_on_command_line_options(ui, tmp_path):
    (path := tmp_path / "prose.txt").write_text("abc\ncab\nbca")
    ui.will_answer([path])
    ui.do("Open")
    ui.qtbot.waitUntil(lambda: bool(ui.dialog.message.text()))
    assert "--" not in ui.dialog.message.text()
