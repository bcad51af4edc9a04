"""What a replay keeps about a trace."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

EPOCH = 512  # steps that share one summary, so that no frame has to read more of the trace
NEVER = 1 << 30  # later than any step
ENTERED, EXITED = 0, 1  # the two halves of a span
SIZE, PUSHES, LEAST, MOST = range(4)  # the columns of an epoch's summary


class Index(NamedTuple):
    """Steps count from 1 here: step s is the state after the trace's first s entries.

    `spans` has, for each vertex, the step at which it first entered the container (0 if it never
    did) and the step at which it last left (at least NEVER if it did not). `gaps` has a row of
    vertex, left and entered for each time that it was out in between. `epochs` has the container's
    size and the pushes so far as each epoch begins, and its least and greatest size from then to
    the epoch's end.
    """

    spans: NDArray[np.int32]
    gaps: NDArray[np.int32]
    epochs: NDArray[np.int32]
