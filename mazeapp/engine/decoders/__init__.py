"""Turns a picture's file into pixels. Only `kinds` is quick to import: the rest load Pillow."""
