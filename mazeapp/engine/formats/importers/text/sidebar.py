"""Words that stand to the right of a maze's rows, such as a key to its symbols."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from mazeapp.engine.formats.importers.text.kinds import first_word, has_word
from mazeapp.engine.formats.importers.text.labels import LABELS
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.separated import delimiter_of
from mazeapp.engine.formats.options import Role

MOST_LINES, MOST_TRIES = 300, 10
NARROWEST = 3
SPACING = ' \t,;"'
MEANINGS: dict[Role, str] = {
    "wall": "wall|obstacle|block|blocked",
    "floor": "floor|path|open|empty|passage|corridor|free",
    "start": LABELS["start"],
    "goal": LABELS["goal"],
}
SYMBOL, LINK = r"""['"(\[]?(?P<symbol>\S)['")\]]?""", r"(?:\s*[-=:–—]+>?\s*|\s+)"
SYMBOL_FIRST = re.compile(rf"{SYMBOL}{LINK}(?P<meaning>[^\W\d_]{{2}}.*)")
SYMBOL_LAST = re.compile(rf"(?P<meaning>[^\W\d_][^-=:]+){LINK}{SYMBOL}")

Columns = Sequence[str]  # of a line


@dataclass
class Sidebar:
    texts: dict[int, str] = field(default_factory=dict)  # by the number of their line

    @property
    def meanings(self) -> dict[str, Role | None]:
        """Of each symbol that it explains. None is for something else, such as a trap."""
        found = (SYMBOL_FIRST.fullmatch(t) or SYMBOL_LAST.fullmatch(t) for t in self.texts.values())
        return {entry["symbol"]: _role_of(entry["meaning"]) for entry in found if entry}

    @property
    def roles(self) -> dict[str, Role]:
        return {symbol: role for symbol, role in self.meanings.items() if role}

    @property
    def things(self) -> set[str]:
        return self.meanings.keys() - self.roles.keys()

    @property
    def remark(self) -> str | None:
        if self.roles:
            return "the key beside it is followed"
        return "the words beside it are ignored" if self.texts else None


def _role_of(meaning: str) -> Role | None:
    pattern = r"(?i)(?:an? |the )?(?:{})s?\b"
    return next((r for r in MEANINGS if re.match(pattern.format(MEANINGS[r]), meaning)), None)


def without_sidebar(lines: Lines) -> tuple[Lines, Sidebar]:
    texts = lines.texts(0, MOST_LINES)
    if not any(map(has_word, texts)):
        return lines, Sidebar()
    # In a table the columns are cells, and elsewhere characters.
    delimiter = delimiter_of([text for text in texts if text], least=2)
    rows: list[Columns] = [re.findall(f"[^{delimiter}]*.?", t) if delimiter else t for t in texts]
    # The column of each line's first word. A blank line is no more a row than a title is.
    words = [first_word(text) if text else 0 for text in texts]
    if delimiter:
        words = [at and text.count(delimiter, 0, at) for at, text in zip(words, texts, strict=True)]
    worded = [(index, at) for index, at in enumerate(words) if at and at >= NARROWEST]
    for index, word in worded[:MOST_TRIES]:
        for width in range(NARROWEST, word + 1):
            if block := _block(rows, words, index, width, gutter=1 if delimiter else 2):
                beside = {lines.number(at): _beside(rows[at], width) for at in block}
                widths = {at: len("".join(rows[at][:width]).rstrip()) for at in block}
                return lines.shortened(widths), Sidebar({n: t for n, t in beside.items() if t})
    return lines, Sidebar()


def _block(
    rows: list[Columns], words: list[int | None], index: int, width: int, gutter: int
) -> range | None:
    """The lines around one, if they are a maze `width` wide, a gutter, and words or nothing."""
    ends = []
    for step in -1, 1:
        at = index
        while 0 <= at < len(rows) and ((word := words[at]) is None or word >= width):
            between = "".join(rows[at][width : width + gutter])
            if between.strip(SPACING) and not between.startswith("\t"):
                return None
            at += step
        ends.append(at)
    block = range(ends[0] + 1, ends[1])
    besides = filter(None, (_beside(rows[at], width) for at in block))
    if not all(has_word(" ".join(beside.split()[:4])) for beside in besides):
        return None
    maze = [ink for at in block if (ink := re.sub(f"[{SPACING}]+", "", "".join(rows[at][:width])))]
    commonest = max(Counter("".join(maze)).values(), default=0)
    return block if len(maze) > 2 and commonest >= 2 * len(maze) else None


def _beside(row: Columns, width: int) -> str:
    return re.sub(r"[\t,;]+", " ", "".join(row[width:])).strip(SPACING)
