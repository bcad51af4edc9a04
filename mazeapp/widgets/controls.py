"""Small controls that several panels use."""

import html
from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QLabel,
    QSizePolicy,
    QSpinBox,
    QToolButton,
    QWidget,
)

from mazeapp.drawing.layers import Picture
from mazeapp.drawing.level import fitted_image
from mazeapp.widgets.appearance import current_theme
from mazeapp.widgets.icons import set_icon

Value = TypeVar("Value")

LONGEST_NAME = 40


def plain_label(
    text: str = "", *, quiet: bool = False, wrap: bool = False, bold: bool = False
) -> QLabel:
    """Left to itself, a label would take a name like `<b>x.dat` for HTML."""
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if quiet:
        label.setObjectName("quiet")
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    return label


def plain_tip(text: str) -> str:
    """A tip guesses at HTML, so it is given some that only quotes the text."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>"


def shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


class NumberBox(QSpinBox):
    """The wheel changes it only once it has the focus, and until then scrolls its form."""

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
        if self.hasFocus():
            super().wheelEvent(event)


class DropDown(QComboBox):
    """The wheel passes over it, to scroll its form."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


def number_box(least: int, most: int, value: int, name: str = "") -> QSpinBox:
    box = NumberBox(minimum=least, maximum=most)
    box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # or the wheel would give it the focus
    box.setValue(value)
    box.setAccessibleName(name)
    return box


def check_box(text: str, checked: bool) -> QCheckBox:
    box = QCheckBox(text)
    box.setChecked(checked)
    return box


def tool_button(action: QAction) -> QToolButton:
    button = QToolButton()
    button.setDefaultAction(action)
    button.setIconSize(QSize(20, 20))
    button.setAccessibleName(action.iconText())
    return button


def icon_button(glyph: str, name: str, act: Callable[[], object]) -> QToolButton:
    button = QToolButton()
    set_icon(button, glyph)
    button.setAccessibleName(name)
    button.setToolTip(name)
    button.clicked.connect(act)
    return button


class Caption(QLabel):
    """A bold line that asks for no room. If it is too long, it loses its middle."""

    def __init__(self) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        font = self.font()
        font.setBold(True)
        self.setFont(font)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def shown_text(self) -> str:
        room = self.contentsRect().width()
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideMiddle, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown_text())


class Choice(DropDown, Generic[Value]):
    """A drop-down list that holds Python values, which Qt's item data would convert."""

    def __init__(self, titles: Mapping[Value, str], name: str = "") -> None:
        super().__init__()
        self._values = list(titles)
        self.addItems(list(titles.values()))
        self.setMaxVisibleItems(20)
        self.setAccessibleName(name)

    def value(self) -> Value:
        return self._values[self.currentIndex()]

    def set_value(self, value: Value) -> None:
        self.setCurrentIndex(self._values.index(value))

    def set_refusal(self, value: Value, refusal: str | None) -> None:
        """Grey an entry out with the reason as its tip, or with None offer it again.

        If that entry was chosen, the first takes its place.
        """
        model, index = self.model(), self._values.index(value)
        assert isinstance(model, QStandardItemModel)
        model.item(index).setEnabled(refusal is None)
        model.item(index).setToolTip(refusal or "")
        if refusal and index == self.currentIndex():
            self.setCurrentIndex(0)

    def on_pick(self, handler: Callable[[Value], object]) -> None:
        """When the user picks, but not when `set_value` does."""
        self.activated.connect(lambda _: handler(self.value()))


class PicturePane(QFrame):
    """A whole level, as large as fits."""

    MARGIN = 12

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.picture: Picture | None = None
        self._instead = ""
        self.setMinimumSize(300, 300)
        self.setAccessibleName("Preview")

    def show_picture(self, picture: Picture | None, instead: str = "") -> None:
        self.picture, self._instead = picture, instead
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, ratio = current_theme(), self.devicePixelRatioF()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.backdrop)
            if self.picture:
                image = fitted_image(self.picture, theme, self.size(), ratio, self.MARGIN)
                painter.drawImage(QPointF(), image)
            else:
                flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.rect().adjusted(24, 0, -24, 0), flags, self._instead)
