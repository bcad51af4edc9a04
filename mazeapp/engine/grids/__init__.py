"""The shapes that cells can have, and how each lays its cells and walls out in tiles."""
