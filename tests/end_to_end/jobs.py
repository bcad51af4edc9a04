"""What any installed copy must be able to do from the command line."""

import json
import subprocess

import numpy as np
from PIL import Image
from pypdf import PdfReader


def draw_in_every_kind(folder, text):
    """Pictures of a .dat's walls. Returns their names."""
    walls = np.array([list(row) for row in text.splitlines()[1:]]) == "*"
    blocks = (f'<rect x="{x}" y="{y}" width="1" height="1"/>' for y, x in np.argwhere(walls))
    rows, cols = walls.shape
    (folder / "drawn.svg").write_text(f'<svg viewBox="0 0 {cols} {rows}">{"".join(blocks)}</svg>')
    names = [f"drawn.{suffix}" for suffix in ("png", "jpg", "webp", "bmp", "gif")]
    for name in names:
        Image.fromarray(~walls.repeat(15, 0).repeat(15, 1)).convert("RGB").save(folder / name)
    return [*names, "drawn.svg"]


def try_the_commands(program, folder, environment):
    """Use every algorithm and every format, since each may import what no other does."""

    def mazeapp(*arguments, **options):
        result = subprocess.run(
            [*program, *arguments],
            cwd=folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=120,
            **options,
        )
        assert result.returncode == 0, (arguments, result.stderr)
        assert "Traceback" not in result.stderr
        return result.stdout

    assert mazeapp("solve", "-", input="3\n*S*\n* *\n*G*\n") == "*S*\n*.*\n*G*\n"
    (folder / "blocks.txt").write_bytes("█S█\n█ █\n█G█\n".encode("cp437"))
    assert mazeapp("solve", "blocks.txt") == "*S*\n*.*\n*G*\n"
    names = json.loads(mazeapp("list", "--json"))
    for generator in names["generators"]:
        mazeapp("generate", "--size", "15", "--generator", generator, "--seed=1", "-o", "a.dungeon")
    mazeapp("generate", "--size", "21x41", "--thin", "--letters", "HI", "-o", "letters.png")
    mazeapp("generate", "--size", "31", "--generator", "dungeon", "--seed", "1", "-o", "d.dungeon")
    for audience in "master", "players":
        mazeapp("convert", "d.dungeon", f"{audience}.pdf", "--audience", audience)
    mazeapp("generate", "--size", "15x21", "--seed", "1", "-o", "a.dat")
    assert json.loads(mazeapp("validate", "a.dat", "--json"))["valid"]
    answers = [mazeapp("solve", "a.dat", "--solver", solver) for solver in names["solvers"]]
    assert len(set(answers)) == 1  # a perfect maze has one route

    mazeapp("generate", "--size", "8", "--thin", "--seed", "1", "-o", "thin.dungeon")
    for suffix in names["formats"]:
        mazeapp("convert", "thin.dungeon" if suffix == ".txt" else "a.dat", f"b{suffix}")
        assert (folder / f"b{suffix}").stat().st_size
    mazeapp("convert", "a.dat", "solved.png", "--solution")
    with Image.open(folder / "solved.png") as drawn, Image.open(folder / "b.png") as bare:
        assert drawn.tobytes() != bare.tobytes()
    assert mazeapp("solve", "b.png") == answers[0]
    assert len(PdfReader(folder / "b.pdf").pages) == 1

    for name in draw_in_every_kind(folder, (folder / "a.dat").read_text()):
        assert mazeapp("solve", name) == answers[0], name
    mazeapp("convert", "drawn.jpg", "solved.jpg", "--on-original")
    with Image.open(folder / "solved.jpg") as drawn:
        red, _, blue = np.asarray(drawn, int).T
        assert (blue - red > 100).any()

    (folder / "answer.txt").write_text(answers[0])
    assert json.loads(mazeapp("check", "a.dat", "answer.txt", "--json"))[0]["correct"]
    mazeapp("link", "a.dat", "a.dat", "-o", "linked.dungeon")
    mazeapp("repair", "linked.dungeon", "-o", "repaired.dungeon")
    mazeapp("book", "--count", "2", "--size", "11", "--seed", "1", "-o", "book.pdf")
    assert len(PdfReader(folder / "book.pdf").pages) > 2
    (folder / "plan.toml").write_text('[[section]]\ncount = 1\nsize = 5\ngrid = "circle"\n')
    mazeapp("book", "--plan", "plan.toml", "--seed", "1", "--title-page", "-o", "book.pdf")
    assert len(PdfReader(folder / "book.pdf").pages) == 4
