"""Words that stand to the right of a maze's rows, such as a key to its symbols."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from mazeapp.engine.arrays.area import Point
from mazeapp.engine.formats.importers.text.kinds import has_word
from mazeapp.engine.formats.importers.text.labels import LABELS, labelled_cells
from mazeapp.engine.formats.importers.text.lines import Lines
from mazeapp.engine.formats.importers.text.separated import delimiter_of
from mazeapp.engine.formats.options import Role

MOST_LINES, MOST_WIDTH, MOST_TRIES = 300, 1000, 20
SPACING = ' \t,;"'
MEANINGS: dict[Role, str] = {
    "wall": "wall|obstacle|block|blocked",
    "floor": "floor|path|open|empty|passage|corridor|free",
    "start": LABELS["start"],
    "goal": LABELS["goal"],
}
SYMBOL, LINK = r"""['"(\[]?(?P<symbol>\S)['")\]]?""", r"(?:\s*[-=:–—]+>?\s*|\s+)"
ENTRIES = (
    re.compile(rf"{SYMBOL}{LINK}(?P<meaning>[^\W\d_]{{2}}.*)"),
    re.compile(rf"(?P<meaning>[^\W\d_][^-=:]+){LINK}{SYMBOL}"),
)


@dataclass
class Sidebar:
    texts: dict[int, str] = field(default_factory=dict)  # by the number of their line

    @property
    def meanings(self) -> dict[str, Role | None]:
        """Of each symbol that it explains. None is for something else, such as a trap."""
        meanings: dict[str, Role | None] = {}
        for text in self.texts.values():
            if entry := ENTRIES[0].fullmatch(text) or ENTRIES[1].fullmatch(text):
                roles = [
                    role
                    for role, words in MEANINGS.items()
                    if re.fullmatch(rf"(?i)(?:an? |the )?(?:{words})s?\b.*", entry["meaning"])
                ]
                meanings[entry["symbol"]] = roles[0] if roles else None
        return meanings

    @property
    def remark(self) -> str | None:
        if any(self.meanings.values()):
            return "the key beside it is followed"
        return "the words beside it are ignored" if self.texts else None

    @property
    def labelled(self) -> dict[str, Point]:
        return labelled_cells("\n".join(self.texts.values()))


def without_sidebar(lines: Lines) -> tuple[Lines, Sidebar]:
    texts = [lines.text(index, MOST_WIDTH) for index in range(min(len(lines), MOST_LINES))]
    worded = [index for index, text in enumerate(texts) if has_word(text)]
    if not worded:
        return lines, Sidebar()
    # In a table the columns are cells, and elsewhere characters.
    delimiter = delimiter_of([text for text in texts if text], least=2)
    rows = [re.findall(f"[^{delimiter}]*.?" if delimiter else ".", text) for text in texts]
    gutter = 1 if delimiter else 2
    for index in worded[:MOST_TRIES]:
        for width in range(3, len(rows[index])):
            if block := _block(rows, index, width, gutter):
                return _cut(lines, {at: rows[at] for at in block}, width)
    return lines, Sidebar()


def _block(rows: list[list[str]], index: int, width: int, gutter: int) -> range | None:
    """The lines around one that are a maze `width` wide, a gutter, and words or nothing."""

    def is_row(at: int) -> bool:
        return 0 <= at < len(rows) and bool(rows[at]) and not has_word("".join(rows[at][:width]))

    def is_clear(row: list[str]) -> bool:
        between, beside = "".join(row[width : width + gutter]), _beside(row, width)
        wide_enough = between.startswith("\t") or not between.strip(SPACING)
        return wide_enough and (not beside or has_word(" ".join(beside.split()[:4])))

    if not (is_clear(rows[index]) and is_row(index)):
        return None
    first = last = index
    while is_row(first - 1) and is_clear(rows[first - 1]):
        first -= 1
    while is_row(last + 1) and is_clear(rows[last + 1]):
        last += 1
    if is_row(first - 1) or is_row(last + 1):
        return None
    maze = [ink for row in rows[first : last + 1] if (ink := _ink(row[:width]))]
    commonest = max(Counter("".join(maze)).values(), default=0)
    return range(first, last + 1) if len(maze) > 2 and commonest >= 2 * len(maze) else None


def _ink(columns: list[str]) -> str:
    return "".join(column.strip(SPACING) for column in columns)


def _beside(row: list[str], width: int) -> str:
    return re.sub(r"[\t,;]+", " ", "".join(row[width:])).strip(SPACING)


def _cut(lines: Lines, rows: dict[int, list[str]], width: int) -> tuple[Lines, Sidebar]:
    sidebar, trimmed, lengths = Sidebar(), lines.trimmed.copy(), lines.lengths.copy()
    for index, row in rows.items():
        if beside := _beside(row, width):
            sidebar.texts[lines.number(index)] = beside
        trimmed[index] = lengths[index] = len("".join(row[:width]).rstrip())
    return replace(lines, trimmed=trimmed, lengths=lengths), sidebar
