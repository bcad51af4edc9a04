"""Rooms, corridors, doors and keys, on levels that stairs join. `making` takes these in turn:

    rooms ─▶ territories ─▶ crossings ─▶ blueprint ─▶ locks ─▶ site, winding ─▶ titles

The blueprint is a tree, so a door on it cuts off all that lies beyond. Locks and secrets divide it
into zones, and whatever is dug later stays within one zone. That is why every key is needed.
"""
