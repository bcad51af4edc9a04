"""What one line says about there being a route.

A *denial* says that the maze has none. Many other lines use the same words, so a line counts only
if it speaks of mazes and of nothing else.
"""

import re
from enum import Enum, auto


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


ROUTE = r"(?:route|path|pathway|solution|way|exit|escape)s?"
NOT = r"(?:\bnot|n['’]?t|\bcannot|\bunable|\bfailed|\bnever)"
FEW_WORDS = r"(?:\s+\w+){0,3}?\s+"
NO_ROUTE = rf"\bno(?:\s+(?:\w+(?:ble|al|id|ful)|such|safe|open|clear|complete))?[\s_-]*{ROUTE}\b"
DENYING = _any(
    NO_ROUTE,
    rf"{NOT}{FEW_WORDS}(?:solv\w+|reach\w*|travers\w+|passable)\b",
    rf"{NOT}{FEW_WORDS}(?:escaped?|completed?|get (?:out|through|to|from))\b",
    rf"{NOT}\s+(?:\w+\s+){{0,2}}(?:an?|any|the|find)(?:\s+\w+ble|\s+valid)?\s+{ROUTE}\b",
    rf"\b{ROUTE}\b[\w\s]{{0,40}}{NOT}\s+(?:be\s+)?(?:found|exist|possible|available)",
    rf"\b(?:{ROUTE}(?:\s+(?:found|exists))?|solvable|solved)\s*[:=?]+\s*(?:none|no|false)\b",
    r"\b(?:un|in)solvable\b|\binsoluble\b|\bimpossible\b",
    r"\b(?:goal|exit|end)(?:\s+is)?\s+unreachable\b|^\W*unreachable\W*$",
)
HINTING = _any(
    r"\b(?:trapped|stuck|blocked|dead.end|no luck|fail(?:ed|ure)?|g[ai]ve up|unsolved)\b"
)
AFFIRMING = _any(
    rf"\b{ROUTE} (?:was |has been )?(?:found|exists)\b(?!\s*[:=?])",
    rf"\b(?:found|there is) (?:an?|the) {ROUTE}",
    r"\b(?:maze (?:is |was )?)?solved\s*[.!]|\bis solvable\b",
)
# The whole of a line. A looser match may be a remark, like "no way back was needed".
BLUNT = _any(rf"\W*(?:there(?: is|['’]s) )?no {ROUTE}(?: found| exists| from .*)?\W*")

ERROR = _any(r"\berror\b|\bfatal\b|\bwarning\b")
FAILURE = _any(
    r"exception|\w+error\b|traceback|errno|\bpanic|segmentation|\bnull\b|\bmemory\b|overflow",
    r"director(?:y|ies)|\bfolder|\bhost\b|\bsystem\b|\bmodule|\bclass\b|\bcommand\b|permission",
    r"\binvalid\b|malformed|\bparse|\bformat\b|\btoo (?:large|big|many|long|deep)|\btimed? ?out",
    rf"(?:{NOT}|\berror)(?: \w+)? (?:open|read|load)|(?:{NOT} find|\bno)(?: \w+)? (?:file|input)",
    r"\bfile(?: \w+){0,2}(?: not|n['’]t)|\bfile ?path|\b(?:input|the|data) file\b",
    r"\bpath (?:given|specified|provided)",
)
UNFINISHED = _any(
    r"\bto.?do\b|\bfixme\b|\bwip\b|\byet\b|implement|\bstub\b|placeholder",
    r"(?:\bun|not |n['’]t )finish|(?:of|no|have|enough) time\b|assignment|homework|\bmy code\b",
)
# The words are being talked about, as in a usage line, a legend, a count, a question or code.
MENTION = _any(
    r"\b(?:usage|if|when|whether|unless|otherwise|or|prints?|outputs?|reports?|returns?|means)\b",
    r"\b(?:menu|legend|expected|example)\b|\s/\s|\d\) no\b|(?<!\S)[^\s=] = no\b",
    r"^\s*(?:#|//) [^#/]*$|[:=]\s*\d+\s*$",
    r"\s--\w|\bprint\w*\(|\bcout\b|\?\s*$|\bnot (?:un|in|im)",
    rf"(?:{NO_ROUTE}|unsolvable|impossible)[\w\s]*[:=?]+\s*(?:-?\d+|false|no)\W*$",
)
PROMPT = _any(
    r"^\W*+(?:(?:please )?(?:enter|type|input|give|which|what)\b[^:?>]*|[\w ]*(?:file|name))[:?>]+",
    r"^\W*+(?:maze|test|case) ?#?\d+:",  # a heading parts two mazes as a prompt does
    r"^\W*+(?:please )?enter\b.*\b(?:file|name)",
)
FILE_NAME = _any(r"(?<!\S)\S+\.(?:dat|txt|dungeon)\b")
SENTENCE_END = re.compile(r"(?<=[.!])\s+")
CLAUSE_END = re.compile(r"[.!;,:]\s|\s[-–—]+\s|\s\((?=[a-z])")
UNDER_WAY = _any(r"back ?track|\bhere\b(?!\s+i[st]\b|['’]s)")  # the search has not finished
FILE_PATH = _any(r"\bpath\b.*(?:\w[/\\]\w+\.\w|[\s'\"](?:[a-z]:|\.*)[/\\]\w|: \S+\.[a-z])")
# These may be about a file's path, or about the student's own efforts.
TWO_SIDED = _any(r"\bno such path|\bthe path does", rf"\bI\b.*{NOT} solve(?!.*maze)")
WORD = re.compile(r"[a-z]{2,}")
MAZE_TALK = {
    *"""the this that these there here it its is was are were has have had be been being does do
    did can could will would an any no not none never cannot unable able failed isn wasn doesn
    didn couldn don hasn won cant isnt doesnt couldnt and but so because as all at of in into on
    for from to between through thru out across with by we you your us me my sorry unfortunately
    sadly alas oops apparently seems definitely simply just maze mazes labyrinth puzzle dungeon
    grid map board level one given current file start starting entrance entry beginning source
    point position cell square goal goals exit exits end ending finish target destination cheese
    rat mouse robot player solver search route routes path paths pathway solution solutions way
    ways escape escaped noroute nopath nosolution possible impossible valid viable feasible legal
    available successful such safe open clear complete completed exist exists existing find found
    solve solved solvable unsolvable insolvable insoluble reach reached reachable unreachable get
    lead leads leading connect connects connecting contain contains false result answer error
    following below above trapped stuck blocked shown after step steps move moves visiting
    searching exploring trying every cells traversable traversed passable status outcome verdict
    dfs bfs second seconds ms""".split()  # noqa: SIM905
}


class Saying(Enum):
    NOTHING = auto()
    DENIAL = auto()
    DENIAL_AS_ERROR = auto()  # "Error: no route", which a failed read may print too
    DOUBTFUL = auto()
    MENTION = auto()  # the words of a denial, used for something else
    FAILURE = auto()  # the program did not get as far as solving
    AFFIRMATION = auto()


def saying(line: str) -> Saying:
    about_a_file = FILE_PATH.search(line)
    line = FILE_NAME.sub("maze", PROMPT.sub("", line, 1))
    failure = FAILURE.search(line) or UNFINISHED.search(line)
    if not DENYING.search(line):
        if failure or ERROR.search(line):
            return Saying.FAILURE
        if MENTION.search(line):
            return Saying.NOTHING
        if AFFIRMING.search(line):
            return Saying.AFFIRMATION
        return Saying.DOUBTFUL if HINTING.search(line) else Saying.NOTHING
    sentence = next(filter(DENYING.search, SENTENCE_END.split(line)), line)
    if about_a_file or any(veto.search(sentence) for veto in (FAILURE, UNFINISHED, MENTION)):
        return Saying.MENTION
    clause = next(filter(DENYING.search, CLAUSE_END.split(sentence)), sentence)
    label = sentence[: sentence.index(clause)].rpartition(": ")[0]  # as in "Result: no route"
    if failure or not is_maze_talk(f"{label} {clause}") or UNDER_WAY.search(line):
        return Saying.DOUBTFUL
    if ERROR.search(line):
        return Saying.DENIAL_AS_ERROR if re.search(NO_ROUTE, line, re.I) else Saying.DOUBTFUL
    return Saying.DENIAL_AS_ERROR if TWO_SIDED.search(line) else Saying.DENIAL


def is_maze_talk(text: str) -> bool:
    return MAZE_TALK.issuperset(WORD.findall(text.lower()))
