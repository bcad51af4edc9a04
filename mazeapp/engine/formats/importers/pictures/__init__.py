"""Reads the maze in a picture. Imported only when one is read, since Pillow is slow to load."""
