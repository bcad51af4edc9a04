"""A level is stored as a rectangle of *tiles*, each wall or floor. Its grid says what they mean."""

import numpy as np
from numpy.typing import NDArray

FLOOR, WALL = 0, 1

Tiles = NDArray[np.uint8]
Mask = NDArray[np.bool_]
