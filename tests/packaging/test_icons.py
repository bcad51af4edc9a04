import runpy

import numpy as np
import pytest
from PIL import Image

from mazeapp.bundled import PACKAGE, resource

ICONS = runpy.run_path(str(PACKAGE.parent / "packaging" / "icons.py"))


@pytest.mark.parametrize(("name", "largest"), [("icon.ico", 256), ("icon.icns", 1024)])
def test_each_platform_gets_an_icon_of_many_sizes(tmp_path, name, largest):
    with Image.open(ICONS["write_icon"](tmp_path / name)) as icon:
        assert icon.size == (largest, largest)
        assert len(icon.info["sizes"]) >= 6


def test_the_png_shows_what_the_svg_does():
    with Image.open(resource("icon.png")) as kept:
        difference = np.asarray(kept, int) - np.asarray(ICONS["draw"](256), int)
    assert np.abs(difference).mean() < 1
