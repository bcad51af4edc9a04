"""A person in the maze: the moves that they may make, their trail, and how well they did."""
