"""A search to be traced by hand, and its key."""
