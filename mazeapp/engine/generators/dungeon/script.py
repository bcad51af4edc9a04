"""The steps that a replay of the digging shows."""

from mazeapp.engine.tracing.script import Event, Script

ROOM, CORRIDOR, LOOP, WINDING, KEY = range(5)
SCRIPT = Script(
    None,
    """\
for each level:
  dig rooms, one under the stairs
  join them into a tree by corridors
  add loops that pass no locked door
  fill rock with winding corridors
leave each key in a dead-end room""",
    (
        Event("visit", "dig a room", 1),
        Event("visit", "dig towards a new room", 2),
        Event("visit", "dig a second way round", 3),
        Event("visit", "dig a winding corridor", 4),
        Event("visit", "leave a key", 5),
    ),
)
