"""From what a program did to its verdict."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mazeapp.engine.classroom.grading import Grade, Grader, answer_text
from mazeapp.engine.classroom.programs.gradebook import (
    PROMPTS_AGAIN,
    Result,
    SetMaze,
    Verdict,
    printable,
)
from mazeapp.engine.classroom.programs.running.execution import Execution
from mazeapp.engine.errors import MazeError

BAD_NAME = "nofile.dat"
KEPT_BYTES = 64 << 10  # of errors, and of a flood besides the room that its answer needs
LONGEST_QUOTE = 160
GRADES: dict[bool | None, Verdict] = {True: "correct", False: "wrong", None: "undecided"}


def judge(
    execution: Execution, grader: Grader, on_bad_name: Callable[[], Execution] | None
) -> Result:
    """`on_bad_name` runs the program on that name alone. It is None if no names are typed."""
    result = _record(execution, 8 * grader.dungeon.tile_count)
    grade = _grade(result.output, grader)
    if execution.stopped_for:
        remark = why_stopped(execution)
        if grade.correct:
            when = " on a name that does not exist" if on_bad_name else ""
            remark = f"Its answer is correct, but it did not end{when}. {remark}"
        return replace(result, found="timeout", remark=remark)
    if on_bad_name and grade.correct and _denies_only_bad_name(execution, grader, on_bad_name):
        remark = "Only its last line denies a route, and it says the same of a missing file."
        return replace(result, found="undecided", remark=remark)
    if not grade.correct and not execution.status and _grade(execution.errors, grader).correct:
        remark = "Its answer is correct, but it was printed to standard error."
        return replace(result, found="undecided", remark=remark)
    # A status alone is no crash: many a program reports "no route" with one.
    alarming = execution.was_killed or execution.errors.strip() or not grade.readable
    failed = execution.status and alarming and not grade.correct
    if failed and not (on_bad_name and _reached_bad_name(execution, on_bad_name)):
        return replace(result, found="crashed", remark=f"It ended with {how_it_failed(execution)}")
    found, remark = GRADES[grade.correct], printable(grade.remark)
    return replace(result, found=found, remark=remark, cell=grade.cell, line=grade.line)


def judge_in_turn(execution: Execution, typed: Sequence[tuple[SetMaze, Grader, Result]]) -> Result:
    """Whether it prompts again. With each maze, in the order typed, comes its result alone."""
    result = _record(execution, 8 * sum(maze.dungeon.tile_count for maze, _, _ in typed))
    first_maze, _, first = typed[0]
    # Only a route shows which maze it answers: "no route" may be about any of them.
    still_right = {
        maze.name: _grade(result.output, grader).correct
        for maze, grader, alone in typed[1:]
        if alone.found == "correct" and grader.fewest_moves and maze.dungeon != first_maze.dungeon
    }
    went_on = first.found in GRADES.values() and _lines(result.output) > _lines(first.output)
    if not (went_on or any(still_right.values())):
        return replace(result, remark="It does not prompt again after the first maze.")
    remark = PROMPTS_AGAIN
    if spoiled := [name for name, correct in still_right.items() if not correct]:
        remark = f"It prompts again, but gets {spoiled[0]} right only when that comes first."
    return replace(result, found="correct", remark=remark)


def build_failure(execution: Execution) -> Result | None:
    if not (execution.stopped_for or execution.status):
        return None
    remark = f"The build ended with {how_it_failed(execution)}"
    if execution.stopped_for:
        remark = f"The build did not end. {why_stopped(execution)}"
    return replace(_record(execution, 0), found="build-failed", remark=remark)


def why_stopped(execution: Execution) -> str:
    if execution.stopped_for == "time":
        return "It was stopped at the time limit."
    printed = max(len(execution.output), len(execution.errors))
    return f"It was stopped for printing over {printed >> 20:,} MB."


def how_it_failed(execution: Execution) -> str:
    """Its ending, and the line of its errors that most likely gives the cause."""
    text = answer_text(_shortened(execution.errors)).strip()
    lines = [line for line in text.splitlines() if line[:1].strip()]  # not the indented frames
    causes = [line for line in lines if any(w in line.lower() for w in ("error", "exception"))]
    if not lines:
        return f"{execution.ending}."
    return f"{execution.ending}: {printable((causes or lines[-1:])[0][:LONGEST_QUOTE])}"


def _reached_bad_name(execution: Execution, on_bad_name: Callable[[], Execution]) -> bool:
    """Whether it got past the maze: it names the bad name, or ends as it does on that alone."""
    if BAD_NAME.encode() in execution.errors + execution.output:
        return True
    alone = on_bad_name()
    return (
        execution.status == alone.status
        and _last_line(execution.errors) == _last_line(alone.errors)
        and execution.output != alone.output
        and execution.output.rstrip().endswith(_last_line(alone.output))
    )


def _denies_only_bad_name(
    execution: Execution, grader: Grader, on_bad_name: Callable[[], Execution]
) -> bool:
    """Whether its "no route" may be only its reply to the bad name, as in "No such path"."""
    before, _, last = execution.output.rstrip().rpartition(b"\n")
    if grader.fewest_moves is not None or _grade(before, grader).correct:
        return False
    alone = on_bad_name().output
    same_reply = alone != execution.output and last.endswith(_last_line(alone))
    return same_reply and bool(_grade(alone, grader).correct)


def _grade(output: bytes, grader: Grader) -> Grade:
    try:
        return grader.grade(output)
    except MazeError as error:
        problem = error.message if output.strip() else "It printed nothing."
        return Grade(False, problem, readable=False)


def _record(execution: Execution, answer_bytes: int) -> Result:
    """What is kept of an execution, as a wrong result with no remark yet."""
    kept = KEPT_BYTES + answer_bytes if execution.stopped_for else None
    output, errors = execution.output[:kept], _shortened(execution.errors)
    return Result("wrong", "", output, errors, seconds=round(execution.seconds, 3))


def _shortened(errors: bytes) -> bytes:
    half = KEPT_BYTES // 2
    return errors if len(errors) <= KEPT_BYTES else errors[:half] + b"\n...\n" + errors[-half:]


def _last_line(data: bytes) -> bytes:
    return data.rstrip().rpartition(b"\n")[2]


def _lines(data: bytes) -> int:
    return data.strip().count(b"\n")
