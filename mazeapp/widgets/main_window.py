"""The main window: it lays out the parts, and looks after its own size and theme."""

from pathlib import Path
from typing import get_args

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
)
from PySide6.QtWidgets import QLineEdit, QMainWindow, QWidget

from mazeapp import APP_NAME
from mazeapp.controller.handed_over import dropped_in, may_hold_a_maze
from mazeapp.controller.importing import Question
from mazeapp.controller.studio import Studio
from mazeapp.widgets import openers
from mazeapp.widgets.action_table import VALIDATE
from mazeapp.widgets.appearance import WINDOW_FRAME, Scheme, apply_scheme, running_application
from mazeapp.widgets.canvas import Canvas
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.docks.arrangement import Docks
from mazeapp.widgets.icons import recolour_icons
from mazeapp.widgets.menus import MENU_BAR, REDO, UNDO
from mazeapp.widgets.stage import Stage
from mazeapp.widgets.status_bar import StatusBar
from mazeapp.widgets.tool_palette import make_palette
from mazeapp.widgets.toolbars import make_toolbar


class MainWindow(QMainWindow):
    """Commands know it only as a `Window`."""

    studio: Studio
    canvas: Canvas
    docks: Docks
    scheme: Scheme

    def __init__(self, studio: Studio) -> None:
        super().__init__()
        self.studio, self._settings = studio, studio.settings
        self.scheme = self._settings.choice("theme", get_args(Scheme), "system")
        apply_scheme(self.scheme)
        self._may_close = False

        self.commands = Actions(self)
        for menu in MENU_BAR:
            self.commands.fill_menu(self.menuBar().addMenu(menu.title), menu)
        self.addToolBar(make_toolbar(self.commands))
        self.addToolBar(Qt.ToolBarArea.LeftToolBarArea, make_palette(self.commands))
        self.stage = Stage(studio)
        self.canvas = self.stage.canvases[0]
        self.setCentralWidget(self.stage)
        self.status = StatusBar(studio, self.commands[VALIDATE])
        self.setStatusBar(self.status)
        self.docks = Docks(self, studio, self.commands)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._restore_layout()

        document = studio.document
        for signal in (
            document.history.indexChanged,
            document.saved_state_changed,
            document.level_changed,
            document.replaced,
            studio.jobs.busy_changed,
            studio.playback.loaded,
            studio.selection.changed,
            studio.solving.settings_changed,
            studio.tools.chosen,
            self.docks.shown_changed,
        ):
            signal.connect(self._refresh)
        studio.importer.asked.connect(self._ask_how_to_read)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        running_application().focusChanged.connect(self._catch_focus)
        self._refresh()
        self.canvas.setFocus()

    @property
    def widget(self) -> QMainWindow:
        return self

    def set_scheme(self, scheme: Scheme) -> None:
        self.scheme = scheme
        self._settings.put("theme", scheme)
        apply_scheme(scheme)
        recolour_icons(self)
        self.status.show_verdict()

    def present(self) -> None:
        from mazeapp.widgets.presentation.screen import Presentation

        if self.studio.playback.runs or self.studio.solving.has_ends():
            screen = Presentation(self, self.studio, self.commands)
            screen.finished.connect(lambda: self.studio.display.note_zoom(self.canvas.zoom))
            screen.begin()

    def play(self) -> None:
        from mazeapp.widgets.play.screen import PlayScreen

        if self.studio.solving.has_ends() and self.studio.playing.enter():
            screen = PlayScreen(self, self.studio)
            screen.finished.connect(lambda: self.studio.display.note_zoom(self.canvas.zoom))
            screen.begin(self)

    def settle(self) -> None:
        self.studio.tools.settle()
        focus = self.focusWidget()
        # A note needs no finishing, and whoever saves it may well go on typing.
        in_note = focus and self.docks.is_shown("notes") and self.docks.notes.isAncestorOf(focus)
        if isinstance(focus, QLineEdit) and not in_note:
            self.canvas.setFocus()

    def open_from_outside(self, what: Path | bytes) -> None:
        """What was dropped on the window, or a file that the desktop asks to open."""
        if self.studio.jobs.busy and not self.studio.importer.reading_quietly:
            self.studio.notices.say(
                "Wait for the work in hand, or cancel it, and try again.", "bad"
            )
            return
        self.settle()
        if isinstance(what, Path):
            self.studio.files.open(what)
        else:
            self.studio.selection.bring_in("Drop", what, as_piece=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The shortcut of a disabled command ends up here, as a key that nothing wanted."""
        if refusal := self.commands.refusal_of(QKeySequence(event.keyCombination())):
            self.studio.notices.say(refusal)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if may_hold_a_maze(event.mimeData()) and event.source() is None:
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete it at its source
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if what := dropped_in(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # Afterwards, since a question asked during the drop would freeze the file manager.
            QTimer.singleShot(0, self, lambda: self.open_from_outside(what))
        else:
            self.studio.notices.say(
                "Only a link or a name came with that. Copy the picture itself, and paste it here.",
                "bad",
            )

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close:
            self.settle()
            self.studio.jobs.finish_or_cancel()
            self.studio.files.leave(self._close_for_good)
        event.setAccepted(self._may_close)

    def _close_for_good(self) -> None:
        self._may_close = True
        self._settings.put("geometry", self.saveGeometry())
        self.docks.save()
        self.studio.shut_down()
        self.close()  # needed only when a save outlasted closeEvent; inside it, this does nothing

    def _restore_layout(self) -> None:
        if not self.restoreGeometry(self._settings.data("geometry")):
            self.resize(
                self.screen().availableSize().shrunkBy(WINDOW_FRAME).boundedTo(QSize(1240, 820))
            )
        self.docks.restore()

    def _refresh(self) -> None:
        document = self.studio.document
        self.setWindowTitle(f"{document.origin.name.replace('[*]', '[*][*]')}[*] — {APP_NAME}")
        self.setWindowModified(document.modified)
        self.commands[UNDO].setText(f"&Undo {document.history.undoText()}".strip())
        self.commands[REDO].setText(f"&Redo {document.history.redoText()}".strip())
        self.commands.refresh()

    def _catch_focus(self, old: QWidget | None) -> None:
        """Give the maze the focus that a hidden or disabled control has lost.

        Qt would pass it to the next control, which the user's next key might then change.
        """
        if old and old.window() is self and not (old.isEnabled() and old.isVisible()):
            self.canvas.setFocus()

    def _ask_how_to_read(self, question: Question) -> None:
        openers.settle_import(self, question)

    def _follow_system(self) -> None:
        if self.scheme == "system":
            self.set_scheme("system")
