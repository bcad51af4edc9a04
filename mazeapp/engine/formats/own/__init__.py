"""The formats that Maze Studio writes. Their rules are exact, so nothing here guesses."""
