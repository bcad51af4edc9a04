"""Ways to work on large two-dimensional arrays. They know nothing of mazes."""
