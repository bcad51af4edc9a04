"""Icons from QtAwesome's Material Design font, in the palette's colours.

The font is read directly: importing QtAwesome and its twelve fonts would double the launch time.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtWidgets import QAbstractButton, QApplication

SIZE = 20
GLYPH = "glyph"  # the property that remembers an icon's name


def icon(name: str, colour: str | None = None) -> QIcon:
    palette = QApplication.palette()
    faded = palette.color(QPalette.ColorGroup.Disabled, QPalette.ColorRole.WindowText)
    return _icon(name, colour or palette.windowText().color().name(), faded.name())


def set_icon(target: QAction | QAbstractButton, name: str) -> None:
    target.setProperty(GLYPH, name)
    target.setIcon(icon(name))


def recolour_icons(root: QObject) -> None:
    """After a change of palette."""
    targets: list[QAction | QAbstractButton] = list(root.findChildren(QAction))
    targets += root.findChildren(QAbstractButton)
    for target in targets:
        if name := target.property(GLYPH):
            target.setIcon(icon(name))


@cache
def _icon(name: str, colour: str, faded: str) -> QIcon:
    family, codes = _font()
    font, result = QFont(family), QIcon()
    ratio = max(screen.devicePixelRatio() for screen in QApplication.screens())
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    for size in {SIZE, round(SIZE * ratio)}:
        font.setPixelSize(size)
        for mode, ink in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, faded)):
            pixmap = QPixmap(size, size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setFont(font)
                painter.setPen(QColor(ink))
                painter.drawText(
                    pixmap.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(codes[name], 16))
                )
            result.addPixmap(pixmap, mode)
    return result


@cache
def _font() -> tuple[str, dict[str, str]]:
    spec = find_spec("qtawesome")
    assert spec and spec.submodule_search_locations  # noqa: PT018
    fonts = Path(next(iter(spec.submodule_search_locations)), "fonts")
    font_id = QFontDatabase.addApplicationFont(str(next(fonts.glob("materialdesignicons6*.ttf"))))
    codes = json.loads(next(fonts.glob("materialdesignicons6*.json")).read_bytes())
    return QFontDatabase.applicationFontFamilies(font_id)[0], codes
