"""The read-only page for spectators, who need no account."""
