"""Random use of the window, against a model of what the user has seen, saved and let go."""

import random
from collections import Counter

import pytest
from PySide6.QtWidgets import QApplication

from mazeapp.engine import generate, load, save
from mazeapp.engine.formats import file_text
from tests.driver import ScriptedPrompts
from tests.furnished import AWKWARD_TEXTS

ACTIONS = {
    "edit": 4,
    "furnish": 6,
    "carry": 2,
    "generate": 3,
    "paste": 1,
    "undo": 4,
    "redo": 2,
    "save": 2,
    "save_as": 1,
    "reopen": 1,
    "quit": 3,
}


class Whims(ScriptedPrompts):
    """Mostly takes the default, as a user in a hurry does."""

    def __init__(self, chance, files):
        super().__init__()
        self.chance, self.files, self.given = chance, files, []

    def ask(self, question, detail, answers):
        if self.answers:
            return super().ask(question, detail, answers)
        self.asked.append(question)
        self.given.append(self.chance.choice([answers[0], answers[0], *answers, None]))
        return self.given[-1]

    def file_to_save(self, title, suggestion, types):
        self.given.append(self.chance.choice([*self.files, *self.files, None]))
        return self.given[-1]


class User:
    def __init__(self, launch, folder, seed):
        self.launch, self.chance, self.seen = launch, random.Random(seed), Counter()
        self.files = [folder / "a.dungeon", folder / "b.dungeon"]
        for number, file in enumerate(self.files):
            save(generate(7, 9, seed=number), file)
        self.prompts = Whims(self.chance, self.files)
        self.begin()

    def begin(self):
        self.ui = self.launch(prompts=self.prompts)
        self.ui.studio.start(self.chance.choice(self.files))
        self.ui.wait()
        self.drawn = False  # by hand, since the last save, and still on the screen

    def cell(self):
        return self.chance.randrange(1, 6), self.chance.randrange(1, 8)

    def edit(self):
        self.ui.keys(self.chance.choice("PPPE"))
        self.ui.drag(*(self.cell() for _ in range(self.chance.choice([1, 1, 2]))))

    def furnish(self):
        ui, tool = self.ui, self.chance.choice("DDQNK")
        options = ui.window.stage.notice.furnishings
        ui.keys(tool)
        self.chance.choice([options.locked, options.secret_door, options.secret_link]).toggle()
        options.names.setEditText(self.chance.choice(AWKWARD_TEXTS))
        for _ in range(1 + (tool == "K")):
            ui.click(*self.cell())
        if tool == "N":
            ui.docks.notes.text.insertPlainText(self.chance.choice(AWKWARD_TEXTS))
        ui.keys("Escape")

    def carry(self):
        ui, corner = self.ui, self.cell()
        ui.keys("M")
        ui.drag(corner, (corner[0] + 1, corner[1] + 1))
        way = self.chance.choice(["drag", "turn", "Cut", "Copy"])
        if way == "drag":
            ui.drag(corner, self.cell())
        elif way == "turn":
            ui.keys(self.chance.choice("XYZ"))
        else:
            ui.do(way, "Paste")
            ui.click(*self.cell())
        ui.keys("Escape")

    def generate(self):
        self.ui.do("Generate")
        fields = self.ui.dialog.fields
        fields.rows.setValue(7)
        fields.cols.setValue(9)
        fields.seed.setText(str(self.chance.randrange(10**6)))
        self.ui.confirm()

    def paste(self):
        maze = generate(7, 9, seed=self.chance.randrange(10**6))
        QApplication.clipboard().setText(file_text(maze))
        self.ui.do("Paste")

    def undo(self):
        self.ui.undo()
        self.drawn = False

    def redo(self):
        self.ui.redo()

    def save(self):
        self.ui.do("Save")

    def save_as(self):
        self.ui.do("Save As")

    def reopen(self):
        self.ui.will_answer([self.chance.choice(self.files)])
        self.ui.do("Open")

    def quit(self):
        self.ui.action("Quit").trigger()
        self.ui.qtbot.waitUntil(lambda: not self.ui.studio.jobs.busy)

    def on_disk(self):
        return {file: (file.stat().st_ino, load(file)) for file in self.files}

    def step(self, action):
        ui, prompts = self.ui, self.prompts
        screen, title, disk = ui.dungeon.copy(), ui.document.origin.name, self.on_disk()
        prompts.asked, prompts.given = [], []
        getattr(self, action)()
        ui.dungeon.check_landmarks()
        if action in ("edit", "furnish", "carry"):
            self.drawn = self.drawn or ui.dungeon != screen
        written = [file for file, state in self.on_disk().items() if state != disk[file]]
        closed = not ui.window.isVisible()

        for file in written:
            assert load(file) == screen
            assert action in ("save", "save_as") or "Save" in prompts.given
            assert file.name == title or file in prompts.given
        questions = [text for text in prompts.asked if "changed on disk" not in str(text)]
        assert sum(isinstance(text, str) for text in questions) <= 1
        if None in prompts.given:
            assert (written, closed, ui.dungeon) == ([], False, screen)
        elif "Save" in prompts.given or action in ("save", "save_as"):
            assert len(written) == 1
        if action in ("save", "save_as", "quit"):
            assert ui.dungeon == screen
        left = action in ("generate", "paste", "reopen", "quit") and None not in prompts.given
        if left and self.drawn:
            assert written or "Discard" in prompts.given
        if not ui.window.isWindowModified():
            assert ui.dungeon == load(ui.document.origin.path)
        assert prompts.told == []

        self.seen.update(written=len(written), closed=closed, guarded=left and self.drawn)
        self.seen.update(furnished=bool(written and screen.furnishings))
        self.drawn = self.drawn and not (left or written)
        if closed:
            self.begin()


@pytest.mark.parametrize("seed", range(6))
def test_a_file_only_ever_becomes_the_maze_on_the_screen(launch, tmp_path, seed):
    user = User(launch, tmp_path, seed)
    for action in user.chance.choices(list(ACTIONS), list(ACTIONS.values()), k=70):
        user.step(action)
    assert all(user.seen[event] for event in ("written", "closed", "guarded", "furnished"))
