# cython: boundscheck=False
"""Fills polygons and strokes lines into pixels, tens of thousands of them in a frame.

QPainter would need a Python object for each. Pixels are premultiplied ARGB, and points are (y, x).
"""

import cython
import numpy as np

if not cython.compiled:  # otherwise it is C's, which needs no GIL
    from math import sqrt

OPAQUE = 256  # a power of two, so that blending can shift rather than divide
EVEN_BYTES, ODD_BYTES = 0x00FF00FF, 0xFF00FF00
HAIR = 0.01  # polygons are this much larger, so that rounding leaves no crack between neighbours


def fill_polygons(
    pixels: memoryview,
    polygons: memoryview,
    colours: memoryview,
    height: int,
    width: int,
    sides: int,
) -> None:
    """Give each pixel whose centre is inside a polygon that polygon's colour."""
    crossings = np.empty(sides)  # where a row of pixels meets the sides, from left to right
    with cython.nogil:
        for index in range(len(colours)):
            top = bottom = polygons[index, 0, 0]
            for corner in range(1, sides):
                top = min(top, polygons[index, corner, 0])
                bottom = max(bottom, polygons[index, corner, 0])
            for row in range(pixel_from(top - HAIR, height), pixel_from(bottom + HAIR, height)):
                y, count = min(bottom - HAIR, max(top + HAIR, row + 0.5)), 0
                y0, x0 = polygons[index, sides - 1, 0], polygons[index, sides - 1, 1]
                for corner in range(sides):
                    y1, x1 = polygons[index, corner, 0], polygons[index, corner, 1]
                    if (y0 <= y) != (y1 <= y):
                        x, slot = x0 + (y - y0) * (x1 - x0) / (y1 - y0), count
                        while slot and crossings[slot - 1] > x:
                            crossings[slot] = crossings[slot - 1]
                            slot -= 1
                        crossings[slot] = x
                        count += 1
                    y0, x0 = y1, x1
                for slot in range(0, count, 2):
                    left, right = crossings[slot] - HAIR, crossings[slot + 1] + HAIR
                    for col in range(pixel_from(left, width), pixel_from(right, width)):
                        pixels[row, col] = colours[index]


def stroke_lines(
    pixels: memoryview,
    lines: memoryview,
    colour: int,
    opacity: float,
    thickness: float,
    height: int,
    width: int,
) -> None:
    """Lines have round ends and smooth edges. `colour` is opaque, and `opacity` is from 0 to 1."""
    reach = thickness / 2 + 0.5  # a pixel whose centre is further from the line is untouched
    with cython.nogil:
        for index in range(len(lines)):
            y0, x0 = lines[index, 0, 0], lines[index, 0, 1]
            down, across = lines[index, 1, 0] - y0, lines[index, 1, 1] - x0
            per_length = 1 / max(1e-9, down * down + across * across)
            first_col = pixel_from(x0 + min(0.0, across) - reach, width)
            end_col = pixel_from(x0 + max(0.0, across) + reach, width)
            first_row = pixel_from(y0 + min(0.0, down) - reach, height)
            for row in range(first_row, pixel_from(y0 + max(0.0, down) + reach, height)):
                for col in range(first_col, end_col):
                    y, x = row + 0.5 - y0, col + 0.5 - x0
                    along = min(1.0, max(0.0, (y * down + x * across) * per_length))
                    y, x = y - along * down, x - along * across
                    squared = y * y + x * x
                    if squared < reach * reach:
                        cover = min(1.0, reach - sqrt(squared))
                        share = int(OPAQUE * opacity * cover)
                        pixels[row, col] = blend(pixels[row, col], colour, share)


def pixel_from(edge: float, count: int) -> int:
    """The first of `count` pixels whose centre lies past `edge`."""
    return int(min(count + 0.0, max(0.0, edge + 0.5)))


def blend(under: int, over: int, share: int) -> int:
    """Two channels at a time, each with a byte of room to be multiplied into."""
    rest = OPAQUE - share
    even = (over & EVEN_BYTES) * share + (under & EVEN_BYTES) * rest
    odd = (over >> 8 & EVEN_BYTES) * share + (under >> 8 & EVEN_BYTES) * rest
    return even >> 8 & EVEN_BYTES | odd & ODD_BYTES
