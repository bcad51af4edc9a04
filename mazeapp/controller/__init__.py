"""Connects the widgets to the engine. `Studio` holds the parts; each has one job."""
