"""The grade of an answer that has no route to show."""

from mazeapp.engine.classroom.grading.grade import Grade
from mazeapp.engine.classroom.grading.words.denial import Saying
from mazeapp.engine.classroom.grading.words.narrative import Narrative, Statement

DENIALS = Saying.DENIAL, Saying.DENIAL_AS_ERROR
LONGEST_QUOTE = 80
MOST_LOST_ROWS = 1  # any more, and it is likelier to be a smaller maze


def quoted(statement: Statement) -> str:
    text = statement.text
    return f"“{text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + '…'}”"


def undecided(statement: Statement, why: str) -> Grade:
    return Grade(None, f"It says {quoted(statement)}, {why}. Check it by eye.", line=statement.line)


def grade_denial(narrative: Narrative, shown: bool, strict: bool) -> Grade | None:
    """For a maze that has no route. None if the answer says nothing of the kind.

    `shown` is whether the answer displays the maze, which proves that the program read it.
    """
    statements = [
        statement for statement in narrative.statements if statement.about_ours is not False
    ]

    def first(*sayings: Saying) -> Statement | None:
        found = [statement for statement in statements if statement.saying in sayings]
        return min(found, key=lambda statement: statement.about_ours is None, default=None)

    denial = first(Saying.DENIAL) or first(Saying.DENIAL_AS_ERROR)
    affirmation, failure = first(Saying.AFFIRMATION), first(Saying.FAILURE)
    if not denial:
        if affirmation:
            return None
        doubtful = first(Saying.DOUBTFUL)
        return doubtful and undecided(doubtful, "which may or may not mean that there is no route")
    if strict and not shown:
        return Grade(
            False, f"It says {quoted(denial)}, but does not show the maze.", line=denial.line
        )
    if denial.about_ours is None:
        return undecided(denial, "but perhaps of another maze")
    if affirmation and affirmation.about_ours:
        return undecided(denial, f"but also {quoted(affirmation)}")
    if not shown and denial.saying is Saying.DENIAL_AS_ERROR:
        return undecided(denial, "which may be no more than an error message")
    if not shown and failure and failure.line < denial.line:
        return undecided(denial, f"but only after {quoted(failure)}")
    return Grade(True)


def grade_without_route(narrative: Narrative, rows: int) -> Grade | None:
    """For an answer that neither shows the maze nor lists cells. None if it is no answer at all."""
    for span, _ in narrative.others:
        if len(narrative.others) == 1 and 0 < rows - len(span) <= MOST_LOST_ROWS:
            problem = f"Changed size: it has {len(span):,} of the maze’s {rows:,} rows."
        else:
            problem = f"Changed maze: the one at line {span.start:,} is not this one."
        return Grade(False, problem, line=span.start)
    for statement in narrative.statements:
        if statement.saying in (Saying.MENTION, Saying.DOUBTFUL, Saying.AFFIRMATION):
            problem = f"It shows no route, and {quoted(statement)} does not say that there is none."
            return Grade(False, problem, line=statement.line)
    return None
