"""The signs for doors, keys, notes and links. `landmarks.py` lays them out on a level."""
