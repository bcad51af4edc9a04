"""A picture arrives in every form that other programs hand one over in."""

import base64
import io

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QImage

from tests.driver import LEFT, NO_KEYS
from tests.engine.formats.helpers import maze

TEXT = "*S*******\n* *     *\n* * *** *\n*   *   *\n***** ***\n*       *\n*******G*\n"
MAZE = maze(*TEXT.splitlines())
TILES = MAZE.levels[0].tiles
LINK = "https://example.invalid/maze.png"
SVG = '<svg viewBox="0 0 9 7">\n{}</svg>'.format(
    "".join(f'<rect x="{x}" y="{y}" width="1" height="1"/>\n' for y, x in np.argwhere(TILES))
)


def saved(kind, tiles=TILES):
    image = Image.fromarray(np.kron(1 - tiles, np.full((16, 16), 255, np.uint8)))
    image.save(file := io.BytesIO(), kind, lossless=True)
    return file.getvalue()


def content_of(text=None, url=None, image=None, data=None):
    content = QMimeData()
    if text:
        content.setText(text)
    if url:
        content.setUrls([QUrl(url)])
    if image:
        content.setImageData(QImage.fromData(image))
    if data:
        content.setData(*data)
    return content


def drop(ui, content):
    either = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    shift = Qt.KeyboardModifier.ShiftModifier
    entering = QDragEnterEvent(QPointF(), either, content, LEFT, NO_KEYS)
    ui.window.dragEnterEvent(entering)
    assert entering.isAccepted()
    ui.window.dropEvent(dropping := QDropEvent(QPointF(), either, content, LEFT, shift))
    assert not dropping.isAccepted() or dropping.dropAction() is Qt.DropAction.CopyAction
    ui.qtbot.wait(1)
    ui.wait()


def paste(ui, content):
    QGuiApplication.clipboard().setMimeData(content)
    try:
        ui.do("Paste")
    finally:
        QGuiApplication.clipboard().clear()  # or PySide crashes at exit


FORMS = {
    "screenshot": {"image": saved("PNG")},
    "copied in a browser": {"image": saved("PNG"), "text": LINK},
    "its own file": {"url": LINK, "data": ("image/webp", saved("WEBP"))},
    "a download": {"url": LINK, "data": ('application/octet-stream;name="m.gif"', saved("GIF"))},
    "data URL": {"url": f"data:image/png;base64,{base64.b64encode(saved('PNG')).decode()}"},
    "SVG text": {"text": SVG},
    "from a drawing program": {"data": ("image/svg+xml", SVG.encode())},
    "a spreadsheet's cells": {"text": TEXT, "image": saved("PNG", TILES[::-1])},
}


@pytest.mark.parametrize("bring", [drop, paste])
@pytest.mark.parametrize("form", FORMS)
def test_it_takes_the_page_until_undone(ui, bring, form):
    before = ui.picture
    bring(ui, content_of(**FORMS[form]))
    assert ui.dungeon == MAZE
    assert "has taken the page" in ui.notice
    ui.undo()
    assert ui.picture == before


@pytest.mark.parametrize("bring", [drop, paste])
def test_a_file_is_opened_whatever_comes_with_it(ui, bring, tmp_path):
    (path := tmp_path / "my maze.webp").write_bytes(saved("WEBP"))
    icon = saved("PNG", TILES[::-1])
    bring(ui, content_of(text=path.name, url=path.as_uri(), image=icon))
    assert ui.dungeon == MAZE
    assert (ui.document.origin.stem, ui.document.origin.path) == ("my maze", None)
    assert ui.studio.files.recent == [path]


def test_a_link_is_not_followed(ui):
    before = ui.picture
    drop(ui, content_of(url=LINK))
    assert "Copy the picture itself" in ui.notice
    assert ui.picture == before


def test_with_a_selection_a_picture_is_a_piece(ui):
    before = ui.picture
    ui.do("Select All")
    with ui.qtbot.waitSignal(ui.studio.selection.picked_up) as piece:
        paste(ui, content_of(image=saved("PNG")))
    assert np.array_equal(piece.args[0].levels[0].tiles, TILES)
    assert ui.picture == before


def test_a_drop_asks_about_unsaved_work(ui):
    ui.click(1, 1)
    edited = ui.picture
    ui.will_answer(None)
    drop(ui, content_of(image=saved("PNG")))
    assert "Save the changes" in ui.prompts.asked[-1]
    assert ui.picture == edited


def test_an_empty_clipboard_is_said_to_be(ui):
    paste(ui, content_of())
    assert "no text or picture" in ui.notice
