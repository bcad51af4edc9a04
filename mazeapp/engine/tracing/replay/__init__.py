"""Scrubbing through a trace."""

from mazeapp.engine.tracing.replay.cursor import DONE, HELD, UNTOUCHED, Entry, Replay

__all__ = ["DONE", "HELD", "UNTOUCHED", "Entry", "Replay"]
