"""Grades answers: copies of a maze with the route marked in periods."""

from mazeapp.engine.classroom.grading.grader import Grade, Grader, marked_cells, tally

__all__ = ["Grade", "Grader", "marked_cells", "tally"]
