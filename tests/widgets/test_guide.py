"""Help > Guide: its pages, their links and their pictures."""

import re
import shutil

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QMenu

from mazeapp import bundled
from mazeapp.bundled import GUIDE_PAGES, guide_files, guide_folder
from mazeapp.widgets.dialogs.guide_page import anchor_of, blocks_of, spans_of
from tests.driver import LEFT


@pytest.fixture
def guide(ui, tmp_path, monkeypatch):
    """As a build has it: with only the files that are bundled."""
    package = tmp_path / "my program #1"
    for file in guide_files():
        copy = package / "resources" / "guide" / file
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(guide_folder() / file, copy)
    monkeypatch.setattr(bundled, "PACKAGE", package)
    ui.do("Guide")
    return ui.dialog


def spans(page):
    return [span for block in blocks_of(page.document()) for span in spans_of(block)]


def links(page):
    """A position just inside each, by its address."""
    found = {look.anchorHref(): cursor.selectionStart() + 1 for cursor, look in spans(page)}
    return {address: position for address, position in found.items() if address}


def point_at(page, position):
    """Scrolled to the middle of the view, since a click at its edge would scroll some more."""
    cursor = QTextCursor(page.document())
    cursor.setPosition(position)
    bar = page.verticalScrollBar()
    bar.setValue(bar.value() + page.cursorRect(cursor).y() - page.height() // 2)
    return page.cursorRect(cursor).center() - QPoint(1, 0)


def headings_in_view(page):
    return [
        anchor_of(block.text())
        for block in blocks_of(page.document())
        if block.blockFormat().headingLevel()
        and page.viewport().rect().contains(page.cursorRect(QTextCursor(block)).center())
    ]


def test_it_opens_on_the_first_page_with_no_way_back(guide):
    assert headings_in_view(guide.page)[:2] == ["guide", "open"]
    assert not guide.back.isEnabled()
    first, second = (guide.contents.visualItemRect(guide.contents.item(row)) for row in (0, 1))
    assert not first.intersects(second)


@pytest.mark.parametrize("name", GUIDE_PAGES)
def test_a_click_on_each_link_goes_to_its_heading_and_back_returns(guide, qtbot, name):
    page, contents = guide.page, guide.contents
    contents.setCurrentRow(list(GUIDE_PAGES).index(name))
    assert links(page)
    for address, position in links(page).items():
        target, _, anchor = address.partition("#")
        point = point_at(page, position)
        scrolled = page.verticalScrollBar().value()
        qtbot.mouseClick(page.viewport(), LEFT, pos=point)
        assert contents.currentItem().text() == GUIDE_PAGES[target or name]
        title = anchor_of(page.document().firstBlock().text())
        assert (anchor or title) in headings_in_view(page), address
        qtbot.mouseClick(guide.back, LEFT)
        assert contents.currentItem().text() == GUIDE_PAGES[name]
        assert page.verticalScrollBar().value() == scrolled


def test_every_picture_is_found_and_is_shown_somewhere(guide):
    shown = set()
    for name in GUIDE_PAGES:
        guide.page.turn_to(name)
        for _, look in spans(guide.page):
            if look.isImageFormat():
                file = look.toImageFormat().name()
                kind = QTextDocument.ResourceType.ImageResource.value
                assert not guide.page.loadResource(kind, QUrl(file)).isNull()
                shown.add(file)
    assert shown == {file.as_posix() for file in guide_files()} - set(GUIDE_PAGES)


def test_no_page_is_wider_than_the_window(guide, qtbot):
    for name in GUIDE_PAGES:
        guide.page.turn_to(name)
        qtbot.wait(1)
        assert guide.page.horizontalScrollBar().maximum() == 0, name


def test_a_picture_in_a_table_is_clear_of_the_words_beside_it(guide):
    page = guide.page
    page.turn_to("algorithms.md")
    picture = next(cursor for cursor, look in spans(page) if look.isImageFormat())
    words = QTextCursor(picture.block().next())
    assert words.block().text() == "backtracker"
    assert page.cursorRect(picture).right() < page.cursorRect(words).left()


def test_a_heading_that_is_code_is_as_large_and_bold_as_its_fellows(guide):
    guide.page.turn_to("commands.md")
    looks = {"".join(look.anchorNames()): look for _, look in spans(guide.page)}
    code, words = looks["validate"].font(), looks["python"].font()
    assert (code.pointSize(), code.bold()) == (words.pointSize(), True)


def test_a_bar_in_a_table_is_shown_without_its_escape(guide):
    guide.page.turn_to("commands.md")
    assert "--ends SG|EX" in guide.page.toPlainText()


def test_enter_follows_the_link_that_tab_has_reached(guide, qtbot):
    for key in Qt.Key.Key_Tab, Qt.Key.Key_Return:
        qtbot.keyClick(guide.page, key)
    assert guide.isVisible()
    assert guide.contents.currentItem().text() == "For teachers"


def test_links_change_colour_with_the_theme(ui, guide):
    colours = []
    for theme in "Dark", "Light":
        ui.do(theme)
        looks = [look for _, look in spans(guide.page) if look.anchorHref()]
        colours.append({look.foreground().color().name() for look in looks})
    assert colours == [{"#6db3ff"}, {"#1463d6"}]


@pytest.mark.parametrize("name", GUIDE_PAGES)
def test_each_menu_command_that_a_page_names_is_there(ui, name):
    def title(action):
        return action.text().replace("&", "").rstrip("…").partition(":")[0]

    ui.open_menu("Examples")
    bar = ui.window.menuBar()
    menus = {menu.menuAction(): menu for menu in bar.findChildren(QMenu)}
    text = " ".join((guide_folder() / name).read_text("utf-8").split())
    for path in re.findall(r"\*\*(\w+ > [^*]+)\*\*", text):
        menu = bar
        for step in path.split(" > "):
            actions = {title(action): action for action in menu.actions()}
            assert step in actions, path
            menu = menus.get(actions[step])
