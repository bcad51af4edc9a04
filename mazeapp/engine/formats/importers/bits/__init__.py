"""Mazes that give a number for each cell, with a bit for each of its four walls."""
