"""Maze > Play: a window over the editor, in which the maze is walked and cannot be changed."""
