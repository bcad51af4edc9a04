"""The tools for doors, keys and notes, their menu, and the Notes dock."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QTextDocument
from PySide6.QtWidgets import QApplication, QLabel, QMenu, QToolTip

from mazeapp.engine import load
from mazeapp.engine.model.landmarks import Door, Key, Link, Note, Position
from tests.driver import LEFT
from tests.furnished import at
from tests.oracle import drawn

HALLS = "*********/S   *   G/*   *   */*********"
MARKUP = "<b>R&D</b>"
STAIRS = Link(at(2, 1), Position(1, 0, 0))


@pytest.fixture
def keep(ui):
    """Two halls, with a locked door between them."""
    ui.show(
        replace(
            drawn(HALLS.replace("S   *", "S    "), "  "),
            doors=(Door(at(1, 4), "brass"), Door(at(1, 7), "iron")),
            keys=(Key(at(1, 1), "brass"),),
            notes=(Note(at(2, 2), "Guard room", "Asleep."), Note(at(2, 6), "Well")),
            links=(STAIRS,),
        )
    )
    ui.wait()
    return ui


def options(ui):
    return ui.window.stage.notice.furnishings


def shown_options(ui):
    names = "names", "locked", "secret_door", "secret_link"
    return [name for name in names if getattr(options(ui), name).isVisible()]


def type_name(ui, name):
    options(ui).names.editor.selectAll()
    ui.qtbot.keyClicks(options(ui).names, name)


def type_text(ui, text):
    for letter in text:
        ui.qtbot.keyClicks(ui.window.focusWidget(), letter)


def menu_at(ui, row, col):
    ui.click(row, col, button=Qt.MouseButton.RightButton)
    return QApplication.activePopupWidget()


def pick(ui, cell, text):
    menu = menu_at(ui, *cell)
    menus = [menu, *menu.findChildren(QMenu)]
    (action,) = (action for one in menus for action in one.actions() if action.text() == text)
    menu.close()
    action.trigger()
    ui.wait()


def tip_at(ui, row, col):
    ui.hover(row, col)
    point, viewport = ui.pixel(row, col), ui.canvas.viewport()
    event = QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, event)
    page = QTextDocument()
    page.setHtml(QToolTip.text())
    QToolTip.hideText()
    return page.toPlainText()


def listed(ui):
    model = ui.docks.notes.list.model()
    return [model.index(row).data() for row in range(model.rowCount())]


def test_a_tools_options_show_only_while_it_is_in_hand(ui):
    seen = {}
    for key in "PDQNK":
        ui.keys(key)
        seen[key] = shown_options(ui)
    assert seen == {
        "P": [],
        "D": ["locked", "secret_door"],
        "Q": ["names"],
        "N": [],
        "K": ["secret_link"],
    }


def test_a_door_opens_a_wall_changes_its_kind_and_goes_at_a_second_click(ui):
    ui.show(HALLS)
    ui.keys("D")
    ui.click(1, 4)
    assert (ui.dungeon.doors, ui.window.status.verdict.text()) == ((Door(at(1, 4)),), "Valid")
    options(ui).locked.click()
    options(ui).secret_door.click()
    ui.click(1, 4)
    assert ui.dungeon.doors == (Door(at(1, 4), "brass", True),)
    ui.click(1, 4)
    assert ui.dungeon.doors == ()
    for _ in range(3):
        ui.undo()
    assert ui.dungeon == drawn(HALLS)


def test_a_typed_name_fits_the_door_however_it_is_spaced_or_capitalised(keep):
    keep.keys("Q")
    type_name(keep, " Iron ")
    keep.click(1, 2)
    assert keep.dungeon.keys[1] == Key(at(1, 2), "iron")


def test_a_seventeenth_name_is_refused_and_no_wall_is_opened(ui):
    full = replace(drawn(HALLS), keys=tuple(Key(at(1, 1), f"key {n}") for n in range(16)))
    ui.show(full.copy())
    ui.keys("Q")
    ui.click(1, 4)
    assert ("17 names of key" in ui.notice, ui.dungeon) == (True, full)


def test_a_link_can_be_drawn_secret(ui):
    ui.show(HALLS)
    ui.keys("J")
    options(ui).secret_link.click()
    ui.click(1, 2)
    ui.click(1, 6)
    assert ui.dungeon.secret_links == {Link(at(1, 2), at(1, 6), True)}


def test_the_eraser_takes_the_top_thing_and_a_wall_takes_all(keep):
    keep.drag((1, 1), (2, 2))  # the key joins the note
    keep.keys("E")
    keep.click(2, 2)
    assert (len(keep.dungeon.notes), keep.dungeon.keys) == (2, ())
    keep.undo()
    keep.keys("B")
    keep.drag((1, 2), (2, 4))
    assert keep.notice.startswith("That removed 1 door, 1 key and 1 note.")


def test_a_room_that_is_cut_and_pasted_keeps_everything(keep):
    keep.keys("M")
    keep.drag((1, 1), (2, 2))
    keep.do("Cut", "Paste")
    keep.keys("X")
    keep.click(2, 6)
    assert keep.dungeon.keys == (Key(at(1, 6), "brass"),)
    assert keep.dungeon.notes == (Note(at(2, 5), "Guard room", "Asleep."),)
    assert keep.dungeon.links == (STAIRS._replace(source=at(2, 6)),)


def test_a_copy_can_be_pasted_in_another_window(keep, launch):
    keep.do("Copy")
    other = launch()
    other.show(HALLS)
    other.do("Paste")
    assert other.dungeon.furnishings == keep.dungeon.furnishings


def test_the_menu_changes_a_door_and_a_link(keep):
    pick(keep, (1, 4), "Secret Door")
    pick(keep, (1, 4), "ruby")
    pick(keep, (1, 7), "Remove Door")
    assert keep.dungeon.doors == (Door(at(1, 4), "ruby", True),)
    pick(keep, (2, 1), "Secret Stairs")
    pick(keep, (2, 1), "Make It a Pit from Here")
    assert keep.dungeon.secret_links == {STAIRS._replace(one_way=True)}
    pick(keep, (2, 1), "Follow Pit 1")
    assert keep.document.level == 1


def test_a_key_is_renamed_with_its_doors(keep):
    pick(keep, (1, 1), "Rename Key and Its Doors…")
    keep.dialog.setTextValue("skull")
    keep.dialog.accept()
    assert keep.dungeon.key_names == ("iron", "skull")


def test_the_menu_opens_from_the_keyboard_and_not_on_bare_floor(keep):
    assert menu_at(keep, 1, 2) is None
    keep.hover(2, 6)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(), QPoint())
    QApplication.sendEvent(keep.canvas, event)
    menu = QApplication.activePopupWidget()
    assert menu.actions()[0].text() == "Edit Note 2"
    menu.close()


def test_pointing_at_a_key_or_a_door_lights_the_others_of_its_name(keep):
    def lit_by(row, col):
        keep.hover(row, col)
        return [cell for cell, plain in unlit.items() if rim_of(cell) != plain]

    def rim_of(cell):
        return keep.colour_on(cell[0] + 0.65, cell[1])

    keep.hover(0, 0)
    unlit = {cell: rim_of(cell) for cell in [(1, 1), (1, 4), (1, 7)]}
    assert lit_by(1, 1) == lit_by(1, 4) == [(1, 1), (1, 4)]
    assert (lit_by(1, 7), lit_by(0, 0)) == ([(1, 7)], [])


def test_tips_say_where_things_lead(keep):
    assert tip_at(keep, 1, 4) == "Door, locked by the brass key\nThe key is at L00R01C01."
    assert tip_at(keep, 1, 1) == "The brass key\nIt opens 1 door, at L00R01C04."
    assert tip_at(keep, 2, 1).startswith("Stairs 1, down to Level 1, R00C00")


def test_the_dock_comes_with_the_first_note_and_typing_undoes_as_one_step(ui):
    ui.show(HALLS)
    assert not ui.docks.is_shown("notes")
    ui.keys("N")
    ui.click(1, 2)
    type_text(ui, "Dry pond\rX marks a key")  # letters that are also the keys of tools
    assert ui.dungeon.notes == (Note(at(1, 2), "Dry pond", "X marks a key"),)
    assert (listed(ui), ui.studio.tools.name) == (["1.  Dry pond — X marks a key"], "note")
    ui.qtbot.keyClick(ui.window.focusWidget(), Qt.Key.Key_Escape)
    assert ui.canvas.hasFocus()
    ui.undo()
    assert (ui.dungeon.notes, ui.docks.notes.title.text()) == ((Note(at(1, 2)),), "")
    ui.undo()
    assert not ui.docks.is_shown("notes")


def test_saving_in_the_middle_of_a_title_loses_nothing_and_typing_goes_on(keep, tmp_path):
    pick(keep, (2, 6), "Edit Note 2")
    keep.window.activateWindow()
    keep.qtbot.waitUntil(keep.docks.notes.title.hasFocus)
    keep.qtbot.keyClick(keep.docks.notes.title, Qt.Key.Key_End)
    type_text(keep, " of")
    keep.will_answer(tmp_path / "keep.dungeon")
    keep.do("Save")
    type_text(keep, " Xyz")
    assert load(tmp_path / "keep.dungeon").notes[1].title == "Well of"
    assert (keep.dungeon.notes[1].title, keep.window.isWindowModified()) == ("Well of Xyz", True)


def test_the_dock_goes_to_renumbers_and_removes_notes(keep):
    dock = keep.docks.notes
    keep.document.show_level(1)
    second = dock.list.visualRect(dock.list.model().index(1)).center()
    keep.qtbot.mouseClick(dock.list.viewport(), LEFT, pos=second)
    assert (keep.document.level, keep.studio.display.pointed_at) == (0, at(2, 6))
    dock.earlier.click()
    assert (listed(keep), dock.title.text()) == (["1.  Well", "2.  Guard room — Asleep."], "Well")
    dock.remove.click()
    assert (len(keep.dungeon.notes), dock.text.toPlainText()) == (1, "Asleep.")


@pytest.mark.parametrize("text", [MARKUP, "=1+1"])
def test_a_users_words_stay_text(ui, text):
    things = {"doors": (Door(at(1, 3), text),), "notes": (Note(at(1, 2), text, text),)}
    ui.show(replace(drawn(HALLS.replace("S   *", "S    ")), keys=(Key(at(1, 5), text),), **things))
    ui.wait()
    assert tip_at(ui, 1, 2) == f"Note 1: {text}\n{text}"
    assert text in tip_at(ui, 1, 3)
    assert (listed(ui), ui.docks.notes.text.toPlainText()) == ([f"1.  {text} — {text}"], text)
    ui.do("Validate")
    labels = [label for label in ui.window.findChildren(QLabel) if text in label.text()]
    assert ui.window.status.cell in labels
    assert {label.textFormat() for label in labels if label.window() is ui.window} == {
        Qt.TextFormat.PlainText
    }
    written = text.replace("&", "&&")  # or a button would underline the next letter
    assert written in ui.window.status.verdict.text()
    menu = menu_at(ui, 1, 3)
    assert written in [action.text() for action in menu.findChild(QMenu).actions()]
    menu.close()


def test_text_says_what_it_cannot_hold(keep, tmp_path):
    keep.do("Copy as Text")
    assert keep.notice.endswith("Text cannot show its 2 doors, 1 key and 2 notes.")
    keep.will_answer(tmp_path / "keep.dat", None)
    keep.do("Save As")
    assert "would lose its 2 doors, 1 key and 2 notes" in keep.prompts.asked[-1]
    assert not (tmp_path / "keep.dat").exists()
