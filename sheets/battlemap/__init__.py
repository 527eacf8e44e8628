"""The map: who stands where, and the actions that change it."""
