"""Maze Studio. The public API is `mazeapp.engine.__all__`; everything else is internal."""

__version__ = "2.0.0"
APP_NAME = "Maze Studio"
