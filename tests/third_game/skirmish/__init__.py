"""The least that a game can be: one check, HP and items. It has no code for a map, a library or effects."""
