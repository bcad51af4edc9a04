"""Recording what an algorithm does, and replaying it."""
