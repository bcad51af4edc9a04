"""Taking a maze out of the studio. `table` and `options` load without Qt; the painters need it."""
