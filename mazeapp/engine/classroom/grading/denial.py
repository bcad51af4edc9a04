"""Recognises the ways in which an answer says that there is no route."""

import re

ROUTE = r"(?:route|path|solution|way|exit|escape)s?"
NOT = r"(?:\bnot|n['’]?t|\bcannot|\bunable|\bfailed|\bnever)"
FEW_WORDS = r"(?:\s+\w+){0,3}?\s+"
DENIAL = re.compile(
    "|".join(
        (
            rf"\bno(?:\s+(?:\w+(?:ble|al|id)|such|safe|open|clear|complete))?[\s_-]+{ROUTE}\b",
            rf"{NOT}{FEW_WORDS}(?:solv\w+|reach\w*|escaped?|get (?:out|through|to))\b",
            rf"{NOT}\s+(?:to\s+)?(?:\w+\s+)?(?:an?|any|the|find)(?:\s+\w+ble|\s+valid)?\s+{ROUTE}\b",
            rf"\b{ROUTE}\b[\w\s]{{0,40}}{NOT}\s+(?:be\s+)?(?:found|exist|possible)",
            rf"\b{ROUTE}(?:\s+found)?\s*[:=]\s*(?:none|no|false)\b",
            r"\b(?:un|in)solvable\b|\binsoluble\b|\bimpossible\b",
            r"\b(?:goal|exit|end)(?:\s+is)?\s+unreachable\b|^unreachable\W*$",
        )
    ),
    re.IGNORECASE,
)
# The whole of a line. A looser match may be a remark, like "no way back was needed".
BLUNT = re.compile(
    rf"\W*(?:there(?: is|['’]s) )?no {ROUTE}(?: found| exists| from .*)?\W*", re.IGNORECASE
)
FILE_NAME = re.compile(r"\S+\.(?:dat|txt|dungeon)\b", re.IGNORECASE)


def denies_a_route(line: str) -> bool:
    return bool(DENIAL.search(FILE_NAME.sub("", line)))
