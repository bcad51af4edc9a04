"""Changes to a dungeon: shapes, strokes, selections and levels."""
