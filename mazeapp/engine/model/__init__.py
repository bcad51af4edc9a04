"""The dungeon: its levels, and the ends, links, doors, keys and notes in their cells."""
