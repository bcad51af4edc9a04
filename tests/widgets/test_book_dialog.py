from dataclasses import replace

from pypdf import PdfReader
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from mazeapp.engine import generate, load, save
from mazeapp.engine.grids.hex import HexGrid
from mazeapp.exports.book.plan import FromFiles
from mazeapp.exports.book.plan_file import read_plan
from mazeapp.widgets.dialogs.form import ScrollingForm
from tests.driver import LEFT
from tests.exports.dungeons import UNASSIGNED
from tests.widgets.test_exports import previewed
from tests.widgets.test_window import unusable_controls

PLAN = """title = "Kept"
seed = 7
paper = "5.5x8.5in"
answers_per_page = 9
title_page = true
stars = false
end_marks = "words"
goal_word = "Home"
line_ends = "round"
wall_colour = "navy"

[[section]]
count = 2
size = 7
thin = true
loops = 0.125
seed = 3

[[section]]
title = "Bees"
count = 3
size = "5x6"
grid = "hex"
"""


def press(ui, button, *answers):
    ui.will_answer(*answers)
    ui.qtbot.mouseClick(button, LEFT)
    return previewed(ui)


def opened(ui, tmp_path, text=PLAN):
    (tmp_path / "plan.toml").write_text(text)
    ui.do("Puzzle Book")
    return press(ui, ui.dialog.open_plan, [tmp_path / "plan.toml"])


def lines(dialog):
    listed = dialog.sections.order.list
    return [listed.item(row).text() for row in range(listed.count())]


def test_sections_are_added_edited_moved_and_removed(ui, tmp_path):
    save(own := generate(9, 9, seed=1), tmp_path / "own.dat")
    ui.do("Puzzle Book")
    dialog, sections = ui.dialog, ui.dialog.sections
    assert not sections.order.remove.isEnabled()
    press(ui, sections.add)
    editor = sections.editor
    ui.qtbot.keyClicks(editor.heading, "<b>Bees")
    editor.count.setValue(2)
    editor.fields.grid.set_value(HexGrid)
    editor.fields.difficulty.set_value("hard")
    press(ui, sections.add_files, [tmp_path / "own.dat"])
    press(ui, sections.order.up)
    assert lines(dialog) == [
        "12 mazes, 24×18, thin walls",
        "1 file",
        "<b>Bees: 2 hard mazes, 24×18, hexagons",
    ]
    sections.order.list.setCurrentRow(0)
    press(ui, sections.order.remove)
    dialog.pages.files.setChecked(True)
    ui.will_answer(tmp_path / "mazes", tmp_path / "book.pdf")
    ui.confirm()
    mazes = [load(path) for path in sorted((tmp_path / "mazes").iterdir())]
    assert (mazes[0], [maze.grid for maze in mazes[1:]]) == (own, [HexGrid] * 2)
    assert len(PdfReader(tmp_path / "book.pdf").pages) == 6


def test_the_files_of_a_section_are_added_moved_and_removed(ui, tmp_path):
    a, b, c = files = [tmp_path / f"{name}.dat" for name in "abc"]
    for seed, file in enumerate(files):
        save(generate(9, 9, seed=seed), file)
    ui.do("Puzzle Book")
    editor = press(ui, ui.dialog.sections.add_files, [a, b]).sections.editor
    press(ui, editor.files.remove)
    press(ui, editor.add, [b, c])
    assert press(ui, editor.files.up).plan().sections[1] == FromFiles((c, b))
    ui.dialog.reject()


def test_a_plan_is_opened_and_saved_with_nothing_lost(ui, tmp_path):
    dialog = opened(ui, tmp_path)
    assert dialog.summary.text().startswith("5 mazes on 8 pages")
    ui.qtbot.keyClicks(dialog.sections.editor.heading, "First")
    press(ui, dialog.save_plan, tmp_path / "again.toml")
    plan = read_plan(tmp_path / "plan.toml", 0)
    sections = replace(plan.sections[0], title="First"), plan.sections[1]
    assert read_plan(tmp_path / "again.toml", 0) == replace(plan, sections=sections)
    dialog.reject()


def test_choosing_a_section_turns_to_it_and_every_page_can_be_seen(ui, tmp_path):
    dialog, images = opened(ui, tmp_path), []
    dialog.sections.order.list.setCurrentRow(1)
    assert previewed(ui).pager.number.text() == "Page 5 of 8"
    for _ in range(8):
        images.append(bytes(press(ui, dialog.pager.forward).picture.image.constBits()))
    assert len(set(images)) == 8
    dialog.reject()


def test_a_changed_plan_is_not_replaced_without_asking_nor_by_a_faulty_one(ui, tmp_path):
    dialog = opened(ui, tmp_path)
    dialog.title.setText("Changed")
    (tmp_path / "bad.toml").write_text("titel = 1")
    press(ui, dialog.new_plan, None)
    press(ui, dialog.open_plan, "Discard", [tmp_path / "bad.toml"])
    assert "Did you mean 'title'" in ui.prompts.told.pop()
    assert dialog.plan().title == "Changed"
    press(ui, dialog.new_plan, "Save", tmp_path / "saved.toml")
    assert (dialog.plan().title, len(lines(dialog))) == ("Mazes", 1)
    assert read_plan(tmp_path / "saved.toml", 0).title == "Changed"
    dialog.reject()


def test_the_plan_is_there_again_after_cancel(ui, tmp_path):
    plan = opened(ui, tmp_path).plan()
    ui.dialog.reject()
    ui.do("Puzzle Book")
    assert ui.dialog.plan() == plan
    ui.dialog.reject()


def test_a_book_that_cannot_be_made_says_why_in_place_of_the_preview(ui, tmp_path):
    dialog = opened(ui, tmp_path, 'font = "No Such Font"\n' + PLAN)
    assert "not installed" in dialog.refusal.text()
    assert not dialog.confirm.isEnabled()
    dialog.looks.family.setCurrentIndex(0)
    assert previewed(ui).confirm.isEnabled()
    dialog.pages.other_paper.setText("6x")
    assert "no paper '6x'" in previewed(ui).refusal.text()
    dialog.reject()


def test_the_keyboard_reaches_everything_in_order_and_enter_makes_the_pdf(ui, tmp_path):
    dialog = opened(ui, tmp_path)
    dialog.sections.order.list.setCurrentRow(1)
    dialog.sections.order.remove.setFocus()
    for control in (dialog.sections.editor.heading, dialog.sections.editor.count):
        dialog.focusNextChild()
        assert dialog.focusWidget() is control
    for pane in (dialog.sections, dialog.pages, dialog.looks):
        dialog.tabs.setCurrentWidget(pane)
        assert unusable_controls(dialog) == []
        texts = [w.property("text") for w in dialog.findChildren(QWidget) if w.isVisible()]
        letters = [text.partition("&")[2][0].lower() for text in texts if text and "&" in text]
        assert sorted(letters) == sorted(set(letters))
    ui.will_answer(tmp_path / "book.pdf")
    ui.qtbot.keyClick(previewed(ui).title, Qt.Key.Key_Return)
    ui.wait()
    assert PdfReader(tmp_path / "book.pdf").metadata.title == "Kept"


def test_a_section_with_no_heading_shows_the_one_that_it_carries_on(ui, tmp_path):
    sections = opened(ui, tmp_path).sections
    assert sections.editor.heading.placeholderText() == "None"
    sections.order.list.setCurrentRow(1)
    press(ui, sections.add)
    assert sections.editor.heading.placeholderText() == "Bees"
    ui.dialog.reject()


def test_the_list_of_sections_grows_with_them_and_then_scrolls(ui):
    ui.do("Puzzle Book")
    listed, heights = ui.dialog.sections.order.list, []
    ui.dialog.sections.editor.count.setValue(1)
    for count in range(2, 9):
        press(ui, ui.dialog.sections.add)
        heights.append(listed.viewport().height() / listed.sizeHintForRow(0))
        assert listed.verticalScrollBar().isVisible() == (count == 8)
    assert heights == [3, 3, 4, 5, 6, 7, 7]
    ui.dialog.reject()


def test_letters_that_no_font_has_are_warned_of(ui):
    ui.do("Puzzle Book")
    ui.dialog.title.setText("Zoë’s mazes")
    assert not previewed(ui).warning.isVisible()
    ui.dialog.sections.editor.heading.setText(f"A {UNASSIGNED}")
    assert f"No font on this computer has {UNASSIGNED}," in previewed(ui).warning.text()
    ui.dialog.reject()


def test_the_preview_turns_to_the_title_page_when_that_is_changed(ui, tmp_path):
    dialog = opened(ui, tmp_path)
    dialog.tabs.setCurrentWidget(pages := dialog.pages)
    for control, key in (pages.author, "A"), (pages.switches["title_page"], " "):
        press(ui, dialog.pager.forward)
        ui.qtbot.keyClicks(control, key)
        assert previewed(ui).pager.number.value() == 1
    dialog.reject()


def test_the_wheel_scrolls_a_low_form_and_changes_nothing_that_it_passes_over(ui):
    ui.do("Puzzle Book")
    dialog = previewed(ui)
    dialog.resize(dialog.width(), 400)
    plan, editor = dialog.plan(), dialog.sections.editor
    bar = dialog.findChild(ScrollingForm).verticalScrollBar()

    def turn_over(control):
        bar.setValue(0)
        ui.qtbot.wait(1)
        place = QPointF(control.mapTo(dialog, control.rect().center()))
        QTest.wheelEvent(dialog.windowHandle(), place, QPoint(0, -120))

    for control in editor.count, editor.fields.grid:
        turn_over(control)
        assert (dialog.plan(), bar.value() > 0) == (plan, True)
    dialog.activateWindow()
    editor.count.setFocus()
    ui.qtbot.waitUntil(editor.count.hasFocus)
    turn_over(editor.count)
    assert dialog.plan().count == plan.count - 1
    dialog.reject()
