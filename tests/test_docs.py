"""Every link in the README and the docs leads somewhere."""

import re
from pathlib import Path

import pytest

from mazeapp.widgets.dialogs.guide_page import anchor_of

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PAGES = sorted(ROOT.glob("docs/*.md"))


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def links(page):
    """Each as a file and an anchor, which may be empty."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


@pytest.mark.parametrize("page", [README, *PAGES], ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for file, anchor in links(page):
        assert file.is_file()
        if anchor:
            assert anchor in map(anchor_of, re.findall(r"(?m)^#+ (.*)", prose(file))), file.name


def test_the_readme_leads_to_every_page():
    assert set(PAGES) <= {file for file, _ in links(README)}
