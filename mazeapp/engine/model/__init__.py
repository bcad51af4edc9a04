"""The dungeon: its levels, and the ends and links that stand in their cells."""
