"""Runs a class's programs on a set of mazes, and keeps their marks."""
