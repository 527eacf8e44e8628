"""Reading the log, and taking an entry back."""
