"""Finds the known maze in an answer, whatever was printed round it."""
