"""Laying mazes out on paper."""
