"""The Puzzle Book dialog."""
