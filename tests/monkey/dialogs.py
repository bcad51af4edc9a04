"""What the monkey does in a dialog, in Play and in the presentation."""

from PySide6.QtWidgets import QColorDialog, QDialogButtonBox, QWidget

from mazeapp.widgets.dialogs.grading.window import GradingWindow
from mazeapp.widgets.dialogs.importing.lattice_view import LatticeView
from mazeapp.widgets.maze_view import MazeView
from mazeapp.widgets.play.screen import PlayScreen
from tests.monkey import controls, gestures, hands

VIEW_KEYS = (*controls.KEYS, *gestures.CANVAS_KEYS, *"QEZCHFWSG1234[]", "F6", "Shift+F5", "Ctrl+Z")
# One would run whatever was typed into it as a command, and the other can read the whole screen.
LEFT_ALONE = GradingWindow, QColorDialog
MOST_HINTS = 8


def act_in(monkey, dialog):
    chance = monkey.chance
    views = [
        view
        for view in dialog.findChildren(QWidget)
        if isinstance(view, MazeView | LatticeView) and view.isVisible()
    ]
    if isinstance(dialog, LEFT_ALONE) or chance.random() < (0.1 if views else 0.3):
        leave(monkey, dialog, confirming=chance.random() < 0.85)
    elif isinstance(dialog, PlayScreen) and chance.random() < 0.15:
        follow_hints(monkey, dialog)
    elif views and chance.random() < 0.5:
        controls.strike_any(monkey, dialog, VIEW_KEYS)
    elif views and chance.random() < 0.6:
        chance.choice(gestures.ANY)(monkey, chance.choice(views))
    else:
        controls.work_any(monkey, dialog)


def follow_hints(monkey, screen):
    """By chance alone, it would never finish a game."""
    playing, view = monkey.ui.studio.playing, screen.view
    monkey.note("follows the hints")
    for _ in range(MOST_HINTS):
        hands.strike(screen, "H")
        monkey.pace.settle()
        for cell in list(playing.hint):
            if monkey.front is not screen or playing.game.finished:
                return
            view.fit()
            if any(move.to == cell for move in playing.game.links(playing.game.cell)):
                hands.strike(screen, "Space")
            else:
                hands.click(view, view.mapFromScene(view.point_of(cell)))


def leave(monkey, dialog, confirming=True):
    accepting = [
        button
        for box in dialog.findChildren(QDialogButtonBox)
        for button in box.buttons()
        if box.buttonRole(button) == QDialogButtonBox.ButtonRole.AcceptRole and button.isEnabled()
    ]
    if confirming and accepting and not isinstance(dialog, LEFT_ALONE):
        monkey.note(f"confirms {dialog.windowTitle()}")
        accepting[0].click()
    else:
        monkey.note(f"leaves {dialog.windowTitle()}")
        hands.strike(dialog, "Esc")
