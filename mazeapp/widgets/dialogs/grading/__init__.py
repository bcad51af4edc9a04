"""The Grade Programs window."""
