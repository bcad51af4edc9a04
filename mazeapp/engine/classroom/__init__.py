"""Sets of mazes for a class, and the grading of its answers."""
