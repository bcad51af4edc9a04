"""The guide, the list of shortcuts, and About."""

from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QTextBrowser,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from mazeapp import APP_NAME, __version__
from mazeapp.bundled import guide_text, licence_texts, resource
from mazeapp.engine.progress import COMPILED
from mazeapp.widgets.commands import shortcut_text
from mazeapp.widgets.controls import Choice, plain_label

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
        close = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for part in (*parts, close):
            column.addWidget(part)
        self.resize(680, 580)


class GuideDialog(ReadingDialog):
    def __init__(self, parent: QWidget) -> None:
        page = QTextBrowser(openLinks=False)
        page.setAccessibleName("Guide")
        page.document().setDocumentMargin(16)
        page.setSearchPaths([str(resource())])  # from which "../resources" is found, even if built
        page.setMarkdown(guide_text())
        super().__init__(parent, "Guide", page)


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
