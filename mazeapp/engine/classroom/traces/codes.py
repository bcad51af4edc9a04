"""The numbers that the compiled loops here share with the rest."""

# A transcript's step is one word, as a trace's is: the vertex, then the verb.
VERBS = ("push", "enqueue", "insert", "pop", "dequeue", "extract", "visit")
PUSH, ENQUEUE, INSERT, POP, DEQUEUE, EXTRACT, VISIT = range(7)
UNNAMED, OFF_MAP = -1, -2  # in the place of a vertex

# How a file is laid out. All but the first are ours; PRICED is our text of a priority queue.
PRINTED, SENTENCES, PRICED, CSV, JSON = range(5)

# Which rule a step breaks, or why a line cannot be read.
LEGAL, OUTSIDE, WALL, JUMP, EMPTY, OUT_OF_TURN = range(6)
READABLE, NO_CELL, TWO_STEPS, NO_VERB = range(4)

SAMPLED_STEPS = 100_000  # whose numbers are also kept as printed, to try reading them another way
MOST_REMARK_BYTES = 32 << 20
