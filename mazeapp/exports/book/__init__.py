"""Puzzle books: a plan, the puzzles that it asks for, and their pages."""
