import numpy as np
import pytest
from PySide6.QtWidgets import QApplication

from mazeapp.engine import generate, validate

MAZE = "S*   /**   /    G/     "


def select(ui, first, last):
    ui.keys("M")
    ui.drag(first, last)


def test_a_selection_moves_with_its_ends(ui):
    ui.show(MAZE)
    select(ui, (0, 0), (1, 1))
    ui.drag((0, 1), (2, 2))
    assert ui.picture == "     /     / S* G/ **  "
    assert ui.studio.selection.area == (2, 1, 2, 2)
    ui.undo()
    assert ui.picture == MAZE


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("Flip Left to Right", "*S   /**   /    G/     "),
        ("Flip Top to Bottom", "**   /S*   /    G/     "),
        ("Rotate Right", "*S   /**   /    G/     "),
        ("Rotate Left", "**   /S*   /    G/     "),
        ("Delete", "     /     /    G/     "),
    ],
)
def test_a_selection_turns(ui, command, expected):
    ui.show(MAZE)
    select(ui, (0, 0), (1, 1))
    ui.do(command)
    assert ui.picture == expected


def test_with_no_selection_the_level_turns(ui):
    ui.show("S**/  G")
    ui.do("Rotate Right")
    assert ui.picture == " S/ */G*"


def test_the_clipboard_holds_dat_text_and_a_paste_is_placed_by_a_click(ui):
    ui.show(MAZE)
    select(ui, (0, 0), (1, 1))
    ui.do("Cut")
    assert QApplication.clipboard().text() == "2\nS*\n**\n"
    ui.do("Paste")
    ui.click(1, 4)
    assert ui.picture == "   S*/   **/    G/     "


def test_thin_walls_are_copied_and_pasted(ui):
    ui.show(generate(6, 6, seed=1, thin=True))
    piece = ui.dungeon.levels[0].tiles[2:7, 2:7].copy()
    select(ui, (1, 1), (2, 2))
    ui.do("Copy", "Paste")
    ui.click(4, 4)
    assert np.array_equal(ui.dungeon.levels[0].tiles[6:11, 6:11], piece)


def test_a_maze_from_elsewhere_takes_the_page_and_can_be_undone(ui):
    before = ui.picture
    QApplication.clipboard().setText("#####\r\n#S.E#\r\n#####")
    ui.do("Paste")
    assert ui.picture == "*****/*S G*/*****"
    assert "wall" in ui.notice
    assert "Undo goes back" in ui.notice
    ui.undo()
    assert ui.picture == before


def test_prose_is_not_pasted(ui):
    before = ui.picture
    QApplication.clipboard().setText("Dear all,\nthe maze is due on Friday.")
    ui.do("Paste")
    assert (ui.picture, ui.document.modified) == (before, False)


def test_generate_in_a_selection_leaves_the_rest_and_joins_it(ui):
    ui.show("/".join(["S" + " " * 12, *[" " * 13] * 11, " " * 12 + "G"]))
    select(ui, (2, 2), (10, 10))
    ui.do("Generate in Selection")
    ui.confirm()
    tiles = ui.dungeon.levels[0].tiles
    assert tiles[2:11, 2:11].sum() == tiles.sum() > 30
    assert validate(ui.dungeon).valid


def test_a_piece_turns_while_it_waits_to_be_placed(ui):
    ui.show("**   /     /     ")
    select(ui, (0, 0), (0, 2))
    ui.do("Copy", "Paste", "Rotate Right")
    ui.click(1, 4)
    assert ui.picture == "**  */    */     "


def test_a_move_never_puts_the_start_on_a_goal(ui):
    ui.show("S  G ")
    select(ui, (0, 0), (0, 1))
    ui.drag((0, 0), (0, 3))
    assert (ui.picture, "one cell" in ui.notice) == ("S  G ", True)


def test_a_cut_says_that_it_took_a_link(ui):
    ui.show("S  ", "  G", links=[((0, 0, 2), (1, 0, 0), False)])
    select(ui, (0, 1), (0, 2))
    ui.do("Cut")
    assert ui.notice.startswith("That removed 1 link.")


WALLED = "*****/*****/S * */*****/****G"


def test_a_selection_that_is_turned_on_uncovers_what_it_lay_over(ui):
    ui.show(WALLED)
    select(ui, (2, 0), (2, 4))
    ui.do("Rotate Right", "Rotate Right")
    assert ui.picture == "*****/*****/* * S/*****/****G"


def test_a_selection_that_is_dragged_away_and_back_leaves_no_trace(ui):
    ui.show(WALLED, "  ", links=[((0, 2, 3), (1, 0, 0), False)])
    before = ui.dungeon.copy()
    select(ui, (0, 0), (1, 1))
    ui.drag((0, 0), (1, 2))
    assert ui.dungeon.links == ()
    ui.drag((1, 2), (0, 0))
    assert ui.dungeon == before


def test_a_paste_that_is_moved_on_uncovers_what_it_lay_over(ui):
    ui.show(WALLED)
    select(ui, (2, 1), (2, 2))
    ui.do("Copy", "Paste")
    ui.click(0, 1)
    ui.drag((0, 0), (3, 0))
    assert ui.picture == "*****/*****/S * */ ****/****G"


def test_after_an_undo_the_selection_holds_what_is_there_now(ui):
    ui.show("*  /   ")
    select(ui, (0, 0), (0, 1))
    ui.drag((0, 0), (1, 0))
    ui.undo()
    ui.drag((1, 0), (1, 1))
    assert ui.picture == "*  /   "


def test_a_room_that_is_dragged_through_rock_leaves_rock(ui):
    ui.show("*******/*SG****/*  ****/*******/*******")
    select(ui, (1, 1), (2, 2))
    ui.drag((2, 1), (3, 4))
    assert ui.picture == "*******/*******/****SG*/****  */*******"
