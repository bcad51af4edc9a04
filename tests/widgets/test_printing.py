"""Printing from the window, to a file and to a print server of the tests' own."""

import threading

import pytest
from pypdf import PdfReader, Transformation
from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrinter

from mazeapp.engine import generate
from mazeapp.engine.errors import Cancelled
from mazeapp.engine.progress import Progress
from mazeapp.exports import printing
from mazeapp.exports.book import pages as book
from mazeapp.exports.options import Options, Subject
from mazeapp.exports.pages import printout
from mazeapp.exports.pages.paper import INCH, page_layout, page_size
from mazeapp.exports.pages.printout import Printout
from mazeapp.exports.printing import send_pages
from mazeapp.widgets import prompts
from mazeapp.widgets.prompts import DialogPrompts
from tests import print_server
from tests.driver import LEFT
from tests.exports.dungeons import keep
from tests.widgets.test_exports import previewed
from tests.widgets.test_prompts import when_shown

A5_WIDTH = 420  # points


@pytest.fixture
def printer(qapp, spool):
    for job in spool.iterdir():
        job.unlink()
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    return printer


@pytest.fixture
def served(printer):
    if printer.printerName() != print_server.PRINTER:
        pytest.skip("Qt does not print through CUPS here")
    return printer


def open_three_levels(ui):
    ui.show(generate(9, 9, seed=1, levels=3))
    ui.do("Print")
    return previewed(ui).confirm


def open_a_book(ui):
    ui.do("Puzzle Book")
    ui.dialog.pages.per_page.set_value(4)
    return previewed(ui).print_button


every_printout = pytest.mark.parametrize(
    ("open_dialog", "count"), [(open_three_levels, 3), (open_a_book, 6)]
)


def widths(path):
    return [page.mediabox.width for page in PdfReader(path).pages]


@every_printout
def test_every_page_is_sent_on_the_printers_paper(ui, served, spool, open_dialog, count):
    ui.will_answer(served)
    ui.qtbot.mouseClick(open_dialog(ui), LEFT)
    ui.wait()
    [job] = spool.iterdir()
    assert widths(job) == [A5_WIDTH] * count
    assert ui.notice == f"Sent to the printer: {count} pages"


@every_printout
def test_cancel_during_the_last_page_begins_no_job(
    ui, served, spool, monkeypatch, open_dialog, count
):
    button = open_dialog(ui)
    reached, clicked = threading.Event(), threading.Event()

    def pause_at_the_last_footer(painter, body, note, number, _):
        if number == count:
            reached.set()
            clicked.wait(30)

    for module in (book, printout):
        monkeypatch.setattr(module, "paint_footer", pause_at_the_last_footer)
    ui.will_answer(served)
    ui.qtbot.mouseClick(button, LEFT)
    ui.qtbot.waitUntil(reached.is_set, timeout=30_000)
    ui.qtbot.mouseClick(ui.window.status.cancel, LEFT)
    clicked.set()
    ui.wait()
    assert list(spool.iterdir()) == []
    assert "Sent" not in ui.notice


@pytest.mark.parametrize("stop", [Cancelled, MemoryError])
def test_the_printer_is_not_started_until_every_page_is_drawn(printer, tmp_path, stop):
    def last_page(painter, progress):
        raise stop

    printer.setOutputFileName(str(file := tmp_path / "a.pdf"))
    subject = Subject(generate(9, 9, seed=1, levels=2))
    sound = Printout(subject, Options(), page_size(printer.pageLayout())).pages
    with pytest.raises(stop):
        send_pages(printer, "Maze", [*sound, last_page], Progress())
    assert not file.exists()
    send_pages(printer, "Maze", sound, Progress())
    assert "Level 1" in " ".join(PdfReader(file).pages[1].extract_text().split())


def test_a_page_reaches_the_printer_at_true_size_from_the_papers_corner(printer, tmp_path):
    def page(painter, progress):
        painter.drawText(2 * INCH, 3 * INCH, "here")

    def note_place(text, page_matrix, text_matrix, *_):
        if text.strip():
            places.append(Transformation(page_matrix).apply_on(text_matrix[4:]))

    places = []
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    send_pages(printer, "Maze", [page], Progress())
    [sheet] = PdfReader(tmp_path / "a.pdf").pages
    sheet.extract_text(visitor_text=note_place)
    assert places == [pytest.approx([2 * 72, sheet.mediabox.height - 3 * 72], abs=0.1)]


@every_printout
def test_printing_to_a_file(ui, printer, spool, tmp_path, open_dialog, count):
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    ui.will_answer(printer)
    ui.qtbot.mouseClick(open_dialog(ui), LEFT)
    ui.wait()
    assert (widths(tmp_path / "a.pdf"), list(spool.iterdir())) == ([A5_WIDTH] * count, [])
    assert ui.notice == f"Saved {count} pages as a.pdf"


def test_print_to_file_on_windows_is_left_to_the_printer(ui, printer, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(printing, "send_pages", lambda *job: sent.append(len(job[2])))
    sent = []
    printer.setOutputFileName("FILE:")
    ui.will_answer(printer)
    ui.qtbot.mouseClick(open_three_levels(ui), LEFT)
    ui.wait()
    assert (sent, list(tmp_path.glob("FILE*"))) == ([3], [])
    assert ui.notice == "Sent to the printer: 3 pages"


def test_with_no_printer_and_no_dialog_to_show_the_user_is_told(monkeypatch):
    def read(box):
        said.append(box.text().splitlines()[0])
        box.reject()

    said = []
    monkeypatch.setattr(prompts, "DIALOG_OFFERS_PDF", False)
    monkeypatch.setattr(QPrinter, "printerName", lambda _: "")
    when_shown(read)
    assert DialogPrompts().choose_printer(page_layout("a4", landscape=False), "a.pdf") is None
    assert said == ["There is no printer."]


@pytest.mark.parametrize("open_dialog", [open_three_levels, open_a_book])
def test_choosing_no_printer_keeps_the_dialog(ui, open_dialog):
    ui.will_answer(None)
    ui.qtbot.mouseClick(open_dialog(ui), LEFT)
    assert (ui.dialog.isVisible(), ui.prompts.answers) == (True, [])


def test_print_previews_every_page(ui):
    open_three_levels(ui)
    first = ui.dialog.picture.image
    ui.qtbot.mouseClick(ui.dialog.pager.forward, LEFT)
    assert previewed(ui).pager.number.text() == "Page 2 of 3"
    assert ui.dialog.picture.image != first


def test_a_printed_maze_is_headed_with_its_name(ui, printer, tmp_path):
    printer.setOutputFileName(str(tmp_path / "a.pdf"))
    ui.do("Print")
    previewed(ui)
    ui.will_answer(printer)
    ui.confirm()
    assert PdfReader(tmp_path / "a.pdf").pages[0].extract_text().startswith("loops")


def test_the_two_maps_are_offered_files_of_different_names(ui):
    ui.studio.show_maze(keep(), "keep.dungeon")
    ui.do("Print")
    for audience, name in ("master", "keep.pdf"), ("players", "keep-players.pdf"):
        ui.dialog.audience.set_value(audience)
        ui.will_answer(None)
        ui.qtbot.mouseClick(previewed(ui).confirm, LEFT)
        assert name in ui.prompts.asked
    ui.dialog.reject()


def test_the_real_dialog_offers_our_paper_and_can_be_cancelled(qtbot, served):
    paper = page_layout("letter", landscape=True)
    when_shown(lambda dialog: dialog.accept())
    chosen = DialogPrompts().choose_printer(paper, "keep.pdf")
    layout = chosen.pageLayout()
    assert chosen.docName() == "keep.pdf"
    assert layout.pageSize().id() == QPageSize.PageSizeId.Letter
    assert layout.orientation() == QPageLayout.Orientation.Landscape
    when_shown(lambda dialog: dialog.reject())
    assert DialogPrompts().choose_printer(paper, "keep.pdf") is None
