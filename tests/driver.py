"""Works the real window with real events. Only the modal prompts are replaced."""

import numpy as np
from PySide6.QtCore import QPointF, QSettings, Qt
from PySide6.QtWidgets import QDialog, QMenu

from mazeapp.controller.document import Origin
from mazeapp.controller.studio import Studio
from mazeapp.widgets.main_window import MainWindow
from tests.oracle import drawn, picture

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class ScriptedPrompts:
    """Gives the answers that a test has lined up; an unexpected question fails the test."""

    def __init__(self):
        self.answers, self.asked, self.told = [], [], []

    def ask(self, question, detail, answers):
        self.asked.append(f"{question} {detail}")
        answer = self.answers.pop(0)
        assert answer is None or answer in answers
        return answer

    def pick(self, question, detail, columns, rows, answers):
        """Answered with a button and the name in a row."""
        self.asked.append(rows)
        if (answer := self.answers.pop(0)) is None:
            return None
        assert answer[0] in answers
        return answer[0], [row[0] for row in rows].index(answer[1])

    def tell(self, headline, detail):
        self.told.append(f"{headline} {detail}")

    def files_to_open(self, title, folder, types, several):
        self.asked.append(folder)
        return self.answers.pop(0)

    def file_to_save(self, title, suggestion, types):
        self.asked.append(suggestion)
        return self.answers.pop(0)

    def folder_to_fill(self, title, folder):
        self.asked.append(folder)
        return self.answers.pop(0)

    def choose_printer(self, paper, file_name):
        self.asked += file_name, paper
        return self.answers.pop(0)


class Driver:
    def __init__(self, qtbot, home, size, prompts=None):
        self.qtbot, self.prompts = qtbot, prompts or ScriptedPrompts()
        settings = QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
        self.studio = Studio(self.prompts, settings, home)
        self.document, self.playback = self.studio.document, self.studio.playback
        self.window = MainWindow(self.studio)
        self.canvas, self.docks = self.window.canvas, self.window.docks
        self.studio.show_example()
        if size:
            self.window.resize(*size)
        with qtbot.waitActive(self.window):
            self.window.show()
            self.window.activateWindow()

    @property
    def dungeon(self):
        return self.document.dungeon

    @property
    def picture(self):
        return picture(self.dungeon, self.document.level)

    @property
    def notice(self):
        return self.window.stage.notice.label.text()

    @property
    def dialog(self):
        (shown,) = (dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible())
        return shown

    def show(self, *levels, **keywords):
        """Open a Dungeon, or the pictures of one."""
        dungeon = drawn(*levels, **keywords) if isinstance(levels[0], str) else levels[0]
        self.document.open(dungeon, Origin())
        self.qtbot.wait(1)  # for the docks to settle, and the canvas to fit

    def will_answer(self, *answers):
        self.prompts.answers += answers

    def wait(self):
        """Until the work in hand, and the live check after it, are done."""
        self.qtbot.waitUntil(
            lambda: not self.studio.jobs.busy and not self.studio.checking.stale, timeout=30_000
        )

    def action(self, text):
        menus = self.window.menuBar().findChildren(QMenu)
        # Not `action.menu()`: in older PySide6, the menu is then lost with the action's wrapper.
        actions = {a for menu in menus for a in menu.actions()} - {m.menuAction() for m in menus}
        (found,) = (
            action for action in actions if action.text().replace("&", "").rstrip("…") == text
        )
        return found

    def open_menu(self, title):
        """Have a menu fill itself, as it does on opening."""
        menus = self.window.menuBar().findChildren(QMenu)
        (menu,) = (menu for menu in menus if menu.title().replace("&", "") == title)
        menu.aboutToShow.emit()
        return menu

    def do(self, *texts):
        for text in texts:
            assert self.action(text).isEnabled(), text
            self.action(text).trigger()
            self.wait()

    def keys(self, *keys, modifier=NO_KEYS):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        for key in keys:
            self.qtbot.keyClick(self.canvas, getattr(Qt.Key, f"Key_{key}"), modifier)
            self.wait()

    def undo(self):
        self.keys("Z", modifier=Qt.KeyboardModifier.ControlModifier)

    def redo(self):
        self.keys("Y", modifier=Qt.KeyboardModifier.ControlModifier)

    def press_offer(self, text):
        (button,) = (b for b in self.window.stage.notice.buttons if b.text() == text)
        self.qtbot.mouseClick(button, LEFT)
        self.wait()

    def confirm(self):
        self.qtbot.mouseClick(self.dialog.confirm, LEFT)
        self.wait()

    def pixel(self, *place):
        """The middle of the cell at a row and a column; on squares, halves give its edges.

        Or the point midway between some (row, col) pairs: the wall of two, or the corner of three.
        """
        grid = self.dungeon.grid_of(self.document.level)
        cells = place if isinstance(place[0], tuple) else [place]
        y, x = np.mean([grid.centre(*cell) for cell in cells], axis=0)
        return self.canvas.viewportTransform().map(QPointF(x, y)).toPoint()

    def hover(self, row, col):
        self.qtbot.mouseMove(self.canvas.viewport(), self.pixel(row, col))

    def drag(self, *cells, button=LEFT, modifier=NO_KEYS, release=True):
        viewport, pixels = self.canvas.viewport(), [self.pixel(*cell) for cell in cells]
        self.qtbot.mousePress(viewport, button, modifier, pixels[0])
        for pixel in pixels[1:]:
            self.qtbot.mouseMove(viewport, pixel)
        if release:
            self.qtbot.mouseRelease(viewport, button, modifier, pixels[-1])
        self.wait()

    def click(self, row, col, **keywords):
        self.drag((row, col), **keywords)

    def colour_on(self, *place):
        """As the canvas paints the pixel there."""
        return self.canvas.viewport().grab().toImage().pixelColor(self.pixel(*place)).name()

    def colour_at(self, row, col):
        """A little in from the corner of a square, clear of the route and of markers."""
        return self.colour_on(row - 0.3, col - 0.3)

    def close(self):
        self.prompts.answers = ["Discard"]
        self.window.close()
        self.window.deleteLater()
        self.qtbot.wait(1)
