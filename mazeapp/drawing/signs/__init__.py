"""The signs for doors, keys, notes and links. `markers.py` lays them out on a level."""
