"""The toolbar, and what the palette shares with it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QToolBar, QToolButton

from mazeapp.widgets.action_table import SOLVE, TOOLBAR
from mazeapp.widgets.commands import Actions
from mazeapp.widgets.solver_menus import SOLVER_MENU


def make_toolbar(actions: Actions) -> QToolBar:
    bar = make_bar("Toolbar", "toolbar")
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    for command in TOOLBAR:
        button = add_button(bar, actions[command])
        if command is SOLVE:
            solvers = QMenu(button)
            actions.fill_menu(solvers, SOLVER_MENU)
            button.setObjectName("solve")
            button.setMenu(solvers)
            button.setPopupMode(QToolButton.ToolButtonPopupMode.MenuButtonPopup)
    return bar


def make_bar(title: str, name: str) -> QToolBar:
    bar = QToolBar(title, movable=False, iconSize=QSize(20, 20))
    bar.setObjectName(name)
    bar.setAccessibleName(title)
    bar.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
    return bar


def add_button(bar: QToolBar, action: QAction) -> QToolButton:
    bar.addAction(action)
    button = bar.widgetForAction(action)
    assert isinstance(button, QToolButton)
    button.setAccessibleName(action.iconText())
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return button
