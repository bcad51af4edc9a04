from mazeapp.drawing.theme import LIGHT
from tests.oracle import drawn


def test_the_list_of_answers_waits_for_any_work_but_its_own(ui, tmp_path):
    def endless(progress):
        while True:
            progress.advance(0)

    ui.show(drawn("S G"))
    (answer := tmp_path / "answer.txt").write_text("S.G\n")
    ui.will_answer([answer])
    ui.do("Check Answers")
    dock, jobs = ui.docks.answers, ui.studio.jobs
    for owner, usable in ((None, False), (dock.marking, True)):
        jobs.run("Reading the answer", endless, print, owner=owner)
        assert dock.answers.isEnabled() == usable
        jobs.finish_or_cancel()


def test_the_text_is_shown_with_its_line_at_fault_and_a_frame_shifts_nothing(ui, tmp_path):
    ui.show("*****/S   */* * */*   G/*****")
    rows = "|*****|", "|S.\x1b[31m. *|", "|* *.*|", "|*  .G|", "|*****|"
    (answer := tmp_path / "framed.txt").write_text("<b>Solved</b>\n" * 3000 + "\n".join(rows))
    ui.will_answer([answer, tmp_path / "lost.txt"])
    ui.do("Check Answers")
    dock = ui.docks.answers
    assert [mark.cursor.block().text() for mark in dock.text.extraSelections()] == ["|S.. *|"]
    assert dock.text.toPlainText().startswith("… from line 1,006\n<b>Solved</b>")
    assert dock.text.viewport().rect().contains(dock.text.cursorRect())
    tinted = [
        (row, col) for row in (1, 2, 3) for col in (1, 2, 3) if ui.colour_at(row, col) == LIGHT.held
    ]
    assert tinted == [(1, 1), (1, 2), (2, 3), (3, 3)]
    dock.answers.setCurrentRow(1)
    ui.wait()
    assert (dock.text.toPlainText(), dock.text.extraSelections()) == ("", [])


def test_an_answer_may_use_the_symbols_of_the_file_that_was_opened(ui, tmp_path):
    (maze := tmp_path / "maze.txt").write_text("11111\n20001\n10103\n11111\n")
    (answer := tmp_path / "answer.txt").write_text("11111\n2...1\n101.3\n11111\n")
    ui.will_answer([maze], [answer])
    ui.do("Open", "Check Answers")
    assert ui.docks.answers.summary.text() == "1 correct"


def test_files_of_any_name_are_listed_as_answers(ui):
    offered = []
    ui.prompts.files_to_open = lambda title, folder, types, several: offered.append(types) or []
    ui.do("Check Answers")
    assert offered == [{}]
