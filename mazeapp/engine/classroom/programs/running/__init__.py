"""Runs someone else's program within limits, and leaves nothing of it behind. No mazes here."""
