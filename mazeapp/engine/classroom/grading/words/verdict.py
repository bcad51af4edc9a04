"""The grade of an answer that has no route to show."""

from mazeapp.engine.classroom.grading.grade import Grade
from mazeapp.engine.classroom.grading.words.denial import Saying
from mazeapp.engine.classroom.grading.words.outline import Outline, Remark

DENIALS = Saying.DENIAL, Saying.DENIAL_AS_ERROR
LONGEST_QUOTE = 80
MOST_LOST_ROWS = 1  # any more, and it is likelier to be a smaller maze


def quoted(remark: Remark) -> str:
    text = remark.text
    return f"“{text if len(text) <= LONGEST_QUOTE else text[: LONGEST_QUOTE - 1] + '…'}”"


def grade_denial(outline: Outline, shown: bool, strict: bool) -> Grade | None:
    """For a maze that has no route. None if the answer says nothing of the kind.

    `shown` is whether the answer displays the maze, which proves that the program read it.
    """
    remarks = [remark for remark in outline.remarks if remark.about_ours is not False]

    def first(*sayings: Saying) -> Remark | None:
        found = [remark for remark in remarks if remark.saying in sayings]
        return min(found, key=lambda remark: remark.about_ours is None, default=None)

    def undecided(remark: Remark, why: str) -> Grade:
        return Grade(None, f"It says {quoted(remark)}, {why}. Check it by eye.", line=remark.line)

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


def grade_without_route(outline: Outline, rows: int) -> Grade | None:
    """For an answer that neither shows the maze nor lists cells. None if it is no answer at all."""
    for span, _ in outline.others:
        if len(outline.others) == 1 and 0 < rows - len(span) <= MOST_LOST_ROWS:
            problem = f"Changed size: it has {len(span):,} of the maze’s {rows:,} rows."
        else:
            problem = f"Changed maze: the one at line {span.start:,} is not this one."
        return Grade(False, problem, line=span.start)
    for remark in outline.remarks:
        if remark.saying in (Saying.MENTION, Saying.DOUBTFUL, Saying.AFFIRMATION):
            problem = f"It shows no route, and {quoted(remark)} does not say that there is none."
            return Grade(False, problem, line=remark.line)
    return None
