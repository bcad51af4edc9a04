"""What Play draws over a level."""
