"""How a campaign starts, takes players and ends. There is no game to lock then, so this goes around `play`."""
