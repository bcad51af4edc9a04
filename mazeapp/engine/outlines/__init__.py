"""Outlines for a maze to fill: built-in shapes, letters, pictures, and those painted by hand."""

from mazeapp.engine.outlines.fitting import Outline, Painted, TooFine, check_fits, fitted
from mazeapp.engine.outlines.shapes import SHAPES

__all__ = ["SHAPES", "Outline", "Painted", "TooFine", "check_fits", "fitted"]
