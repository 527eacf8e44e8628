"""Reading a character sheet as people write it in a forum post. Each game brings its own words."""
