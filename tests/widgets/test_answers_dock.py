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
