"""How the search for a covering path ends. Apart, since a compiled module hides its C constants."""

COVERED, IMPOSSIBLE, OUT_OF_STEPS = range(3)
