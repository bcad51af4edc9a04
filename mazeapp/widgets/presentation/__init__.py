"""The replay on the whole screen, in large type, for a projector and a clicker."""
