"""A sheet pasted from a forum, read into the ordinary form for a new character."""
