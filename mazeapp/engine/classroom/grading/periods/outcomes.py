"""How the search for a covering path ends.

These are not in `cover`, because Python cannot import the constants of a compiled module.
"""

COVERED, IMPOSSIBLE, OUT_OF_STEPS = range(3)
