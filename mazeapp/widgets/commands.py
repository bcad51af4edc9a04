"""A command is a row that describes an action. This makes Qt's actions and menus from the rows."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from mazeapp.widgets.icons import set_icon
from mazeapp.widgets.window import Window

Keys = QKeySequence.StandardKey


@dataclass(frozen=True, eq=False)
class Command:
    text: str
    run: Callable[[Window], object]
    keys: Sequence[str | QKeySequence.StandardKey] = ()
    icon: str | None = None
    enabled: Callable[[Window], object] = lambda window: True
    refusal: Callable[[Window], str | None] = lambda window: None  # disables it, and says why
    checked: Callable[[Window], bool] | None = None
    group: str | None = None  # of which just one is checked
    harmless: bool = False  # it leaves the document alone, so it may run during a job or a drag
    button: str | None = None  # its name on a button, where that is not the menu's
    role: QAction.MenuRole = QAction.MenuRole.NoRole


harmless = partial(Command, harmless=True)


@dataclass(frozen=True, eq=False)
class Menu:
    """None among the entries is a dividing line. `fill` adds more each time that it opens."""

    title: str
    entries: Sequence["Command | Menu | None"] = ()
    fill: Callable[[Window], Sequence[Command | None]] | None = None


class Actions:
    """Each command's action, enabled and checked as its row says."""

    def __init__(self, window: Window) -> None:
        self._window = window
        self._actions: dict[Command, QAction] = {}
        self._groups: dict[str, QActionGroup] = {}
        self._states: dict[QAction, tuple[bool, str | None]] = {}  # enabled, and the refusal

    def __getitem__(self, command: Command) -> QAction:
        if command not in self._actions:
            self._actions[command] = action = self._make(command, self._window.widget)
            self._window.widget.addAction(action)
        return self._actions[command]

    def refresh(self) -> None:
        for command, action in self._actions.items():
            self._refresh(command, action)

    def refusal_of(self, keys: QKeySequence) -> str | None:
        """Why the command with that shortcut cannot be used, if it gives a reason."""
        refused = (c for c, action in self._actions.items() if keys in action.shortcuts())
        return next((command.refusal(self._window) for command in refused), None)

    def fill_menu(self, menu: QMenu, row: Menu) -> None:
        for entry in row.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Menu):
                self.fill_menu(menu.addMenu(entry.title), entry)
            else:
                menu.addAction(self[entry])
        if row.fill:
            menu.aboutToShow.connect(lambda: self._refill(menu, row))
        else:
            menu.aboutToShow.connect(lambda: self._show_refusals(menu, row))

    def _show_refusals(self, menu: QMenu, row: Menu) -> None:
        """A menu shows tips only to say why something is disabled. Others would repeat it."""
        commands = (entry for entry in row.entries if isinstance(entry, Command))
        menu.setToolTipsVisible(any(command.refusal(self._window) for command in commands))

    def _refill(self, menu: QMenu, row: Menu) -> None:
        menu.clear()
        for command in row.fill(self._window) if row.fill else ():
            if command is None:
                menu.addSeparator()
            else:
                menu.addAction(action := self._make(command, menu))
                self._refresh(command, action)
                del self._states[action]  # it lasts only until the menu is filled again

    def _make(self, command: Command, parent: QWidget) -> QAction:
        action = QAction(command.text, parent, checkable=command.checked is not None)
        action.setMenuRole(command.role)
        shortcuts: list[QKeySequence] = []
        for keys in command.keys:
            bindings = (
                [QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys)
            )
            shortcuts += [binding for binding in bindings if binding not in shortcuts]
        action.setShortcuts(shortcuts)
        # Older Qt leaves the ellipsis in the name that it makes for a button.
        if name := command.button or (command.text.endswith("…") and action.iconText()):
            action.setIconText(name.removesuffix("…"))
        action.setToolTip(_usual_tip(action))
        if command.icon:
            set_icon(action, command.icon)
            action.setIconVisibleInMenu(False)
        if command.group:
            if command.group not in self._groups:
                self._groups[command.group] = QActionGroup(self._window.widget)
            action.setActionGroup(self._groups[command.group])
        action.triggered.connect(lambda: self._run(command))
        return action

    def _refresh(self, command: Command, action: QAction) -> None:
        free = command.harmless or not self._window.studio.jobs.busy
        refusal = command.refusal(self._window)
        enabled = free and not refusal and bool(command.enabled(self._window))
        # Qt is told only of changes, since this runs for every command at every stroke.
        was_enabled, was_refused = self._states.get(action, (True, None))
        self._states[action] = enabled, refusal
        if enabled != was_enabled:
            action.setEnabled(enabled)
        if refusal != was_refused:
            action.setToolTip(refusal or _usual_tip(action))
        if command.checked:
            action.setChecked(command.checked(self._window))

    def _run(self, command: Command) -> None:
        if not command.harmless:
            self._window.settle()
        command.run(self._window)
        self.refresh()


def menu_text(name: str) -> str:
    """A user's text for a menu or a button: one line, where no `&` marks a shortcut."""
    return re.sub(r"\s", " ", name).replace("&", "&&")


def shortcut_text(action: QAction) -> str:
    return action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)


def _usual_tip(action: QAction) -> str:
    keys = shortcut_text(action)
    return keys and f"{action.iconText()} ({keys})"
