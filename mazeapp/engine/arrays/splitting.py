"""Splits shades into a darker and a lighter part."""

import numpy as np
from numpy.typing import NDArray


def otsu_split(shades: NDArray[np.uint8]) -> tuple[int, float]:
    """The last shade of the darker part, and how far the two parts' means differ.

    Otsu's method splits where the two sides differ most.
    """
    counts = np.bincount(shades.ravel(), minlength=256)
    darker, sums = counts.cumsum(), (counts * np.arange(256)).cumsum()
    lighter = shades.size - darker
    contrast = (sums[-1] - sums) / lighter.clip(1) - sums / darker.clip(1)
    merits = contrast * contrast * darker * lighter
    best = np.flatnonzero(merits == merits.max())  # shades that no pixel has all split alike
    split = int(best[len(best) // 2])
    return split, float(contrast[split]) if darker[split] * lighter[split] else 0.0
