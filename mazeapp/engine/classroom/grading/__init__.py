"""Grades answers: what a student's program printed about a maze."""

from mazeapp.engine.classroom.grading.answer import answer_text
from mazeapp.engine.classroom.grading.grade import Grade, tally
from mazeapp.engine.classroom.grading.grader import Grader

__all__ = ["Grade", "Grader", "answer_text", "tally"]
