"""The exports that need no painter, and what all exports share."""
