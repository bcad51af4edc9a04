"""The guide, the list of shortcuts, and About."""

from PySide6.QtCore import QSignalBlocker, QUrl
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mazeapp import APP_NAME, __version__
from mazeapp.bundled import GUIDE_PAGES, licence_texts
from mazeapp.engine.progress import COMPILED
from mazeapp.widgets.commands import shortcut_text
from mazeapp.widgets.controls import Choice, plain_label
from mazeapp.widgets.dialogs.guide_page import GuidePage

BESIDE_A_TITLE = 20  # pixels for the list's frame and its scroll bar
ON_THE_CANVAS = {
    "Zoom at the pointer": "Wheel",
    "Pan": "Middle drag, or Space and drag",
    "Go to the step that reached a cell": "Right click",
    "Follow a link": "Double click",
    "Move the cursor": "Arrows",
    "Select": "Shift and arrows",
    "Use the tool at the cursor": "Enter",
}


class ReadingDialog(QDialog):
    def __init__(self, parent: QWidget, title: str, *parts: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for part in (*parts, self.buttons):
            column.addWidget(part)
        self.resize(680, 580)


class GuideDialog(ReadingDialog):
    def __init__(self, parent: QWidget) -> None:
        self.contents, self.page, body = QListWidget(), GuidePage(), QWidget()
        self.contents.setObjectName("picks")
        self.contents.setAccessibleName("Pages")
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.contents)
        row.addWidget(self.page)
        super().__init__(parent, "Guide", body)
        self.back = self.buttons.addButton("&Back", QDialogButtonBox.ButtonRole.ResetRole)
        self.back.setAutoDefault(False)
        self.contents.ensurePolished()  # or its rows are measured without their padding
        self.contents.addItems(list(GUIDE_PAGES.values()))
        self.contents.setFixedWidth(self.contents.sizeHintForColumn(0) + BESIDE_A_TITLE)
        self.resize(880, 640)

        self.back.clicked.connect(self.page.backward)
        self.page.backwardAvailable.connect(self.back.setEnabled)
        self.page.sourceChanged.connect(self._mark_page)
        self.contents.currentRowChanged.connect(self._turn_page)
        self.contents.setCurrentRow(0)
        self.page.setFocus()

    def _turn_page(self, row: int) -> None:
        self.page.turn_to(list(GUIDE_PAGES)[row])

    def _mark_page(self, address: QUrl) -> None:
        with QSignalBlocker(self.contents):
            self.contents.setCurrentRow(list(GUIDE_PAGES).index(address.fileName()))


class ShortcutsDialog(ReadingDialog):
    """Read from the menus themselves, so that it cannot fall behind them."""

    def __init__(self, window: QMainWindow) -> None:
        groups = {"On the canvas": ON_THE_CANVAS}
        for menu in window.menuBar().findChildren(QMenu):
            groups[menu.menuAction().iconText()] = {
                action.iconText(): shortcut_text(action)
                for action in menu.actions()
                if not action.shortcut().isEmpty()
            }
        tree = QTreeWidget(columnCount=2)
        tree.setHeaderHidden(True)
        tree.setAlternatingRowColors(True)
        tree.setAccessibleName("Shortcuts")
        bold = tree.font()
        bold.setBold(True)
        for title, shortcuts in groups.items():
            if shortcuts:
                group = QTreeWidgetItem(tree, [title])
                group.setFont(0, bold)
                group.addChildren([QTreeWidgetItem(list(row)) for row in shortcuts.items()])
        tree.expandAll()
        tree.setColumnWidth(0, 340)
        super().__init__(window, "Keyboard Shortcuts", tree)


class AboutDialog(ReadingDialog):
    def __init__(self, parent: QWidget) -> None:
        logo, heading = QLabel(pixmap=QApplication.windowIcon().pixmap(56)), QWidget()
        blurb = plain_label(
            f"{APP_NAME} {__version__} ({'compiled' if COMPILED else 'interpreted'})\n"
            "Draw, generate, validate and solve mazes, and replay the search.\n"
            "It is built on the work of others, under these licences:"
        )
        row = QHBoxLayout(heading)
        row.setSpacing(14)
        row.addWidget(logo)
        row.addWidget(blurb, 1)
        texts = licence_texts()
        choice = Choice({title: title for title in texts}, "Component")
        licence = QPlainTextEdit(texts[choice.value()], readOnly=True, tabChangesFocus=True)
        licence.setAccessibleName("Licence")
        licence.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        choice.on_pick(lambda title: licence.setPlainText(texts[title]))
        super().__init__(parent, f"About {APP_NAME}", heading, choice, licence)
