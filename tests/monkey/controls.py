"""Works whatever controls a window shows, knowing only their Qt classes."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialogButtonBox,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSlider,
    QSpinBox,
    QTabBar,
    QWidget,
)

from mazeapp.widgets.dialogs.recipe_fields import SeedBox
from tests.furnished import AWKWARD_TEXTS
from tests.monkey import hands

KINDS = (
    QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QPlainTextEdit, QSlider, QSpinBox,
    QTabBar,
)  # fmt: skip
TEXTS = (*AWKWARD_TEXTS, "", " ", "red", "HI", "12", " Brass ", "S", "a\u00a0b\u2028c", "long " * 9)
KEYS = ("Left", "Right", "Up", "Down", "Home", "End", "PgUp", "PgDown", "Space", "Return", "Tab")
SMALL_NUMBER = 16  # larger ones would only make the run slow


def work_any(monkey, window):
    controls = [
        widget
        for widget in window.findChildren(QWidget)
        if isinstance(widget, KINDS)
        and widget.isVisible()
        and widget.isEnabled()
        and widget.window() is window
        and not isinstance(widget.parent(), QSpinBox | QDialogButtonBox)
        and window.rect().contains(_scrolled_to(widget).mapTo(window, QPoint()))
    ]
    if controls:
        work(monkey, monkey.chance.choice(controls))


def work(monkey, control):
    chance, name = monkey.chance, f"{type(control).__name__} {_name_of(control)}"
    match control:
        case QComboBox():
            choose_in(monkey, control, name)
        case QSpinBox():
            least, most = control.minimum(), control.maximum()
            most = most if "%" in control.suffix() else min(most, least + SMALL_NUMBER)
            type_in(monkey, control, name, chance.randint(least, most))
        case SeedBox():
            type_in(monkey, control, name, chance.randrange(1000))
        case QLineEdit() | QPlainTextEdit():
            type_in(monkey, control, name, chance.choice(TEXTS))
        case QAbstractButton():
            monkey.note(f"clicks {name}")
            control.click()
        case _:
            surface = control.viewport() if isinstance(control, QAbstractItemView) else control
            pixel = any_pixel(chance, surface)
            pixel.setY(round(pixel.y() * chance.random()))  # a list may have few rows
            monkey.note(f"clicks {name} at {pixel.toTuple()}")
            hands.click(surface, pixel, twice=chance.random() < 0.2)


def choose_in(monkey, box, name, among=None):
    rows = {box.itemText(row): row for row in range(box.count())}
    model = box.model()
    usable = [t for t in among or rows if model.item(rows[t]).isEnabled()]
    if usable:
        text = monkey.choose(usable, f"{name}: ")
        box.showPopup()
        box.view().setCurrentIndex(model.index(rows[text], 0))
        hands.send_key(box.view(), Qt.Key.Key_Return)


def type_in(monkey, editor, name, value):
    monkey.note(f"types {value!r} in {name}")
    hands.type_over(editor, str(value))


def strike_any(monkey, window, others=KEYS):
    """One of the window's own shortcuts, or one of `others`."""
    shortcuts = [keys for found in window.findChildren(QShortcut) for keys in found.keys()]  # noqa: SIM118
    keys = monkey.chance.choice([*others, *(keys.toString() for keys in shortcuts)])
    monkey.note(f"strikes {keys}")
    hands.strike(window, keys)


def any_pixel(chance, widget):
    return QPoint(int(chance.random() * widget.width()), int(chance.random() * widget.height()))


def _scrolled_to(widget):
    """What has to be in view for the widget to be reached. Behind a tab, a dock is out of view."""
    parent = widget
    while not (parent.isWindow() or isinstance(parent, QScrollArea)):
        parent = parent.parentWidget()
    return widget if parent.isWindow() else parent


def _name_of(control):
    text = control.text() if isinstance(control, QAbstractButton) else ""
    return repr(control.accessibleName() or text or control.toolTip()[:30])
