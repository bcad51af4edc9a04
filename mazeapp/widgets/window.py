"""What a command may ask of the window. The main window fits these protocols."""

from typing import Literal, Protocol

from PySide6.QtWidgets import QMainWindow

from mazeapp.controller.studio import Studio
from mazeapp.widgets.appearance import Scheme
from mazeapp.widgets.maze_view import MazeView

DockName = Literal["replay", "validation", "statistics", "levels", "notes", "scores"]


class DockSwitches(Protocol):
    @property
    def shows_pseudocode(self) -> bool: ...

    def toggle_pseudocode(self) -> None: ...

    def is_shown(self, name: DockName) -> bool: ...

    def reveal(self, name: DockName) -> None: ...

    def toggle(self, name: DockName) -> None: ...

    def rename_level(self) -> None: ...

    def check_answers(self) -> None: ...


class Window(Protocol):
    studio: Studio
    scheme: Scheme

    @property
    def widget(self) -> QMainWindow:
        """The parent of dialogs and actions."""

    @property
    def canvas(self) -> MazeView: ...

    @property
    def docks(self) -> DockSwitches: ...

    def set_scheme(self, scheme: Scheme) -> None: ...

    def present(self) -> None: ...

    def play(self) -> None: ...

    def settle(self) -> None:
        """Finish any drag, or any renaming of a level, so that a command sees its result."""
