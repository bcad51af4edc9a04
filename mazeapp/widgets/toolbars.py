"""The toolbar, and the palette of drawing tools."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from mazeapp.widgets.action_table import FIT, SOLVE, TOOL_COMMANDS, TOOLBAR
from mazeapp.widgets.commands import Actions, Command
from mazeapp.widgets.menus import SOLVER_MENU

GROUP_STARTS = ("start", "select")


def make_toolbar(actions: Actions) -> QToolBar:
    bar = _bar("Toolbar", "toolbar")
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    for command in TOOLBAR:
        button = _add(bar, actions, command)
        if command is SOLVE:
            solvers = QMenu(button)
            actions.fill_menu(solvers, SOLVER_MENU)
            button.setObjectName("solve")
            button.setMenu(solvers)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
    return bar


def make_palette(actions: Actions) -> QToolBar:
    bar = _bar("Tools", "palette")
    for name, command in TOOL_COMMANDS.items():
        if name in GROUP_STARTS:
            bar.addSeparator()
        _add(bar, actions, command)
    bar.addSeparator()
    _add(bar, actions, FIT)
    return bar


def _bar(title: str, name: str) -> QToolBar:
    bar = QToolBar(title, movable=False, iconSize=QSize(20, 20))
    bar.setObjectName(name)
    bar.setAccessibleName(title)
    bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
    return bar


def _add(bar: QToolBar, actions: Actions, command: Command) -> QToolButton:
    bar.addAction(action := actions[command])
    button = bar.widgetForAction(action)
    assert isinstance(button, QToolButton)
    button.setAccessibleName(action.iconText())
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button
