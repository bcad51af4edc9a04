"""Rooms, corridors, doors and keys, on levels that stairs join. `making` takes these in turn:

    rooms ─▶ territories ─▶ crossings ─▶ plan ─▶ locks ─▶ site, winding ─▶ titles

The plan is a tree, so a door on it cuts off all that lies beyond. Locks and secrets divide the tree
into zones, and whatever is dug later stays within one zone. That is why every key is needed.
"""
