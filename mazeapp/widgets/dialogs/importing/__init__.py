"""The Import dialog, for text and for pictures."""
