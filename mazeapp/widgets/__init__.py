"""The window. Widgets show state and report intent."""
