"""The monkey's files, and its answers to the modal questions. It keeps within its own folder."""

import re
import shutil

from mazeapp.bundled import resource
from mazeapp.engine import generate
from tests.driver import ScriptedPrompts
from tests.photographed import ASKEW, TILTED, photographed

PICTURES = ("block.png", "thin.jpg")
TEXTS = {
    "hashes.txt": "#######\n#S    #\n# ### #\n#   #G#\n#######\n",
    "digits.csv": "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,1\n1,0,1,1,1\n",
    "doubtful.txt": "abab\nbaab\nabba\nbaba\n",
    "one-cell.txt": "+--+\n|S |\n+--+\n",
    "steps.log": "push 1 1\npush 1 2\npush 1 3\npop 1 3\npush 2 1\npop 9 9\n",
    "prose.txt": "There is no route.",
    "empty.dat": "",
}
# It offers any file for any purpose, and saves in any format. Watch checks what does get saved.
FAIR_COMPLAINT = re.compile(r"cannot be opened\.|The plan was not opened\.|this maze would lose")


class Whims(ScriptedPrompts):
    def __init__(self, folder, monkey):
        super().__init__()
        self.folder, self._monkey, self._names_given = folder, monkey, 0
        shutil.copytree(resource("examples"), folder)
        for name, text in TEXTS.items():
            (folder / name).write_text(text)
        block, thin = (folder / name for name in PICTURES)
        block.write_bytes(photographed(generate(11, 13, seed=1), TILTED))
        thin.write_bytes(photographed(generate(6, 7, seed=2, thin=True), ASKEW, "JPEG"))

    def files(self, suffixes=()):
        files = sorted(self.folder.glob("*.*"), key=lambda file: file.name)
        return [file for file in files if file.suffix.lower() in suffixes] or files

    def ask(self, question, detail, answers):
        if self.answers:
            return super().ask(question, detail, answers)
        return self._reply(question, [answers[0], *[answers[-1]] * 8, None])

    def pick(self, question, detail, columns, rows, answers):
        return self._reply(question, [None, *((answer, 0) for answer in answers)])

    def tell(self, headline, detail):
        self._monkey.note(f"is told: {headline} {detail}")
        assert FAIR_COMPLAINT.search(f"{headline} {detail}"), f"{headline} {detail}"

    def files_to_open(self, title, folder, types, several):
        chance, files = self._monkey.chance, self.files(next(iter(types.values()), ()))
        chosen = chance.choices(files, k=chance.choice([0, *[1] * 6, *[2, 3] * several]))
        self._monkey.note(f"{title}: {[file.name for file in chosen]}")
        return chosen

    def file_to_save(self, title, suggestion, types):
        self._names_given += 1
        suffixes = [suggestion.suffix] * 8 + [kind[0] for kind in types.values()]
        name = self._reply(title, [None, *(f"{self._names_given}{end}" for end in suffixes)])
        self._monkey.done[f"{title} to a file"] += bool(name)
        return name and self.folder / name

    def folder_to_fill(self, title, folder):
        self._names_given += 1
        (folder := self.folder / str(self._names_given)).mkdir()
        return folder

    def choose_printer(self, paper, file_name):
        """Cancels: the machine's printers are not the monkey's to use."""

    def _reply(self, question, answers):
        answer = self._monkey.chance.choice(answers)
        self._monkey.note(f"{question} {answer}")
        return answer
