"""The view at a step of a replay: the maze, its container and the step’s sentence."""
