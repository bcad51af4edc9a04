"""A dungeon as vertices and the moves between them."""
