"""What can be said of a dungeon, and how to mend one that is not valid."""
