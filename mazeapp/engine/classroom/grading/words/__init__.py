"""Whether an answer says that its maze has no route."""
