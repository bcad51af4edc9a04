import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from mazeapp.cli.root import root
from mazeapp.engine import load, save
from mazeapp.engine.model.landmarks import Door, Key, Note, Position
from mazeapp.exports.table import EXPORTS
from tests.exports.dungeons import keep, keep_as_known
from tests.oracle import drawn
from tests.widgets.test_exports import exporting, previewed, save_to

STILL = [suffix for suffix, row in EXPORTS.items() if not row.replays]


def converted(dungeon, folder, suffix, *options, status=0):
    """What `convert` says, and each file that it writes."""
    (folder / "out").mkdir(parents=True)
    save(dungeon, folder / "keep.dungeon")
    line = ["convert", str(folder / "keep.dungeon"), str(folder / "out" / f"map{suffix}"), *options]
    result = CliRunner().invoke(root, line, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stderr, {path.name: path.read_bytes() for path in (folder / "out").iterdir()}


@pytest.mark.parametrize(
    "output", [*STILL, ".dungeon", ".pdf --inch-squares", ".png --style dark --rulers"]
)
def test_the_file_is_the_same_as_if_the_secrets_had_never_been_drawn(output, tmp_path):
    suffix, *options = output.split()
    _, players = converted(keep(), tmp_path / "a", suffix, *options, "--audience", "players")
    _, never_drawn = converted(keep_as_known(), tmp_path / "b", suffix, *options)
    _, master = converted(keep(), tmp_path / "c", suffix, *options, "--audience", "master")
    assert players == never_drawn != master


@pytest.mark.parametrize("suffix", [".dat", ".txt"])
def test_a_text_maze_can_hold_the_players_map_if_no_door_is_left(suffix, tmp_path):
    dungeon = replace(
        drawn("*******/*S G 5*/*******"),
        doors=(Door(Position(0, 1, 4), "iron", secret=True),),
        keys=(Key(Position(0, 1, 2), "iron"),),
        notes=(Note(Position(0, 1, 2), "Hall"),),
    )
    _, players = converted(dungeon, tmp_path / "a", suffix, "--audience", "players")
    assert players == converted(drawn("*******/*S G***/*******"), tmp_path / "b", suffix)[1]


def test_a_pdf_is_the_same_in_another_process_and_at_another_time(tmp_path):
    """Both are new processes: the bearings that Qt gives a font depend on what it drew before."""
    converted(keep(), tmp_path, ".pdf")
    command = sys.executable, "-m", "mazeapp", "convert", tmp_path / "keep.dungeon"
    for name in ("first.pdf", "again.pdf"):
        subprocess.run([*command, tmp_path / name], check=True)
    first = (tmp_path / "first.pdf").read_bytes()
    assert (tmp_path / "again.pdf").read_bytes() == first
    assert b"Date" not in first
    assert PdfReader(tmp_path / "again.pdf", strict=True).xmp_metadata.xmpmm_document_id


@pytest.mark.parametrize("output", [".png --solution", ".gif", ".csv", ".svg --step 3"])
def test_players_are_refused_whatever_shows_the_way(output, tmp_path):
    said, files = converted(keep(), tmp_path, *output.split(), "--audience", "players", status=2)
    assert "has no route" in said
    assert not files


def test_the_dialog_hands_the_players_no_route_and_counts_their_levels(ui, tmp_path):
    ui.show(keep())
    dialog = exporting(ui, ".png")
    dialog.solution.setChecked(True)
    dialog.audience.set_value("players")
    assert not previewed(ui).solution.isVisible()
    assert dialog.request().route is None
    save_to(ui, tmp_path / "map.png")
    assert Path(ui.prompts.asked[-1].name).stem.endswith("-players")
    assert load(tmp_path / "map.png") == keep_as_known()

    exporting(ui, ".dd2vtt").audience.set_value("players")
    previewed(ui)
    save_to(ui, tmp_path / "map.dd2vtt")
    assert ui.notice.startswith("Exported map-1.dd2vtt and 1 other file")


def test_the_choice_is_offered_only_where_it_can_be_met(ui):
    assert not exporting(ui, ".png").audience.isVisible()
    ui.dialog.reject()
    ui.show(replace(keep(), start=None))
    dialog = exporting(ui, ".png")
    assert dialog.audience.isVisible()
    assert "needs a start" in dialog.audience.model().item(1).toolTip()
