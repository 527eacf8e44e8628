"""The table: who plays, the one write path, and the log. It names no game and imports no character."""
