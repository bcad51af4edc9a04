"""Runs the commands that it finds in the window's own menus."""

from PySide6.QtWidgets import QMenu

from tests.monkey import hands

FILLED_ON_OPENING = "…"


def commands_of(bar_or_menu):
    """Actions by their path. A menu that is filled only on opening stands for all its entries."""
    # Not `action.menu()`: see `Driver.action`.
    menus = {menu.menuAction(): menu for menu in bar_or_menu.findChildren(QMenu)}
    found, waiting = {}, [("", bar_or_menu)]
    while waiting:
        path, menu = waiting.pop()
        if not menu.actions():
            found[path + FILLED_ON_OPENING] = menu
        for action in menu.actions():
            if action in menus:
                waiting.append((f"{path}{action.iconText()} > ", menus[action]))
            elif not action.isSeparator():
                found[path + action.iconText()] = action
    return found


def run_any(monkey, among=None):
    """One that is enabled, by its shortcut or as its menu would."""
    commands = monkey.commands
    names = [name for name in among or commands if commands[name].isEnabled()]
    if not names:
        return
    action = commands[monkey.choose(names)]
    if isinstance(action, QMenu):
        action.aboutToShow.emit()
        _run_entry(monkey, action)
    elif action.shortcuts() and monkey.chance.random() < 0.5:
        monkey.ui.canvas.setFocus()  # or a letter might be typed into a note
        hands.strike(monkey.ui.window, action.shortcut())
    else:
        action.trigger()


def answer_popup(monkey, menu):
    entries = commands_of(menu)
    name = monkey.chance.choice([None, *entries])
    monkey.note(f"in a menu, {name or 'Esc'}")
    menu.close()
    if name and not isinstance(entries[name], QMenu):
        entries[name].trigger()


def _run_entry(monkey, menu):
    if entries := [a for a in menu.actions() if a.isEnabled() and not a.isSeparator()]:
        entry = monkey.chance.choice(entries)
        monkey.note(entry.iconText().partition("  —")[0])
        entry.trigger()
