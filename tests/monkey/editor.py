"""What the monkey does in the main window."""

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from mazeapp.controller.tools.table import TOOLS
from mazeapp.engine.grids.table import GRIDS
from mazeapp.widgets.action_table import TOOL_COMMANDS
from mazeapp.widgets.dialogs.form import GRID_TITLES
from tests.driver import LEFT, NO_KEYS
from tests.monkey import controls, dialogs, gestures, hands, menus
from tests.monkey.whims import PICTURES, TEXTS

SIZES = ((910, 470), (1240, 680), (640, 400), (1400, 900))


def at_random(monkey):
    while True:
        yield monkey.chance.choices(list(ACTS), list(ACTS.values()))[0]


def usable_tools(monkey):
    actions = monkey.ui.window.commands
    return [name for name, command in TOOL_COMMANDS.items() if actions[command].isEnabled()]


def use_tool(monkey, among=None):
    ui = monkey.ui
    ui.canvas.setFocus()
    if monkey.chance.random() < 0.3:
        hands.strike(ui.window, monkey.choose("000123456789", "takes ink "))
    if not (names := [name for name in usable_tools(monkey) if name in (among or TOOLS)]):
        gestures.drag(monkey, ui.canvas)
        return
    name = monkey.choose(names, f"on {ui.dungeon.grid.name}, ")
    hands.strike(ui.window, TOOLS[name].key)
    assert ui.studio.tools.name == name, f"{TOOLS[name].key} did not choose its tool"
    monkey.done[f"Edit > Tool > {TOOLS[name].title}"] += 1
    before = _effects(ui)
    for _ in range(2):  # a link takes two clicks
        if _effects(ui) == before and monkey.front is ui.window:
            gestures.drag(monkey, ui.canvas)
            monkey.pace.settle()
    monkey.done[f"an effect of {name}"] += _effects(ui) != before


def _effects(ui):
    return ui.document.version, ui.studio.selection.area, ui.playback.step


def interrupt_drag(monkey, among=gestures.INTERRUPTIONS):
    monkey.ui.canvas.setFocus()
    gestures.drag(monkey, monkey.ui.canvas, LEFT, monkey.chance.choice(among))


def gesture(monkey):
    views = [view for view in monkey.ui.window.stage.canvases if view.isVisible()]
    chance = monkey.chance
    chance.choice((*gestures.ANY, *[gestures.steer_cursor] * 2))(monkey, chance.choice(views))


def generate(monkey, grid=None):
    if dialog := _open(monkey, "Maze > Generate"):
        fields, chance = dialog.fields, monkey.chance
        outline = None if chance.random() < 0.3 and not grid else ["None"]
        controls.choose_in(monkey, fields.outline.kind, "outline", outline)
        if fields.grid.isEnabled():  # the level's own outline fixes it
            controls.choose_in(monkey, fields.grid, "grid", grid and [GRID_TITLES[GRIDS[grid]]])
            for side in fields.rows, fields.cols:
                most = 7 if grid else 12 if fields.grid.value().rings else 21
                controls.type_in(monkey, side, side.accessibleName(), chance.randint(5, most))
        controls.choose_in(monkey, fields.generator, "generator")
        if grid or chance.random() < 0.4:
            dialogs.leave(monkey, dialog)


def export(monkey):
    if dialog := _open(monkey, "File > Export"):
        controls.choose_in(monkey, dialog.format, "format")


def perform(monkey):
    menus.run_any(monkey, ["Maze > Play", "Teach > Present"])


def solve(monkey):
    menus.run_any(monkey, ["Maze > Solve", "Maze > Compare Solvers"])


def carry_piece(monkey):
    if run(monkey, "Edit > Tool > Select"):
        gestures.drag(monkey, monkey.ui.canvas)
        monkey.pace.settle()
        if monkey.front is monkey.ui.window:
            menus.run_any(monkey, ["Edit > Cut", "Edit > Copy"])
            if run(monkey, "Edit > Paste") and monkey.front is monkey.ui.window:
                gestures.drag(monkey, monkey.ui.canvas)


def undo_some(monkey):
    """Sometimes all the way, and then all the way back."""
    far = monkey.chance.random() < 0.3
    for name in "Edit > Undo", "Edit > Redo":
        for _ in range(1000 if far else monkey.chance.randrange(4)):
            if not monkey.commands[name].isEnabled():
                break
            monkey.done[name] += 1
            monkey.note(name)
            monkey.commands[name].trigger()


def drop_file(monkey, name=None):
    files = {file.name: file for file in monkey.whims.files()}
    name = name or monkey.chance.choice([*files, *PICTURES * 4])
    monkey.note(f"drops {name}")
    (content := QMimeData()).setUrls([QUrl.fromLocalFile(files[name])])
    copy = Qt.DropAction.CopyAction
    monkey.ui.window.dropEvent(QDropEvent(QPointF(), copy, content, LEFT, NO_KEYS))


def paste(monkey, name=None):
    name, clipboard = (
        monkey.choose([name] if name else [*TEXTS, *PICTURES], "copies "),
        QApplication.clipboard(),
    )
    if name in PICTURES:
        clipboard.setImage(QImage(monkey.whims.folder / name))
    else:
        clipboard.setText(TEXTS[name])
    run(monkey, "Teach > Paste a Trace" if name.endswith(".log") else "Edit > Paste")


def take_offer(monkey):
    if not monkey.ui.window.stage.notice.buttons:
        menus.run_any(monkey, ["Maze > Repair", "Maze > Fill Unreachable"])
        monkey.pace.settle()
    if buttons := monkey.ui.window.stage.notice.buttons:
        controls.work(monkey, monkey.chance.choice([buttons[0], *buttons]))


def work_control(monkey):
    controls.work_any(monkey, monkey.ui.window)


def strike(monkey):
    controls.strike_any(monkey, monkey.ui.window, (*controls.KEYS, "Esc", "Esc", "Menu"))


def resize(monkey):
    monkey.ui.window.resize(*monkey.choose(SIZES, "resizes to "))


def run(monkey, name):
    if enabled := monkey.commands[name].isEnabled():
        menus.run_any(monkey, [name])
        monkey.pace.settle()
    return enabled


def _open(monkey, name):
    return run(monkey, name) and monkey.ui.dialog


ACTS = {
    menus.run_any: 24,
    use_tool: 24,
    work_control: 10,
    gesture: 9,
    interrupt_drag: 8,
    undo_some: 5,
    solve: 3,
    carry_piece: 3,
    drop_file: 2,
    paste: 2,
    take_offer: 3,
    strike: 3,
    generate: 3,
    export: 1,
    perform: 1,
    resize: 1,
}
