"""A program's own steps: reading them, checking them, and naming the solver that they follow."""

from mazeapp.engine.classroom.traces.matching import Likeness
from mazeapp.engine.classroom.traces.reading import read_transcript
from mazeapp.engine.classroom.traces.review import Review, review
from mazeapp.engine.classroom.traces.transcript import Comment

__all__ = ["Comment", "Likeness", "Review", "read_transcript", "review"]
