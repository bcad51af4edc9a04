"""The data structures that the algorithms run on. They know nothing of mazes."""
