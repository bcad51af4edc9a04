"""Clicks and drags on a view of the maze, some of them interrupted."""

from PySide6.QtCore import QPointF, Qt

from mazeapp.widgets.maze_view import MazeView
from tests.driver import LEFT, NO_KEYS
from tests.monkey import controls, hands, menus

Button, Modifier = Qt.MouseButton, Qt.KeyboardModifier
MODIFIERS = (*[NO_KEYS] * 5, *[Modifier.ShiftModifier] * 2, Modifier.ControlModifier)
ARROWS = ("Left", "Right", "Up", "Down")
CANVAS_KEYS = (*ARROWS, *(f"Shift+{key}" for key in ARROWS), *["Return", "Shift+Return"] * 2)
MID_DRAG_KEYS = ("Esc", "Ctrl+Z", "Ctrl+Y", "PgUp", "PgDown", "Return", "Del", "Z", "0", "7", "F5")


def aim(monkey, view):
    """A landmark, the selection, any cell or its edge, or anywhere at all."""
    chance, document = monkey.chance, monkey.ui.document
    if not isinstance(view, MazeView) or chance.random() < 0.05:
        return controls.any_pixel(chance, view)
    dungeon, level, area = document.dungeon, document.level, monkey.ui.studio.selection.area
    rows, cols = dungeon.grid_of(level).extent
    y, x = chance.uniform(-0.3, rows + 0.3), chance.uniform(-0.3, cols + 0.3)
    landmarks = [cell for cell in dungeon.landmarks if cell.level == level]
    if area and chance.random() < 0.4:
        y, x = area.top + chance.random() * area.rows, area.left + chance.random() * area.cols
    elif landmarks and chance.random() < 0.25:
        x, y = view.point_of(chance.choice(landmarks)).toTuple()
    pixel = view.mapFromScene(QPointF(x, y))
    return pixel if view.rect().contains(pixel) else controls.any_pixel(chance, view)


def drag(monkey, view, button=LEFT, interruption=None):
    chance = monkey.chance
    pixels = [aim(monkey, view) for _ in range(chance.choice([1, 1, 2, 2, 3, 5]))]
    modifier = chance.choice(MODIFIERS)
    monkey.note(f"drags {[pixel.toTuple() for pixel in pixels]}, {button.name}, {modifier.name}")
    hands.press(view, pixels[0], button, modifier)
    for pixel in pixels[1:]:
        hands.move(view, pixel)
    if interruption:
        interruption(monkey, view)
        monkey.pace.settle()
        if not monkey.is_open:
            return
        hands.move(view, pixels[0])
    hands.release(view, pixels[-1], button, modifier)


def strike_mid_drag(monkey, view, keys=MID_DRAG_KEYS):
    hands.strike(view.window(), monkey.choose(keys, "in mid-drag, "))


def run_command_mid_drag(monkey, view):
    menus.run_any(monkey, [name for name in monkey.commands if name != "File > Quit"])


def click_otherwise(monkey, view):
    button, pixel = (
        monkey.chance.choice([Button.RightButton, Button.MiddleButton]),
        aim(monkey, view),
    )
    monkey.note(f"clicks {button.name} at {pixel.toTuple()}")
    hands.click(view, pixel, button)


def click_twice(monkey, view):
    pixel = aim(monkey, view)
    monkey.note(f"clicks twice at {pixel.toTuple()}")
    hands.click(view, pixel, twice=True)


def turn_wheel(monkey, view):
    notches = monkey.chance.choice([-9, -2, -1, 1, 2, 6])
    monkey.note(f"turns the wheel by {notches}")
    hands.turn_wheel(view, aim(monkey, view), notches)


def pan(monkey, view):
    drag(monkey, view, Button.MiddleButton)


def steer_cursor(monkey, view):
    keys = monkey.chance.choices(CANVAS_KEYS, k=6)
    monkey.note(f"strikes {keys}")
    view.setFocus()
    for key in keys:
        hands.strike(view.window(), key)
        monkey.pace.settle()


INTERRUPTIONS = (*[strike_mid_drag] * 4, run_command_mid_drag, click_otherwise, turn_wheel)
ANY = (drag, drag, click_otherwise, click_otherwise, click_twice, turn_wheel, pan)
